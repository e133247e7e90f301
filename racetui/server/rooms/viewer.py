"""One worker, as the rooms process knows it."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol

from racetui.server.rooms.messages import OwnSeat, Update


class Outbox(Protocol):
    """The interface for sending updates to one worker."""

    @property
    def is_full(self) -> bool:
        """Whether the worker has stopped reading, so that nothing more should be sent."""

    def send(self, update: Update) -> None: ...


class Role(Enum):
    """What a viewer is doing."""

    NOTHING = auto()
    BROWSING = auto()
    PLAYING = auto()
    WATCHING = auto()
    PREVIEWING = auto()


@dataclass(eq=False)
class Viewer:
    """A visitor's link to the rooms, and what has been sent down it.

    `identity` comes from the server, never from the worker. It is the digest of the visitor's key,
    or if they have none, a random word that lasts for the visit.
    """

    identity: str
    has_key: bool
    outbox: Outbox
    name: str = ""
    role: Role = Role.NOTHING
    room: str = ""
    seats_sent: list[OwnSeat] = field(default_factory=list)
    taunted_at: float | None = None
    version_sent: int | None = None
    game_sent: str = ""
    entries_sent: int = 0
    _latest: dict[type, Update] = field(default_factory=dict)

    def move(self, role: Role, room: str = "") -> None:
        self.role, self.room = role, room
        self.version_sent, self.game_sent = None, ""
        self._latest.clear()

    def tell(self, update: Update) -> None:
        """Sends something that matters only now, unless the worker is not reading."""
        if not self.outbox.is_full:
            self.outbox.send(update)

    def send_if_changed(self, update: Update) -> None:
        if self._latest.get(type(update)) != update:
            self._latest[type(update)] = update
            self.outbox.send(update)
