"""R5 to R8: the four phases of a turn.

A correction may change anything between actions, so each phase walks a list of letters, and
checks after each boundary that its car is still running.
"""

from functools import cache, lru_cache

from racetui.dice.d6 import Total
from racetui.engine.events import Event
from racetui.engine.questions import ACTION_BOUNDARY, Choice, Roll, RollGroup, Steps
from racetui.games.car.choices import Attempt, Call, ChoiceKind
from racetui.games.car.events import EventKind
from racetui.games.car.rules import calls, road
from racetui.games.car.rules.fighting import take_control
from racetui.games.car.rules.passing import challenge
from racetui.games.car.rules.rolling import gain_dice
from racetui.games.car.rules.start import start
from racetui.games.car.schema.rules import EventRules
from racetui.games.car.schema.tracks import Hazard
from racetui.games.car.state import Car, Phase, Race

_HOLD = Call.HOLD
_NOTHING_TO_RESOLVE = ("", _HOLD)


def play_turn(race: Race) -> Steps[None]:
    """One section of track, or the start."""
    if race.phase is Phase.START:
        yield from start(race)
        return
    race.turn += 1
    for phase, play in _PHASES:
        if race.decided or (race.to_go == 1 and phase is Phase.MOVE):
            break
        race.phase = phase
        yield Event(EventKind.PHASE, detail=phase)
        yield from play(race)
    else:
        if not race.decided:
            return
    yield ACTION_BOUNDARY
    if race.decided or race.to_go == 1:
        race.phase = Phase.FINISH
        for car in race.cars.values():
            car.call = ""
        yield Event(EventKind.FINISH, "R15" if race.on_road else "R8", "".join(race.pack[:1]))


def challenge_phase(race: Race) -> Steps[None]:
    """R5: from front to back, each car makes its call."""
    for who in race.pack.copy():
        yield ACTION_BOUNDARY
        if who not in race.pack:
            continue
        car = race.cars[who]
        car.call = call = str((yield Choice(who, ChoiceKind.CALL, calls.legal_calls(race, car))))
        if call == _HOLD:
            yield from calls.hold(race, car)
        else:
            yield Event(EventKind.CALL, "R5", who, "", 0, call)


@lru_cache(maxsize=16)
def _read_table(rules: EventRules) -> tuple[dict[int, str], int | None]:
    """The event of each total that has one, and a total that has none."""
    events = {total: name for name, totals in rules.table().items() for total in totals}
    return events, next((total for total in (7, *range(2, 13)) if total not in events), None)


@cache
def _event_roll(who: str, quiet: int | None) -> Roll:
    return Roll(who, "Event roll", "R6", Total(2, quiet))


def event_phase(race: Race) -> Steps[None]:
    """R6: every car rolls 2d6, and the events happen from front to back."""
    yield ACTION_BOUNDARY
    events, quiet = _read_table(race.rules.events)
    order = race.pack.copy()
    totals: list[int] = yield RollGroup("Events", [_event_roll(who, quiet) for who in order])
    for who, total in zip(order, totals, strict=True):
        if total in events:
            yield ACTION_BOUNDARY
            if who in race.pack and not race.decided:
                yield from _EVENTS[events[total]](race, race.cars[who])


def _blowout(race: Race, car: Car) -> Steps[None]:
    yield Event(EventKind.BLOWOUT, "R6", car.who)
    yield from take_control(race, car, race.rules.events.blowout_control)


def _too_close(race: Race, car: Car) -> Steps[None]:
    if ahead := race.neighbour(car, 1):
        yield Event(EventKind.TOO_CLOSE, "R6", car.who, ahead.who)
        for each in (car, ahead):
            yield from take_control(race, each, race.rules.events.too_close_control)


def _engine_trouble(race: Race, car: Car) -> Steps[None]:
    lost = min(car.dice, race.rules.events.engine_trouble_dice)
    car.dice -= lost
    yield Event(EventKind.ENGINE_TROUBLE, "R6", car.who, amount=lost)


def _opening(race: Race, car: Car) -> Steps[None]:
    yield Event(EventKind.OPENING, "R6", car.who)
    yield from calls.change_lane(race, car, "R6")


def _free_pass(race: Race, car: Car) -> Steps[None]:
    if rival := race.rival_ahead(car):
        yield Event(EventKind.FREE_PASS, "R6", car.who)
        yield from challenge(race, Attempt(car, rival))


def _second_wind(race: Race, car: Car) -> Steps[None]:
    gained = gain_dice(car, race.rules.events.second_wind_dice)
    yield Event(EventKind.SECOND_WIND, "R6", car.who, amount=gained)


_EVENTS = {
    "blowout": _blowout,
    "too_close": _too_close,
    "engine_trouble": _engine_trouble,
    "reserve": road.call_up_reserve,
    "opening": _opening,
    "free_pass": _free_pass,
    "second_wind": _second_wind,
}


def passing_phase(race: Race) -> Steps[None]:
    """R7: calls resolve in the order in which the cars stood when the phase began."""
    for who in race.pack.copy():
        if race.cars[who].call in _NOTHING_TO_RESOLVE:
            continue
        yield ACTION_BOUNDARY
        if race.cars[who].call and not race.decided:
            yield from calls.resolve(race, race.cars[who])


def move_phase(race: Race) -> Steps[None]:
    """R8: the pack enters the next section and meets its hazards. On the Road, R15 follows."""
    yield ACTION_BOUNDARY
    if race.on_road:
        race.enter(race.ahead, (yield from road.dice_section(race)))
    elif race.to_go > 1:
        race.go_to(race.to_go - 1)
    else:
        return
    race.travelled += 1
    for car in race.cars.values():
        car.call, car.acted = "", False
    yield Event(EventKind.SECTION, "R8")
    if hazards := race.hazards(race.here):
        yield from meet_hazards(race, hazards)
    refill = race.rules.road.sections_per_refill
    if (race.travelled % refill if race.on_road else race.here) == 0 and not race.decided:
        yield from _complete_lap(race)
    if race.on_road:
        yield ACTION_BOUNDARY
        if not race.decided:
            yield from road.run_clock(race)


def worst_in_lane(hazards: tuple[Hazard, ...], lane: int) -> Hazard | None:
    in_lane = [hazard for hazard in hazards if hazard.lane == lane]
    return max(in_lane, key=lambda hazard: hazard.severity, default=None)


def hazard_ahead(race: Race, lane: int) -> Hazard | None:
    """What a car that ends this turn in a lane will meet in the next section."""
    if race.to_go == 1:
        return None
    lanes = race.setup.track.sections[race.ahead].lanes
    return worst_in_lane(race.hazards(race.ahead), min(lane, lanes))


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
