"""R2 and R3: committing Bonus Dice, rolling, and contests."""

from racetui.dice.d6 import Successes, Watched
from racetui.engine.events import Event
from racetui.engine.pools import Outcome
from racetui.engine.questions import Roll, Steps
from racetui.games.car.choices import RULE_OF, PendingRoll, RollKind
from racetui.games.car.events import EventKind
from racetui.games.car.questions.bonus_dice import BonusDice
from racetui.games.car.rules.limits import pace_of
from racetui.games.car.rules.pools import BONUS, STAKED
from racetui.games.car.state import Car, Race


def gain_momentum(car: Car, dice: int, loser: Car | None = None, shaken: int = 0) -> Steps[None]:
    """R16: a feat earns Bonus Dice, and costs the loser of a fight some of its own."""
    gained, lost = car.gain_dice(dice), 0
    if loser:
        lost = min(shaken, loser.dice)
        loser.dice -= lost
    if gained or lost:
        yield Event(EventKind.MOMENTUM, "R16", car.who, loser.who if loser else "", gained)


def commit(race: Race, car: Car, pending: PendingRoll, spent: int) -> Roll:
    """Takes the Bonus Dice and any one-off modifier from a car, and gives its roll."""
    car.dice -= spent
    car.modifier = 0
    if spent:
        car.pace = max(car.pace, pace_of(race, spent, car.call, car.play))
    pool = pending.pool
    if not pending.feinted:
        if car.staked:
            pool = pool.plus(STAKED, car.staked)
        if spent:
            pool = pool.plus(BONUS, spent)
            if race.spares_bonus_dice:
                return Roll(car.who, pending.kind, RULE_OF[pending.kind], Watched(pool, spent))
    return Roll(car.who, pending.kind, RULE_OF[pending.kind], pool)


def keep_dice(race: Race, car: Car, outcome: Outcome) -> Steps[int]:
    """Gives back the Bonus Dice that a house rule spares, and returns the successes rolled."""
    if isinstance(outcome, int):
        return outcome
    successes, *bonus_faces = outcome
    lost_on = race.rules.switches.bonus_dice_lost_on
    if kept := car.gain_dice(sum(face not in lost_on for face in bonus_faces)):
        yield Event(EventKind.KEEP, "R3", car.who, amount=kept)
    return successes


def roll(race: Race, car: Car, pending: PendingRoll) -> Steps[int]:
    """R2: a car commits Bonus Dice and rolls. Returns its total, Auto Successes included."""
    spent: int = (yield from BonusDice(race, car, pending).ask()) if car.dice else 0
    asked = commit(race, car, pending, spent)
    if spent:
        yield Event(EventKind.SPEND, "R3", car.who, "", spent)
    outcome: Outcome = yield asked
    if not isinstance(outcome, int):
        outcome = yield from keep_dice(race, car, outcome)
    return pending.pool.auto + outcome


def contest(
    race: Race, kind: RollKind, challenger: Car, pool: Successes, defender: Car, defence: Successes
) -> Steps[int]:
    """R2: the challenger rolls first, and the defender sees its total. Returns the margin."""
    total = yield from roll(race, challenger, PendingRoll(kind, pool, defender, defence))
    reply = yield from roll(race, defender, PendingRoll(kind, defence, challenger, against=total))
    return total - reply
