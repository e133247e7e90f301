"""R12: gear and signatures, which are data built from a small set of effects."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from pydantic import model_validator

from racetui.games.car.schema.field_types import Amount, Modifier
from racetui.schema import FileModel, Name, Prose, Word


class Shape(Word):
    """Whether a section is a straight or a curve."""

    STRAIGHT = "straight"
    CURVE = "curve"


class Mount(Word):
    """Where a weapon can reach."""

    FORWARD = "forward"
    REAR = "rear"
    MISSILE = "missile"


NO_EFFECT = "No effect."

_CARD_LINES = {
    "passing": "{dice} when passing",
    "blocking": "{dice} when being passed",
    "straights": "{dice} on Passing rolls on a straight",
    "curves": "{dice} on Passing rolls on a curve",
    "outside": "{dice} on Passing rolls on the outside",
    "pressing": "{dice} when pressing on",
    "start": "{dice} on the start roll",
    "gunnery": "{dice} to Shoot",
    "armour": "{dice} when shot at",
    "bash": "{dice} in a Bash",
    "control": "{dice} on Control rolls",
    "hazards": "{dice} on Control rolls for hazards",
    "draft": "{amount} to the Bonus Dice from drafting",
    "lap": "{amount} to the Bonus Dice from each lap",
    "hull": "{amount} hull",
    "bonus_dice": "{amount} to starting and most Bonus Dice",
}
"""The effects that are always at work, and how a card tells each."""


class Item(FileModel):
    """A piece of gear or a signature. Its description is generated from its effects."""

    name: Name
    blurb: Prose = ""
    weight: Amount = 0
    cost: Modifier = 0
    uses: Amount = 0
    """0 for no limit."""

    weapon: Mount | None = None
    dice: Modifier = 0
    drop: Amount = 0
    boost: Amount = 0
    boost_on: Shape | None = None
    loner: bool = False

    passing: Modifier = 0
    blocking: Modifier = 0
    straights: Modifier = 0
    curves: Modifier = 0
    outside: Modifier = 0
    pressing: Modifier = 0
    start: Modifier = 0
    gunnery: Modifier = 0
    armour: Modifier = 0
    bash: Modifier = 0
    control: Modifier = 0
    hazards: Modifier = 0
    draft: Modifier = 0
    lap: Modifier = 0
    hull: Modifier = 0
    bonus_dice: Modifier = 0

    @model_validator(mode="after")
    def _effects_fit_together(self) -> Self:
        if self.dice and not self.weapon:
            raise ValueError('"dice" belongs to a weapon: add weapon = "forward", or leave it out')
        if self.boost_on and not self.boost:
            raise ValueError('"boost_on" needs a "boost"')
        if self.uses and not (self.weapon or self.drop or self.boost):
            raise ValueError('only a weapon, a drop or a boost can have "uses"')
        return self

    def card(self) -> str:
        """What the item does."""
        lines = []
        if self.weapon:
            kind = "Missile" if self.weapon is Mount.MISSILE else f"{self.weapon.title()} weapon"
            lines.append(f"{kind}, {_signed_dice(self.dice)}")
        if self.drop:
            lines.append(f"Dropped on a normal passer: Control {self.drop}, or its attempt ends")
        if self.boost:
            where = f" on a {self.boost_on}" if self.boost_on else ""
            plural = "es" if self.boost > 1 else ""
            lines.append(f"+{self.boost} Auto Success{plural} on one Passing roll{where}")
        if self.uses:
            lines.append("1 use" if self.uses == 1 else f"{self.uses} uses")
        if self.loner:
            lines.append("Gains nothing from drafting. No penalty on wide passes")
        for effect, line in _CARD_LINES.items():
            if amount := getattr(self, effect):
                lines.append(line.format(dice=_signed_dice(amount), amount=f"{amount:+}"))
        return " ".join(f"{line}." for line in lines) or NO_EFFECT


def _signed_dice(amount: int) -> str:
    return f"{amount:+} {'die' if abs(amount) == 1 else 'dice'}"


@dataclass(frozen=True, slots=True)
class Kit:
    """All of a car's items, added up. Those that it chooses to use are listed strongest first."""

    forward: tuple[str, ...] = ()
    rear: tuple[str, ...] = ()
    missiles: tuple[str, ...] = ()
    drops: tuple[str, ...] = ()
    boosts: tuple[str, ...] = ()
    loner: bool = False
    passing: int = 0
    blocking: int = 0
    straights: int = 0
    curves: int = 0
    outside: int = 0
    pressing: int = 0
    start: int = 0
    gunnery: int = 0
    armour: int = 0
    bash: int = 0
    control: int = 0
    hazards: int = 0
    draft: int = 0
    lap: int = 0
    hull: int = 0
    bonus_dice: int = 0


def kit_of(ids: Sequence[str], items: Mapping[str, Item]) -> Kit:
    """Adds up these items. One that is carried twice counts twice."""
    return _add_up(tuple((each, items[each]) for each in ids))


@lru_cache(maxsize=256)
def _add_up(items: tuple[tuple[str, Item], ...]) -> Kit:
    carried = dict(items)

    def weapons(mount: Mount) -> tuple[str, ...]:
        mounted = [each for each, item in carried.items() if item.weapon is mount]
        return tuple(sorted(mounted, key=lambda each: -carried[each].dice))

    def strongest(effect: str) -> tuple[str, ...]:
        having = [each for each, item in carried.items() if getattr(item, effect)]
        return tuple(sorted(having, key=lambda each: -getattr(carried[each], effect)))

    return Kit(
        weapons(Mount.FORWARD),
        weapons(Mount.REAR),
        weapons(Mount.MISSILE),
        strongest("drop"),
        strongest("boost"),
        any(item.loner for item in carried.values()),
        **{effect: sum(getattr(item, effect) for _, item in items) for effect in _CARD_LINES},
    )
