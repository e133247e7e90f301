"""Handing the terminal over to the screens, or to text mode."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

import typer

from racetui.cli import BAD_USAGE

if TYPE_CHECKING:
    from racetui.storage.saves.open_game import OpenGame
    from racetui.ui.app import Opening


def need_terminal(instead: str = "Add --text to play in plain lines.") -> None:
    """Refuses at once where there is no terminal that can show the screens.

    Textual would wait for one for ever, or send a dumb one codes that it prints.
    """
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        need = "a terminal"
    elif (term := os.environ.get("TERM")) in ("dumb", "unknown"):
        need = f"a terminal that can move its cursor, and TERM is {term}"
    else:
        return
    print(f"Error: this needs {need}. {instead}", file=sys.stderr)
    raise typer.Exit(BAD_USAGE)


def run_app(opening: Opening | None, ascii_only: bool, notices: Sequence[str] = ()) -> None:
    """Runs the screens from `opening`, or from the menu, until the player quits."""
    from racetui.ui.local_app import LocalApp

    app = LocalApp(opening, ascii_only)
    for notice in notices:
        app.call_later(app.toast, notice)
    app.run()
    raise typer.Exit(app.return_code or 0)


def play_game(opened: OpenGame, text: bool, ascii_only: bool) -> None:
    """Plays a game until it ends or the player quits."""
    with opened:
        if text:
            from racetui.text.play import TextPlay

            TextPlay(opened, ascii_only=ascii_only).run()
        else:
            from racetui.ui.screens.carry_on import game_screen

            run_app(lambda: game_screen(opened), ascii_only)
