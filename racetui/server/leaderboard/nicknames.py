"""The nickname of each key."""

import sqlite3
from collections.abc import Collection

from racetui.server.names import folded, made_up_nicknames


class Nicknames:
    """No two keys have the same nickname, and nobody may take one that the host has removed."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def of(self, key: str) -> str | None:
        row = self._database.execute("SELECT name FROM nicknames WHERE key = ?", [key]).fetchone()
        return row[0] if row else None

    def owner(self, name: str) -> str | None:
        query = "SELECT key FROM nicknames WHERE folded = ?"
        row = self._database.execute(query, [folded(name)]).fetchone()
        return row[0] if row else None

    def is_removed(self, name: str) -> bool:
        query = "SELECT 1 FROM removed_names WHERE folded = ?"
        return bool(self._database.execute(query, [folded(name)]).fetchone())

    def is_free(self, name: str, key: str) -> bool:
        return self.owner(name) in (None, key) and not self.is_removed(name)

    def make_up(self, identity: str, in_use: Collection[str]) -> str:
        """A free nickname, whose folded form is not among those `in_use` by people with no key."""
        names = made_up_nicknames(identity)
        return next(n for n in names if folded(n) not in in_use and self.is_free(n, identity))

    def set(self, key: str, name: str) -> None:
        with self._database:
            self._database.execute(
                "INSERT INTO nicknames VALUES (?1, ?2, ?3) "
                "ON CONFLICT (key) DO UPDATE SET name = ?2, folded = ?3",
                [key, name, folded(name)],
            )
