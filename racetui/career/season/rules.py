"""The schemas of `data/rules.toml` and `data/rivals.toml`."""

from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from racetui.schema import FileModel, Name, Prose
from racetui.storage.toml.reader import read_document

_DATA = Path(__file__).with_name("data")

Count = Annotated[int, Field(ge=0)]


class Calendar(FileModel):
    """About how many sections each race runs for, and which races follow an ambush."""

    sections: tuple[Count, ...]
    ambush_before: tuple[Count, ...]


class Prizes(FileModel):
    """Points and money by place, and the bounty on the leader."""

    points: tuple[Count, ...]
    finale_times: Count
    money: tuple[Count, ...]
    bounty_for_hull: Count
    bounty_for_wreck: Count


class ShopRules(FileModel):
    """The size of a paddock's stock, and its prices."""

    stock: Count
    base_price: Count
    price_per_cost: Count
    haggle: float
    resale: float
    tuning: Count
    repair: Count
    refill: float
    roadside: float


class AmbushRules(FileModel):
    """An ambush's numbers of cars, and what it pays and costs."""

    convoy: Count
    raiders: Count
    patience: int
    reward: Count
    scalp: Count
    robbed: float


class Difficulty(FileModel):
    """A level: the starting money, and how many rivals the ace drives in each race."""

    blurb: Prose
    aces: tuple[Count, ...]
    purse: Count
    rivals_purse: Count


class ShopAiRules(FileModel):
    """The weights by which rivals value cars and gear."""

    liking: float
    bargain: float
    wrong_size: float
    savvy: float
    tech: float
    speed: float
    damage: float
    crippled: float
    endless_uses: Count
    each_use: dict[str, float]
    effects: dict[str, float]


class SeasonRules(FileModel):
    """All of `data/rules.toml`."""

    calendar: Calendar
    prizes: Prizes
    shop: ShopRules
    ambush: AmbushRules
    difficulties: dict[str, Difficulty]
    judgement: ShopAiRules


class Sayings(FileModel):
    """A rival's line for each occasion. `$other` stands for whoever it is about."""

    greeting: Prose
    won: Prose
    beaten: Prose
    wrecked: Prose
    gloat: Prose


class Rival(FileModel):
    """A rival driver: its character, and the size of car and the effects that it likes."""

    name: Name
    style: Name
    size: Count
    blurb: Prose
    likes: tuple[str, ...]
    says: Sayings


class _RivalsFile(FileModel):
    """The contents of rivals.toml."""

    rivals: tuple[Rival, ...]


@cache
def season_rules() -> SeasonRules:
    return read_document(_DATA / "rules.toml").as_model(SeasonRules)


@cache
def rivals() -> tuple[Rival, ...]:
    return read_document(_DATA / "rivals.toml").as_model(_RivalsFile).rivals
