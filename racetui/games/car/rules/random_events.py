"""R6: the events that 2d6 bring each car."""

from functools import cache, lru_cache

from racetui.dice.d6 import Total
from racetui.engine.events import Event
from racetui.engine.questions import ACTION_BOUNDARY, Roll, RollGroup, Steps
from racetui.games.car.choices import Attempt
from racetui.games.car.events import EventKind
from racetui.games.car.rules import calls, road
from racetui.games.car.rules.fighting import take_control
from racetui.games.car.rules.passing import challenge
from racetui.games.car.schema.rules import EventRules
from racetui.games.car.state import Car, Race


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
    gained = car.gain_dice(race.rules.events.second_wind_dice)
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
