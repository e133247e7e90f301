"""The events that the rules report, and the sentences that tell them."""

from dataclasses import dataclass
from enum import IntEnum
from zlib import crc32


@dataclass(slots=True)
class Event:
    """Something that has just happened. The rules change the state first, then yield this.

    `kind` is one of the mode's own `EventKind`s, and `rule` the id that was applied, if any.
    Read back from a save, `kind` is a plain string, so compare it with `==`.
    """

    kind: str
    rule: str = ""
    who: str = ""
    other: str = ""
    amount: int = 0
    detail: str = ""


class Weight(IntEnum):
    """How much a sentence matters: the log can leave out the lighter ones."""

    ROUTINE = 0
    NOTABLE = 1
    DRAMATIC = 2


@dataclass(slots=True)
class Sentence:
    """An event as the commentary tells it. With no text, the event only moves the board."""

    text: str = ""
    weight: Weight = Weight.NOTABLE


def vary(phrasings: tuple[str, ...], event: Event, turn: int) -> str:
    """One of several ways to tell an event, the same one every time that it is told."""
    moment = f"{turn} {event.kind} {event.who} {event.other} {event.amount}"
    return phrasings[crc32(moment.encode()) % len(phrasings)]
