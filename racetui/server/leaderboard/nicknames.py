"""The nickname of each key."""

from collections.abc import Collection

from racetui.server.database import Database, Statement
from racetui.server.names import folded, made_up_nicknames


class Nicknames:
    """No two keys have the same nickname, and nobody may take one that the host has removed."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, key: str) -> str | None:
        rows = self._database.query("SELECT name FROM nicknames WHERE key = ?", key)
        return rows[0][0] if rows else None

    def owner(self, name: str) -> str | None:
        rows = self._database.query("SELECT key FROM nicknames WHERE folded = ?", folded(name))
        return rows[0][0] if rows else None

    def is_removed(self, name: str) -> bool:
        query = "SELECT 1 FROM removed_names WHERE folded = ?"
        return bool(self._database.query(query, folded(name)))

    def is_free(self, name: str, key: str) -> bool:
        return self.owner(name) in (None, key) and not self.is_removed(name)

    def make_up(self, identity: str, in_use: Collection[str]) -> str:
        """A free nickname, whose folded form is not among those `in_use` by people with no key."""
        names = made_up_nicknames(identity)
        return next(n for n in names if folded(n) not in in_use and self.is_free(n, identity))

    def set(self, identity: str, name: str, has_key: bool = True) -> None:
        """Lists someone's races under this nickname, and reserves it if they have a key."""
        changes: list[Statement] = [
            ("UPDATE places SET nickname = ? WHERE key = ?", [name, identity])
        ]
        if has_key:
            reserving = (
                "INSERT INTO nicknames VALUES (?1, ?2, ?3) "
                "ON CONFLICT (key) DO UPDATE SET name = ?2, folded = ?3"
            )
            changes.append((reserving, [identity, name, folded(name)]))
        self._database.write(*changes)
