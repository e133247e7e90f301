"""The server's SQLite database, which holds the rooms and the leaderboard."""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from racetui.migrations.database import VERSION, upgrade, version_of
from racetui.server.limits import DATABASE_SECONDS
from racetui.server.log import log
from racetui.server.paths import database_path
from racetui.storage.errors import FileError, cause_of
from racetui.storage.writing import write_whole

Statement = tuple[str, Sequence[object]]
"""A change in SQL, and the values of its placeholders."""


class Database:
    """The database in a server's folder, made or upgraded if need be. Raises `FileError`.

    It waits a few seconds for another program's lock, and then raises `sqlite3.Error`.
    """

    def __init__(self, folder: Path) -> None:
        self._file = self._view = _connect(database_path(folder))

    def query(self, sql: str, *values: object) -> list[Any]:
        return self._view.execute(sql, values).fetchall()

    def write(self, *statements: Statement) -> None:
        """Makes these changes in one transaction."""
        _commit(self._file, statements)

    def close(self) -> None:
        self._file.close()


class QueuedDatabase(Database):
    """The database as the rooms process uses it: no write waits, fails or is lost.

    Changes that a lock or a full disk keeps out are queued until `catch_up` can make them. In the
    meantime, queries are answered by a copy in memory that has them. The queue is also kept in a
    file, for the next server to finish.
    """

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._file.execute("PRAGMA busy_timeout = 0")
        self._queue: list[Statement] = []
        self._queue_path = folder / "unwritten.json"
        if self._queue_path.exists():
            self._finish_earlier_queue()

    def write(self, *statements: Statement) -> None:
        if self._queue:
            _commit(self._view, statements)
        else:
            try:
                super().write(*statements)
                return
            except sqlite3.OperationalError as error:
                log.warning("the database cannot be written, so changes will wait: %s", error)
            copy = sqlite3.connect(":memory:")
            self._file.backup(copy)  # With a write-ahead log, no lock keeps a reader out.
            copy.execute("PRAGMA foreign_keys = ON")
            _commit(copy, statements)
            self._view = copy
        self._queue += statements
        with suppress(FileError):
            write_whole(self._queue_path, json.dumps(self._queue))

    def catch_up(self) -> None:
        """Writes the queued changes, if there are any and it can."""
        if not self._queue:
            return
        with suppress(sqlite3.OperationalError):
            _commit(self._file, self._queue)
            self._view.close()
            self._view, self._queue = self._file, []
            self._queue_path.unlink(missing_ok=True)
            log.info("the database has caught up")

    def close(self) -> None:
        """Leaves everything in the one file, unless another program still has it locked."""
        self._file.execute(f"PRAGMA busy_timeout = {DATABASE_SECONDS * 1000}")
        self.catch_up()
        if self._queue:
            log.warning("the database still cannot be written. The next start will try again")
        with suppress(sqlite3.OperationalError):
            self._file.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        super().close()

    def _finish_earlier_queue(self) -> None:
        # A server may have been killed between writing its queue and deleting the file. Then any
        # result in it is refused as a duplicate, and the other changes do no harm twice.
        with suppress(sqlite3.IntegrityError):
            self.write(*json.loads(self._queue_path.read_bytes()))
        if not self._queue:
            self._queue_path.unlink()


def _commit(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    with connection:
        for sql, values in statements:
            connection.execute(sql, values)


def _connect(path: Path) -> sqlite3.Connection:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)  # It holds the secret behind the daily race's dice.
        connection = sqlite3.connect(path, timeout=DATABASE_SECONDS)
        if version_of(connection) > VERSION:
            raise FileError(path, "this database is from a newer racetui. Upgrade to open it")
        connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON"
        )
        if version_of(connection) < VERSION:
            upgrade(connection)
    except OSError as error:
        raise FileError(path, f"the database cannot be opened: {cause_of(error)}") from None
    except sqlite3.Error as error:
        cause = f"the database cannot be opened, and has been left as it is: {error}"
        raise FileError(path, cause) from None
    return connection
