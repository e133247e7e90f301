"""The server's SQLite database, which holds the rooms and the leaderboard."""

import sqlite3
from pathlib import Path

from racetui.server.paths import database_path
from racetui.storage.errors import FileError, cause_of

VERSION = 1

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS secrets (name TEXT PRIMARY KEY, value BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS rooms (name TEXT PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS nicknames (
    key TEXT PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE
);
CREATE TABLE IF NOT EXISTS removed_names (folded TEXT PRIMARY KEY);
CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY, room TEXT NOT NULL, track TEXT NOT NULL, finished TEXT NOT NULL,
    daily TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS places (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, key TEXT NOT NULL, name TEXT NOT NULL,
    place INTEGER NOT NULL, points INTEGER NOT NULL, PRIMARY KEY (game, key)
);
CREATE TABLE IF NOT EXISTS scores (
    day TEXT NOT NULL, key TEXT NOT NULL, races INTEGER NOT NULL, wins INTEGER NOT NULL,
    points INTEGER NOT NULL, PRIMARY KEY (day, key)
);
CREATE TABLE IF NOT EXISTS daily_tries (
    day TEXT NOT NULL, key TEXT NOT NULL, game TEXT NOT NULL, place INTEGER, mean_position REAL,
    PRIMARY KEY (day, key)
);
PRAGMA user_version = {VERSION};
COMMIT;
"""


def open_database(folder: Path) -> sqlite3.Connection:
    """Opens the database in a server's folder, making it if need be. Raises `FileError`."""
    path = database_path(folder)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)  # It holds the secret behind the daily race's dice.
        database = sqlite3.connect(path)
        [version] = database.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise FileError(path, "this database is from a newer racetui. Upgrade to open it")
        database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON"
        )
        if version < VERSION:
            database.executescript(_SCHEMA)
    except OSError as error:
        raise FileError(path, f"the database cannot be opened: {cause_of(error)}") from None
    except sqlite3.Error as error:
        cause = f"the database cannot be opened, and has been left as it is: {error}"
        raise FileError(path, cause) from None
    return database
