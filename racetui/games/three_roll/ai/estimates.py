"""Fast approximations for rolls whose dice are not known yet.

A Chase roll's pool depends on rolls that come before it, and there are too many such pools to work
each out exactly. Means and variances simply add up, so they stand in for the dice.
"""

from collections import defaultdict
from functools import cache, lru_cache
from math import erf, fsum, sqrt
from statistics import fmean
from typing import NamedTuple

from racetui.dice.narrative import KINDS, Dice, Edge, Symbols, odds

Weights = tuple[float, ...]
"""How many of each part of an `Edge` to expect."""

_UNITS = (Edge(boosts=1), Edge(setbacks=1), Edge(upgrades=1), Edge(harder=1))
_TINY = 1e-6


class Spread(NamedTuple):
    """The means of a roll's net Successes and Advantage, their variances and their covariance."""

    successes: float
    advantage: float
    success_variance: float
    advantage_variance: float
    covariance: float


class Drift(NamedTuple):
    """The chances that a Chase roll opens the range, leaves it, and closes it."""

    opens: float
    holds: float
    closes: float

    def towards(self, other: "Drift", share: float) -> "Drift":
        """These chances blended with `other`, which is the roll `share` of the time."""
        return Drift(*(old + (new - old) * share for old, new in zip(self, other, strict=True)))


@cache
def _one_die(index: int) -> Spread:
    faces = [Symbols.of(face) for face in KINDS[index].faces]
    successes = fmean(face.successes for face in faces)
    advantage = fmean(face.advantage for face in faces)
    gaps = [(face.successes - successes, face.advantage - advantage) for face in faces]
    return Spread(
        successes,
        advantage,
        fmean(s * s for s, _ in gaps),
        fmean(a * a for _, a in gaps),
        fmean(s * a for s, a in gaps),
    )


@lru_cache(maxsize=4096)
def _spread(dice: Dice) -> Spread:
    kinds = [[count * part for part in _one_die(index)] for index, count in enumerate(dice)]
    return Spread(*map(fsum, zip(*kinds, strict=True)))


@lru_cache(maxsize=16384)
def spread(dice: Dice, expected: Weights) -> Spread:
    """These dice, with the boosts, setbacks and upgrades that they can expect to be given."""
    base = _spread(dice)
    changes = [
        [weight * (new - old) for new, old in zip(_spread(dice.given(unit)), base, strict=True)]
        for weight, unit in zip(expected, _UNITS, strict=True)
    ]
    return Spread(*map(fsum, zip(base, *changes, strict=True)))


def _above(threshold: float, mean: float, variance: float) -> float:
    return (1 + erf((mean - threshold) / sqrt(2 * max(variance, _TINY)))) / 2


def drift(fleer: Spread, chaser: Spread) -> Drift:
    """T4, taking the difference between the two rolls to be normally distributed."""
    lead = fleer.successes - chaser.successes
    variance = max(fleer.success_variance + chaser.success_variance, _TINY)
    ahead = _above(0.5, lead, variance)
    level = _above(-0.5, lead, variance) - ahead
    # Advantage matters only when Successes are level, and that says something about it.
    covariance = fleer.covariance + chaser.covariance
    mean = fleer.advantage - chaser.advantage - lead * covariance / variance
    rest = fleer.advantage_variance + chaser.advantage_variance - covariance**2 / variance
    edges_it = _above(0.5, mean, rest)
    opens, holds = ahead + level * edges_it, level * (_above(-0.5, mean, rest) - edges_it)
    return Drift(opens, holds, 1 - opens - holds)


@lru_cache(maxsize=4096)
def advantage_chances(dice: Dice) -> tuple[tuple[int, float], ...]:
    chances = odds.distribution(dice, odds.Tally.ADVANTAGE)
    return tuple((advantage, float(chance)) for advantage, chance in chances.items())


@lru_cache(maxsize=4096)
def leftovers(dice: Dice, price: int) -> Weights:
    """T3, T6: the edge that a roll can be expected to leave for its own side."""
    chances = advantage_chances(dice)
    boosts = fsum(chance * (net // price) for net, chance in chances if net > 0)
    setbacks = fsum(chance * (-net // price) for net, chance in chances if net < 0)
    return boosts, setbacks, dice.yellow / 12, dice.red / 12


def added(*weights: Weights) -> Weights:
    return tuple(map(fsum, zip((0, 0, 0, 0), *weights, strict=True)))


@lru_cache(maxsize=4096)
def collapse_curve(
    strain: int, limit: int, failures: tuple[float, ...], cost: int, tactic: Dice, price: int
) -> tuple[float, ...]:
    """The chance of having collapsed by each coming Resilience roll.

    Between those rolls the runner recovers with the Advantage from rolling `tactic`: all of it when
    close to collapse, and otherwise what is too little to buy a boost.
    """
    gains = defaultdict[int, float](float)
    for net, chance in advantage_chances(tactic):
        gains[max(net, 0)] += chance
    standing, fallen, curve = {strain: 1.0}, 0.0, []
    for failure in failures:
        tired = defaultdict[int, float](float)
        for held, chance in standing.items():
            tired[held] += chance * (1 - failure)
            tired[held + cost] += chance * failure
        fallen += fsum(chance for held, chance in tired.items() if held > limit)
        curve.append(fallen)
        standing = defaultdict(float)
        for held, chance in tired.items():
            if held > limit:
                continue
            for gain, share in gains.items():
                recovered = gain if held + cost > limit else gain % price
                standing[max(held - recovered, 0)] += chance * share
    return tuple(curve)
