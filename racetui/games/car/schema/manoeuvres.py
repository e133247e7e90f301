"""R20, R22 and R27: the schemas of the cards: manoeuvres, prizes and the ways at a fork."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from racetui.dice.d6 import dice_in_words
from racetui.engine.prompts import counted
from racetui.games.car.schema.field_types import Amount, Modifier, OnFaces
from racetui.games.car.schema.gear import Shape
from racetui.games.car.schema.lanes import Direction
from racetui.schema import FileModel, Id, Name, Prose, Word, listed


class ManoeuvreCall(Word):
    """The call that a manoeuvre goes with.

    One for `pass` goes by on either side. One for Bash or Shoot skips the Passing roll.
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
    """R20: a special move in a car's hand. Its full description is generated from its effects."""

    name: Name
    blurb: Prose = ""
    call: ManoeuvreCall
    on: Shape | None = None

    # With a pass
    boost: Amount = 0
    feint: bool = False
    ignores_lengths: bool = False
    second_car: Amount = 0

    run: Amount = 0
    """More dice for a Bash or a shot, as if it had won a Passing roll (R7)."""

    # With any call
    block: Amount = 0
    tow: Amount = 0
    lengths: Amount = 0
    """Gained at once with Hold, and otherwise by taking the spot."""
    ignores_limit: bool = False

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
        if self.run and not self.strikes_at_once:
            raise ValueError('"run" needs call = "bash" or "shoot"')
        return self

    @property
    def line(self) -> Direction | None:
        """The side that it takes, if it is for one side only."""
        return _LINES.get(self.call)

    @property
    def strikes_at_once(self) -> bool:
        """Whether it is a Bash or a shot, which needs no Passing roll."""
        return self.call in (ManoeuvreCall.BASH, ManoeuvreCall.SHOOT)

    def card(self) -> str:
        """What it does, and where it can be played."""
        return self.effects() + (f". On a {self.on} only." if self.on else ".")

    def effects(self) -> str:
        move = "Pass" if self.call in _PASSES else self.call.title()
        effects = {
            move + " at once" * self.strikes_at_once + f" +{self.boost}" * bool(self.boost): True,
            f"+{dice_in_words(self.run)}": self.run,
            "maybe two cars": self.second_car,
            "wasting the rival's dice": self.feint,
            "through any lead": self.ignores_lengths,
            f"+{self.block} against attacks": self.block,
            f"gain {counted(self.lengths, 'length')}": self.lengths,
            f"steal {dice_in_words(self.tow)} and any lead": self.tow,
            "no skid for speed": self.ignores_limit,
        }
        return ", ".join(text for text, applies in effects.items() if applies)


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
            "rough going": self.control,
            f"mend {self.mend} hull": self.mend,
            f"{self.lengths:+} {'length' if abs(self.lengths) == 1 else 'lengths'}": self.lengths,
        }
        return ", ".join(text for text, applies in effects.items() if applies) or "no change"
