"""The schema of `data/rules-2.toml`, and the set-up of a race under it."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from racetui.dice.d6 import FACES, dice_in_words
from racetui.engine.prompts import counted
from racetui.games.car.choices import Direction
from racetui.games.car.edition2.perk_schema import Perk
from racetui.games.car.schema.field_types import Amount, Modifier, OnFaces, Positive, check_table
from racetui.games.car.schema.gear import NO_EFFECT, Shape
from racetui.games.car.schema.rules import BehaviourTable, NpcRules, RaceRules
from racetui.games.car.schema.setup import RaceSetup
from racetui.schema import FileModel, Id, Name, Word, listed, number

Percent = Annotated[int, Field(ge=0, le=100), number]


class PlanRules(FileModel):
    """R18 and R23: what a plan may stake, and when its car is asked anything more."""

    stakes: Annotated[tuple[Positive, ...], Field(max_length=6)]
    most_staked: Positive
    easing_dice: Amount
    ask_to_save_hull: Percent
    ask_to_save_car: Percent
    ask_to_press_on: Percent


class LengthRules(FileModel):
    """R19: the lengths that each feat earns, and the most that a car can have."""

    most: Amount
    push_successes: Positive
    ahead_of_a_hold: Amount
    overtake: Amount
    wide: Amount


class SectionRules(FileModel):
    """R21: what a section's shape and width make of it."""

    hairpin_lanes: Amount
    hairpin_limit: Amount
    bend_limit: Amount
    too_fast_control: Amount
    open_lanes: Amount
    open_draft: Amount


class CheckpointRules(FileModel):
    """R22: the sections between checkpoints, and the prizes at each."""

    every: Positive
    prizes: Annotated[int, Field(ge=0, le=3), number]
    eliminates: bool = False


class GrudgeRules(FileModel):
    """R25: the dice that a grudge adds to a Passing roll."""

    dice: Amount = 0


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


class JourneyRules(FileModel):
    """R26: the sections to the destination of a road that gives none, before its patience."""

    distance: Positive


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


class ManoeuvreTable(FileModel):
    """B5: which of the manoeuvres that suit its call an NPC plays."""

    first: OnFaces
    second: OnFaces
    save: OnFaces

    @model_validator(mode="after")
    def _covers_the_die(self) -> Self:
        check_table(dict(self))
        return self


class NpcRules2(NpcRules):
    """The NPC rules, with the tables of B5 to B11."""

    push: OnFaces
    manoeuvre: ManoeuvreTable
    prize: BehaviourTable
    fork: BehaviourTable
    order: BehaviourTable
    hunt: OnFaces
    chase_dice: Amount


class RaceRules2(RaceRules):
    """Every number of edition 2, with any house rules laid over them."""

    npc: NpcRules2
    plans: PlanRules
    lengths: LengthRules
    sections: SectionRules
    checkpoints: CheckpointRules
    manoeuvres: Annotated[dict[Id, Manoeuvre], Field(max_length=60)]
    prizes: dict[Id, Prize]
    journey: JourneyRules
    forks: Annotated[dict[Id, Fork], Field(max_length=6)]
    perks: Annotated[tuple[Perk, ...], Field(max_length=200)] = ()
    grudges: GrudgeRules = GrudgeRules()

    @model_validator(mode="after")
    def _prizes_can_be_drawn(self) -> Self:
        if len(self.prizes) != len(FACES):
            raise ValueError("a d6 picks each prize, so there must be six: change one, add none")
        for prize in self.prizes.values():
            if prize.manoeuvre and prize.manoeuvre not in self.manoeuvres:
                raise ValueError(f'{prize.name} gives "{prize.manoeuvre}", which is no manoeuvre')
        return self

    @model_validator(mode="after")
    def _upgrades_exist(self) -> Self:
        for card in self.manoeuvres.values():
            if card.becomes and card.becomes not in self.manoeuvres:
                raise ValueError(f'{card.name} becomes "{card.becomes}", which is no manoeuvre')
        return self

    def item_card(self, item_id: str) -> str:
        """All that an item does: its own effects, its perks, and the manoeuvres that it gives."""
        own = self.item(item_id).card().replace("each lap", "each checkpoint")
        cards = (each for each in self.manoeuvres.values() if item_id in each.with_items)
        more = [perk.card() for perk in self.perks if perk.item == item_id]
        more += [f"Manoeuvre {card.name}. {card.card()}" for card in cards]
        return " ".join(more if more and own == NO_EFFECT else [own, *more])

    def prize_card(self, prize_id: str) -> str:
        """What a prize gives."""
        prize = self.prizes[prize_id]
        gains = {"Savvy": prize.savvy, "Tech": prize.tech, "Speed": prize.speed}
        told = [f"+{amount} {name}" for name, amount in gains.items() if amount]
        if prize.manoeuvre:
            told.append(f"a {self.manoeuvres[prize.manoeuvre].name} for your hand")
        if prize.tank:
            told.append(f"+{prize.tank} dice and room for them")
        return ", ".join(told) or "nothing"


class RaceSetup2(RaceSetup):
    """All that is fixed before a race of edition 2 starts."""

    rules: RaceRules2
