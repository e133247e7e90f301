"""`racetui prune`: deletes a server's old visitors' folders and old shared races."""

import sys
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated

import typer

from racetui.cli.server_folder import ServerHome, open_leaderboard, server_folder_in
from racetui.engine.prompts import counted
from racetui.server.limits import MEGABYTE
from racetui.storage.errors import FileError, cause_of


def _days(help_text: str) -> object:
    return typer.Option(metavar="DAYS", min=0, max=36_500, help=help_text)


def command(
    visitors: Annotated[
        int | None, _days("Delete the files of visitors who have been away for longer.")
    ] = None,
    races: Annotated[
        int | None, _days("Delete shared races that ended longer ago. Their points stay.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    home: ServerHome = None,
) -> None:
    """Make room on a server, which deletes nothing by itself.

    It says what would go, and asks. The server may be running or not.

    \b
    Examples:
      racetui prune --visitors 365
      racetui prune --visitors 180 --races 90 --yes
    """
    from racetui.server.disk import disk_use
    from racetui.server.pruning import absent_since

    if visitors is None and races is None:
        raise typer.BadParameter("say what to delete, with --visitors DAYS or --races DAYS.")
    folder, now = server_folder_in(home), datetime.now().astimezone()
    away_since = now - timedelta(visitors or 0)
    homes = [] if visitors is None else absent_since(folder, away_since)
    with open_leaderboard(folder) as board:
        games = board.ended_before(now - timedelta(races)) if board and races is not None else []
        saves = [board.save_path(each) for each in games] if board else []
        size = sum(map(disk_use, homes)) + sum(
            each.stat().st_size for each in saves if each.exists()
        )
        if not (homes or games):
            print(f"Nothing in {folder} is that old.")
            return
        print(f"In {folder}: {_in_words(len(homes), len(games))}, {size / MEGABYTE:.1f} MB in all.")
        if not yes and not (sys.stdin.isatty() and typer.confirm("Delete them for good?")):
            print("Nothing was deleted." + ("" if sys.stdin.isatty() else " Add --yes to delete."))
            return
        if board:
            board.delete_games(games)
    print(f"Deleted {_in_words(_delete_homes(homes, away_since), len(games))}.")


def _delete_homes(homes: list[Path], away_since: datetime) -> int:
    from racetui.server.pruning import delete_home

    deleted = 0
    for home in homes:
        try:
            deleted += delete_home(home, away_since)
        except OSError as error:
            raise FileError(home, f"cannot be deleted: {cause_of(error)}") from None
    return deleted


def _in_words(homes: int, games: int) -> str:
    return f"the files of {counted(homes, 'visitor')}, and {counted(games, 'shared race')}"
