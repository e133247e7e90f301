"""`racetui leaderboard`: prints a server's leaderboard, or removes a name from it."""

import json
import sys
from dataclasses import asdict
from datetime import date, datetime
from typing import TYPE_CHECKING, Annotated

import typer

from racetui.cli.server_folder import ServerHome, open_leaderboard, server_folder_in

if TYPE_CHECKING:
    from racetui.server.leaderboard.tables import Tables

PRINTED_ROWS = 10


def command(
    remove: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="Ban a nickname, and delete its standings and the races that show it.",
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print all of it as JSON.")] = False,
    day: Annotated[
        datetime | None,
        typer.Option(metavar="YYYY-MM-DD", formats=["%Y-%m-%d"], help="An earlier day's tables."),
    ] = None,
    home: ServerHome = None,
) -> None:
    """Print a server's leaderboard, or remove a name from it.

    It is this machine's server, which may be running or not.

    \b
    Examples:
      racetui leaderboard
      racetui leaderboard --remove "Rude Name"
    """
    from racetui.schema import printable
    from racetui.server.leaderboard.board import EVERY_ROW
    from racetui.server.leaderboard.tables import Tables

    folder, shown = server_folder_in(home), str(day.date() if day else date.today())
    tables, is_removed = Tables(shown, [], [], [], []), False
    with open_leaderboard(folder) as board:
        if board:
            is_removed = remove is not None and board.remove(printable(remove))
            tables = board.tables(shown, EVERY_ROW if as_json else PRINTED_ROWS)
    if remove is not None and not is_removed:
        print(f'Error: nobody on the leaderboard is called "{printable(remove)}".', file=sys.stderr)
        raise typer.Exit(1)
    if as_json:
        print(json.dumps(asdict(tables), indent=2))
    elif remove is not None:
        print(f'Removed "{printable(remove)}". Nobody can take that nickname again.')
    else:
        print(_in_words(tables) or f"Nobody has raced yet on a server in {folder}.")


def _in_words(tables: "Tables") -> str:
    from racetui.server.leaderboard.text import tables_in_words

    shown = [
        "\n".join([each.title, *each.lines()]) for each in tables_in_words(tables) if each.rows
    ]
    return "\n\n".join(shown)
