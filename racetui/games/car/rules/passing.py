"""R7: one car's attempts to get past another."""

from racetui.dice.d6 import Successes
from racetui.engine.events import Event
from racetui.engine.questions import ACTION_BOUNDARY, Choice, Option, Steps
from racetui.games.car.choices import (
    NO,
    YES,
    Act,
    Attempt,
    Call,
    ChoiceKind,
    Direction,
    PendingRoll,
    RollKind,
    armed,
    split,
)
from racetui.games.car.events import EventKind
from racetui.games.car.rules import pools
from racetui.games.car.rules.fighting import bash, force_back, shoot, take_control
from racetui.games.car.rules.rolling import close_gap, gain_momentum, lengths_closed, roll
from racetui.games.car.state import Car, Race

# Python 3.11 is slow to find an enum's member, so the commonest are found once.
_PASSING_ROLL = RollKind.PASSING
_INSIDE, _OUTSIDE = (Direction.INSIDE,), (Direction.OUTSIDE,)
_EITHER_SIDE = _INSIDE + _OUTSIDE
_STEPS: dict[Option, int] = {Direction.INSIDE: -1, Direction.OUTSIDE: 1}
_PASS, _PASS_OR_BASH = (Act.PASS,), (Act.PASS, Act.BASH)
_HOLD_OFF, _HOLD_OFF_OR_BASH = (Act.HOLD_OFF,), (Act.HOLD_OFF, Act.BASH)


def open_sides(race: Race, lane: int, gap: int) -> tuple[Direction, ...]:
    """The sides of a lane on which there is another, `gap` lanes away."""
    if lane + gap > race.lanes:
        return _INSIDE if lane > gap else ()
    return _EITHER_SIDE if lane > gap else _OUTSIDE


def lane_after(lane: int, way: Option, gap: int = 1) -> int:
    """The lane that is `gap` away in a direction."""
    return lane + gap * _STEPS.get(way, 0)


def ready_boosts(race: Race, car: Car) -> list[str]:
    """R12: the items such as Nitro that a car could use in this section."""
    if not (ready := car.ready(car.kit.boosts)):
        return []
    return [each for each in ready if race.rules.item(each).boost_on in (None, race.section.shape)]


def carried_speed(race: Race, wide: bool, inside: bool) -> int:
    """R16: the Bonus Dice that an overtake earns on this line."""
    momentum = race.rules.momentum
    if wide:
        return momentum.wide
    return 0 if inside else momentum.outside


def challenge(race: Race, attempt: Attempt) -> Steps[None]:
    """R7: a Passing attempt, and any pressing on that follows it."""
    who = attempt.passer.who
    while (yield from pull_out(race, attempt)):
        attack, defence = pools.passing(race, attempt, attempt.passer.lane < attempt.defender.lane)
        if not (yield from passing_roll(race, attempt, attack, defence)) or attempt.wide:
            return
        yield ACTION_BOUNDARY
        car = race.cars[who]
        rival = race.rival_ahead(car) if who in race.pack else None
        if rival is None:
            return
        attempt = Attempt(car, rival, pressed=attempt.pressed + 1)
        if (yield Choice(who, ChoiceKind.PRESS_ON, (YES, NO), attempt)) == NO:
            return


def close_up(race: Race, passer: Car, defender: Car) -> Steps[None]:
    """R13: on the Road, a car goes by any allies between it and its enemy."""
    if passer.side and race.neighbour(passer, 1) is not defender:
        race.place(passer, race.pack.index(defender.who) + 1)
        yield Event(EventKind.SLIP, "R13", passer.who, defender.who)


def pull_out(race: Race, attempt: Attempt) -> Steps[bool]:
    """R7: the passer takes its lane. Returns whether it got over anything that was dropped."""
    passer, defender = attempt.passer, attempt.defender
    if passer.side:
        yield from close_up(race, passer, defender)
    if attempt.wide and not open_sides(race, defender.lane, 2):
        attempt.wide = False
        yield Event(EventKind.NO_ROOM, "B4", passer.who)
    gap = attempt.gap
    sides = open_sides(race, defender.lane, gap)
    if attempt.line in sides:
        sides = (attempt.line,)
    side: str = yield Choice(passer.who, ChoiceKind.SIDE, sides, attempt)
    passer.lane = lane_after(defender.lane, side, gap)
    line = Call.WIDE if attempt.wide else side
    yield Event(EventKind.ATTEMPT, "R7", passer.who, defender.who, attempt.pressed, line)
    if attempt.wide or not defender.kit.drops:
        return True
    stopped = yield from _drop(race, attempt)
    return not stopped


def passing_roll(
    race: Race, attempt: Attempt, attack: Successes, defence: Successes
) -> Steps[bool]:
    """R7: the contest, and what its winner does. Returns whether the passer won and Passed."""
    passer, defender = attempt.passer, attempt.defender
    pending = PendingRoll(_PASSING_ROLL, attack, defender, defence, None, attempt)
    if passer.kit.boosts:
        yield from _boost(race, passer, pending)
    total = yield from roll(race, passer, pending)
    pending = PendingRoll(_PASSING_ROLL, defence, passer, None, total, attempt, attempt.feint)
    if defender.kit.boosts and not pending.already_won:
        yield from _boost(race, defender, pending)
    margin = total - (yield from roll(race, defender, pending))
    if not attempt.ignores_lengths and (closed := lengths_closed(defender.lengths, margin)):
        yield from close_gap(passer, defender, closed)
        margin -= closed
        if not margin:
            return False
    attempt.margin = abs(margin)
    attempt.run = min(attempt.margin, race.rules.passing.most_run)

    if margin > 0:
        return (yield from _passer_wins(race, attempt))
    if margin < 0:
        yield from _defender_wins(race, attempt)
    else:
        yield Event(EventKind.SIDE_BY_SIDE, "R7", passer.who, defender.who)
    return False


def _drop(race: Race, attempt: Attempt) -> Steps[bool]:
    """R12: the defender may drop something. Returns whether that ended the attempt."""
    passer, defender = attempt.passer, attempt.defender
    ready = defender.ready(defender.kit.drops)
    chosen: str = (
        (yield Choice(defender.who, ChoiceKind.DROP, (NO, *ready), attempt)) if ready else NO
    )
    if chosen == NO:
        return False
    item = race.rules.item(chosen)
    defender.use(chosen)
    yield Event(EventKind.DROP, "R12", defender.who, passer.who, item.drop, item.name)
    return not (yield from take_control(race, passer, item.drop, defender.who, during=attempt))


def _boost(race: Race, car: Car, pending: PendingRoll) -> Steps[None]:
    """R12: Nitro is decided before Bonus Dice."""
    ready = ready_boosts(race, car)
    chosen: str = (yield Choice(car.who, ChoiceKind.BOOST, (NO, *ready), pending)) if ready else NO
    if chosen != NO:
        item = race.rules.item(chosen)
        car.use(chosen)
        pending.pool = pools.boosted(race, pending.pool, chosen)
        yield Event(EventKind.NITRO, "R12", car.who, "", item.boost, item.name)


def shots(car: Car, weapons: tuple[str, ...]) -> list[str]:
    """An option to Shoot with each of these weapons that is not used up."""
    return [armed(Act.SHOOT, weapon) for weapon in car.ready(weapons)] if weapons else []


def _passer_wins(race: Race, attempt: Attempt) -> Steps[bool]:
    passer, defender = attempt.passer, attempt.defender
    options = _PASS if attempt.wide else (*_PASS_OR_BASH, *shots(passer, passer.kit.forward))
    chosen: str = yield Choice(passer.who, ChoiceKind.WON, options, attempt)
    if chosen == Act.PASS:
        race.place(passer, race.pack.index(defender.who))
        yield Event(EventKind.OVERTAKE, "R7", passer.who, defender.who)
        speed = carried_speed(race, attempt.wide, passer.lane < defender.lane)
        yield from gain_momentum(passer, speed)
        return True
    yield from _attack(race, passer, defender, chosen, attempt.run)
    return False


def _defender_wins(race: Race, attempt: Attempt) -> Steps[None]:
    passer, defender = attempt.passer, attempt.defender
    weapons = defender.kit.rear
    options = _HOLD_OFF if attempt.wide else (*_HOLD_OFF_OR_BASH, *shots(defender, weapons))
    chosen: str = yield Choice(defender.who, ChoiceKind.HELD, options, attempt)
    if chosen != Act.HOLD_OFF:
        yield from _attack(race, defender, passer, chosen, attempt.run)
        return
    yield Event(EventKind.HELD_OFF, "R7", passer.who, defender.who, attempt.margin)
    if attempt.margin >= race.rules.passing.fall_back_margin:
        yield from force_back(race, passer, 1, "R7")


def _attack(race: Race, attacker: Car, target: Car, option: str, run: int) -> Steps[None]:
    if option == Act.BASH:
        return bash(race, attacker, target, run)
    return shoot(race, attacker, target, split(option)[1], run)
