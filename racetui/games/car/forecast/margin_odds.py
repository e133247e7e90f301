"""The exact odds of a roll's margin, from plain numbers, cached because the aces need thousands."""

from functools import lru_cache
from math import fsum
from operator import mul
from typing import NamedTuple

from racetui.dice.d6 import count_chances
from racetui.games.car.ai.npc_rules import is_thrifty
from racetui.games.car.forecast.odds import npc_counts

Spread = tuple[float, ...]
"""The chance of each margin from a `worst` to a `best`. Those two take in all beyond them."""


class Opponent(NamedTuple):
    """What a roll is up against: so many `dice` and `auto`, or with no dice a plain number.

    It commits each `bonus` die on `usual` faces in six. `thrifty` is given only for a car that is
    being passed (N2), which may also add a `boost` with some `boost_chance`.
    """

    dice: int
    auto: int
    bonus: int = 0
    usual: int = 0
    thrifty: int | None = None
    boost: int = 0
    boost_chance: float = 0.0


@lru_cache(maxsize=32768)
def spread(dice: int, auto: int, hits: int, opponent: Opponent, worst: int, best: int) -> Spread:
    """The margins of a pool whose dice succeed on `hits` faces."""
    rows = [_against(auto + count, hits, opponent, worst, best) for count in range(dice + 1)]
    chances = count_chances(dice, hits)
    return tuple(fsum(map(mul, chances, column)) for column in zip(*rows, strict=True))


@lru_cache(maxsize=16384)
def _against(total: int, hits: int, opponent: Opponent, worst: int, best: int) -> Spread:
    margins = [0.0] * (best - worst + 1)
    boosting = opponent.boost_chance if total >= opponent.auto else 0.0
    for boost, likelihood in ((0, 1 - boosting), (opponent.boost, boosting)):
        if not likelihood:
            continue
        auto, faces = opponent.auto + boost, opponent.usual
        if opponent.thrifty is not None and is_thrifty(total, auto, opponent.dice):
            faces = opponent.thrifty if total >= auto else 0
        for reply, chance in enumerate(
            npc_counts(opponent.dice, hits, opponent.bonus, faces), auto
        ):
            margins[max(min(total - reply, best), worst) - worst] += likelihood * chance
    return tuple(margins)
