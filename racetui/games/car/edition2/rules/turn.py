"""R17: a turn of edition 2. Its phases are Challenge, Plan, Passing, Move and Events.

Events come last, so that nothing happens by chance between a plan and its odds.
"""

from racetui.engine.events import Event
from racetui.engine.questions import ACTION_BOUNDARY, Choice, ChoiceGroup, Steps
from racetui.games.car.choices import NO, Call, ChoiceKind
from racetui.games.car.edition2.rules import manoeuvres, road, sections
from racetui.games.car.edition2.rules.checkpoints import draw_prizes, pass_checkpoint
from racetui.games.car.edition2.rules.orders import following_plans, plans_on_offer
from racetui.games.car.edition2.rules.passing import resolve
from racetui.games.car.edition2.rules.perks import with_perks
from racetui.games.car.edition2.rules.plans import SECRET, legal_calls, plan_of
from racetui.games.car.edition2.schema import ManoeuvreCall, RaceSetup2
from racetui.games.car.edition2.state import Race2
from racetui.games.car.events import EventKind
from racetui.games.car.rules import calls, start
from racetui.games.car.rules.fighting import take_control
from racetui.games.car.rules.road import run_clock
from racetui.games.car.rules.rolling import gain_dice
from racetui.games.car.rules.turn import event_phase, meet_hazards
from racetui.games.car.state import Car, Phase

_MANOEUVRES_FOR: dict[str, tuple[ManoeuvreCall, ...]] = {
    Call.HOLD: (ManoeuvreCall.HOLD,),
    Call.PASS: tuple(each for each in ManoeuvreCall if each is not ManoeuvreCall.HOLD),
    Call.WIDE: (ManoeuvreCall.PASS,),
}


def line_up(setup: RaceSetup2) -> Race2:
    """The cars before turn 0, each with its hand."""
    race = Race2.of(start.line_up(setup))
    race.to_destination = road.distance_of(setup)
    for car in race.cars.values():
        car.hand = manoeuvres.hand_of(car, setup.rules)
    return race


def play_turn(race: Race2) -> Steps[None]:
    """One section of track, or the start."""
    steps = _start(race) if race.phase is Phase.START else following_plans(race, _section(race))
    return with_perks(race, steps)


def _start(race: Race2) -> Steps[None]:
    """Turn 0: the first prizes and a start roll with no Bonus Dice, or the Road in sight."""
    yield ACTION_BOUNDARY
    if race.on_road:
        yield from road.lay_out(race)
        yield from road.give_orders(race)
    else:
        yield from draw_prizes(race)
        yield ACTION_BOUNDARY
        if race.setup.opening is None:
            yield from start.roll_for_the_grid(race, amounts={})
    race.phase = Phase.CHALLENGE
    yield Event(EventKind.GRID, "R13" if race.on_road else "R4", "".join(race.pack[:1]))


def _section(race: Race2) -> Steps[None]:
    race.turn += 1
    for phase, play in _PHASES:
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


def challenge_phase(race: Race2) -> Steps[None]:
    """R17: from front to back, each NPC declares its call. Every other car keeps its own secret."""
    for car in race.cars.values():
        car.plan, car.pace = "", 0
    for who in race.pack.copy():
        yield ACTION_BOUNDARY
        if who not in race.pack:
            continue
        car = race.cars[who]
        options = [*legal_calls(race, car), SECRET]
        car.call = str((yield Choice(who, ChoiceKind.CALL, options, unasked=SECRET)))
        if car.call != SECRET:
            yield from _declare(race, car)


def _declare(race: Race2, car: Car) -> Steps[None]:
    if car.call == Call.HOLD:
        yield from _hold(race, car)
    else:
        yield Event(EventKind.CALL, "R5", car.who, detail=car.call)
    if cards := manoeuvres.playable(race, car, *_MANOEUVRES_FOR.get(car.call, ())):
        chosen: str = yield Choice(car.who, ChoiceKind.MANOEUVRE, (NO, *cards))
        if chosen != NO:
            yield from manoeuvres.play(race, car, chosen)


def _hold(race: Race2, car: Car) -> Steps[None]:
    """R5, R19 and R21: a car drafts, and lets the one ahead pull away."""
    yield from calls.hold(race, car, sections.extra_draft(race, car))
    ahead = race.neighbour(car, 1)
    if ahead is None:
        if gained := gain_dice(car, race.rules.plans.easing_dice):
            yield Event(EventKind.EASE, "R19", car.who, amount=gained)
    else:
        yield from manoeuvres.gain_lengths(race, ahead, manoeuvres.lengths_given_up(race, car))


def plan_phase(race: Race2) -> Steps[None]:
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


def passing_phase(race: Race2) -> Steps[None]:
    """R7: calls resolve from the front."""
    for who in race.pack.copy():
        if race.cars[who].call in ("", Call.HOLD):
            continue
        yield ACTION_BOUNDARY
        if race.cars[who].call and not race.decided:
            yield from resolve(race, race.cars[who])


def move_phase(race: Race2) -> Steps[None]:
    """R8: the pack crosses any checkpoint, and meets the next section's limit and its hazards."""
    yield ACTION_BOUNDARY
    at_checkpoint = race.to_checkpoint() == 1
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
        if race.on_road:
            yield from road.take_fork(race)
            yield from road.give_orders(race)
    yield from _enter_curve(race)
    if hazards := race.hazards(race.here):
        yield from meet_hazards(race, hazards)
    if race.on_road:
        yield ACTION_BOUNDARY
        if not race.decided:
            yield from run_clock(race)


def _enter_curve(race: Race2) -> Steps[None]:
    """R21: a car that put more dice into one roll than the curve's limit takes Control."""
    limit = sections.limit_of(race, race.here)
    if limit is None:
        return
    for who in [who for who in race.pack if race.cars[who].pace > limit]:
        yield ACTION_BOUNDARY
        if who in race.pack and not race.decided:
            car = race.cars[who]
            yield Event(EventKind.TOO_FAST, "R21", who, amount=car.pace - limit)
            yield from take_control(race, car, race.rules.sections.too_fast_control)


def _clear_calls(race: Race2) -> None:
    """Clears each car's call and stake. Its `plan` stays, as its standing orders still hold."""
    for car in race.cars.values():
        car.call, car.acted, car.play, car.staked = "", False, "", 0


_PHASES = (
    (Phase.CHALLENGE, challenge_phase),
    (Phase.PLAN, plan_phase),
    (Phase.PASSING, passing_phase),
    (Phase.MOVE, move_phase),
    (Phase.EVENTS, event_phase),
)
