"""The messages on the control socket between the server and a worker.

The server sends a `StartMessage`, and then single bytes: `FLOODED` whenever it drops input,
`NEW_PAGE` when a browser has opened the link again, and `ROOMS_SOCKET` with a socket to the rooms
process, at first and whenever that restarts. The control socket is the worker's standard error, so
all that comes back is for the log, but for one `exit_message`.
"""

import json
from dataclasses import asdict, dataclass
from typing import Self

from racetui.server.endings import Ending
from racetui.server.terminal import Terminal

FLOODED = b"!"
NEW_PAGE = b"D"
ROOMS_SOCKET = b"R"


@dataclass(frozen=True, slots=True)
class Entrance:
    """How a visitor came, and where they asked to go. With no `room`, that is the welcome screen.

    `invitation` is what a friend would use to come the same way, with `{}` for a room's name.
    `save` is the full path of a game of the host's, whose players' screen is all that they get.
    """

    invitation: str = ""
    room: str | None = None
    is_watching: bool = False
    save: str = ""

    @property
    def is_browser(self) -> bool:
        return self.invitation.startswith("http")


@dataclass(frozen=True, slots=True)
class StartMessage:
    """All that a worker is told of its visitor. `is_kept` says if `home` outlasts the visit."""

    home: str
    terminal: Terminal
    has_key: bool
    is_kept: bool
    entrance: Entrance = Entrance()

    def encode(self) -> bytes:
        return json.dumps(asdict(self)).encode() + b"\n"

    @classmethod
    def decode(cls, line: bytes) -> Self:
        plain = json.loads(line)
        terminal, entrance = Terminal(**plain["terminal"]), Entrance(**plain["entrance"])
        return cls(plain["home"], terminal, plain["has_key"], plain["is_kept"], entrance)


def exit_message(ending: Ending) -> bytes:
    return f"\0{ending.name}\n".encode()


def read_report(report: bytes) -> tuple[Ending, list[str]]:
    """How a worker ended, and its lines for the log. With no exit message, it has crashed."""
    ending = next((each for each in Ending if exit_message(each) in report), Ending.CRASHED)
    for_the_log = report.replace(exit_message(ending), b"")
    return ending, for_the_log.decode(errors="replace").splitlines()
