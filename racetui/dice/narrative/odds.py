"""The exact odds of narrative dice, from counting the ways that their faces can land.

Each question counts only the symbols that it is about, which keeps the tables small.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Mapping
from enum import Enum
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate
from math import prod
from typing import NamedTuple

from racetui.dice.narrative.dice import KINDS, Dice, Symbols

Ways = Mapping[int, int]
"""How many combinations of faces give each total."""

_SUCCESS_WEIGHT = 1024
"""More than twice the Advantage of any pool, so that a Success outranks all of it."""


class Tally(Enum):
    """A way to total a roll, as the weights of a Success and of an Advantage."""

    SUCCESSES = (1, 0)
    ADVANTAGE = (0, 1)
    RANK = (_SUCCESS_WEIGHT, 1)

    def of(self, symbols: Symbols) -> int:
        per_success, per_advantage = self.value
        return symbols.successes * per_success + symbols.advantage * per_advantage


class Contest(NamedTuple):
    """The chances of one roll against another."""

    win: Fraction
    tie: Fraction
    lose: Fraction


@cache
def _one_die(index: int, tally: Tally, plain: bool) -> Ways:
    faces = map(Symbols.of, KINDS[index].faces)
    if plain:
        return Counter(tally.of(face) for face in faces if not (face.triumphs or face.despairs))
    return Counter(map(tally.of, faces))


@lru_cache(maxsize=4096)
def ways(dice: Dice, tally: Tally, plain: bool = False) -> Ways:
    """The ways to reach each total. `plain` leaves out the Triumph and Despair faces."""
    last = max((index for index, count in enumerate(dice) if count), default=None)
    if last is None:
        return {0: 1}
    fewer = list(dice)
    fewer[last] -= 1
    others = ways(Dice(*fewer), tally, plain)
    totals: dict[int, int] = {}
    for face, copies in _one_die(last, tally, plain).items():
        for total, count in others.items():
            totals[total + face] = totals.get(total + face, 0) + count * copies
    return totals


def _outcome_count(dice: Dice) -> int:
    return prod(int(len(kind.faces) ** count) for kind, count in zip(KINDS, dice, strict=True))


def distribution(dice: Dice, tally: Tally) -> dict[int, Fraction]:
    """The chance of each total, from the lowest."""
    outcomes = _outcome_count(dice)
    return {total: Fraction(count, outcomes) for total, count in sorted(ways(dice, tally).items())}


@lru_cache(maxsize=4096)
def success(dice: Dice) -> Fraction:
    counts = ways(dice, Tally.SUCCESSES).items()
    return Fraction(sum(count for total, count in counts if total >= 1), _outcome_count(dice))


def triumph(dice: Dice) -> Fraction:
    """The chance of at least one Triumph."""
    return 1 - Fraction(11, 12) ** dice.yellow


def despair(dice: Dice) -> Fraction:
    """The chance of at least one Despair."""
    return 1 - Fraction(11, 12) ** dice.red


@lru_cache(maxsize=4096)
def mean(dice: Dice, tally: Tally) -> Fraction:
    counts = ways(dice, tally).items()
    return Fraction(sum(total * count for total, count in counts), _outcome_count(dice))


@lru_cache(maxsize=1024)
def contest(ours: Dice, theirs: Dice, lead: int = 0) -> Contest:
    """Two rolls compared by net Successes, and then by net Advantage.

    `lead` is added to our roll, in the units of `Tally.RANK`.
    """
    ranks, counts = zip(*sorted(ways(theirs, Tally.RANK).items()), strict=True)
    below = [0, *accumulate(counts)]
    wins = wins_and_ties = 0
    for rank, count in ways(ours, Tally.RANK).items():
        wins += count * below[bisect_left(ranks, rank + lead)]
        wins_and_ties += count * below[bisect_right(ranks, rank + lead)]
    outcomes = _outcome_count(ours) * _outcome_count(theirs)
    shares = (wins, wins_and_ties - wins, outcomes - wins_and_ties)
    return Contest(*(Fraction(share, outcomes) for share in shares))


def can_show(dice: Dice, symbols: Symbols) -> bool:
    """Whether some roll of the dice gives exactly this result."""
    if not (0 <= symbols.triumphs <= dice.yellow and 0 <= symbols.despairs <= dice.red):
        return False
    if abs(symbols.advantage) > 2 * sum(dice):
        return False
    others = dice._replace(yellow=dice.yellow - symbols.triumphs, red=dice.red - symbols.despairs)
    remainder = Symbols(symbols.successes - symbols.triumphs + symbols.despairs, symbols.advantage)
    return Tally.RANK.of(remainder) in ways(others, Tally.RANK, plain=True)
