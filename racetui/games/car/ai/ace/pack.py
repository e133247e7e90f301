"""The pack as the ace imagines it: only what an action can change, and quick to vary."""

from enum import IntEnum
from typing import NamedTuple

from racetui.games.car.choices import Call
from racetui.games.car.rules.fighting import toughness
from racetui.games.car.state import Car, Race


class Progress(IntEnum):
    """How far a car has got with this turn's call."""

    UNDECLARED = 0
    PASSING = 1
    GOING_WIDE = 2
    SPECIAL = 3
    DONE = 4


_STAGES: dict[str, Progress] = {
    "": Progress.UNDECLARED,
    Call.HOLD: Progress.DONE,
    Call.PASS: Progress.PASSING,
    Call.WIDE: Progress.GOING_WIDE,
}


class CarSnapshot(NamedTuple):
    """An imagined car. `hull` is the damage that would wreck it, and `used` its imagined uses."""

    who: str
    dice: int
    hull: int
    lane: int
    stage: Progress
    used: tuple[str, ...] = ()


Pack = tuple[CarSnapshot, ...]
"""The running cars, from the front."""


def imagine(race: Race) -> Pack:
    return tuple(_figure(race, race.cars[who]) for who in race.pack)


def _figure(race: Race, car: Car) -> CarSnapshot:
    stage = Progress.DONE if car.acted else _STAGES.get(car.call, Progress.SPECIAL)
    return CarSnapshot(car.who, car.dice, toughness(race, car), car.lane, stage)


def spot_of(pack: Pack, who: str) -> int:
    """Counted from 0, or -1 for a car that is out."""
    for spot, figure in enumerate(pack):
        if figure.who == who:
            return spot
    return -1


def figure_of(pack: Pack, who: str) -> CarSnapshot:
    return pack[spot_of(pack, who)]


def changed(
    pack: Pack, who: str, *, dice: int = 0, hull: int = 0, lane: int = 0, using: str = ""
) -> Pack:
    """A car gains or loses `dice` and `hull`, moves to a `lane`, or uses an item."""
    spot = spot_of(pack, who)
    was = pack[spot]
    used = (*was.used, using) if using else was.used
    now = CarSnapshot(
        who, max(was.dice + dice, 0), was.hull + hull, lane or was.lane, was.stage, used
    )
    return (*pack[:spot], now, *pack[spot + 1 :])


def placed(pack: Pack, who: str, spot: int) -> Pack:
    figures = list(pack)
    figures.insert(spot, figures.pop(spot_of(pack, who)))
    return tuple(figures)


def forced_back(pack: Pack, who: str, spots: int) -> Pack:
    """R4: a car falls back, and loses any call that it has made."""
    if not spots:
        return pack
    figures, spot = list(pack), spot_of(pack, who)
    figure = figures.pop(spot)
    if figure.stage not in (Progress.UNDECLARED, Progress.DONE):
        figure = figure._replace(stage=Progress.DONE)
    figures.insert(spot + spots, figure)
    return tuple(figures)


def without(pack: Pack, who: str) -> Pack:
    return tuple(figure for figure in pack if figure.who != who)


def resolved_up_to(pack: Pack, who: str) -> Pack:
    """The pack when a car's call comes to be resolved, if those ahead have changed nothing."""
    after = spot_of(pack, who) + 1
    return tuple(figure._replace(stage=Progress.DONE) for figure in pack[:after]) + pack[after:]
