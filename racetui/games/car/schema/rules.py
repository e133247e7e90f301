"""The schema of the rules files in `data/`, which hold every number of the car game."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from racetui.games.car.schema.field_types import (
    Amount,
    Modifier,
    OnFaces,
    OnTotals,
    Positive,
    check_table,
)
from racetui.games.car.schema.gear import NO_EFFECT, Item
from racetui.games.car.schema.manoeuvres import Fork, Manoeuvre, Prize
from racetui.games.car.schema.perks import Perk
from racetui.schema import FileModel, Id, number


class Switches(FileModel):
    """The optional rules, which change how the game works where the others change a number."""

    hits_cost_speed: bool
    cap_bonus_dice: bool
    bonus_dice_lost_on: OnFaces
    plans: bool
    lengths: bool
    manoeuvres: bool
    limits: bool
    checkpoints: bool
    destination: bool

    @property
    def declares_attacks(self) -> bool:
        """R17: whether a passer says with its call that it will Bash or Shoot."""
        return self.plans or self.manoeuvres


class CarRules(FileModel):
    """R1: what a car's attributes, size and weight come to."""

    standard_points: Annotated[int, Field(ge=3, le=18), number]
    point_cost: Positive
    hull_over_size: Amount
    free_weight_per_size: Amount
    weight_per_speed: Positive
    crippled_penalty: Amount


class DiceRules(FileModel):
    """R2 and R3: the faces that succeed, and the Bonus Dice from drafting (R5) and laps (R8)."""

    success: Annotated[OnFaces, Field(min_length=1)]
    draft: Amount
    lap: Amount


class EventRules(FileModel):
    """R6: the totals of 2d6 that bring each event, and what each event does."""

    blowout: OnTotals
    too_close: OnTotals
    engine_trouble: OnTotals
    reserve: OnTotals
    opening: OnTotals
    free_pass: OnTotals
    second_wind: OnTotals
    blowout_control: Positive
    too_close_control: Positive
    engine_trouble_dice: Amount
    second_wind_dice: Amount

    def table(self) -> dict[str, tuple[int, ...]]:
        """The totals of each event."""
        return {name: totals for name, totals in vars(self).items() if isinstance(totals, tuple)}

    @model_validator(mode="after")
    def _one_event_to_a_total(self) -> Self:
        check_table(self.table(), whole=())
        return self


class PassingRules(FileModel):
    """R7: the modifiers and margins of a Passing roll."""

    inside_dice: Amount
    wide_penalty: Amount
    press_on_penalty: Amount
    fall_back_margin: Positive
    most_run: Amount


class MomentumRules(FileModel):
    """R16: the Bonus Dice that each feat earns."""

    outside: Amount
    wide: Amount
    shot: Amount
    bash: Amount
    shaken: Amount


class ShootRules(FileModel):
    """R9: a shot's damage, and the range of Missiles (R5)."""

    harmless_margin: Amount
    most_damage: Amount
    missiles_nearest: Positive
    missiles_furthest: Positive

    @model_validator(mode="after")
    def _range_runs_forward(self) -> Self:
        if self.missiles_nearest > self.missiles_furthest:
            raise ValueError("missiles_nearest cannot be more than missiles_furthest")
        return self


class BashRules(FileModel):
    """R10: a Bash's dice, its damage and the Control that follows it."""

    even_size: Amount
    attacker_dice: Amount
    damage_margin: Positive
    damage: Amount
    most_control: Amount
    edge_control: Amount


class ControlRules(FileModel):
    """R11: the dice of a Control roll, and what falling short costs."""

    dice: Modifier
    curve_penalty: Amount
    spin_short_by: Positive
    wreck_short_by: Positive
    skid_spots: Amount
    spin_spots: Amount
    spin_damage: Amount
    behind_wreck: Amount
    wreck_severity: Amount


class RoadRules(FileModel):
    """R13 to R15: the sections, refills and clock of the Road."""

    curve: OnFaces
    sections_per_refill: Positive
    drop_back_dice: Modifier
    patience: Modifier


class PlanRules(FileModel):
    """R17 and R18: what a plan may stake, and what a leader that Holds takes."""

    stakes: Annotated[tuple[Positive, ...], Field(max_length=6)]
    most_staked: Positive
    easing_dice: Amount


class LengthRules(FileModel):
    """R19: the lengths that each feat earns, and the most that a car can have."""

    most: Amount
    push_successes: Positive
    ahead_of_a_hold: Amount
    overtake: Amount


class SectionRules(FileModel):
    """R21: the limits of curves, and the Control that a car takes for going over one."""

    hairpin_lanes: Amount
    hairpin_limit: Amount
    bend_limit: Amount
    too_fast_control: Amount
    dice_per_control: Positive
    push_pace: Amount


class CheckpointRules(FileModel):
    """R22: the sections between checkpoints, and the prizes at each."""

    every: Positive
    prizes: Annotated[int, Field(ge=0, le=3), number]
    eliminates: bool = False


class GrudgeRules(FileModel):
    """R25: the dice that a grudge adds to a Passing roll."""

    dice: Amount = 0


class JourneyRules(FileModel):
    """R26: the length of a road that gives none, and what a pursuer in front costs."""

    distance: Positive
    scrap_faces: Amount
    scrap_damage: Amount


class DieTable(FileModel):
    """A table whose fields share out the faces of a d6."""

    @model_validator(mode="after")
    def _covers_the_die(self) -> Self:
        check_table(dict(self))
        return self


class ManoeuvreTable(DieTable):
    """B5: which of the manoeuvres that suit its call an NPC plays."""

    first: OnFaces
    second: OnFaces
    save: OnFaces


class BehaviourTable(DieTable):
    """N3 and N4: the faces of a d6 that pick the first, second or third of three."""

    primary: OnFaces
    secondary: OnFaces
    tertiary: OnFaces

    def chances(self) -> list[float]:
        return [len(faces) / 6 for faces in (self.primary, self.secondary, self.tertiary)]


class PositionTable(DieTable):
    """N10 and B2: the faces of a d6 on which an NPC makes each call."""

    hold: OnFaces
    normal: OnFaces
    wide: OnFaces


class NpcRules(FileModel):
    """The die ranges of N1 to N10 and B1 to B11."""

    usual: OnFaces
    thrifty: OnFaces
    expendable: OnFaces
    special: OnFaces
    drop_back_fighter: OnFaces
    drop_back_racer: OnFaces
    change_lane: OnFaces
    inside: OnFaces
    press_on: OnFaces
    all_out_at_the_end: bool
    behaviour: BehaviourTable
    position: PositionTable
    loner_position: PositionTable
    push: OnFaces
    manoeuvre: ManoeuvreTable
    prize: BehaviourTable
    fork: BehaviourTable
    chase_dice: Amount


class RaceRules(FileModel):
    """Every number and item of the car game, with any house rules laid over them."""

    switches: Switches
    cars: CarRules
    dice: DiceRules
    events: EventRules
    passing: PassingRules
    momentum: MomentumRules
    shoot: ShootRules
    bash: BashRules
    control: ControlRules
    road: RoadRules
    npc: NpcRules
    gear: Annotated[dict[Id, Item], Field(max_length=500)]
    signatures: Annotated[dict[Id, Item], Field(max_length=500)]
    plans: PlanRules
    lengths: LengthRules
    sections: SectionRules
    checkpoints: CheckpointRules
    manoeuvres: Annotated[dict[Id, Manoeuvre], Field(max_length=60)]
    prizes: Annotated[dict[Id, Prize], Field(max_length=60)]
    journey: JourneyRules
    forks: Annotated[dict[Id, Fork], Field(max_length=6)]
    perks: Annotated[tuple[Perk, ...], Field(max_length=200)] = ()
    grudges: GrudgeRules = GrudgeRules()

    @model_validator(mode="after")
    def _prizes_exist(self) -> Self:
        for prize in self.prizes.values():
            if prize.manoeuvre and prize.manoeuvre not in self.manoeuvres:
                raise ValueError(f'{prize.name} gives "{prize.manoeuvre}", which is no manoeuvre')
        return self

    @model_validator(mode="after")
    def _ids_are_distinct(self) -> Self:
        if both := [each for each in self.gear if each in self.signatures]:
            raise ValueError(f'"{both[0]}" cannot be both gear and a signature')
        return self

    def item(self, item_id: str) -> Item:
        return self.gear.get(item_id) or self.signatures[item_id]

    def item_card(self, item_id: str) -> str:
        """All that an item does: its own effects, its perks, and the manoeuvres that it gives."""
        own = self.item(item_id).card()
        if self.switches.checkpoints:
            own = own.replace("each lap", "each checkpoint")
        held = self.manoeuvres.values() if self.switches.manoeuvres else ()
        cards = (each for each in held if item_id in each.with_items)
        more = [perk.card() for perk in self.perks if perk.item == item_id]
        more += [f"Manoeuvre {card.name}. {card.card()}" for card in cards]
        return " ".join(more if more and own == NO_EFFECT else [own, *more])

    def prize_card(self, prize_id: str) -> str:
        """What a prize gives."""
        prize = self.prizes[prize_id]
        gains = {"Savvy": prize.savvy, "Tech": prize.tech, "Speed": prize.speed}
        told = [f"+{amount} {name}" for name, amount in gains.items() if amount]
        if prize.manoeuvre:
            card = self.manoeuvres[prize.manoeuvre]
            told.append(card.blurb or card.effects())
        if prize.tank:
            told.append(f"+{prize.tank} dice and room for them")
        return ", ".join(told) or "nothing"

    def items(self) -> dict[str, Item]:
        """Gear and signatures, by id."""
        return {**self.gear, **self.signatures}
