"""The exact odds of one roll against another. Rivals are taken to follow the NPC rules."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from racetui.dice.d6 import Successes, count_chances
from racetui.games.car.ai import npc_rules
from racetui.games.car.rules import pools
from racetui.games.car.rules.plans import item_of
from racetui.games.car.state import Car, Race

Spread = tuple[tuple[int, float], ...]
"""Totals or margins, each with its chance."""

ANY_MARGIN = 1000


class Throw(NamedTuple):
    """One side of a contest: so many `dice` and `auto`, or with no dice a plain number.

    It commits each `bonus` die on `usual` faces in six. `thrifty` is given only for an NPC that is
    being passed (N2). `boosts` are the Auto Successes that it may add, each with its chance.
    """

    dice: int
    auto: int = 0
    bonus: int = 0
    usual: int = 0
    thrifty: int | None = None
    boosts: Spread = ((0, 1.0),)


@lru_cache(maxsize=4096)
def _counts(dice: int, hits: int, bonus: int, committing: int) -> tuple[float, ...]:
    """The chance of each count, when each of `bonus` dice joins on `committing` faces in six."""
    chances = [0.0] * (dice + bonus + 1)
    for joined, likelihood in enumerate(count_chances(bonus, committing)):
        if likelihood:
            for count, chance in enumerate(count_chances(dice + joined, hits)):
                chances[count] += likelihood * chance
    return tuple(chances)


@lru_cache(maxsize=8192)
def totals(throw: Throw, hits: int, against: int = ANY_MARGIN) -> Spread:
    """A throw's totals, when its dice succeed on `hits` faces. A defender is `against` a total."""
    found: dict[int, float] = defaultdict(float)
    for boost, likelihood in throw.boosts if against >= throw.auto else ((0, 1.0),):
        auto, faces = throw.auto + boost, throw.usual
        if throw.thrifty is not None and npc_rules.is_thrifty(against, auto, throw.dice):
            faces = throw.thrifty if against >= auto else 0
        for total, chance in enumerate(_counts(throw.dice, hits, throw.bonus, faces), auto):
            found[total] += likelihood * chance
    return tuple(each for each in found.items() if each[1])


@lru_cache(maxsize=16384)
def margins(challenger: Throw, defender: Throw, hits: int, widest: int = ANY_MARGIN) -> Spread:
    """The challenger's margins. Any that is wider than `widest`, either way, counts as that."""
    found: dict[int, float] = defaultdict(float)
    for total, likelihood in totals(challenger, hits):
        for margin, chance in _margins_of(total, defender, hits, widest):
            found[margin] += likelihood * chance
    return tuple(found.items())


@lru_cache(maxsize=16384)
def _margins_of(total: int, defender: Throw, hits: int, widest: int) -> Spread:
    found: dict[int, float] = defaultdict(float)
    for reply, chance in totals(defender, hits, total):
        found[max(min(total - reply, widest), -widest)] += chance
    return tuple(found.items())


class Fighter(NamedTuple):
    """A car as it comes to a contest.

    It adds its `stake` to every roll. If it `is_npc`, it has `bonus` dice to commit by the NPC
    rules and uses its items by them. Otherwise it uses only the one that is its `play`.
    """

    who: str
    lane: int
    lengths: int = 0
    stake: int = 0
    bonus: int = 0
    play: str = ""
    is_npc: bool = False


def as_rival(car: Car) -> Fighter:
    """A car that follows its plan if it has shown one, and otherwise the NPC rules."""
    bonus = 0 if car.has_plan else car.dice
    return Fighter(car.who, car.lane, car.lengths, car.staked, bonus, car.play, not car.has_plan)


def as_oneself(car: Car) -> Fighter:
    """The car whose odds these are. It spends only what it is said to."""
    return Fighter(car.who, car.lane, car.lengths, car.staked, play=car.play)


def usual_faces(race: Race) -> int:
    """B1: on how many faces an NPC commits each Bonus Die in this section."""
    return len(npc_rules.usual_faces(race.npc_rules, race.to_go == 1))


def throw_of(race: Race, fighter: Fighter, pool: Successes, added: int = 0) -> Throw:
    """A fighter's roll of a pool, with dice `added` to this roll alone."""
    usual = usual_faces(race) if fighter.bonus else 0
    return Throw(pool.dice + fighter.stake + added, pool.auto, fighter.bonus, usual)


def passing_throw(race: Race, fighter: Fighter, pool: Successes, added: int = 0) -> Throw:
    """R12: a fighter's Passing roll, with any boost that it may use."""
    throw, car = throw_of(race, fighter, pool, added), race.cars[fighter.who]
    if not car.kit.boosts:
        return throw
    chances = item_chances(race, fighter, pools.ready_boosts(race, car))
    boosts = ((race.rules.item(item).boost if item else 0, p) for item, p in chances.items())
    return throw._replace(boosts=tuple(boosts))


def defending_throw(race: Race, fighter: Fighter, pool: Successes, feint: bool) -> Throw:
    """N2 and R20: a fighter's Passing roll as the defender."""
    if feint:
        fighter = fighter._replace(stake=0, bonus=0)
    throw = passing_throw(race, fighter, pool)
    return throw._replace(thrifty=len(race.npc_rules.thrifty)) if throw.bonus else throw


def item_chances(race: Race, fighter: Fighter, items: Sequence[str]) -> dict[str, float]:
    """N5: the chance that a fighter uses each of these items, or none (the empty id)."""
    if not fighter.is_npc:
        return {item_of(fighter.play) if item_of(fighter.play) in items else "": 1.0}
    uses, chances, undecided = race.cars[fighter.who].uses, {}, 1.0
    for item in items:
        if item in uses:
            faces = npc_rules.expendable_faces(race.npc_rules, uses[item], race.to_go or None)
            chances[item] = undecided * len(faces) / 6
            undecided -= chances[item]
    chances[next((item for item in items if item not in uses), "")] = undecided
    return {item: chance for item, chance in chances.items() if chance}
