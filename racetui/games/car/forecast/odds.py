"""Exact odds for the rolls of the car game, for prompts and for drivers that look ahead.

Every other car is taken to follow the NPC rules: its Bonus Dice, its Nitro and what it drops.
The car whose odds these are spends only what it is said to.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import fsum

from racetui.dice.d6 import Faces, Successes, count_chances
from racetui.games.car.ai import npc_rules
from racetui.games.car.choices import Attempt, Direction, PendingRoll, RollKind
from racetui.games.car.rules import pools
from racetui.games.car.rules.lanes import open_sides
from racetui.games.car.rules.passing import ready_boosts
from racetui.games.car.state import Car, Race

Chances = dict[int, float]
"""The chance of each total, or of each margin."""


@lru_cache(maxsize=4096)
def npc_counts(dice: int, hits: int, bonus: int, committing: int) -> tuple[float, ...]:
    """The chance of each count, when each of `bonus` dice joins on `committing` faces in six."""
    chances = [0.0] * (dice + bonus + 1)
    for joined, likelihood in enumerate(count_chances(bonus, committing)):
        if likelihood:
            for count, chance in enumerate(count_chances(dice + joined, hits)):
                chances[count] += likelihood * chance
    return tuple(chances)


def totals(pool: Successes, spent: int = 0) -> Chances:
    """A pool's totals with this many Bonus Dice."""
    return dict(enumerate(count_chances(pool.dice + spent, len(pool.hits)), pool.auto))


def _npc_totals(car: Car, pool: Successes, committing: Faces) -> Chances:
    counts = npc_counts(pool.dice, len(pool.hits), car.dice, len(committing))
    return dict(enumerate(counts, pool.auto))


def usual_faces(race: Race) -> Faces:
    return npc_rules.usual_faces(race.rules.npc, race.to_go == 1)


def item_chances(race: Race, car: Car, items: Sequence[str]) -> dict[str | None, float]:
    """N5: the chance that an NPC uses each of these items, or none."""
    chances: dict[str | None, float] = {}
    undecided = 1.0
    for item in items:
        if item in car.uses:
            faces = npc_rules.expendable_faces(race.rules.npc, car.uses[item], race.to_go or None)
            chances[item] = undecided * len(faces) / 6
            undecided -= chances[item]
    chances[next((item for item in items if item not in car.uses), None)] = undecided
    return chances


def _replies(race: Race, pending: PendingRoll, total: int) -> list[tuple[float, Chances]]:
    """N1, N2 and N5: the ways in which a defender may answer a total, each with its chance."""
    defender, pool = pending.rival, pending.rival_pool
    assert defender is not None
    assert pool is not None
    if pending.kind is not RollKind.PASSING:
        return [(1.0, _npc_totals(defender, pool, usual_faces(race)))]
    boosts = ready_boosts(race, defender) if total >= pool.auto else []
    replies = []
    for boost, chance in item_chances(race, defender, boosts).items():
        defence = pools.boosted(race, pool, boost) if boost else pool
        if total < defence.auto:
            faces: Faces = ()
        elif npc_rules.is_thrifty(total, defence.auto, defence.dice):
            faces = race.rules.npc.thrifty
        else:
            faces = usual_faces(race)
        replies.append((chance, _npc_totals(defender, defence, faces)))
    return replies


def margins(race: Race, pending: PendingRoll, spent: int = 0) -> Chances:
    """By how much the roller beats its rival, or the number that it needs. Not for the start."""
    own = totals(pending.pool, spent)
    if pending.against is not None:
        return {total - pending.against: chance for total, chance in own.items()}
    chances: Chances = defaultdict(float)
    for total, likelihood in own.items():
        for way, replies in _replies(race, pending, total):
            for reply, chance in replies.items():
                chances[total - reply] += likelihood * way * chance
    return dict(chances)


def at_least(chances: Chances, least: int) -> float:
    return min(fsum(chance for value, chance in chances.items() if value >= least), 1.0)


def success(race: Race, car: Car, pending: PendingRoll, spent: int = 0) -> float:
    """The chance that a challenger wins, a defender does not lose, or a starter takes pole."""
    if pending.kind is RollKind.START:
        return _pole(race, car, pending.pool, spent)
    return at_least(margins(race, pending, spent), 1 if pending.against is None else 0)


def _pole(race: Race, car: Car, pool: Successes, spent: int) -> float:
    """R4: the chance that nobody rolls higher, shared fairly among those that tie."""
    usual = race.rules.npc.usual
    others = [race.cars[who] for who in race.pack if who != car.who]
    rivals = [_npc_totals(other, pools.start(race, other), usual) for other in others]
    shares = []
    for total, likelihood in totals(pool, spent).items():
        ties = [likelihood]
        for rival in rivals:
            below, level = 1 - at_least(rival, total), rival.get(total, 0.0)
            ties = [a * below + b * level for a, b in zip([*ties, 0], [0, *ties], strict=True)]
        shares += [chance / (tied + 1) for tied, chance in enumerate(ties)]
    return fsum(shares)


def pending_control(race: Race, car: Car, needed: int, hazard: bool = False) -> PendingRoll:
    return PendingRoll(RollKind.CONTROL, pools.control(race, car, hazard), against=needed)


def pending_shot(race: Race, gunner: Car, target: Car, weapon: str, run: int = 0) -> PendingRoll:
    aim = pools.gunnery(race, gunner, weapon, run)
    return PendingRoll(RollKind.SHOOT, aim, target, pools.evasion(race, target))


def pending_bash(race: Race, attacker: Car, target: Car, run: int = 0) -> PendingRoll:
    blow = pools.bashing(race, attacker, True, run)
    return PendingRoll(RollKind.BASH, blow, target, pools.bashing(race, target, False))


def pending_drop_back(race: Race, car: Car, enemy: Car) -> PendingRoll:
    braking, watching = pools.dropping_back(race, car, enemy)
    return PendingRoll(RollKind.DROP_BACK, braking, enemy, watching)


def pending_passing(race: Race, attempt: Attempt, side: Direction) -> PendingRoll:
    attack, defence = pools.passing(race, attempt, side == Direction.INSIDE)
    return PendingRoll(RollKind.PASSING, attack, attempt.defender, defence, attempt=attempt)


def boosted(race: Race, pending: PendingRoll, item: str) -> PendingRoll:
    return replace(pending, pool=pools.boosted(race, pending.pool, item))


def pass_chance(race: Race, attempt: Attempt, side: Direction, spent: int = 0) -> float:
    """The chance of getting over anything that is dropped, and then winning the Passing roll."""
    passer, defender = attempt.passer, attempt.defender
    drops = [] if attempt.wide else defender.ready(defender.kit.drops)
    ways = []
    for item, chance in item_chances(race, defender, drops).items():
        made = attempt
        if item:
            needed = race.rules.item(item).drop
            chance *= success(race, passer, pending_control(race, passer, needed))
            made = replace(attempt, passer=replace(passer, modifier=0))
        ways.append(chance * success(race, passer, pending_passing(race, made, side), spent))
    return fsum(ways)


def best_pass(race: Race, attempt: Attempt, spent: int = 0) -> tuple[float, Direction]:
    """The better of the open sides, with its chance. A wide pass must have room."""
    sides = open_sides(race, attempt.defender.lane, attempt.gap)
    chances = [(pass_chance(race, attempt, side, spent), side) for side in sides]
    return max(chances, key=lambda each: round(each[0], 9))


def drop_chance(race: Race, passer: Car, item: str) -> float:
    """R12: the chance that a dropped item ends an NPC's attempt."""
    rolled = _npc_totals(passer, pools.control(race, passer), usual_faces(race))
    return 1 - at_least(rolled, race.rules.item(item).drop)


def pending_attack(
    race: Race, attacker: Car, target: Car, weapon: str, run: int = 0
) -> PendingRoll:
    """A shot with this weapon, or with no weapon a Bash."""
    if weapon:
        return pending_shot(race, attacker, target, weapon, run)
    return pending_bash(race, attacker, target, run)
