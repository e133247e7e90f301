"""R24: the schema of a perk, which is what an item does when something happens."""

from typing import Self

from pydantic import model_validator

from racetui.dice.d6 import dice_in_words
from racetui.engine.prompts import counted
from racetui.games.car.schema.field_types import Amount
from racetui.schema import FileModel, Id, Word


class Trigger(Word):
    """What a car does, or suffers, that sets a perk off."""

    START = "start"
    CHECKPOINT = "checkpoint"
    HOLD = "hold"
    MANOEUVRE = "manoeuvre"
    LENGTHS = "lengths"
    OVERTAKE = "overtake"
    DEFENCE = "defence"
    HIT = "hit"
    BASH = "bash"
    DAMAGE = "damage"


class Tally(Word):
    """What a perk counts, for one more die each on the car's own pass."""

    LENGTHS = "lengths"
    PLAYED = "played"
    DAMAGE = "damage"
    RIVAL_DAMAGE = "rival-damage"
    CARS_AHEAD = "cars-ahead"


_WHEN = {
    Trigger.START: "At the start",
    Trigger.CHECKPOINT: "At each checkpoint",
    Trigger.HOLD: "When you Hold",
    Trigger.MANOEUVRE: "When you play a manoeuvre",
    Trigger.LENGTHS: "When you gain lengths",
    Trigger.OVERTAKE: "When you overtake",
    Trigger.DEFENCE: "When you stop a pass",
    Trigger.HIT: "When your shot hits",
    Trigger.BASH: "When you win a Bash",
    Trigger.DAMAGE: "When you lose hull",
}
_PER = {
    Tally.LENGTHS: "length that you have",
    Tally.PLAYED: "manoeuvre that you have already played",
    Tally.DAMAGE: "hull that you have lost",
    Tally.RIVAL_DAMAGE: "hull that the rival has lost",
    Tally.CARS_AHEAD: "car beyond the one that you pass",
}


class Perk(FileModel):
    """R24: a perk of the cars that carry `item`. Its text is written from its effects.

    It either pays out `when` something happens, or adds a die to a pass `per` something.
    """

    item: Id
    when: Trigger | None = None
    per: Tally | None = None

    dice: Amount = 0
    drain: Amount = 0
    """Bonus Dice that the other car loses."""
    lengths: Amount = 0
    regain: Amount = 0
    """Played manoeuvres that come back, the earliest first."""
    mend: Amount = 0
    reload: Amount = 0
    savvy: Amount = 0
    tech: Amount = 0
    speed: Amount = 0

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if bool(self.when) == bool(self.per) or bool(self.when) != bool(self.effects()):
            raise ValueError('a perk has either "when" and some effects, or "per" alone')
        if self.lengths and self.when in (Trigger.HOLD, Trigger.MANOEUVRE):
            raise ValueError("lengths that come with a plan belong to a manoeuvre, not to a perk")
        return self

    def card(self) -> str:
        """When it works, and what it does."""
        if self.per:
            return f"+1 die when passing, for each {_PER[self.per]}."
        assert self.when is not None
        return f"{_WHEN[self.when]}: {self.effects()}."

    def effects(self) -> str:
        effects = {
            f"+{dice_in_words(self.dice)}": self.dice,
            f"the rival loses {dice_in_words(self.drain)}": self.drain,
            f"+{counted(self.lengths, 'length')}": self.lengths,
            f"take back {counted(self.regain, 'played manoeuvre')}": self.regain,
            f"mend {self.mend} hull": self.mend,
            f"+{counted(self.reload, 'use')} of each limited item": self.reload,
            f"+{self.savvy} Passing": self.savvy,
            f"+{self.tech} Curves": self.tech,
            f"+{self.speed} Straights": self.speed,
        }
        return ", ".join(text for text, applies in effects.items() if applies)
