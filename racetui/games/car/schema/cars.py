"""The schema of a car's file, and the weight, cost and hull that R1 works out from it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from racetui.games.car.schema.field_types import MOST_BONUS_DICE, Attribute
from racetui.games.car.schema.gear import Item, Kit, kit_of
from racetui.games.car.schema.rules import RaceRules
from racetui.schema import FileModel, Id, Name, Prose, Word, did_you_mean, find_word, listed

MOST_ITEMS = 20
SIZE_NAMES = ("bike", "buggy", "saloon", "pickup", "bus", "rig")


class Behaviour(Word):
    """What an NPC likes to do when it wins a Passing roll (N3, N4)."""

    PASS = "pass"
    BASH = "bash"
    SHOOT = "shoot"


class Temperament(StrEnum):
    """One word for a list of behaviours."""

    RACER = "racer"
    BRUISER = "bruiser"
    GUNNER = "gunner"


def temperament_of(behaviours: tuple[Behaviour, ...]) -> Temperament:
    """A racer passes more often than not. Any other car is named for its likelier attack."""
    faces = Counter[Behaviour]()
    for behaviour, count in zip(behaviours, (3, 2, 1), strict=True):
        faces[behaviour] += count
    if faces[Behaviour.PASS] > 3:
        return Temperament.RACER
    is_gunner = faces[Behaviour.SHOOT] > faces[Behaviour.BASH]
    return Temperament.GUNNER if is_gunner else Temperament.BRUISER


def _three(behaviours: tuple[Behaviour, ...]) -> tuple[Behaviour, ...]:
    if len(behaviours) != 3:
        raise ValueError(
            f'expected three behaviours, such as "pass/shoot/bash", not {len(behaviours)}'
        )
    return behaviours


Behaviours = Annotated[tuple[Behaviour, ...], AfterValidator(_three), listed]
"""Primary, secondary and tertiary."""


def _find_item(typed: str, items: Mapping[str, Item]) -> str | None:
    by_name = {item.name: each for each, item in items.items()}
    return find_word(typed, items) or by_name.get(find_word(typed, by_name) or "")


def _known_gear(typed: str, info: ValidationInfo) -> str:
    rules = info.context
    if not isinstance(rules, RaceRules):
        return typed
    if found := _find_item(typed, rules.gear):
        return found
    if _find_item(typed, rules.signatures):
        raise ValueError(f'"{typed}" is a signature: list it under "signatures"')
    raise ValueError(f'there is no gear called "{typed}". {did_you_mean(typed, rules.gear)}')


def _known_signature(typed: str, info: ValidationInfo) -> str:
    rules = info.context
    if not isinstance(rules, RaceRules):
        return typed
    if found := _find_item(typed, rules.signatures):
        return found
    if _find_item(typed, rules.gear):
        raise ValueError(f'"{typed}" is gear: list it under "gear"')
    nearest = did_you_mean(typed, rules.signatures)
    raise ValueError(f'there is no signature called "{typed}". {nearest}')


_Gear = Annotated[Id, AfterValidator(_known_gear)]
_Signature = Annotated[Id, AfterValidator(_known_signature)]


class CarSheet(FileModel):
    """A car's file. `behaviours` stands in for whichever of `race` and `road` is not given."""

    kind: Literal["car"] = "car"
    name: Name
    blurb: Prose = ""
    savvy: Attribute
    tech: Attribute
    speed: Attribute
    size: Attribute = 3
    gear: Annotated[tuple[_Gear, ...], Field(max_length=MOST_ITEMS), listed] = ()
    signatures: Annotated[tuple[_Signature, ...], Field(max_length=MOST_ITEMS), listed] = ()
    race: Behaviours | None = None
    road: Behaviours | None = None
    behaviours: Behaviours | None = None

    @field_validator("signatures")
    @classmethod
    def _each_once(cls, signatures: tuple[str, ...]) -> tuple[str, ...]:
        if twice := [each for each in signatures if signatures.count(each) > 1]:
            raise ValueError(f'a car can have the signature "{twice[0]}" only once')
        return signatures


@dataclass(frozen=True, slots=True)
class Build:
    """A car's derived numbers under some rules. `speed` is after the `speed_penalty` for weight."""

    weight: int
    free_weight: int
    speed_penalty: int
    speed: int
    hull: int
    bonus_dice: int
    cost: int
    race: tuple[Behaviour, ...]
    road: tuple[Behaviour, ...]
    kit: Kit
    uses: Mapping[str, int]
    warnings: tuple[str, ...]


def default_behaviours(armed: bool, on_road: bool) -> tuple[Behaviour, ...]:
    """The list of a car that states none, which depends on its having a forward weapon."""
    fight = Behaviour.SHOOT if armed else Behaviour.BASH
    if on_road:
        return (fight, Behaviour.PASS, Behaviour.BASH)
    return (Behaviour.PASS, fight, Behaviour.BASH if armed else Behaviour.PASS)


def _cost_of_points(points: int, rules: RaceRules) -> int:
    standard = rules.cars.standard_points
    return standard + rules.cars.point_cost * (points - standard)


def build_of(car: CarSheet, rules: RaceRules) -> Build:
    """R1 and R3: a car's weight, cost, Speed, hull and Bonus Dice."""
    ids = car.gear + car.signatures
    items = {each: rules.item(each) for each in ids}
    kit = kit_of(ids, items)
    weight = sum(items[each].weight for each in ids)
    free_weight = rules.cars.free_weight_per_size * car.size
    overweight = max(weight - free_weight, 0)
    penalty = min(-(-overweight // rules.cars.weight_per_speed), car.speed - 1)
    points = car.savvy + car.tech + car.speed
    race = car.race or car.behaviours or default_behaviours(bool(kit.forward), on_road=False)
    road = car.road or car.behaviours or default_behaviours(bool(kit.forward), on_road=True)

    warnings = []
    if Behaviour.SHOOT in race + road and not kit.forward:
        warnings.append("It has a Shoot behaviour but no forward weapon, so it will Pass instead.")
    if kit.gunnery and not (kit.forward or kit.rear or kit.missiles):
        warnings.append("Its dice to Shoot do nothing without a weapon.")
    if kit.loner and kit.draft:
        warnings.append("A Loner gains nothing from drafting, whatever else it has.")
    if penalty:
        warnings.append(f"It is {overweight} over its free weight, which costs {penalty} Speed.")
    return Build(
        weight=weight,
        free_weight=free_weight,
        speed_penalty=penalty,
        speed=car.speed - penalty,
        hull=max(car.size + rules.cars.hull_over_size + kit.hull, 1),
        bonus_dice=min(max(points + kit.bonus_dice, 0), MOST_BONUS_DICE),
        cost=max(_cost_of_points(points, rules) + sum(items[each].cost for each in ids), 0),
        race=race,
        road=road,
        kit=kit,
        uses={each: item.uses * ids.count(each) for each, item in items.items() if item.uses},
        warnings=tuple(warnings),
    )
