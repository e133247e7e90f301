"""R5 and R17: making a call or a plan, and what comes of it in the Passing phase."""

from racetui.engine.events import Event
from racetui.engine.questions import Steps
from racetui.games.car.choices import (
    AT_THE_CAR_AHEAD,
    NO,
    Act,
    Attempt,
    Call,
    Direction,
    PendingRoll,
    RollKind,
    split,
)
from racetui.games.car.events import EventKind
from racetui.games.car.questions.lane import ChangeLane
from racetui.games.car.questions.manoeuvre import PlayManoeuvre
from racetui.games.car.questions.shots import MissileTarget
from racetui.games.car.rules import manoeuvres, pools
from racetui.games.car.rules.drafting import dice_for_holding
from racetui.games.car.rules.fighting import shoot
from racetui.games.car.rules.lanes import lane_after
from racetui.games.car.rules.lengths import (
    gain_lengths,
    lengths_given_up,
    lengths_pushed,
    most_lengths,
)
from racetui.games.car.rules.limits import pace_of
from racetui.games.car.rules.passing import challenge
from racetui.games.car.rules.plans import Plan
from racetui.games.car.rules.road import drop_back
from racetui.games.car.rules.rolling import roll
from racetui.games.car.rules.targets import target_of
from racetui.games.car.state import Car, Race


def declare(race: Race, car: Car) -> Steps[None]:
    """R5 and R20: a car shows its call, and any manoeuvre that goes with it."""
    if car.call == Call.HOLD:
        yield from hold(race, car)
    else:
        _take_aim(race, car)
        yield Event(EventKind.CALL, "R5", car.who, detail=car.call)
    if car.hand and manoeuvres.playable(race, car, car.call):
        chosen: str = yield from PlayManoeuvre(race, car).ask()
        if chosen != NO:
            yield from manoeuvres.play(race, car, chosen)


def commit_to(race: Race, car: Car, plan: Plan) -> None:
    """R17 and R18: a car takes up its plan, and pays its stake."""
    car.has_plan, car.call, car.play, car.staked = True, plan.call, plan.play, plan.stake
    car.dice -= plan.stake
    _take_aim(race, car)


def reveal(race: Race, car: Car, plan: Plan) -> Steps[None]:
    """R17: a plan is shown. Hold takes effect at once."""
    yield Event(EventKind.PLAN, "R17", car.who, amount=plan.stake, detail=plan.option)
    if plan.call == Call.HOLD:
        yield from hold(race, car)
    if plan.play in car.hand:
        yield from manoeuvres.play(race, car, plan.play)


def _take_aim(race: Race, car: Car) -> None:
    """R17 and R21: with plans, the target is shown with the call. A Push is fast in itself."""
    if race.rules.switches.plans and (target := target_of(race, car, car.call)):
        car.target = target.who
    car.pace = pace_of(race, car.staked, car.call, car.play)


def hold(race: Race, car: Car) -> Steps[None]:
    """R5 and R19: a car drafts, and lets the one ahead pull away. The leader may change lane."""
    if ahead := race.neighbour(car, 1):
        car.lane = ahead.lane
        gained = car.gain_dice(dice_for_holding(race, car))
        yield Event(EventKind.DRAFT, "R5", car.who, ahead.who, gained)
        yield from gain_lengths(race, ahead, lengths_given_up(race, car))
        return
    yield from change_lane(race, car, "R5")
    yield Event(EventKind.CALL, "R5", car.who, detail=Call.HOLD)
    if gained := car.gain_dice(dice_for_holding(race, car)):
        yield Event(EventKind.EASE, "R17", car.who, amount=gained)


def change_lane(race: Race, car: Car, rule: str) -> Steps[None]:
    """R5 and R6: a car may move one lane either way."""
    way: str = yield from ChangeLane(race, car, rule).ask()
    if way != Direction.STAY:
        car.lane = lane_after(car.lane, way)
        yield Event(EventKind.LANE, rule, car.who, amount=car.lane, detail=way)


def resolve(race: Race, car: Car) -> Steps[None]:
    """R7: a call takes on whoever is in reach by now, and lapses if nobody is."""
    car.acted = True
    call, weapon = split(car.call)
    if call == Call.PUSH:
        yield from _push(race, car)
        return
    target = target_of(race, car, call)
    if target is None or (weapon and not (weapon in car.items and car.ready((weapon,)))):
        yield Event(EventKind.LAPSE, "R7", car.who, car.target, detail=call)
        return
    if call == Call.MISSILES:
        target = race.cars[(yield from MissileTarget(race, car, weapon).ask())]
    if car.target not in ("", target.who):
        yield Event(EventKind.NEW_TARGET, "R7", car.who, target.who, detail=car.target)
    if call in AT_THE_CAR_AHEAD:
        yield from challenge(race, _attempt_for(race, car, target))
    elif call == Call.DROP_BACK:
        yield from drop_back(race, car, target)
    else:
        yield from shoot(race, car, target, weapon)


def _attempt_for(race: Race, car: Car, rival: Car) -> Attempt:
    attempt = Attempt(car, rival, car.call == Call.WIDE, card=manoeuvres.in_play(race, car.play))
    if race.rules.switches.declares_attacks:
        attempt.act = Act.PASS if attempt.wide else car.call
    return attempt


def _push(race: Race, car: Car) -> Steps[None]:
    """R19: the leader rolls to pull away."""
    successes = yield from roll(race, car, PendingRoll(RollKind.PUSH, pools.pushing(race, car)))
    gained = max(min(lengths_pushed(race, successes), most_lengths(race) - car.lengths), 0)
    car.lengths += gained
    yield Event(EventKind.PUSH, "R19", car.who, amount=gained)
