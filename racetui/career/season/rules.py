"""The schemas of `data/`, which holds every number, part, event and line of a season."""

from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from racetui.career.content import CIRCUIT, SHIPPED
from racetui.career.drivers import Lines
from racetui.games.car.schema.cars import CarSheet
from racetui.games.car.schema.gear import Item
from racetui.games.car.schema.manoeuvres import Manoeuvre
from racetui.games.car.schema.perks import Perk
from racetui.games.car.schema.rules import RaceRules
from racetui.schema import FileModel, Id, Name, Prose
from racetui.storage.toml.reader import read_document

DATA = Path(__file__).with_name("data")


Count = Annotated[int, Field(ge=0)]


class Kind(StrEnum):
    """The kinds of stop on the map."""

    CLUB = "club"
    RICH = "rich"
    ELIMINATION = "elimination"
    HANDICAP = "handicap"
    DUEL = "duel"
    FINAL = "final"
    CONVOY = "convoy"
    SCRAPYARD = "scrapyard"
    EVENT = "event"


class StopRules(FileModel):
    """One kind of stop. `points` and `money` are by place. Only a race has `points`."""

    name: Name
    blurb: Prose
    first_race: Count = 1
    sections: Count = 0
    tuning: Count = 0
    bare_field: bool = False
    eliminates_every: Count = 0
    points: tuple[Count, ...] = ()
    money: tuple[Count, ...] = ()
    prize_places: Count = 0
    prize_parts: Count = 0
    prize_rares: Count = 0
    consolation_parts: Count = 0


class Prices(FileModel):
    """What a scrapyard stocks and charges, and what can be had in place of a prize."""

    part: Count
    rare_part: Count
    tuning: Count
    tunings: Count
    repair: Count
    scrap: Count
    stock: Count
    patch: Count


class Feuds(FileModel):
    """The numbers of the bounty and of grudges: what each pays, and what starts one."""

    bounty_for_hit: Count
    bounty_for_wreck: Count
    grudge_for_hull: Count
    grudge_dice: Count


class Rung(FileModel):
    """What one rung of the ladder adds. `markup` is a percentage."""

    name: Name
    blurb: Prose
    rival_parts: Count = 0
    champion_tuning: Count = 0
    markup: Count = 0
    ace_champion: bool = False
    ace_rivals: Count = 0


class SeasonRules(FileModel):
    """The contents of rules.toml."""

    races: Count
    rows: Count
    rivals: Count
    slots: Count
    purse: Count
    rival_parts: tuple[Count, ...]
    rival_tuning: tuple[Count, ...]
    champion_tuning: Count
    prices: Prices
    feuds: Feuds
    stops: dict[Kind, StopRules]
    rungs: tuple[Rung, ...]


class Listing(FileModel):
    """What a season needs to know of a part, beyond what it does in a race."""

    family: str = ""
    rare: bool = False
    worth: float = 0


class _PartPerk(Perk):
    """A perk as a part's table gives it, without repeating the part's id."""

    item: Id = "part"


class Part(Item, Listing):
    """A part as parts.toml gives it."""

    perks: tuple[_PartPerk, ...] = ()
    manoeuvre: Manoeuvre | None = None


class PartsFile(FileModel):
    """The contents of parts.toml. `families` has a line about each."""

    families: dict[str, Prose]
    parts: dict[Id, Part]


class Deal(FileModel):
    """A choice between races, as all that it gives and takes.

    `part` is fitted and `lose` is taken off. `grudge` is the letter of a rival that will have one,
    and `forgive` ends all those against the player.
    """

    label: str
    money: int = 0
    hull: int = 0
    part: str = ""
    lose: str = ""
    savvy: int = 0
    tech: int = 0
    speed: int = 0
    points: int = 0
    grudge: str = ""
    forgive: bool = False


class RoadsideEvent(FileModel):
    """A stop with a short story and a choice."""

    name: Name
    text: Prose
    choices: tuple[Deal, ...]


class _EventsFile(FileModel):
    """The contents of events.toml."""

    events: dict[Id, RoadsideEvent]


class ChampionSheet(FileModel):
    """A champion. The first of its `parts` is its trick."""

    name: Name
    blurb: Prose
    car: CarSheet
    parts: tuple[Id, ...]
    lines: Lines


class Feat(FileModel):
    """An achievement: reaching a tally in one season unlocks a `car` with a `part` fitted."""

    name: Name
    asks: Prose
    tally: str
    needs: Count
    car: CarSheet
    part: Id


class _ChampionsFile(FileModel):
    """The contents of champions.toml."""

    champions: tuple[ChampionSheet, ...]


class _FeatsFile(FileModel):
    """The contents of feats.toml."""

    feats: dict[Id, Feat]


@cache
def season_rules() -> SeasonRules:
    return read_document(DATA / "rules.toml").as_model(SeasonRules)


@cache
def parts_file() -> PartsFile:
    return read_document(DATA / "parts.toml").as_model(PartsFile)


@cache
def roadside_events() -> list[RoadsideEvent]:
    return list(read_document(DATA / "events.toml").as_model(_EventsFile).events.values())


@cache
def champions() -> tuple[ChampionSheet, ...]:
    return read_document(DATA / "champions.toml").as_model(_ChampionsFile).champions


@cache
def all_feats() -> list[Feat]:
    return list(read_document(DATA / "feats.toml").as_model(_FeatsFile).feats.values())


def listings() -> dict[str, Listing]:
    return {
        part_id: Listing(family=part.family, rare=part.rare, worth=part.worth)
        for part_id, part in parts_file().parts.items()
    }


@cache
def race_rules() -> RaceRules:
    """The shipped rules of a race, with every part, and with grudges."""
    plain = SHIPPED.rules(CIRCUIT).model_dump()
    plain["grudges"] = {"dice": season_rules().feuds.grudge_dice}
    for part_id, part in parts_file().parts.items():
        plain["signatures"][part_id] = part.model_dump(include=set(Item.model_fields))
        plain["perks"] += tuple(perk.model_dump() | {"item": part_id} for perk in part.perks)
        if part.manoeuvre:
            plain["manoeuvres"][part_id] = part.manoeuvre.model_dump() | {"with_items": [part_id]}
    return RaceRules.model_validate(plain)
