"""The oracle's record of a game on a table. These models are stored, so do not rename fields."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field

from racetui.dice.d6 import FACES
from racetui.engine.lineup import LETTERS, Side
from racetui.games.car.choices import Call, Direction
from racetui.games.car.schema.cars import Behaviours, CarSheet, build_of
from racetui.games.car.schema.field_types import MOST_BONUS_DICE
from racetui.games.car.schema.gear import Item, Kit, kit_of
from racetui.games.car.schema.rules import NpcRules, PositionTable, RaceRules

MOST_SECTIONS = 999
MOST_RATING = 12

_Face = Annotated[int, Field(ge=0, le=6)]
_Count = Annotated[int, Field(ge=0, le=MOST_BONUS_DICE)]
_Rating = Annotated[int, Field(ge=0, le=MOST_RATING)]


class Attribute(StrEnum):
    """The attribute that gives a car its Auto Successes on a curve."""

    SAVVY = "savvy"
    TECH = "tech"
    SPEED = "speed"


@dataclass(slots=True)
class Book:
    """The numbers that the NPC rules take from the player's rulebook. A range is 1 to its number.

    B2 holds up to `hold`, passes up to `normal`, and goes wide above that.
    """

    usual: _Face = 2
    hold: _Face = 2
    normal: _Face = 5
    press_on: _Face = 3
    all_out_at_the_end: bool = True
    curve_autos: Attribute = Attribute.TECH
    draft: _Rating = 2
    lap: _Rating = 3
    cap_dice: bool = True

    def over(self, rules: NpcRules) -> NpcRules:
        """`rules` with this book in place of B1 to B3. N1 to N10 stay as they are."""
        normal = max(self.normal, self.hold)
        position = PositionTable(
            hold=FACES[: self.hold], normal=FACES[self.hold : normal], wide=FACES[normal:]
        )
        ours = {"usual": FACES[: self.usual], "press_on": FACES[: self.press_on]}
        return rules.model_copy(
            update={**ours, "position": position, "all_out_at_the_end": self.all_out_at_the_end}
        )


@dataclass(slots=True)
class Piece:
    """A car on the table. A player counts their own dice and uses, so only an NPC's are kept."""

    who: Annotated[str, Field(pattern="^[A-Z]$")]
    name: str
    savvy: _Rating
    tech: _Rating
    speed: _Rating
    dice: _Count
    most_dice: _Count
    race: Behaviours
    road: Behaviours
    is_player: bool = False
    loner: bool = False
    side: Side = Side.PURSUER
    gear: dict[str, Item] = field(default_factory=dict)
    uses: dict[str, _Count] = field(default_factory=dict)
    call: Call | None = None
    weapon: str = ""
    """What a special challenge will be fired with."""
    wrecked: bool = False

    @classmethod
    def of(cls, who: str, name: str, sheet: CarSheet, rules: RaceRules) -> Self:
        """A car from its file, with only the gear that an NPC rule decides about."""
        build = build_of(sheet, rules)
        piece = cls(
            *(who, name, sheet.savvy, sheet.tech, build.speed, build.bonus_dice, build.bonus_dice),
            *(build.race, build.road),
            loner=build.kit.loner,
        )
        for item_id in sheet.gear + sheet.signatures:
            if needs_deciding(rules.item(item_id)):
                piece.fit(item_id, rules.item(item_id))
        return piece

    @property
    def kit(self) -> Kit:
        """Its items that are not used up."""
        return kit_of([each for each in self.gear if self.uses.get(each, 1)], self.gear)

    def fit(self, item_id: str, item: Item) -> None:
        """Adds an item. A second of the same kind adds its uses to the first's."""
        if held := self.gear.get(item_id):
            item = held.model_copy(update={"uses": min(held.uses + item.uses, MOST_RATING)})
        self.gear[item_id] = item
        if item.uses:
            self.uses[item_id] = item.uses

    def use(self, item_id: str) -> None:
        if self.uses.get(item_id):
            self.uses[item_id] -= 1

    def refit(self) -> None:
        self.dice, self.call, self.wrecked = self.most_dice, None, False
        self.uses = {each: item.uses for each, item in self.gear.items() if item.uses}


def needs_deciding(item: Item) -> bool:
    return bool(item.weapon or item.drop or item.boost)


class Step(StrEnum):
    """What the oracle is waiting to be told."""

    READY = "ready"
    CALLS = "calls"
    DROP = "drop"
    TOTAL = "total"
    WINNER = "winner"
    FIGHT = "fight"
    DROP_BACK = "drop-back"

    @property
    def is_contest(self) -> bool:
        return self not in (Step.READY, Step.CALLS)


@dataclass(slots=True)
class Contest:
    """A pass or a fight in progress. The extras are the player's changes to N2's A and D."""

    attacker: str
    defender: str
    wide: bool = False
    side: Direction = Direction.INSIDE
    extra_auto: int = 0
    extra_dice: int = 0
    committed: _Count = 0
    """The Bonus Dice of whichever car rolls next."""


@dataclass(slots=True)
class Table:
    """The game on the table: its cars from the front, wrecks included, and how far it has got.

    `to_go` counts the present section.
    """

    cars: Annotated[list[Piece], Field(max_length=len(LETTERS))]
    seed: int
    on_road: bool = False
    length: Annotated[int, Field(ge=1, le=MOST_SECTIONS)] = 12
    lap_length: Annotated[int, Field(ge=1, le=MOST_SECTIONS)] = 4
    to_go: Annotated[int, Field(ge=1, le=MOST_SECTIONS)] = 12
    turn: Annotated[int, Field(ge=0)] = 0
    on_curve: bool = True
    step: Step = Step.READY
    contest: Contest | None = None
    is_calling: bool = False
    """The Challenges have been made, and the Passing phase has not begun."""
    queue: list[str] = field(default_factory=list)
    """The cars whose calls are still to be settled."""
    throws: int = 0
    """How many rolls have been made. With the seed it addresses the next, so undo repeats it."""

    def __post_init__(self) -> None:
        letters = [car.who for car in self.cars]
        running = {car.who for car in self.pack}
        named = [self.contest.attacker, self.contest.defender] if self.contest else []
        if len(set(letters)) < len(letters) or not running >= {*named, *self.queue}:
            raise ValueError("a letter must belong to one car, which is running if it is to act")
        if self.step.is_contest != bool(self.contest):
            raise ValueError("the step and the contest do not go together")

    @property
    def pack(self) -> list[Piece]:
        return [car for car in self.cars if not car.wrecked]

    @property
    def sections_left(self) -> int | None:
        """N5's count, which the Road does not have."""
        return None if self.on_road else self.to_go

    @property
    def is_last_section(self) -> bool:
        return self.sections_left == 1

    def car(self, who: str) -> Piece:
        return next(car for car in self.cars if car.who == who)

    def free_letter(self) -> str | None:
        return next((who for who in LETTERS if all(car.who != who for car in self.cars)), None)

    def behaviours(self, car: Piece) -> Behaviours:
        return car.road if self.on_road else car.race

    def are_rivals(self, car: Piece, other: Piece) -> bool:
        return not self.on_road or car.side is not other.side

    def ahead_of(self, car: Piece) -> list[Piece]:
        """The cars in front, nearest first."""
        return self.pack[: self.pack.index(car)][::-1]

    def behind(self, car: Piece) -> list[Piece]:
        return self.pack[self.pack.index(car) + 1 :]

    def rival_among(self, car: Piece, others: list[Piece]) -> Piece | None:
        return next((other for other in others if self.are_rivals(car, other)), None)

    def move(self, car: Piece, spots_back: int) -> None:
        """Moves a running car through the pack, as far as there are cars. Wrecks stay behind."""
        pack = self.pack
        spot = max(pack.index(car) + spots_back, 0)
        pack.remove(car)
        pack.insert(spot, car)
        self.cars = pack + [each for each in self.cars if each.wrecked]

    def take_spot(self, car: Piece, other: Piece) -> None:
        """Puts a car just past another, in whichever direction that one lies."""
        self.move(car, self.pack.index(other) - self.pack.index(car))

    def restart(self) -> None:
        """Back to the grid, with the same cars in their present order."""
        for car in self.cars:
            car.refit()
        self.to_go, self.turn, self.on_curve = self.length, 0, not self.on_road
        self.step, self.contest, self.queue, self.is_calling = Step.READY, None, [], False
