"""The named drivers and what they say, for a season and for a single race."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from string import Template

from racetui.career.content import shuffled
from racetui.engine.drivers import HUMAN
from racetui.engine.events import Event
from racetui.games.car.events import EventKind
from racetui.games.car.schema.setup import Entry, RaceSetup
from racetui.games.car.state import Race
from racetui.schema import FileModel, Id, Name, Prose, slug
from racetui.storage.content.game_request import Prepared
from racetui.storage.toml.reader import read_document

MOST_REMARKS = 2
"""The remarks that are made at one time."""

Lines = dict[str, tuple[Prose, ...]]
"""What a driver can say on each occasion."""


class Driver(FileModel):
    """A rival driver: the shipped cars that it drives, the parts that it fits, and its lines."""

    name: Name
    blurb: Prose
    cars: tuple[Id, ...]
    parts: tuple[Id, ...]
    lines: Lines


class _DriversFile(FileModel):
    """The contents of drivers.toml."""

    drivers: tuple[Driver, ...]


@cache
def drivers() -> tuple[Driver, ...]:
    path = Path(__file__).with_name("data") / "drivers.toml"
    return read_document(path).as_model(_DriversFile).drivers


def quote(speaker: str, line: str, other: str, where: str = "") -> str:
    """A line as it is shown, with its `$other` and `$where` filled in."""
    words = Template(line).safe_substitute(other=other, where=where)
    return f"{speaker}: “{words[0].upper()}{words[1:]}”"


def with_drivers(ready: Prepared) -> Prepared:
    """A race in which the cars that no person drives go by their drivers' names.

    A car has its usual driver if that one is free. Any beyond the last driver keep their names.
    """
    setup = ready.setup_as(RaceSetup)
    taken = {entry.name for entry in setup.entries}
    free = [driver for driver in drivers() if driver.name not in taken]
    rivals = [entry for entry in setup.entries if ready.seats.get(entry.who) != HUMAN]
    names = {}
    for entry in rivals:
        if usual := next((each for each in free if slug(entry.car.name) in each.cars), None):
            names[entry.who] = usual.name
            free.remove(usual)
    others = (entry.who for entry in rivals if entry.who not in names)
    names |= dict(zip(others, (driver.name for driver in free), strict=False))
    entries = (e.model_copy(update={"name": names.get(e.who, e.name)}) for e in setup.entries)
    return replace(ready, setup=setup.model_copy(update={"entries": tuple(entries)}))


def remarks_on_the_grid(setup: RaceSetup, player: str, seed: int) -> list[str]:
    """What the drivers of a single race say to the car `player` before the start."""
    speakers = shuffled((entry.who for entry in setup.entries), f"{seed}/grid")
    return _remarks(setup.entries, dict.fromkeys(speakers, "greeting"), player, seed)


def remarks_at_the_flag(race: Race, events: Sequence[Event], player: str, seed: int) -> list[str]:
    """What they say afterwards: first about wrecks, then about the result, then about damage."""
    occasions = {who: "wrecked" for who, car in race.cars.items() if car.wrecked_by == player}
    if wrecker := race.cars[player].wrecked_by:
        occasions[wrecker] = "gloat"
    first, second, *_ = race.pack + race.out
    occasions.setdefault(*((second, "beaten") if first == player else (first, "won")))
    for event in events:
        if event.kind == EventKind.DAMAGE and event.other == player:
            occasions.setdefault(event.who, "hit")
    return _remarks(race.setup.entries, occasions, player, seed)


def _remarks(
    entries: Sequence[Entry], occasions: dict[str, str], player: str, seed: int
) -> list[str]:
    """A line from each of the first few cars in `occasions` that have a named driver."""
    names = {entry.who: entry.name for entry in entries}
    lines = {driver.name: driver.lines for driver in drivers()}
    said = [
        quote(name, shuffled(lines[name][occasion], f"{seed}/{who}")[0], names[player])
        for who, occasion in occasions.items()
        if who != player and (name := names[who]) in lines
    ]
    return said[:MOST_REMARKS]
