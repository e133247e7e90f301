"""The messages between a worker and the rooms process, and how they are written on the socket.

A message is one line: the name of its class, a space, and its fields as JSON. A worker sends
requests, and is sent updates. Each side checks all that it reads. Times are readings of
`time.monotonic`, which the processes of one machine share.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar, get_args

from racetui.engine.lineup import Side
from racetui.engine.prompts import Prompt
from racetui.engine.questions import Option
from racetui.server.leaderboard.tables import Tables
from racetui.storage.saves.format import adapter

TAUNTS = (
    "Good luck, everyone!",
    "Nice move.",
    "Eat my dust!",
    "I will remember that.",
    "Is that all you have?",
    "These dice hate me.",
    "Any time today.",
    "Good race. Again?",
)

# Requests


@dataclass(frozen=True, slots=True)
class Join:
    """A request to enter a room as a player, making it if there is none."""

    room: str


@dataclass(frozen=True, slots=True)
class JoinDaily:
    """A request to enter one's own room for today's ranked race."""


@dataclass(frozen=True, slots=True)
class Watch:
    """A request to enter a room as a spectator."""

    room: str


@dataclass(frozen=True, slots=True)
class Preview:
    """A request for a race in progress, if there is one, to show on the welcome screen."""


@dataclass(frozen=True, slots=True)
class Browse:
    """A request for the list of rooms, and for each change to it."""


@dataclass(frozen=True, slots=True)
class Leave:
    """A request to leave the room or the list. The NPC rules take over any seat."""


@dataclass(frozen=True, slots=True)
class Pick:
    """A request for a car, and a side where there are sides. An empty `car` is the track's own."""

    car: str
    side: Side | None


@dataclass(frozen=True, slots=True)
class Settings:
    """What a room's host chooses. `rivals` is the driver of the seats that no person takes."""

    track: str
    clock: int
    rivals: str


@dataclass(frozen=True, slots=True)
class Ready:
    """A request to be marked as ready to start, or as not ready."""

    is_ready: bool


@dataclass(frozen=True, slots=True)
class StartWithout:
    """A request to start the race without those who are not ready."""


@dataclass(frozen=True, slots=True)
class Answer:
    """The answer to the question of this key. It is for the sender's own seat, and no other."""

    key: str
    option: Option


@dataclass(frozen=True, slots=True)
class TakeBack:
    """A request to take one's seat back from the NPC rules."""


@dataclass(frozen=True, slots=True)
class Taunt:
    """A request to say one of the `TAUNTS`, by its index."""

    number: int


@dataclass(frozen=True, slots=True)
class Rename:
    """A request to change the visitor's nickname."""

    nickname: str


@dataclass(frozen=True, slots=True)
class AskLeaderboard:
    """A request for the leaderboard's `Tables` on one day, or with none, today."""

    day: str = ""


@dataclass(frozen=True, slots=True)
class AskReplay:
    """A request for a stored race, by its id."""

    game: str


RoomRequest = Pick | Settings | Ready | StartWithout | Answer | TakeBack | Taunt
"""The requests that only a player in a room can make."""

Destination = Join | JoinDaily | Watch | Preview | Browse | Leave
"""The requests that move a visitor. Each first takes them out of wherever they are."""

Request = Destination | RoomRequest | Rename | AskLeaderboard | AskReplay

# Updates


@dataclass(frozen=True, slots=True)
class Named:
    """The visitor's own nickname."""

    nickname: str


@dataclass(frozen=True, slots=True)
class OwnSeat:
    """A seat of the visitor's, in a race that is under way."""

    room: str
    track: str
    is_daily: bool


@dataclass(frozen=True, slots=True)
class Seats:
    """The races that the visitor can go back to. It is sent at once, and whenever it changes."""

    seats: list[OwnSeat]


@dataclass(frozen=True, slots=True)
class Arrived:
    """The reply to a `Destination`. Updates that come before it are about the place before."""

    refusal: str = ""
    may_watch: bool = False


@dataclass(frozen=True, slots=True)
class ListedRoom:
    """A room in the list. `progress` says how far its race has got, and is empty between races."""

    name: str
    track: str
    players: list[str]
    progress: str
    is_yours: bool


@dataclass(frozen=True, slots=True)
class RoomList:
    """The open rooms."""

    rooms: list[ListedRoom]


@dataclass(frozen=True, slots=True)
class Player:
    """One person in a lobby. `score` is their points in this room.

    `who` is the letter of the runner that they were shown as they got ready, which stays theirs.
    """

    name: str
    car: str
    side: Side | None
    is_ready: bool
    is_host: bool
    score: int
    who: str = ""


@dataclass(frozen=True, slots=True)
class Lobby:
    """A room and who is in it. `you` is an index of `players`, or None for a spectator.

    `daily` is the day, in the room of a ranked daily race, and `has_tried` whether its one try has
    begun. From `may_start_at`, if it is set, those who are ready may start without the rest. `game`
    is the id of the latest race, if there is one. A full server would store no replay of the next.
    """

    room: str
    daily: str
    has_tried: bool
    settings: Settings
    players: list[Player]
    you: int | None
    spectators: int
    races: int
    game: str
    may_start_at: float | None
    is_server_full: bool = False


@dataclass(frozen=True, slots=True)
class RaceBegun:
    """A race so far: a save's lines, without its seed or its states. `seat` is the viewer's."""

    game: str
    header: str
    entries: list[str]
    seat: str


@dataclass(frozen=True, slots=True)
class RaceMoved:
    """The entries that follow those already sent."""

    entries: list[str]


class SeatStatus(StrEnum):
    """What a person's seat in a shared race is doing."""

    THINKING = "thinking"
    READY = "ready"
    AWAY = "away"
    """Disconnected, and being waited for."""
    NPC = "NPC"
    OUT = "out"


@dataclass(frozen=True, slots=True)
class RaceClock:
    """Who the race is waiting for. Animation should be over by `starts_at`, when the clock starts.

    `ends_at` is None while no clock runs. If everyone is away, it is when the NPC rules will finish
    the race. `seats` has each person's runner by its letter.
    """

    starts_at: float
    ends_at: float | None
    seats: dict[str, SeatStatus]


@dataclass(frozen=True, slots=True)
class SentQuestion:
    """The fields of a session's `Question`."""

    key: str
    who: str
    name: str
    purpose: str
    prompt: Prompt


@dataclass(frozen=True, slots=True)
class Asked:
    """The question that is open to the viewer's seat, if any."""

    question: SentQuestion | None


@dataclass(frozen=True, slots=True)
class Taunted:
    """News that the player `name` has said the taunt with the index `number`."""

    name: str
    number: int


@dataclass(frozen=True, slots=True)
class Replay:
    """A stored race, whole, in the form of `RaceBegun`."""

    header: str
    entries: list[str]


@dataclass(frozen=True, slots=True)
class Notice:
    """A sentence for the visitor, such as why a request was refused."""

    text: str


RaceUpdate = RaceBegun | RaceMoved | RaceClock | Asked
Update = (
    Named | Seats | Arrived | RoomList | Lobby | RaceUpdate | Taunted | Tables | Replay | Notice
)

_REQUESTS: dict[str, type[Request]] = {kind.__name__: kind for kind in get_args(Request)}
_UPDATES: dict[str, type[Update]] = {kind.__name__: kind for kind in get_args(Update)}

_Message = TypeVar("_Message")


def encode(message: Request | Update) -> bytes:
    kind = type(message)
    return b"%b %b\n" % (kind.__name__.encode(), adapter(kind).dump_json(message))


def decode_request(line: bytes) -> Request:
    """Raises `ValueError` for a line that is not a request."""
    return _decode(line, _REQUESTS)


def decode_update(line: bytes) -> Update:
    """Raises `ValueError` for a line that is not an update."""
    return _decode(line, _UPDATES)


def build_schemas() -> None:
    """Builds every message's reader now, so that forked processes share them."""
    for kind in (*_REQUESTS.values(), *_UPDATES.values()):
        adapter(kind)


def _decode(line: bytes, kinds: dict[str, type[_Message]]) -> _Message:
    name, _, fields = line.partition(b" ")
    kind = kinds.get(name.decode("ascii"))
    if kind is None:
        raise ValueError("There is no such message.")
    message: _Message = adapter(kind).validate_json(fields, strict=True)
    return message
