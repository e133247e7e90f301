"""A car's position as numbers of about -1 to 1, for the fitted value.

Its `traits` and `place` say what things are worth to it, and its `holdings` what it has of them.
Every number levels off, so that a field or a track beyond those of the fitting does no harm.
Changing anything here calls for a new fit: see `tools/fit_race_ace.py`.
"""

from functools import cache, lru_cache
from math import fsum

from racetui.dice.d6 import chance_below
from racetui.engine.lineup import Side
from racetui.games.car.ai.ace.pack import CarSnapshot, Progress
from racetui.games.car.rules.lanes import worst_in_lane
from racetui.games.car.schema.cars import Behaviour
from racetui.games.car.schema.gear import Shape
from racetui.games.car.state import Car, Race
from racetui.games.car.view import Status

Numbers = tuple[float, ...]
Sides = tuple[Side | None, ...]

_ENDLESS_USES = 4
"""What an item that never runs out is counted as."""


def traits(race: Race, me: Car) -> dict[str, Numbers]:
    """For each running car: the time that is left, and how it measures up to the field."""
    cars = [race.cars[who] for who in race.pack]
    time, curves = _time(race), _curves(race)
    strengths = [_strengths(race, car, curves) for car in cars]
    usual = [fsum(column) / len(cars) for column in zip(*strengths, strict=True)]
    danger = (usual[-1] / 5, usual[-2] / 5, usual[-3] / 5)
    return {
        car.who: (
            *time,
            *danger,
            *[max(min((own - mean) / 2, 2), -2) for own, mean in zip(mine, usual, strict=True)],
            *_habits(race, car),
            car.side is Side.PURSUED,
            car.is_rival(me),
        )
        for car, mine in zip(cars, strengths, strict=True)
    }


def _time(race: Race) -> Numbers:
    sections = race.setup.track.sections
    room = (race.lanes / 2 - 2, sections[race.ahead].lanes / 2 - 2)
    refill = 1 / _sections_to_refill(race)
    if race.on_road:
        clock = max(min(race.clock + (not _turn_has_begun(race)), 13), -8)
        reserves = sum(car.status is Status.RESERVE for car in race.cars.values())
        staying = _turns_of_patience(clock)
        return (staying / 5, 1 / staying, clock / 6, _giving_up(clock), min(reserves, 3) / 3,
                refill, *room)  # fmt: skip
    left = race.to_go
    return (left == 1, left == 2, 2 / (left + 1), min(left, 8) / 4 - 1, left / (left + 10),
            refill if left > 1 / refill else 0, *room)  # fmt: skip


def _turn_has_begun(race: Race) -> bool:
    return race.turn > race.travelled


_giving_up = cache(chance_below)


@cache
def _turns_of_patience(clock: int) -> float:
    """R15: how many turns a pursuer can expect to stay, counting this one."""
    return 1.0 if clock > 12 else 1 + (1 - _giving_up(clock)) * _turns_of_patience(clock + 1)


def _sections_to_refill(race: Race) -> int:
    if race.on_road:
        every = race.rules.road.sections_per_refill
        return every - race.travelled % every
    return len(race.setup.track.sections) - race.here


def _curves(race: Race) -> Numbers:
    """How much of a curve there is here, next, at the finish, and in the sections to come."""
    sections = race.setup.track.sections
    coming = sections if race.on_road or race.to_go > len(sections) else sections[race.here :]
    share = [section.shape for section in coming].count(Shape.CURVE) / len(coming)
    last = share if race.on_road else sections[-1].shape is Shape.CURVE
    ahead = last if race.to_go == 1 else sections[race.ahead].shape is Shape.CURVE
    return (race.on_curve, ahead, last, share)


def _strengths(race: Race, car: Car, curves: Numbers) -> Numbers:
    """A car's pools, in dice. An Auto Success counts as two."""
    kit = car.kit
    straight, curve = 2 * car.speed + kit.straights, 2 * car.tech + kit.curves
    return (
        *[(car.savvy + straight + (curve - straight) * share) / 2 for share in curves],
        kit.passing + (kit.outside + kit.pressing) / 3,
        kit.blocking + kit.outside / 2,
        car.tech + kit.control,
        car.savvy + kit.armour,
        car.savvy + car.size - 3 + kit.bash,
        _firepower(race, car, kit.forward),
        _firepower(race, car, kit.rear) + _firepower(race, car, kit.missiles) / 2,
    )


def _firepower(race: Race, car: Car, weapons: tuple[str, ...]) -> float:
    ready = weapons and car.ready(weapons)
    if not ready:
        return 0
    dice = car.tech + car.kit.gunnery + race.rules.item(ready[0]).dice
    return dice / 2 if ready[0] in car.uses else dice


def _habits(race: Race, car: Car) -> Numbers:
    kit, (first, second, _) = car.kit, car.behaviours
    drafting = 0 if kit.loner else race.rules.dice.draft + kit.draft
    return (
        min(drafting, 5) / 2 - 1,
        max(min(kit.lap / 2, 2), -2),
        min(car.max_dice, 15) / 3 - 3,
        min(car.max_hull, 10) / 3 - 1,
        (first is Behaviour.BASH) + (second is Behaviour.BASH) / 2,
        (first is Behaviour.SHOOT) + (second is Behaviour.SHOOT) / 2,
        bool(kit.rear),
    )


@lru_cache(maxsize=4096)
def place(sides: Sides, spot: int, progress: Progress) -> Numbers:
    """Where a car is among rivals and allies, and what it has still to do this turn."""
    rivals = [side is None or side is not sides[spot] for side in sides]
    ahead, behind = sum(rivals[:spot]), sum(rivals[spot + 1 :])
    allies = len(sides) - 1 - ahead - behind
    return (
        ahead == 0,
        ahead == 1,
        ahead == 2,
        ahead / (ahead + 4) * 3 - 1,
        behind == 0,
        behind / (behind + 3) * 2 - 1,
        allies / (allies + 2) * 2,
        min(spot - ahead, 3) / 2,
        spot > 0 and rivals[spot - 1],
        behind > 0 and rivals[spot + 1],
        *[progress is each for each in Progress],
    )


def dice_holdings(race: Race, car: Car, dice: int) -> Numbers:
    refill = race.rules.dice.lap + car.kit.lap
    is_due = _sections_to_refill(race) == 1 and race.to_go != 1
    return _dice_holdings(min(dice, car.max_dice), car.max_dice, max(refill, 0) * is_due)


@lru_cache(maxsize=4096)
def _dice_holdings(dice: int, most: int, refill: int) -> Numbers:
    """Three curves that each rise with the dice, and level off at different rates."""
    full = min(most, 16) + 1
    held, refilled = min(dice, full), min(dice + refill, most)
    return (
        dice / (dice + 3),
        (held - held * held / (2 * full)) / 5,
        3 * refilled / (refilled + 24),
    )


def lane_dangers(race: Race) -> list[int]:
    """The severity of what lies ahead of each lane, from lane 1."""
    hazards = () if race.to_go == 1 else race.hazards(race.ahead)
    lanes = race.setup.track.sections[race.ahead].lanes
    worst = [hazards and worst_in_lane(hazards, min(lane, lanes)) for lane in range(1, 6)]
    return [hazard.severity if hazard else 0 for hazard in worst]


def holdings(race: Race, car: Car, snapshot: CarSnapshot, dangers: list[int]) -> Numbers:
    """What a car has apart from its dice: hull, lane and items. More is better in each."""
    danger = min(dangers[snapshot.lane - 1], 4)
    grip = max(car.tech + car.kit.control + car.kit.hazards, 1)
    return (
        -2 / (snapshot.hull + 1),
        -(snapshot.hull * 2 <= car.max_hull),
        -0.3 * (snapshot.lane > 1),
        -0.1 * (snapshot.lane == race.lanes),
        -danger * danger / grip / 3,
        *_stock(race, car, snapshot.used),
    )


def _stock(race: Race, car: Car, used: tuple[str, ...]) -> Numbers:
    """What is left of a car's limited weapons, its drops and its boosts."""
    if not (car.uses or car.kit.drops or car.kit.boosts):
        return (0, 0, 0)
    shots = drops = boosts = 0
    for each in dict.fromkeys(car.items):
        item = race.rules.item(each)
        left = max(car.uses[each] - used.count(each), 0) if item.uses else _ENDLESS_USES
        shots += left * bool(item.uses and item.weapon)
        drops += left * item.drop * item.drop
        boosts += left * item.boost
    return (shots / (shots + 6), drops / (drops + 16), 2 * boosts / (boosts + 6))
