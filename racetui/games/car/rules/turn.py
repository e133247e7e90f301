"""R5 to R8 and R17: the phases of a turn.

A correction may change anything between actions, so each phase walks a list of letters, and
checks after each boundary that its car is still running.
"""

from racetui.engine.events import Event
from racetui.engine.questions import ACTION_BOUNDARY, ChoiceGroup, Steps
from racetui.games.car.choices import SECRET, Call
from racetui.games.car.events import EventKind
from racetui.games.car.questions.call import MakeCall
from racetui.games.car.questions.plan import MakePlan
from racetui.games.car.rules import calls, limits, road
from racetui.games.car.rules.checkpoints import pass_checkpoint
from racetui.games.car.rules.fighting import take_control
from racetui.games.car.rules.lanes import worst_in_lane
from racetui.games.car.rules.perks import with_perks
from racetui.games.car.rules.plans import plan_of
from racetui.games.car.rules.random_events import event_phase
from racetui.games.car.rules.start import start
from racetui.games.car.schema.tracks import Hazard
from racetui.games.car.state import Phase, Race


def play_turn(race: Race) -> Steps[None]:
    """One section of track, or the start."""
    return with_perks(race, start(race) if race.phase is Phase.START else _section(race))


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
    """R5: from front to back, each car makes its call. One that will plan keeps it secret."""
    for car in race.cars.values():
        car.has_plan, car.pace = False, 0
    for who in race.pack.copy():
        yield ACTION_BOUNDARY
        if who in race.pack:
            car = race.cars[who]
            car.call = str((yield MakeCall(race, car).choice()))
            if car.call != SECRET:
                yield from calls.declare(race, car)


def plan_phase(race: Race) -> Steps[None]:
    """R17 and R18: the cars that kept secret plan at the same time. All pay, then all reveal."""
    yield ACTION_BOUNDARY
    cars = [race.cars[who] for who in race.pack if race.cars[who].call == SECRET]
    if not cars or race.decided:
        return
    options: list[str] = yield ChoiceGroup([MakePlan(race, car).choice() for car in cars])
    planned = list(zip(cars, map(plan_of, options), strict=True))
    for car, plan in planned:
        calls.commit_to(race, car, plan)
    for car, plan in planned:
        yield from calls.reveal(race, car, plan)


def passing_phase(race: Race) -> Steps[None]:
    """R7: calls resolve in the order in which the cars stood when the phase began."""
    for who in race.pack.copy():
        if race.cars[who].call in ("", Call.HOLD):
            continue
        yield ACTION_BOUNDARY
        if race.cars[who].call and not race.decided:
            yield from calls.resolve(race, race.cars[who])
    if race.to_destination:
        yield ACTION_BOUNDARY
        yield from road.cut_off(race)


def move_phase(race: Race) -> Steps[None]:
    """R8: the pack crosses any checkpoint, and meets the next section's limit and its hazards."""
    yield ACTION_BOUNDARY
    at_checkpoint, refills = race.to_checkpoint() == 1, race.to_refill() == 1
    if race.sections_left == 1:
        return
    if race.on_road:
        yield from road.drive_on(race)
    else:
        race.go_to(race.to_go - 1)
    race.travelled += 1
    _clear_calls(race)
    yield Event(EventKind.SECTION, "R8")
    if at_checkpoint and not race.decided:
        yield from pass_checkpoint(race)
        if race.to_destination:
            yield from road.take_fork(race)
    yield from _enter_curve(race)
    if hazards := race.hazards(race.here):
        yield from meet_hazards(race, hazards)
    if refills and not (at_checkpoint or race.decided):
        yield from _complete_lap(race)
    if race.on_road:
        yield ACTION_BOUNDARY
        if not race.decided:
            yield from road.run_clock(race)


def _enter_curve(race: Race) -> Steps[None]:
    """R21: a car that comes into a curve over its limit takes Control."""
    limit = limits.limit_of(race, race.here)
    tests = {who: limits.control_for(race, race.cars[who].pace, limit) for who in race.pack}
    for who, needed in tests.items():
        if needed:
            yield ACTION_BOUNDARY
            if who in race.pack and not race.decided:
                yield Event(EventKind.TOO_FAST, "R21", who, amount=needed)
                yield from take_control(race, race.cars[who], needed)


def _clear_calls(race: Race) -> None:
    for car in race.cars.values():
        car.call, car.acted, car.target, car.play, car.staked = "", False, "", "", 0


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
        race.cars[who].gain_dice(dice + race.cars[who].kit.lap)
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
