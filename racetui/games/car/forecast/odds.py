"""The chance that one roll succeeds, as a question shows it."""

from dataclasses import replace
from math import fsum

from racetui.dice.d6 import Successes
from racetui.games.car.choices import Attempt, Direction, PendingRoll, RollKind, split
from racetui.games.car.forecast import rolls
from racetui.games.car.forecast.rolls import Spread, Throw, as_oneself, as_rival, throw_of
from racetui.games.car.rules import pools
from racetui.games.car.rules.consequences import lengths_closed
from racetui.games.car.rules.lanes import sides_for
from racetui.games.car.state import Car, Race


def throws(race: Race, car: Car, pending: PendingRoll, spent: int) -> tuple[Throw, Throw]:
    """A car's own side of a roll that is not the start, and what it is up against."""
    pool, rival = pending.pool, pending.rival
    own = (
        Throw(pool.dice, pool.auto)
        if pending.feinted
        else throw_of(race, as_oneself(car), pool, spent)
    )
    if pending.against is not None:
        return own, Throw(0, pending.against)
    if rival is None or pending.rival_pool is None:
        return own, Throw(0)
    if pending.attempt is None:
        return own, throw_of(race, as_rival(rival), pending.rival_pool)
    feint = pending.attempt.feint
    return own, rolls.defending_throw(race, as_rival(rival), pending.rival_pool, feint)


def lengths_in(race: Race, car: Car, pending: PendingRoll) -> int:
    """R19: the lengths that the challenger in a contest must win back."""
    is_ignored = pending.attempt is not None and pending.attempt.ignores_lengths
    if pending.rival is None or is_ignored:
        return 0
    if pending.against is None:
        return race.lengths_between(car, pending.rival)
    return race.lengths_between(pending.rival, car)


def margins(race: Race, car: Car, pending: PendingRoll, spent: int = 0) -> Spread:
    """By how much the roller beats its rival, or the number that it needs. Not for the start."""
    spread = rolls.margins(*throws(race, car, pending, spent), len(race.success))
    lengths, sign = lengths_in(race, car, pending), 1 if pending.against is None else -1
    return tuple((m - sign * lengths_closed(lengths, sign * m), chance) for m, chance in spread)


def at_least(spread: Spread, least: int) -> float:
    return min(fsum(chance for value, chance in spread if value >= least), 1.0)


def success(race: Race, car: Car, pending: PendingRoll, spent: int = 0) -> float:
    """The chance that a challenger wins, a defender does not lose, or a starter takes pole."""
    if pending.kind is RollKind.START:
        return grid_chances(race, car, pending.pool, spent)[0]
    return at_least(margins(race, car, pending, spent), 1 if pending.against is None else 0)


def grid_chances(race: Race, car: Car, pool: Successes, spent: int) -> list[float]:
    """R4: the chance of each spot on the grid. Cars that tie are as likely to take each spot."""
    hits, usual = len(race.success), len(race.npc_rules.usual)
    rivals = []
    for other in (race.cars[who] for who in race.pack if who != car.who):
        theirs = pools.start(race, other)
        rivals.append(rolls.totals(Throw(theirs.dice, theirs.auto, other.dice, usual), hits))
    spots = [0.0] * len(race.pack)
    for total, likelihood in rolls.totals(Throw(pool.dice + spent, pool.auto), hits):
        ways = {(0, 0): likelihood}
        for rival in rivals:
            ways = _with_one_more(ways, at_least(rival, total + 1), at_least(rival, total))
        for (above, level), chance in ways.items():
            for spot in range(above, above + level + 1):
                spots[spot] += chance / (level + 1)
    return spots


def _with_one_more(
    ways: dict[tuple[int, int], float], higher: float, no_lower: float
) -> dict[tuple[int, int], float]:
    """The chance of each count of cars above a total and level with it, after one more rolls."""
    more: dict[tuple[int, int], float] = {}
    for (above, level), chance in ways.items():
        for way, likelihood in (
            ((above + 1, level), higher),
            ((above, level + 1), no_lower - higher),
            ((above, level), 1 - no_lower),
        ):
            more[way] = more.get(way, 0.0) + chance * likelihood
    return more


def pending_control(race: Race, car: Car, needed: int, hazard: bool = False) -> PendingRoll:
    return PendingRoll(RollKind.CONTROL, pools.control(race, car, hazard), against=needed)


def pending_attack(race: Race, attacker: Car, target: Car, act: str, run: int = 0) -> PendingRoll:
    """A shot, if the act names a weapon, and otherwise a Bash."""
    weapon = split(act)[1]
    attack, defence = pools.fighting(race, attacker, target, weapon, run, target.play)
    return PendingRoll(RollKind.SHOOT if weapon else RollKind.BASH, attack, target, defence)


def pending_drop_back(race: Race, car: Car, enemy: Car) -> PendingRoll:
    braking, watching = pools.dropping_back(race, car, enemy)
    return PendingRoll(RollKind.DROP_BACK, braking, enemy, watching)


def pending_passing(race: Race, attempt: Attempt, side: Direction) -> PendingRoll:
    attack, defence = pools.passing(race, attempt, side == Direction.INSIDE, attempt.defender.play)
    return PendingRoll(RollKind.PASSING, attack, attempt.defender, defence, attempt=attempt)


def boosted(race: Race, pending: PendingRoll, item: str) -> PendingRoll:
    return replace(pending, pool=pools.boosted(race, pending.pool, item))


def pass_chance(race: Race, attempt: Attempt, side: Direction, spent: int = 0) -> float:
    """The chance of getting over anything that is dropped, and then winning the Passing roll."""
    passer, defender = attempt.passer, attempt.defender
    drops = [] if attempt.wide else defender.ready(defender.kit.drops)
    ways = []
    for item, chance in rolls.item_chances(race, as_rival(defender), drops).items():
        made = attempt
        if item:
            needed = race.rules.item(item).drop
            chance *= success(race, passer, pending_control(race, passer, needed))
            made = replace(attempt, passer=replace(passer, modifier=0))
        ways.append(chance * success(race, passer, pending_passing(race, made, side), spent))
    return fsum(ways)


def best_pass(race: Race, attempt: Attempt, spent: int = 0) -> tuple[float, Direction]:
    """The better of the open sides, with its chance. A wide pass must have room."""
    sides = sides_for(race, attempt, attempt.defender.lane)
    chances = [(pass_chance(race, attempt, side, spent), side) for side in sides]
    return max(chances, key=lambda each: round(each[0], 9))


def drop_chance(race: Race, passer: Car, item: str) -> float:
    """R12: the chance that a dropped item ends a rival's attempt."""
    throw = throw_of(race, as_rival(passer), pools.control(race, passer))
    return 1 - at_least(rolls.totals(throw, len(race.success)), race.rules.item(item).drop)
