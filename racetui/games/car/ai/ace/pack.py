"""A small copy of the running order, which the ace can change quickly as it looks ahead."""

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


_PROGRESS: dict[str, Progress] = {
    "": Progress.UNDECLARED,
    Call.HOLD: Progress.DONE,
    Call.PASS: Progress.PASSING,
    Call.WIDE: Progress.GOING_WIDE,
}


class CarSnapshot(NamedTuple):
    """One car in a position that the ace is considering.

    `hull` is the damage that would wreck it, and `used` the items that it has used on the way
    there.
    """

    who: str
    dice: int
    hull: int
    lane: int
    progress: Progress
    used: tuple[str, ...] = ()


Pack = tuple[CarSnapshot, ...]
"""The running cars, from the front."""


def imagine(race: Race) -> Pack:
    return tuple(_snapshot(race, race.cars[who]) for who in race.pack)


def _snapshot(race: Race, car: Car) -> CarSnapshot:
    progress = Progress.DONE if car.acted else _PROGRESS.get(car.call, Progress.SPECIAL)
    return CarSnapshot(car.who, car.dice, toughness(race, car), car.lane, progress)


def spot_of(pack: Pack, who: str) -> int:
    """Counted from 0, or -1 for a car that is out."""
    for spot, snapshot in enumerate(pack):
        if snapshot.who == who:
            return spot
    return -1


def snapshot_of(pack: Pack, who: str) -> CarSnapshot:
    return pack[spot_of(pack, who)]


def changed(
    pack: Pack, who: str, *, dice: int = 0, hull: int = 0, lane: int = 0, using: str = ""
) -> Pack:
    """A car gains or loses `dice` and `hull`, moves to a `lane`, or uses an item."""
    spot = spot_of(pack, who)
    was = pack[spot]
    used = (*was.used, using) if using else was.used
    now = CarSnapshot(
        who, max(was.dice + dice, 0), was.hull + hull, lane or was.lane, was.progress, used
    )
    return (*pack[:spot], now, *pack[spot + 1 :])


def placed(pack: Pack, who: str, spot: int) -> Pack:
    snapshots = list(pack)
    snapshots.insert(spot, snapshots.pop(spot_of(pack, who)))
    return tuple(snapshots)


def forced_back(pack: Pack, who: str, spots: int) -> Pack:
    """R4: a car falls back, and loses any call that it has made."""
    if not spots:
        return pack
    snapshots, spot = list(pack), spot_of(pack, who)
    snapshot = snapshots.pop(spot)
    if snapshot.progress not in (Progress.UNDECLARED, Progress.DONE):
        snapshot = snapshot._replace(progress=Progress.DONE)
    snapshots.insert(spot + spots, snapshot)
    return tuple(snapshots)


def without(pack: Pack, who: str) -> Pack:
    return tuple(snapshot for snapshot in pack if snapshot.who != who)


def resolved_up_to(pack: Pack, who: str) -> Pack:
    """The pack when a car's call comes to be resolved, if those ahead have changed nothing."""
    after = spot_of(pack, who) + 1
    return (
        tuple(snapshot._replace(progress=Progress.DONE) for snapshot in pack[:after]) + pack[after:]
    )
