"""The outcomes that a forecast deals in, and ways to combine and sum up their chances."""

from collections.abc import Iterable, Iterator
from operator import add
from typing import NamedTuple

from racetui.games.car.rules import fighting
from racetui.games.car.rules.rolling import lengths_closed
from racetui.games.car.state import Car, Race

ALL = 1000
"""As damage, a wreck. As lengths lost, every one."""


class Outcome(NamedTuple):
    """What has changed for one car.

    `dealt` is the damage to its target, and `closed` the lengths that the target has lost. `won`
    counts the rivals that its call has beaten.
    """

    spots: int = 0
    damage: int = 0
    dice: int = 0
    lengths: int = 0
    dealt: int = 0
    won: int = 0
    closed: int = 0

    def plus(self, other: "Outcome") -> "Outcome":
        return tuple.__new__(Outcome, map(add, self, other))


Chances = dict[Outcome, float]

NOTHING = Outcome()
CERTAINLY_NOTHING: Chances = {NOTHING: 1.0}
FORCED_BACK = Outcome(spots=-1, lengths=-ALL)


def mixed(ways: Iterable[tuple[float, Chances]]) -> Chances:
    """One of several things happens, each with its own chance."""
    total: Chances = {}
    for likelihood, chances in ways:
        if likelihood:
            for outcome, chance in chances.items():
                total[outcome] = total.get(outcome, 0.0) + likelihood * chance
    return total


def after(first: Outcome, chances: Chances) -> Chances:
    """One thing happens for certain, and then any of several."""
    return {first.plus(outcome): chance for outcome, chance in chances.items()}


def across(lengths: int, worst: int, margins: Iterable[float]) -> Iterator[tuple[float, int, int]]:
    """R19: each chance of an attacker's margin, with the margin left and the lengths closed."""
    for margin, chance in enumerate(margins, worst):
        if chance:
            closed = lengths_closed(lengths, margin)
            yield chance, margin - closed, closed


def skid(race: Race, short: int) -> Outcome:
    """R11: what a Control roll that is so far short costs."""
    if short <= 0:
        return NOTHING
    cost = fighting.skid_cost(race, short)
    if cost is None:
        return Outcome(damage=ALL)
    hull, spots = cost
    return Outcome(-spots, hull, lengths=-ALL if spots else 0)


def chance_of_winning(chances: Chances) -> float:
    """The chance that a call comes off."""
    return min(sum(chance for outcome, chance in chances.items() if outcome.won), 1.0)


class Risks(NamedTuple):
    """The chances that a car loses its spot, that it loses hull, and that it is wrecked."""

    spot: float
    hull: float
    wreck: float


def risks(race: Race, car: Car, chances: Chances) -> Risks:
    toughness = fighting.toughness(race, car)
    spot = hull = wreck = 0.0
    for outcome, chance in chances.items():
        is_wrecked = outcome.damage >= toughness
        spot += chance * (outcome.spots < 0 or is_wrecked)
        hull += chance * (outcome.damage > 0)
        wreck += chance * is_wrecked
    return Risks(spot, hull, wreck)
