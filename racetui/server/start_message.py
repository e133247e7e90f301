"""What the server and a visitor's process say to each other, on a socket called the line.

The server sends a ticket, and then a `FLOODED` byte whenever it drops input. The line is the
process's standard error, so all that comes back is for the log, but for one `sign_off`.
"""

import json
from dataclasses import asdict, dataclass
from typing import Self

from racetui.server.limits import Ending
from racetui.server.terminal import Terminal

FLOODED = b"!"


@dataclass(frozen=True, slots=True)
class StartMessage:
    folder: str
    terminal: Terminal

    def encode(self) -> bytes:
        return json.dumps(asdict(self)).encode() + b"\n"

    @classmethod
    def decode(cls, line: bytes) -> Self:
        plain = json.loads(line)
        return cls(plain["folder"], Terminal(**plain["terminal"]))


def sign_off(ending: Ending) -> bytes:
    return f"\0{ending.name}\n".encode()


def read_report(report: bytes) -> tuple[Ending, list[str]]:
    """How a process ended, and what it had for the log. One that did not sign off has crashed."""
    ending = next((each for each in Ending if sign_off(each) in report), Ending.CRASHED)
    return ending, report.replace(sign_off(ending), b"").decode(errors="replace").splitlines()
