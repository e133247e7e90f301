"""`racetui resume`: carries on a saved game."""

from pathlib import Path
from typing import Annotated

import typer

from racetui.cli import options
from racetui.cli.terminal import need_terminal, play_game, run_app


def command(
    context: typer.Context,
    save: Annotated[
        Path | None, typer.Argument(metavar="SAVE", help="The latest unfinished game by default.")
    ] = None,
    watch: options.Watch = False,
    text: options.Text = False,
    ascii_only: options.Ascii = False,
) -> None:
    """Carry on a saved game from where it stopped.

    \b
    Examples:
      racetui resume
      racetui resume friday.jsonl --watch --text
    """
    from racetui.session.local import hand_over_to_npcs
    from racetui.storage.saves.open_game import TABLE_TAG, resume

    is_named, save = save is not None, save or options.latest_save()
    if not text:
        need_terminal()
    opened, ascii_only = resume(save, keep_plain=is_named), ascii_only or context.obj
    if watch and not text and TABLE_TAG in opened.header.tags and not opened.game.result:
        from racetui.ui.screens.play.hand_over import HandOverScreen

        with opened:
            run_app(lambda: HandOverScreen(opened), ascii_only)
    if watch:
        hand_over_to_npcs(opened)
    play_game(opened, text, ascii_only)
