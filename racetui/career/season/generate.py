"""Drawing up a new season from a seed: its map, its rivals and its champion."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle

from racetui.career.content import (
    CIRCUIT,
    ROAD,
    SHIPPED,
    drawn_seed,
    shipped_costs,
    shipped_tracks,
    shuffled,
)
from racetui.career.drivers import Driver, drivers
from racetui.career.season.rules import (
    Kind,
    SeasonRules,
    all_feats,
    champions,
    roadside_events,
    season_rules,
)
from racetui.career.season.state import PLAYER, Course, Season, Stop, Team
from racetui.engine.drivers import DRIVER_NAMES, HUMAN
from racetui.engine.lineup import LETTERS, SetupError, Side, distinct_name
from racetui.games.car.schema.cars import CarSheet, build_of
from racetui.games.car.schema.setup import RaceSetup
from racetui.games.car.schema.tracks import MOST_LAPS
from racetui.schema import did_you_mean, find_word
from racetui.storage.content.game_request import Request, prepare

USUAL_CAR = "drifter"

_RACES = (Kind.CLUB, Kind.RICH, Kind.ELIMINATION, Kind.HANDICAP, Kind.DUEL)
_BETWEEN_RACES = (Kind.CONVOY, Kind.SCRAPYARD, Kind.EVENT)
_FORKS = 3
"""Every so many stops, one has a third exit."""


def usual_car() -> CarSheet:
    car: CarSheet = SHIPPED.runner(CIRCUIT, USUAL_CAR).sheet
    return car


def why_barred(car: CarSheet) -> str:
    """Why a car may not enter, if it may not: it costs more than any that a rival might drive."""
    cost, limit = build_of(car, SHIPPED.rules(CIRCUIT)).cost, max(shipped_costs())
    if cost <= limit:
        return ""
    return f"{car.name} costs {cost} to enter, and a season's limit is {limit}."


def new_season(
    seed: int, car: CarSheet | None = None, rung: int = 1, driver: str = HUMAN
) -> Season:
    """Generates a season. Raises `SetupError` for a barred car, or an unknown rung or driver."""
    rules, car = season_rules(), car or usual_car()
    if reason := why_barred(car):
        raise SetupError(reason)
    if not 1 <= rung <= len(rules.rungs):
        raise SetupError(f"The ladder has rungs 1 to {len(rules.rungs)}, not {rung}.")
    if not (seat := find_word(driver, DRIVER_NAMES)):
        raise SetupError(
            f'There is no driver called "{driver}". {did_you_mean(driver, DRIVER_NAMES)}'
        )
    cast = shuffled(drivers(), f"{seed}/rivals")[: rules.rivals]
    others = [_rival(seed, who, sheet) for who, sheet in zip(LETTERS[1:], cast, strict=False)]
    sheet = shuffled(champions(), f"{seed}/champion")[0]
    champion = Team(who=LETTERS[len(others) + 1], **dict(sheet))
    player = Team(
        who=PLAYER,
        name=distinct_name(car.name, (team.name for team in (*others, champion))),
        blurb=car.blurb,
        car=car,
        parts=tuple(feat.part for feat in all_feats() if feat.car == car),
        money=rules.purse,
    )
    return Season(
        seed=seed,
        rung=rung,
        driver=seat,
        rules=rules,
        courses=_circuits() | _roads(),
        columns=tuple(
            tuple(_with_game(stop, seed, rules) for stop in column)
            for column in _columns(seed, rules)
        ),
        teams={team.who: team for team in (player, *others)},
        champion=champion,
    )


def _rival(seed: int, who: str, driver: Driver) -> Team:
    lines = {
        occasion: tuple(shuffled(said, f"{seed}/{who}/{occasion}"))
        for occasion, said in driver.lines.items()
    }
    return Team(
        who=who,
        name=driver.name,
        blurb=driver.blurb,
        car=SHIPPED.runner(CIRCUIT, shuffled(driver.cars, f"{seed}/car/{who}")[0]).sheet,
        parts=driver.parts,
        lines=lines,
    )


@cache
def _circuits() -> dict[str, Course]:
    return {
        item.id: Course(track=item.sheet.model_copy(update={"field": ()}))
        for item in shipped_tracks(CIRCUIT.kind)
    }


@cache
def _roads() -> dict[str, Course]:
    """The roads that are played as the pursued, with a job's length and no reserves.

    The player replaces the last pursued car.
    """
    roads, job = {}, season_rules().stops[Kind.CONVOY]
    for item in shipped_tracks(ROAD.kind):
        if item.sheet.play_as is Side.PURSUED:
            setup = prepare(SHIPPED, Request(item.id)).setup_as(RaceSetup)
            pursued = [entry for entry in setup.entries if entry.side is Side.PURSUED]
            gang = [e for e in setup.entries if e.side is Side.PURSUER and not e.reserve]
            bare = {"pursued": (), "pursuers": (), "reserves": (), "distance": job.sections}
            others = (*pursued[:-1], *gang)
            roads[item.id] = Course(track=setup.track.model_copy(update=bare), others=others)
    return roads


def _columns(seed: int, rules: SeasonRules) -> Iterator[tuple[Stop, ...]]:
    """The stops of the map, column by column.

    Races and other stops take turns, and no stop leads to two of one kind.
    """
    circuits = cycle(shuffled(_circuits(), f"{seed}/circuits"))
    roads = cycle(shuffled(_roads(), f"{seed}/roads"))
    events = cycle(shuffled(roadside_events(), f"{seed}/events"))
    last = 2 * rules.races
    for column in range(last):
        kinds = _BETWEEN_RACES if column % 2 else _RACES
        allowed = [kind for kind in kinds if rules.stops[kind].first_race <= column // 2 + 1]
        rows = range(rules.rows if column else len(allowed))
        yield tuple(
            Stop(
                kind=kind,
                column=column,
                row=row,
                exits=(0,) if column == last - 1 else _exits(f"{seed}/{column}/{row}", row, rules),
                course=next(roads) if kind is Kind.CONVOY else "" if column % 2 else next(circuits),
                event=next(events) if kind is Kind.EVENT else None,
            )
            for row, kind in zip(rows, cycle(shuffled(allowed, f"{seed}/kinds/{column}")))
        )
    final = shuffled(_circuits(), f"{seed}/final")[0]
    yield (Stop(kind=Kind.FINAL, column=last, row=0, course=final),)


def _with_game(stop: Stop, seed: int, rules: SeasonRules) -> Stop:
    """A race or a job with its seed, and a race with the laps that come nearest to its length."""
    if not stop.course:
        return stop
    laps = 0
    if stop.kind is not Kind.CONVOY:
        sections = rules.stops[stop.kind].sections
        lap = len(_circuits()[stop.course].track.sections)
        laps = min(range(1, MOST_LAPS), key=lambda each: abs(each * lap - sections))
    game_seed = drawn_seed(f"{seed}/race/{stop.column}/{stop.row}")
    return stop.model_copy(update={"laps": laps, "seed": game_seed})


def _exits(seed: str, row: int, rules: SeasonRules) -> tuple[int, ...]:
    """The rows that a stop leads to. Straight on, and one row up or down. Now and then both."""
    turns = shuffled([each for each in (row - 1, row + 1) if 0 <= each < rules.rows], seed)
    is_fork = shuffled(range(_FORKS), f"{seed}/fork")[0] == 0
    return tuple(sorted([row, *(turns if is_fork else turns[:1])]))
