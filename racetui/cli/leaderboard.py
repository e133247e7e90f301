"""`racetui leaderboard`: prints a server's leaderboard, or removes a name from it."""

import json
import sys
from dataclasses import asdict
from datetime import date
from typing import TYPE_CHECKING, Annotated

import typer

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
) -> None:
    """Print a server's leaderboard, or remove a name from it.

    It is this machine's server, which may be running or not.

    \b
    Examples:
      racetui leaderboard
      racetui leaderboard --remove "Rude Name"
    """
    import sqlite3
    from contextlib import closing

    from racetui.schema import printable
    from racetui.server.database import open_database
    from racetui.server.leaderboard.board import EVERY_ROW, Leaderboard
    from racetui.server.leaderboard.tables import Tables
    from racetui.server.paths import database_path, server_folder
    from racetui.storage.errors import FileError
    from racetui.storage.paths import Home

    folder, day = server_folder(Home.default()), str(date.today())
    tables, is_removed = Tables(day, [], [], [], []), False
    try:
        if database_path(folder).exists():
            with closing(open_database(folder)) as database:
                board = Leaderboard(database, folder)
                is_removed = remove is not None and board.remove(printable(remove))
                tables = board.tables(day, EVERY_ROW if as_json else PRINTED_ROWS)
    except (OSError, sqlite3.Error) as error:
        raise FileError(database_path(folder), f"the database cannot be used: {error}") from None
    if remove is not None and not is_removed:
        print(f'Error: nobody on the leaderboard is called "{printable(remove)}".', file=sys.stderr)
        raise typer.Exit(1)
    if as_json:
        print(json.dumps(asdict(tables), indent=2))
    elif remove is not None:
        print(f'Removed "{printable(remove)}". Nobody can take that nickname again.')
    else:
        _print(tables)


def _print(tables: "Tables") -> None:
    from racetui.server.leaderboard.text import tables_in_words

    shown = [
        "\n".join([each.title, *each.lines()]) for each in tables_in_words(tables) if each.rows
    ]
    print("\n\n".join(shown) or "Nobody has raced here yet. `racetui serve` starts a server.")
