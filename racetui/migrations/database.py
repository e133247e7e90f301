"""The steps that bring the server's SQLite database up to date, by its `user_version`.

A new database is in version 0, and takes every step.
"""

import json
import secrets
import sqlite3


def _make_tables(database: sqlite3.Connection) -> None:
    for table in (
        "secrets (name TEXT PRIMARY KEY, value BLOB NOT NULL)",
        "rooms (name TEXT PRIMARY KEY, json TEXT NOT NULL)",
        "nicknames (key TEXT PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE)",
        "removed_names (folded TEXT PRIMARY KEY)",
        """games (
            id TEXT PRIMARY KEY, room TEXT NOT NULL, track TEXT NOT NULL, finished TEXT NOT NULL,
            daily TEXT NOT NULL
        )""",
        """places (
            game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, key TEXT NOT NULL,
            name TEXT NOT NULL, place INTEGER NOT NULL, points INTEGER NOT NULL,
            PRIMARY KEY (game, key)
        )""",
        """scores (
            day TEXT NOT NULL, key TEXT NOT NULL, races INTEGER NOT NULL, wins INTEGER NOT NULL,
            points INTEGER NOT NULL, PRIMARY KEY (day, key)
        )""",
        """daily_tries (
            day TEXT NOT NULL, key TEXT NOT NULL, game TEXT NOT NULL, place INTEGER,
            mean_position REAL, PRIMARY KEY (day, key)
        )""",
    ):
        database.execute(f"CREATE TABLE {table}")


def _to_version_2(database: sqlite3.Connection) -> None:
    """Adds the nickname that each finisher has now, and whether each room's member has a key.

    The daily race's secret, which was made when it was first needed, is always there from now on.
    """
    database.execute("ALTER TABLE places ADD COLUMN nickname TEXT NOT NULL DEFAULT ''")
    database.execute(
        "UPDATE places SET nickname = "
        "coalesce((SELECT name FROM nicknames WHERE key = places.key), name)"
    )
    database.execute("CREATE INDEX places_by_key ON places (key)")
    database.execute("INSERT OR IGNORE INTO secrets VALUES ('daily', ?)", [secrets.token_bytes(32)])
    for name, text in database.execute("SELECT name, json FROM rooms").fetchall():
        room = json.loads(text)
        for identity, member in room["members"].items():
            member["has_key"] = not identity.startswith("guest-")
        database.execute("UPDATE rooms SET json = ? WHERE name = ?", [json.dumps(room), name])


_STEPS = (_make_tables, _to_version_2)
VERSION = len(_STEPS)


def version_of(database: sqlite3.Connection) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    return version


def upgrade(database: sqlite3.Connection) -> None:
    """Takes the steps that are due in one transaction, so a kill leaves the old or the new."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        for step in _STEPS[version_of(database) :]:
            step(database)
        database.execute(f"PRAGMA user_version = {VERSION}")
