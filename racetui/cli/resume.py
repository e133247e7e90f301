"""`racetui resume`."""

from pathlib import Path
from typing import Annotated

import typer

from racetui.cli import options
from racetui.cli.terminal import need_terminal, sit_down


def command(
    context: typer.Context,
    save: Annotated[
        Path | None, typer.Argument(metavar="SAVE", help="The latest unfinished game by default.")
    ] = None,
    watch: options.Watch = False,
    text: options.Text = False,
    ascii_only: options.Ascii = False,
) -> None:
    """Carry on a saved game from the very question.

    \b
    Examples:
      racetui resume
      racetui resume friday.jsonl --watch --text
    """
    from racetui.engine.drivers import NPC
    from racetui.engine.journal import Rollers
    from racetui.storage.paths import Home
    from racetui.storage.saves.listing import latest_unfinished, none_saved, saved_games
    from racetui.storage.saves.open_game import resume

    if save is None:
        home = Home.default()
        latest = latest_unfinished(home) or next(saved_games(home), None)
        if latest is None:
            raise none_saved(home)
        save = latest.path
    if not text:
        need_terminal()
    opened = resume(save)
    game, opened.has_left_the_table = opened.game, watch
    needs_people = game.people or game.seating.rollers is not Rollers.PROGRAM
    if watch and needs_people and not game.result:
        game.reseat(dict.fromkeys(game.people, NPC), Rollers.PROGRAM)
    sit_down(opened, text, ascii_only or context.obj)
