"""How a season that plays itself chooses between races. It sees only what a player is shown."""

from functools import cache

from racetui.career.season.choices import (
    Option,
    after,
    is_overloaded,
    objection,
    options,
    price_of_tuning,
)
from racetui.career.season.rules import DATA, Deal, Kind
from racetui.career.season.state import ATTRIBUTES, PLAYER, Season, Stop
from racetui.schema import FileModel
from racetui.storage.toml.reader import read_document


class _Weights(FileModel):
    """The contents of autopilot.toml: what each thing is worth."""

    same_family: float
    attribute: float
    hull: float
    crippled: float
    hundred_dollars: float
    point: float
    grudge: float
    next_stop: float
    stops: dict[Kind, float]


@cache
def _weights() -> _Weights:
    return read_document(DATA / "autopilot.toml").as_model(_Weights)


def best_option(season: Season) -> Option:
    """The first of the options that are worth most."""
    allowed = [option for option in options(season) if not objection(season, option)]
    return max(allowed, key=lambda option: round(_worth_of_option(season, option), 9))


def _worth_of_option(season: Season, option: Option) -> float:
    if isinstance(option, Deal):
        return _worth(after(season, option))
    onward = max((_worth_of_stop(season, each) for each in season.stops_after(option)), default=0)
    return _worth_of_stop(season, option) + _weights().next_stop * onward


def _worth(season: Season) -> float:
    """What the player's car and money are worth to the autopilot.

    With a part too many, it is the best that scrapping one would leave.
    """
    if is_overloaded(season):
        return max(_worth_of_option(season, option) for option in options(season))
    weights, team = _weights(), season.player
    pairs = sum(count * (count - 1) / 2 for count in season.families(team).values())
    can_spend = len(season.path) < len(season.columns) - 1
    return (
        sum(season.parts[part].worth for part in team.parts)
        + weights.same_family * pairs
        + weights.attribute * sum(getattr(team.car, name) for name in ATTRIBUTES)
        + weights.hundred_dollars * can_spend * team.money / 100
        + weights.point * team.points
        - weights.grudge * sum(rival.grudge == PLAYER for rival in season.rivals())
        - _harm(season)
    )


def _harm(season: Season) -> float:
    """What the car's damage costs it."""
    weights, team = _weights(), season.player
    is_crippled = 2 * team.damage >= season.build(team).hull
    return weights.hull * team.damage + weights.crippled * is_crippled


def _worth_of_stop(season: Season, stop: Stop) -> float:
    """What a stop is worth to the autopilot.

    A scrapyard is worth what can be bought there, and damage counts against any risky stop.
    """
    weights = _weights()
    if stop.kind is Kind.SCRAPYARD:
        affordable = min(season.player.money / price_of_tuning(season), season.rules.prices.tunings)
        return _harm(season) + weights.attribute * affordable
    is_risky = stop.kind not in (Kind.CLUB, Kind.EVENT)
    return weights.stops.get(stop.kind, 0) - is_risky * _harm(season)
