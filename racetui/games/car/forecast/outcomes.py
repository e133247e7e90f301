"""What may come of a contest, and ways to combine chances."""

from collections.abc import Iterable
from operator import add
from typing import NamedTuple, TypeAlias, TypeVar

WRECK = 1000
"""The damage that stands for a Control roll that wrecks a car."""

T = TypeVar("T")


class Outcome(NamedTuple):
    """What a contest, and all that follows it, does to a car and to its rival.

    The car has `passed` so many cars, or with -1 has dropped behind its rival, which has lost the
    `closed` lengths. Each is forced `back` so many spots, takes `damage` and gains `dice`. `lane`
    is the car's new one, or 0. `harm` is a word for what the loser suffers.
    """

    passed: int = 0
    closed: int = 0
    lane: int = 0
    back: int = 0
    damage: int = 0
    dice: int = 0
    rival_back: int = 0
    rival_damage: int = 0
    rival_dice: int = 0
    harm: str = ""

    def plus(self, other: "Outcome") -> "Outcome":
        return tuple.__new__(Outcome, map(add, self, other))

    def for_the_rival(self) -> "Outcome":
        """The same fight or Control roll, with the two cars' parts changed over."""
        return Outcome(0, 0, 0, *self[6:9], *self[3:6], self.harm)


Chances: TypeAlias = dict[Outcome, float]

NOTHING = Outcome()
CERTAINLY_NOTHING: Chances = {NOTHING: 1.0}


def mixed(ways: Iterable[tuple[float, dict[T, float]]]) -> dict[T, float]:
    """One of several things happens, each with its own chance."""
    total: dict[T, float] = {}
    for likelihood, chances in ways:
        if likelihood:
            for outcome, chance in chances.items():
                total[outcome] = total.get(outcome, 0.0) + likelihood * chance
    return total


def after(first: Outcome, chances: Chances) -> Chances:
    """One thing happens for certain, and then any of several."""
    if first == NOTHING:
        return chances
    return {first.plus(outcome): chance for outcome, chance in chances.items()}


def for_the_rival(chances: Chances) -> Chances:
    return {outcome.for_the_rival(): chance for outcome, chance in chances.items()}
