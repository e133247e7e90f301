"""R20, R22 and R27: the schemas of the cards: manoeuvres, prizes and the ways at a fork."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from racetui.dice.d6 import dice_in_words
from racetui.engine.prompts import counted
from racetui.games.car.schema.field_types import Amount, Modifier, OnFaces
from racetui.games.car.schema.gear import Shape
from racetui.games.car.schema.lanes import Direction
from racetui.schema import FileModel, Id, Name, Word, listed


class ManoeuvreCall(Word):
    """The call that a manoeuvre goes with.

    One for `pass` goes with any line, wide included. One for Bash or Shoot skips the Passing roll.
    """

    HOLD = "hold"
    PASS = "pass"
    INSIDE = "inside"
    OUTSIDE = "outside"
    BASH = "bash"
    SHOOT = "shoot"


_LINES = {ManoeuvreCall.INSIDE: Direction.INSIDE, ManoeuvreCall.OUTSIDE: Direction.OUTSIDE}
_PASSES = (ManoeuvreCall.PASS, *_LINES)


class Attribute(Word):
    """An attribute that a manoeuvre can depend on."""

    SPEED = "speed"
    TECH = "tech"


class Manoeuvre(FileModel):
    """R20: a special move in a car's hand. Its description is generated from its effects."""

    name: Name
    call: ManoeuvreCall
    on: Shape | None = None

    # With a pass
    boost: Amount = 0
    feint: bool = False
    ignores_lengths: bool = False
    second_car: Amount = 0

    # With Hold
    block: Amount = 0
    tow: Amount = 0

    run: Amount = 0
    """More dice for a Bash or a shot, as if it had won a Passing roll (R7)."""
    lengths: Amount = 0
    """Gained at once with Hold, or by a Bash or a shot that takes the spot."""

    becomes: Id | None = None
    """The manoeuvre that comes back in its place, once it has been played."""

    # Who holds it
    sizes: OnFaces = ()
    best_at: Attribute | None = None
    with_weapon: bool = False
    with_items: Annotated[tuple[Id, ...], Field(max_length=500), listed] = ()

    @model_validator(mode="after")
    def _effects_suit_the_call(self) -> Self:
        passing = self.boost or self.feint or self.ignores_lengths or self.second_car
        if passing and self.call not in _PASSES:
            raise ValueError("an effect on your own Passing roll needs a call that passes")
        if (self.block or self.tow) and self.call is not ManoeuvreCall.HOLD:
            raise ValueError('"block" and "tow" need call = "hold"')
        if self.run and self.call not in (ManoeuvreCall.BASH, ManoeuvreCall.SHOOT):
            raise ValueError('"run" needs call = "bash" or "shoot"')
        if self.lengths and self.call in _PASSES:
            raise ValueError('"lengths" needs call = "hold", "bash" or "shoot"')
        return self

    @property
    def line(self) -> Direction | None:
        """The side that it takes, if it is for one side only."""
        return _LINES.get(self.call)

    def card(self) -> str:
        """When it can be played, and what it does."""
        where = f" on a {self.on}" if self.on else ""
        return f"{self.call.title()}{where}: {self.effects()}."

    def effects(self) -> str:
        if_ahead = "" if self.call is ManoeuvreCall.HOLD else " if it wins"
        effects = {
            "no Passing roll": self.call in (ManoeuvreCall.BASH, ManoeuvreCall.SHOOT),
            f"+{dice_in_words(self.run)}": self.run,
            f"+{self.boost} auto": self.boost,
            "the rival's Bonus Dice count for nothing": self.feint,
            "the rival's lengths do not count": self.ignores_lengths,
            f"win by {self.second_car} to take two cars": self.second_car,
            f"+{self.block} auto against all but wide passes": self.block,
            f"+{counted(self.lengths, 'length')}{if_ahead}": self.lengths,
            f"take {self.tow} dice and all lengths off the rival": self.tow,
        }
        return "; ".join(text for text, applies in effects.items() if applies) or "no effect"


class Prize(FileModel):
    """R22: what a car may take at a checkpoint, and keeps to the flag."""

    name: Name
    savvy: Amount = 0
    tech: Amount = 0
    speed: Amount = 0
    tank: Amount = 0
    """Bonus Dice, and room for them."""
    manoeuvre: Id | None = None


class Fork(FileModel):
    """R27: one of the ways at a fork. Its description is generated from its effects."""

    name: Name
    sections: Modifier = 0
    control: Amount = 0
    mend: Amount = 0
    lengths: Modifier = 0

    def card(self) -> str:
        further = "further" if self.sections > 0 else "nearer"
        effects = {
            f"{counted(abs(self.sections), 'section')} {further}": self.sections,
            f"Control {self.control}": self.control,
            f"mend {self.mend} hull": self.mend,
            f"{self.lengths:+} {'length' if abs(self.lengths) == 1 else 'lengths'}": self.lengths,
        }
        return ", ".join(text for text, applies in effects.items() if applies) or "no change"
