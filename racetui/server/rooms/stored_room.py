"""What the database keeps of a room, so that it outlasts a restart. This is a stored format."""

from dataclasses import dataclass, field

from racetui.engine.lineup import Side
from racetui.server.database import Database, Statement
from racetui.server.rooms.messages import Settings
from racetui.storage.saves.format import adapter


@dataclass(slots=True)
class Member:
    """Someone who has played in a room, with their choices and their score there."""

    name: str
    has_key: bool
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

    def storing(self) -> Statement:
        text = adapter(StoredRoom).dump_json(self).decode()
        return "INSERT OR REPLACE INTO rooms VALUES (?, ?)", [self.name, text]

    def deleting(self) -> Statement:
        return "DELETE FROM rooms WHERE name = ?", [self.name]


def stored_rooms(database: Database) -> list[StoredRoom]:
    rows = database.query("SELECT json FROM rooms")
    return [adapter(StoredRoom).validate_json(text) for [text] in rows]
