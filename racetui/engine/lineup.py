"""Who takes part in a game: the slots of its field, its entrants and its sides."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Generic, TypeVar

from racetui.schema import FileModel, Word

LETTERS = ascii_uppercase
"""Runners' ids, given out in the order of entry. They are also the limit on a field's size."""

LARGEST_GROUP = 20
"""The most minions that can enter as one runner."""

RunnerT = TypeVar("RunnerT", bound=FileModel)


class SetupError(ValueError):
    """A game cannot start as asked. The message says why."""


class Side(Word):
    """One of the two sides of a chase or of the Road."""

    PURSUED = "pursued"
    PURSUER = "pursuer"


@dataclass(slots=True)
class Slot:
    """A place in a field: a runner's name or path still to be looked up, or its sheet.

    `count` above 1 makes a minion group. With no `driver`, a person takes the first seat of the
    field and the NPC rules take the rest.
    """

    runner: str | FileModel
    side: Side | None = None
    count: int = 1
    reserve: bool = False
    driver: str | None = None


@dataclass(slots=True)
class Entrant(Generic[RunnerT]):
    """A slot that has been looked up, and given its letter and a name that no other has."""

    who: str
    name: str
    sheet: RunnerT
    side: Side | None = None
    count: int = 1
    reserve: bool = False


def distinct_name(name: str, taken: Iterable[str]) -> str:
    """`name`, numbered if another runner already has it."""
    used = Counter(taken)
    candidate, number = name, 1
    while used[candidate]:
        number += 1
        candidate = f"{name} {number}"
    return candidate
