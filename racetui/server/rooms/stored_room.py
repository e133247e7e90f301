"""What the database keeps of a room, so that it outlasts a restart. This is a stored format."""

import sqlite3
from dataclasses import dataclass, field

from racetui.engine.lineup import Side
from racetui.server.rooms.messages import Settings
from racetui.storage.saves.format import adapter


@dataclass(slots=True)
class Member:
    """Someone who has played in a room, with their choices and their score there."""

    name: str
    car: str = ""
    side: Side | None = None
    score: int = 0


@dataclass(slots=True)
class StoredRoom:
    """A room as the database holds it.

    `members` are by identity, in the order in which they first came. `game` is the id of the latest
    race, if any, and `seats` has each of its people's runners. `daily` is the day, in the room of
    one key's ranked daily race.
    """

    name: str
    settings: Settings
    daily: str = ""
    members: dict[str, Member] = field(default_factory=dict)
    races: int = 0
    game: str = ""
    is_racing: bool = False
    seats: dict[str, str] = field(default_factory=dict)

    def write(self, database: sqlite3.Connection) -> None:
        """Stores the room, in the caller's transaction."""
        text = adapter(StoredRoom).dump_json(self).decode()
        database.execute("INSERT OR REPLACE INTO rooms VALUES (?, ?)", [self.name, text])

    def delete(self, database: sqlite3.Connection) -> None:
        with database:
            database.execute("DELETE FROM rooms WHERE name = ?", [self.name])


def stored_rooms(database: sqlite3.Connection) -> list[StoredRoom]:
    rows = database.execute("SELECT json FROM rooms")
    return [adapter(StoredRoom).validate_json(text) for [text] in rows]
