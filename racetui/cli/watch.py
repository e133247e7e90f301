"""`racetui watch`."""

from pathlib import Path
from typing import Annotated

import typer

from racetui.cli import options
from racetui.cli.terminal import need_terminal, run_app


def command(
    context: typer.Context,
    save: Annotated[
        Path | None, typer.Argument(metavar="SAVE", help="The latest unfinished game by default.")
    ] = None,
    text: options.Text = False,
    ascii_only: options.Ascii = False,
) -> None:
    """Show the players a game that is open elsewhere, without the referee's secrets.

    \b
    Examples:
      racetui watch
      racetui watch friday.jsonl --text
    """
    from racetui.session.follower import Follower
    from racetui.storage.paths import Home

    home, ascii_only = Home.default(), ascii_only or context.obj
    follower = Follower(save or options.latest_save())
    if text:
        from racetui.storage.settings import load_settings
        from racetui.text.follow import follow
        from racetui.text.printing import printer

        follow(follower, printer(ascii_only or load_settings(home)[0].ascii))
        return
    need_terminal("Add --text to follow the game in plain lines.")
    from racetui.ui.screens.watch import WatchScreen

    run_app(lambda: WatchScreen(follower), ascii_only)
