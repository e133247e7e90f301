"""Runs put where a test needs them."""

from racetui.career.run.choices import take
from racetui.career.run.generate import new_run
from racetui.career.run.races import prepare_race
from racetui.career.run.results import settle
from racetui.career.run.rules import Kind
from racetui.career.run.state import Phase, Stop
from racetui.engine.events import Event
from racetui.games.car.view import Status

SIX = ("dynamo", "leech", "blower", "vulture", "red-mist", "showboat")


def facing(kind, run=None, **facts):
    """A run whose only way on is a stop of this kind, at Dust Bowl if it is a race."""
    run = run or new_run(1)
    column = len(run.path)
    course = "dust-bowl" if run.rules.stops[kind].points else ""
    course = "jackal-country" if kind is Kind.CONVOY else course
    stop = Stop(kind=kind, column=column, row=0, exits=(0,), course=course, **facts)
    columns = list(run.columns)
    columns[column] = (stop,)
    if column:
        columns[column - 1] = (run.stop.model_copy(update={"exits": (0,)}),)
    return run.but(columns=tuple(columns), phase=Phase.MAP, deals=())


def at(kind, run=None, **facts):
    run = facing(kind, run, **facts)
    return take(run, run.next_stops()[0])


def hit(victim, by, hull):
    return Event("damage", "R9", victim, by, hull)


def finished(run, order, events=(), wrecked=None, hull=None):
    """The race under way ends in this order. `wrecked` gives each wreck's cause."""
    ready = prepare_race(run)
    race = ready.mode.start(ready.setup)
    race.pack = list(order)
    events = list(events)
    for who, by in (wrecked or {}).items():
        race.retire(race.cars[who], Status.WRECKED)
        race.cars[who].wrecked_by = by
        events.append(Event("wreck", "R11", who, by))
    race.cars["A"].hull = hull or race.cars["A"].hull
    return settle(run, race, events)


def points(run):
    return {who: team.points for who, team in run.teams.items()}
