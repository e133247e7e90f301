"""What the host's commands share: finding a server's folder, and opening its leaderboard."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from racetui.server.paths import database_path, server_folder
from racetui.storage.errors import FileError
from racetui.storage.paths import Home

if TYPE_CHECKING:
    from racetui.server.leaderboard.board import Leaderboard

SERVICE_HOME = Path("/var/lib/racetui")
"""Where the manual's systemd unit and the container keep their files."""

ServerHome = Annotated[
    Path | None,
    typer.Option(
        "--home",
        metavar="FOLDER",
        help=f"The server's RACETUI_HOME. By default yours, or else {SERVICE_HOME}.",
    ),
]


def server_folder_in(home: Path | None) -> Path:
    """The folder of the server in `home`. With none, your own server's or else the service's."""
    if home:
        return server_folder(Home(home))
    own = server_folder(Home.default())
    is_own = os.environ.get("RACETUI_HOME") or own.exists() or not os.path.lexists(SERVICE_HOME)
    return own if is_own else server_folder(Home(SERVICE_HOME))


def _exists(path: Path) -> bool:
    """Raises `PermissionError` where it may not look, which `Path.exists` does not always."""
    try:
        path.stat()
    except FileNotFoundError:
        return False
    return True


@contextmanager
def open_leaderboard(folder: Path) -> Iterator["Leaderboard | None"]:
    """A server's leaderboard, or None if no server has run there. Raises `FileError`."""
    from racetui.server.database import Database
    from racetui.server.leaderboard.board import Leaderboard

    path = database_path(folder)
    try:
        if not _exists(path):
            yield None
            return
        with closing(Database(folder)) as database:
            yield Leaderboard(database, folder)
    except PermissionError:
        raise FileError(folder, "this is another user's folder. Try again with sudo") from None
    except (OSError, sqlite3.Error) as error:
        raise FileError(path, f"the database cannot be used: {error}") from None
