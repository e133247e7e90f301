"""R7: one car's attempts to get past another."""

from racetui.engine.events import Event
from racetui.engine.questions import ACTION_BOUNDARY, Steps
from racetui.games.car.choices import NO, Act, Attempt, Call, PendingRoll, RollKind
from racetui.games.car.events import EventKind
from racetui.games.car.questions.after_passing import DefenderWon, PasserWon
from racetui.games.car.questions.items import Boost, Drop
from racetui.games.car.questions.press_on import PressOn
from racetui.games.car.questions.side import WhichSide
from racetui.games.car.rules import pools
from racetui.games.car.rules.consequences import (
    carried_speed,
    falls_back,
    lengths_closed,
    margin_for_two,
    run_of,
)
from racetui.games.car.rules.fighting import attack, force_back, take_control
from racetui.games.car.rules.lanes import lane_after, open_sides
from racetui.games.car.rules.lengths import close_gap, gain_lengths, lengths_for_the_spot
from racetui.games.car.rules.rolling import gain_momentum, roll
from racetui.games.car.rules.targets import second_car
from racetui.games.car.state import Car, Race


def challenge(race: Race, attempt: Attempt) -> Steps[None]:
    """R7: a Passing attempt, and any pressing on. With plans, a call takes on one car (R17)."""
    who = attempt.passer.who
    while (yield from _attempt(race, attempt)) and not (attempt.wide or race.rules.switches.plans):
        yield ACTION_BOUNDARY
        car = race.cars[who]
        rival = race.rival_ahead(car) if who in race.pack else None
        if rival is None:
            return
        attempt = Attempt(car, rival, pressed=attempt.pressed + 1)
        if (yield from PressOn(race, car, attempt).ask()) == NO:
            return


def _attempt(race: Race, attempt: Attempt) -> Steps[bool]:
    """One try at one car. Returns whether the passer won the roll and Passed."""
    passer, defender, card = attempt.passer, attempt.defender, attempt.card
    if passer.side and race.neighbour(passer, 1) is not defender:
        race.place(passer, race.pack.index(defender.who) + 1)
        yield Event(EventKind.SLIP, "R13", passer.who, defender.who)
    has_passed = False
    if card and card.strikes_at_once:
        yield from attack(race, passer, defender, attempt.act, card.run)
    elif (yield from _pull_out(race, attempt)):
        has_passed = yield from _passing_roll(race, attempt)
    if passer.who in race.pack and defender.who not in race.pack[: race.pack.index(passer.who)]:
        yield from gain_lengths(race, passer, lengths_for_the_spot(race, card))
    return has_passed


def _pull_out(race: Race, attempt: Attempt) -> Steps[bool]:
    """R7: the passer takes its lane. Returns whether it got over anything that was dropped."""
    passer, defender = attempt.passer, attempt.defender
    if attempt.wide and not open_sides(race, defender.lane, 2):
        attempt.wide = False
        yield Event(EventKind.NO_ROOM, "B4", passer.who)
    side: str = yield from WhichSide(race, passer, attempt).ask()
    passer.lane = lane_after(defender.lane, side, attempt.gap)
    line = Call.WIDE if attempt.wide else side
    yield Event(EventKind.ATTEMPT, "R7", passer.who, defender.who, attempt.pressed, line)
    if attempt.wide or not defender.ready(defender.kit.drops):
        return True
    chosen: str = yield from Drop(race, defender, attempt).ask()
    if chosen == NO:
        return True
    item = race.rules.item(chosen)
    defender.use(chosen)
    yield Event(EventKind.DROP, "R12", defender.who, passer.who, item.drop, item.name)
    return (yield from take_control(race, passer, item.drop, defender.who, during=attempt))


def _passing_roll(race: Race, attempt: Attempt) -> Steps[bool]:
    """R7: the contest, and what its winner does. Returns whether the passer won and Passed."""
    passer, defender = attempt.passer, attempt.defender
    pool, defence = pools.passing(race, attempt, passer.lane < defender.lane, defender.play)
    pending = PendingRoll(RollKind.PASSING, pool, defender, defence, attempt=attempt)
    total = yield from _boost_and_roll(race, passer, pending)
    pending = PendingRoll(RollKind.PASSING, defence, passer, against=total, attempt=attempt)
    margin = total - (yield from _boost_and_roll(race, defender, pending))
    if not attempt.ignores_lengths and (closed := lengths_closed(defender.lengths, margin)):
        yield from close_gap(passer, defender, closed)
        margin -= closed
        if not margin:
            return False
    attempt.margin, attempt.run = abs(margin), run_of(race, abs(margin))

    if margin > 0:
        return (yield from _passer_wins(race, attempt))
    if margin < 0:
        yield from _defender_wins(race, attempt)
    else:
        yield Event(EventKind.SIDE_BY_SIDE, "R7", passer.who, defender.who)
    return False


def _boost_and_roll(race: Race, car: Car, pending: PendingRoll) -> Steps[int]:
    """R12: Nitro is decided before Bonus Dice."""
    if car.kit.boosts and pools.ready_boosts(race, car) and not pending.already_won:
        chosen: str = yield from Boost(race, car, pending).ask()
        if chosen != NO:
            item = race.rules.item(chosen)
            car.use(chosen)
            pending.pool = pools.boosted(race, pending.pool, chosen)
            yield Event(EventKind.NITRO, "R12", car.who, "", item.boost, item.name)
    return (yield from roll(race, car, pending))


def _passer_wins(race: Race, attempt: Attempt) -> Steps[bool]:
    passer, defender = attempt.passer, attempt.defender
    act: str = attempt.act or (yield from PasserWon(race, passer, attempt).ask())
    if act != Act.PASS:
        yield from attack(race, passer, defender, act, attempt.run)
        return False
    second = second_car(race, passer, defender) if attempt.card else None
    takes_two = 0 < margin_for_two(attempt.card, second) <= attempt.margin
    yield from _overtake(race, passer, defender, "R7")
    yield from gain_momentum(passer, carried_speed(race, attempt.wide, passer.lane < defender.lane))
    if second and takes_two:
        yield from _overtake(race, passer, second, "R20")
    return True


def _overtake(race: Race, passer: Car, passed: Car, rule: str) -> Steps[None]:
    race.place(passer, race.pack.index(passed.who))
    passed.lengths = 0
    yield Event(EventKind.OVERTAKE, rule, passer.who, passed.who)


def _defender_wins(race: Race, attempt: Attempt) -> Steps[None]:
    passer, defender = attempt.passer, attempt.defender
    act: str = yield from DefenderWon(race, defender, attempt).ask()
    if act != Act.HOLD_OFF:
        yield from attack(race, defender, passer, act, attempt.run)
        return
    yield Event(EventKind.HELD_OFF, "R7", passer.who, defender.who, attempt.margin)
    if falls_back(race, attempt.margin):
        yield from force_back(race, passer, 1, "R7")
