"""R5 to R8: the four phases of a turn.

A correction may change anything between actions, so each phase walks a list of letters, and
checks after each boundary that its car is still running.
"""

from racetui.engine.events import Event
from racetui.engine.questions import ACTION_BOUNDARY, Choice, ChoiceGroup, Steps
from racetui.games.car.choices import NO, Call, ChoiceKind
from racetui.games.car.events import EventKind
from racetui.games.car.rules import calls, journey, limits, manoeuvres, road
from racetui.games.car.rules.checkpoints import pass_checkpoint
from racetui.games.car.rules.fighting import take_control
from racetui.games.car.rules.lanes import worst_in_lane
from racetui.games.car.rules.orders import following_plans, plans_on_offer
from racetui.games.car.rules.perks import with_perks
from racetui.games.car.rules.plans import SECRET, legal_calls, plan_of
from racetui.games.car.rules.random_events import event_phase
from racetui.games.car.rules.rolling import gain_dice
from racetui.games.car.rules.start import start
from racetui.games.car.schema.manoeuvres import ManoeuvreCall
from racetui.games.car.schema.tracks import Hazard
from racetui.games.car.state import Car, Phase, Race

_HOLD = Call.HOLD
_NOTHING_TO_RESOLVE = ("", _HOLD)


_MANOEUVRES_FOR: dict[str, tuple[ManoeuvreCall, ...]] = {
    Call.HOLD: (ManoeuvreCall.HOLD,),
    Call.PASS: tuple(each for each in ManoeuvreCall if each is not ManoeuvreCall.HOLD),
    Call.WIDE: (ManoeuvreCall.PASS,),
}


def play_turn(race: Race) -> Steps[None]:
    """One section of track, or the start."""
    if race.phase is Phase.START:
        return with_perks(race, start(race))
    steps = _section(race)
    return with_perks(race, following_plans(race, steps) if race.rules.switches.plans else steps)


def _section(race: Race) -> Steps[None]:
    race.turn += 1
    for phase, play in _PLANNED_PHASES if race.rules.switches.plans else _PHASES:
        if race.decided or (race.sections_left == 1 and phase is Phase.MOVE):
            break
        race.phase = phase
        yield Event(EventKind.PHASE, detail=phase)
        yield from play(race)
    else:
        if not race.decided:
            return
    yield ACTION_BOUNDARY
    if race.decided or race.sections_left == 1:
        race.phase = Phase.FINISH
        _clear_calls(race)
        yield Event(EventKind.FINISH, "R15" if race.on_road else "R8", "".join(race.pack[:1]))


def challenge_phase(race: Race) -> Steps[None]:
    """R17: from front to back, each NPC declares its call. Every other car keeps its own secret."""
    for car in race.cars.values():
        car.plan, car.pace = "", 0
    for who in race.pack.copy():
        yield ACTION_BOUNDARY
        if who not in race.pack:
            continue
        car = race.cars[who]
        choice = Choice(who, ChoiceKind.CALL, legal_calls(race, car))
        if race.rules.switches.plans:
            choice.options, choice.unasked = [*choice.options, SECRET], SECRET
        car.call = str((yield choice))
        if car.call != SECRET:
            yield from _declare(race, car)


def _declare(race: Race, car: Car) -> Steps[None]:
    if car.call == Call.HOLD:
        yield from _hold(race, car)
    else:
        yield Event(EventKind.CALL, "R5", car.who, detail=car.call)
    if cards := manoeuvres.playable(race, car, *_MANOEUVRES_FOR.get(car.call, ())):
        chosen: str = yield Choice(car.who, ChoiceKind.MANOEUVRE, (NO, *cards))
        if chosen != NO:
            yield from manoeuvres.play(race, car, chosen)


def _hold(race: Race, car: Car) -> Steps[None]:
    """R5, R19 and R21: a car drafts, and lets the one ahead pull away."""
    yield from calls.hold(race, car, limits.extra_draft(race, car))
    ahead = race.neighbour(car, 1)
    if ahead is None:
        if gained := gain_dice(car, race.rules.plans.easing_dice * race.rules.switches.plans):
            yield Event(EventKind.EASE, "R19", car.who, amount=gained)
    else:
        yield from manoeuvres.gain_lengths(race, ahead, manoeuvres.lengths_given_up(race, car))


def plan_phase(race: Race) -> Steps[None]:
    """R17 and R18: the cars that kept secret plan at the same time. All pay, then all reveal."""
    yield ACTION_BOUNDARY
    cars = [race.cars[who] for who in race.pack if race.cars[who].call == SECRET]
    if not cars or race.decided:
        return
    options: list[str] = yield ChoiceGroup(
        [Choice(car.who, ChoiceKind.PLAN, plans_on_offer(race, car)) for car in cars]
    )
    for car, option in zip(cars, options, strict=True):
        plan = plan_of(option)
        car.plan, car.call, car.play = option, plan.call, plan.play
        car.dice -= plan.stake
        car.staked = car.pace = plan.stake
    for car in cars:
        yield Event(EventKind.PLAN, "R17", car.who, amount=car.staked, detail=car.plan)
        if car.call == Call.HOLD:
            yield from _hold(race, car)
        if car.play in car.hand:
            yield from manoeuvres.play(race, car, car.play)


def passing_phase(race: Race) -> Steps[None]:
    """R7: calls resolve in the order in which the cars stood when the phase began."""
    for who in race.pack.copy():
        if race.cars[who].call in _NOTHING_TO_RESOLVE:
            continue
        yield ACTION_BOUNDARY
        if race.cars[who].call and not race.decided:
            yield from calls.resolve(race, race.cars[who])


def move_phase(race: Race) -> Steps[None]:
    """R8: the pack crosses any checkpoint, and meets the next section's limit and its hazards."""
    yield ACTION_BOUNDARY
    at_checkpoint = race.to_checkpoint() == 1
    if race.sections_left == 1:
        return
    if race.to_destination:
        yield from journey.drive_on(race)
    elif race.on_road:
        race.enter(race.ahead, (yield from road.dice_section(race)))
    else:
        race.go_to(race.to_go - 1)
    race.travelled += 1
    _clear_calls(race)
    yield Event(EventKind.SECTION, "R8")
    if at_checkpoint and not race.decided:
        yield from pass_checkpoint(race)
        if race.to_destination:
            yield from journey.take_fork(race)
            yield from journey.give_orders(race)
    yield from _enter_curve(race)
    if hazards := race.hazards(race.here):
        yield from meet_hazards(race, hazards)
    refill = race.rules.road.sections_per_refill
    is_a_lap = (race.travelled % refill if race.on_road else race.here) == 0
    if is_a_lap and not (race.rules.switches.checkpoints or race.decided):
        yield from _complete_lap(race)
    if race.on_road:
        yield ACTION_BOUNDARY
        if not race.decided:
            yield from road.run_clock(race)


def _enter_curve(race: Race) -> Steps[None]:
    """R21: a car that put more dice into one roll than the curve's limit takes Control."""
    limit = limits.limit_of(race, race.here)
    if limit is None:
        return
    for who in [who for who in race.pack if race.cars[who].pace > limit]:
        yield ACTION_BOUNDARY
        if who in race.pack and not race.decided:
            car = race.cars[who]
            yield Event(EventKind.TOO_FAST, "R21", who, amount=car.pace - limit)
            yield from take_control(race, car, race.rules.sections.too_fast_control)


def _clear_calls(race: Race) -> None:
    """Clears each car's call and stake. Its `plan` stays, as its standing orders still hold."""
    for car in race.cars.values():
        car.call, car.acted, car.play, car.staked = "", False, "", 0


def meet_hazards(race: Race, hazards: tuple[Hazard, ...]) -> Steps[None]:
    """R8: each car takes Control for the worst hazard that was in its lane as the pack arrived."""
    for who in race.pack.copy():
        yield ACTION_BOUNDARY
        car = race.cars[who]
        hazard = worst_in_lane(hazards, car.lane)
        if hazard and who in race.pack and not race.decided:
            yield Event(EventKind.HAZARD, "R8", who, amount=hazard.severity, detail=hazard.kind)
            yield from take_control(race, car, hazard.severity, hazard=True)


def _complete_lap(race: Race) -> Steps[None]:
    """R8 and R13: Bonus Dice for everyone."""
    dice = race.rules.dice.lap
    for who in race.pack:
        gain_dice(race.cars[who], dice + race.cars[who].kit.lap)
    yield Event(EventKind.LAP, "R8", race.pack[0], amount=dice)


_PHASES = (
    (Phase.CHALLENGE, challenge_phase),
    (Phase.EVENTS, event_phase),
    (Phase.PASSING, passing_phase),
    (Phase.MOVE, move_phase),
)
_PLANNED_PHASES = (
    (Phase.CHALLENGE, challenge_phase),
    (Phase.PLAN, plan_phase),
    (Phase.PASSING, passing_phase),
    (Phase.MOVE, move_phase),
    (Phase.EVENTS, event_phase),
)
