"""What a host allows, and what a visitor is told when a visit ends."""

from dataclasses import dataclass
from enum import Enum

MEGABYTE = 1_000_000
PER_ADDRESS = 5


@dataclass(frozen=True, slots=True)
class Limits:
    """Times are in seconds, and `typing` is in bytes a second.

    With no `per_address`, other machines get `PER_ADDRESS` places each and the host's own any.
    """

    visitors: int = 50
    per_address: int | None = None
    login: int = 60
    idle: int = 600
    typing: int = 2000
    cpu: int = 600
    visit_megabytes: int = 16
    kept_megabytes: int = 200


class Ending(Enum):
    """Why a visit ended or never began: a few words for the log, and a line for the visitor."""

    QUIT = ("quit", "Thanks for racing.")
    HUNG_UP = ("hung up", "")
    CRASHED = ("crashed", "Sorry, the game has crashed. The host has the details.")
    IDLE = ("idle", "You have been away a while, so we freed your seat. Come back any time.")
    CPU = ("out of CPU time", "This visit has had its share of the server. Do connect again.")
    FLOOD = ("sent too much", "Sorry, that is far more input than a game needs.")
    STOPPING = ("server stopping", "Sorry, the server is stopping. Thanks for racing.")
    BROKEN = ("could not start", "Sorry, the server cannot start a game just now.")
    FULL = ("server full", "Sorry, every seat is taken. Please try again in a few minutes.")
    CROWDED = (
        "too many from this address",
        "Sorry, your address has all the seats that it may. Please close one and try again.",
    )
    SLOW = ("slow to log in", "Sorry, logging in took too long. Please try again.")
    NO_TERMINAL = ("no terminal", "The game needs a terminal. Please connect with ssh -t.")
    COMMAND = (
        "asked for a command",
        "This server only plays racetui. Please connect with ssh -t and no command.",
    )

    def __init__(self, reason: str, farewell: str) -> None:
        self.reason = reason
        self.farewell = farewell
