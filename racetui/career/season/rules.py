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
    sections: tuple[Count, ...]
    ambush_before: tuple[Count, ...]


class Prizes(FileModel):
    points: tuple[Count, ...]
    finale_times: Count
    money: tuple[Count, ...]
    bounty_for_hull: Count
    bounty_for_wreck: Count


class ShopRules(FileModel):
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
    convoy: Count
    raiders: Count
    patience: int
    reward: Count
    scalp: Count
    robbed: float


class Difficulty(FileModel):
    blurb: Prose
    aces: tuple[Count, ...]
    purse: Count
    rivals_purse: Count


class ShopAiRules(FileModel):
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
    calendar: Calendar
    prizes: Prizes
    shop: ShopRules
    ambush: AmbushRules
    difficulties: dict[str, Difficulty]
    judgement: ShopAiRules


class Sayings(FileModel):
    greeting: Prose
    won: Prose
    beaten: Prose
    wrecked: Prose
    gloat: Prose


class Rival(FileModel):
    name: Name
    style: Name
    size: Count
    blurb: Prose
    likes: tuple[str, ...]
    says: Sayings


class _Cast(FileModel):
    rivals: tuple[Rival, ...]


@cache
def season_rules() -> SeasonRules:
    return read_document(_DATA / "rules.toml").as_sheet(SeasonRules)


@cache
def rivals() -> tuple[Rival, ...]:
    return read_document(_DATA / "rivals.toml").as_sheet(_Cast).rivals
