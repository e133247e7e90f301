"""Seasons put where a test needs them."""

from racetui.career.season.choices import take
from racetui.career.season.generate import new_season
from racetui.career.season.races import prepare_race
from racetui.career.season.results import settle
from racetui.career.season.rules import Kind
from racetui.career.season.state import Phase, Stop
from racetui.engine.events import Event
from racetui.games.car.view import Status

SIX = ("dynamo", "leech", "blower", "vulture", "red-mist", "showboat")


def facing(kind, season=None, **facts):
    """A season whose only way on is a stop of this kind, at Dust Bowl if it is a race."""
    season = season or new_season(1)
    column = len(season.path)
    course = "dust-bowl" if season.rules.stops[kind].points else ""
    course = "jackal-country" if kind is Kind.CONVOY else course
    laps = 2 if course == "dust-bowl" else 0
    stop = Stop(
        kind=kind, column=column, row=0, exits=(0,), course=course, laps=laps, seed=column, **facts
    )
    columns = list(season.columns)
    columns[column] = (stop,)
    if column:
        columns[column - 1] = (season.stop.model_copy(update={"exits": (0,)}),)
    return season.but(columns=tuple(columns), phase=Phase.MAP, deals=())


def at(kind, season=None, **facts):
    season = facing(kind, season, **facts)
    return take(season, season.next_stops()[0])


def hit(victim, by, hull):
    return Event("damage", "R9", victim, by, hull)


def finished(season, order, events=(), wrecked=None, hull=None):
    """The race under way ends in this order. `wrecked` gives each wreck's cause."""
    ready = prepare_race(season)
    race = ready.mode.start(ready.setup)
    race.pack = list(order)
    events = list(events)
    for who, by in (wrecked or {}).items():
        race.retire(race.cars[who], Status.WRECKED)
        race.cars[who].wrecked_by = by
        events.append(Event("wreck", "R11", who, by))
    race.cars["A"].hull = hull or race.cars["A"].hull
    return settle(season, race, events)


def points(season):
    return {who: team.points for who, team in season.teams.items()}
