"""Drawing up a new run from a seed: its map, its rivals and its champion."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle

from racetui.career.content import CIRCUIT, ROAD, SHIPPED, shipped_tracks, shuffled
from racetui.career.run.rules import (
    Kind,
    Listing,
    RivalSheet,
    RunRules,
    drivers_file,
    parts_file,
    roadside_events,
    run_rules,
)
from racetui.career.run.state import EDITION, Course, Run, Stop, Team
from racetui.career.season.generate import known_word, usual_car, why_barred
from racetui.career.season.rules import rivals
from racetui.career.season.state import PLAYER
from racetui.engine.drivers import DRIVER_NAMES, HUMAN
from racetui.engine.lineup import LETTERS, SetupError, Side, distinct_name
from racetui.games.car.edition2.schema import RaceRules2, RaceSetup2
from racetui.games.car.schema.cars import CarSheet
from racetui.games.car.schema.gear import Item
from racetui.storage.content.game_request import Request, prepare

_RACES = (Kind.CLUB, Kind.RICH, Kind.ELIMINATION, Kind.HANDICAP, Kind.DUEL)
_BETWEEN_RACES = (Kind.CONVOY, Kind.SCRAPYARD, Kind.EVENT)
_FORKS = 3
"""Every so many stops, one has a third exit."""


def new_run(seed: int, car: CarSheet | None = None, rung: int = 1, driver: str = HUMAN) -> Run:
    """Generates a run. Raises `SetupError` for a barred car, or an unknown rung or driver."""
    rules, car = run_rules(), car or usual_car()
    if reason := why_barred(car):
        raise SetupError(reason)
    if not 1 <= rung <= len(rules.rungs):
        raise SetupError(f"The ladder has rungs 1 to {len(rules.rungs)}, not {rung}.")
    cast = shuffled(drivers_file().rivals, f"{seed}/rivals")[: rules.rivals]
    others = [_rival(seed, who, sheet) for who, sheet in zip(LETTERS[1:], cast, strict=False)]
    sheet = shuffled(drivers_file().champions, f"{seed}/champion")[0]
    champion = Team(who=LETTERS[len(others) + 1], **dict(sheet))
    player = Team(
        who=PLAYER,
        name=distinct_name(car.name, (team.name for team in (*others, champion))),
        blurb=car.blurb,
        car=car,
        parts=tuple(feat.part for feat in drivers_file().feats.values() if feat.car == car),
        money=rules.purse,
    )
    return Run(
        seed=seed,
        rung=rung,
        driver=known_word(driver, list(DRIVER_NAMES), "driver"),
        rules=rules,
        race_rules=race_rules(),
        parts={
            part_id: Listing(family=part.family, rare=part.rare, worth=part.worth)
            for part_id, part in parts_file().parts.items()
        },
        courses=_circuits() | _roads(),
        columns=tuple(_columns(seed, rules)),
        teams={team.who: team for team in (player, *others)},
        champion=champion,
    )


@cache
def race_rules() -> RaceRules2:
    """The shipped rules of edition 2, with every part, and with grudges."""
    plain = SHIPPED.rules(CIRCUIT.at(EDITION)).model_dump()
    plain["grudges"] = {"dice": run_rules().feuds.grudge_dice}
    for part_id, part in parts_file().parts.items():
        plain["signatures"][part_id] = part.model_dump(include=set(Item.model_fields))
        plain["perks"] += tuple(perk.model_dump() | {"item": part_id} for perk in part.perks)
        if part.manoeuvre:
            plain["manoeuvres"][part_id] = part.manoeuvre.model_dump() | {"with_items": [part_id]}
    return RaceRules2.model_validate(plain)


def _rival(seed: int, who: str, sheet: RivalSheet) -> Team:
    classic = next(rival for rival in rivals() if rival.name == sheet.name)
    lines = dict(sheet.lines)
    for occasion in ("greeting", "beaten", "wrecked", "gloat"):
        lines[occasion] = (getattr(classic.says, occasion), *lines.get(occasion, ()))
    return Team(
        who=who,
        name=sheet.name,
        blurb=classic.blurb,
        car=SHIPPED.runner(CIRCUIT, shuffled(sheet.cars, f"{seed}/car/{who}")[0]).sheet,
        parts=sheet.parts,
        lines={key: tuple(shuffled(said, f"{seed}/{who}/{key}")) for key, said in lines.items()},
    )


@cache
def _circuits() -> dict[str, Course]:
    return {
        item.id: Course(track=item.sheet.model_copy(update={"field": ()}))
        for item in shipped_tracks(CIRCUIT.kind)
    }


@cache
def _roads() -> dict[str, Course]:
    """The roads that are played as the pursued. The player replaces the last pursued car."""
    roads = {}
    for item in shipped_tracks(ROAD.kind):
        if item.sheet.play_as is Side.PURSUED:
            setup = prepare(SHIPPED, Request(item.id, edition=EDITION)).setup_as(RaceSetup2)
            replaced = [entry for entry in setup.entries if entry.side is Side.PURSUED][-1]
            track = setup.track.model_copy(update={"pursued": (), "pursuers": (), "reserves": ()})
            others = tuple(entry for entry in setup.entries if entry is not replaced)
            roads[item.id] = Course(track=track, others=others)
    return roads


def _columns(seed: int, rules: RunRules) -> Iterator[tuple[Stop, ...]]:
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


def _exits(seed: str, row: int, rules: RunRules) -> tuple[int, ...]:
    """The rows that a stop leads to. Straight on, and one row up or down. Now and then both."""
    turns = shuffled([each for each in (row - 1, row + 1) if 0 <= each < rules.rows], seed)
    is_fork = shuffled(range(_FORKS), f"{seed}/fork")[0] == 0
    return tuple(sorted([row, *(turns if is_fork else turns[:1])]))
