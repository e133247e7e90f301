"""How a run that plays itself chooses between races. It sees only what a player is shown."""

from racetui.career.run.choices import (
    Option,
    after,
    is_overloaded,
    objection,
    options,
    price_of_tuning,
)
from racetui.career.run.rules import Deal, Kind
from racetui.career.run.state import Run, Stop
from racetui.career.season.state import ATTRIBUTES, PLAYER


def best_option(run: Run) -> Option:
    """The first of the options that are worth most."""
    allowed = [option for option in options(run) if not objection(run, option)]
    return max(allowed, key=lambda option: round(_worth_of_option(run, option), 9))


def _worth_of_option(run: Run, option: Option) -> float:
    if isinstance(option, Deal):
        return _worth(after(run, option))
    onward = max((_worth_of_stop(run, each) for each in run.stops_after(option)), default=0)
    return _worth_of_stop(run, option) + run.rules.autopilot.next_stop * onward


def _worth(run: Run) -> float:
    """What the player's car and money are worth to the autopilot.

    With a part too many, it is the best that scrapping one would leave.
    """
    if is_overloaded(run):
        return max(_worth_of_option(run, option) for option in options(run))
    weights, team = run.rules.autopilot, run.player
    pairs = sum(count * (count - 1) / 2 for count in run.families(team).values())
    can_spend = len(run.path) < len(run.columns) - 1
    return (
        sum(run.parts[part].worth for part in team.parts)
        + weights.same_family * pairs
        + weights.attribute * sum(getattr(team.car, name) for name in ATTRIBUTES)
        + weights.hundred_dollars * can_spend * team.money / 100
        + weights.point * team.points
        - weights.grudge * sum(rival.grudge == PLAYER for rival in run.rivals())
        - _harm(run)
    )


def _harm(run: Run) -> float:
    """What the car's damage costs it."""
    weights, team = run.rules.autopilot, run.player
    is_crippled = 2 * team.damage >= run.build(team).hull
    return weights.hull * team.damage + weights.crippled * is_crippled


def _worth_of_stop(run: Run, stop: Stop) -> float:
    """What a stop is worth to the autopilot.

    A scrapyard is worth what can be bought there, and damage counts against any risky stop.
    """
    weights = run.rules.autopilot
    if stop.kind is Kind.SCRAPYARD:
        affordable = min(run.player.money / price_of_tuning(run), run.rules.prices.tunings)
        return _harm(run) + weights.attribute * affordable
    is_risky = stop.kind not in (Kind.CLUB, Kind.EVENT)
    return weights.stops.get(stop.kind, 0) - is_risky * _harm(run)
