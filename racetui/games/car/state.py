"""The state of a race and of each car in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from functools import cache
from operator import attrgetter

from racetui.dice.d6 import FACES, Faces
from racetui.engine.lineup import Side
from racetui.games.car.schema.cars import Behaviour, Build, CarSheet, build_of
from racetui.games.car.schema.field_types import MOST_BONUS_DICE
from racetui.games.car.schema.gear import Kit, Shape
from racetui.games.car.schema.manoeuvres import Attribute, Prize
from racetui.games.car.schema.rules import NpcRules, RaceRules
from racetui.games.car.schema.setup import Entry, RaceSetup
from racetui.games.car.schema.tracks import Hazard, RoadSheet, Section
from racetui.games.car.view import Status

_BEST_ATTRIBUTE = 6


class Phase(StrEnum):
    """The part of the race, or of a turn, that is being played."""

    START = "Start"
    CHALLENGE = "Challenge"
    PLAN = "Plan"
    EVENTS = "Events"
    PASSING = "Passing"
    MOVE = "Move"
    FINISH = "Finish"


@dataclass(slots=True)
class Car:
    """One car in a race, with all about it that can change.

    `call` is the option taken in this turn's Challenge phase, until it is lost. The car has `acted`
    once that call is resolved or lost. `uses` is what is left of each limited item. `modifier` is
    dice for its next pool only.
    """

    who: str
    name: str
    savvy: int
    tech: int
    speed: int
    size: int
    hull: int
    max_hull: int
    dice: int
    max_dice: int
    items: tuple[str, ...]
    kit: Kit
    uses: dict[str, int]
    behaviours: tuple[Behaviour, ...]
    side: Side | None = None
    status: Status = Status.RUNNING
    lane: int = 1
    call: str = ""
    modifier: int = 0
    grudge: str = ""
    wrecked_by: str = ""
    acted: bool = False
    has_plan: bool = False
    """R17: whether it made a plan this turn, and so is asked nothing more."""
    target: str = ""
    """The car that its call was aimed at, when it was shown."""
    play: str = ""
    """This turn's manoeuvre, or the boost or drop that its plan holds ready."""
    staked: int = 0
    """Bonus Dice that it has paid for, and adds to every roll this turn (R18)."""
    pace: int = 0
    """R21: what it has done this turn that counts against the limit of the next curve."""
    lengths: int = 0
    hand: tuple[str, ...] = ()
    played: tuple[str, ...] = ()
    prizes: tuple[str, ...] = ()

    @property
    def crippled(self) -> bool:
        """R1: at half hull or less."""
        return self.hull * 2 <= self.max_hull

    def is_rival(self, other: "Car") -> bool:
        return self.side is None or self.side is not other.side

    def ready(self, items: Sequence[str]) -> list[str]:
        """Those of these items that are not used up."""
        return [item for item in items if self.uses.get(item, 1)]

    def use(self, item: str) -> None:
        if item in self.uses:
            self.uses[item] -= 1

    def gain_dice(self, dice: int) -> int:
        """R3: takes as many of these Bonus Dice as it can hold, and says how many that was."""
        gained = min(max(dice, 0), self.max_dice - self.dice)
        self.dice += gained
        return gained

    def award(self, prize: Prize) -> None:
        """R22: takes a prize. No attribute goes above 6."""
        self.savvy = min(self.savvy + prize.savvy, _BEST_ATTRIBUTE)
        self.tech = min(self.tech + prize.tech, _BEST_ATTRIBUTE)
        self.speed = min(self.speed + prize.speed, _BEST_ATTRIBUTE)
        self.max_dice = min(self.max_dice + prize.tank, MOST_BONUS_DICE)
        self.gain_dice(prize.tank)
        if prize.manoeuvre:
            self.hand += (prize.manoeuvre,)

    def copy(self) -> "Car":
        twin = Car(*_car_values(self))
        twin.uses = dict(self.uses)
        return twin


_car_values = attrgetter(*(each.name for each in fields(Car)))


def car_for(entry: Entry, rules: RaceRules) -> Car:
    """A car as it comes to the start."""
    sheet, build = entry.car, build_of(entry.car, rules)
    lost_speed = entry.damage if rules.switches.hits_cost_speed else 0
    return Car(
        who=entry.who,
        name=entry.name,
        savvy=sheet.savvy,
        tech=sheet.tech,
        speed=max(build.speed - lost_speed, 1),
        size=sheet.size,
        hull=max(build.hull - (entry.damage - lost_speed), 1),
        max_hull=build.hull,
        dice=build.bonus_dice,
        max_dice=build.bonus_dice if rules.switches.cap_bonus_dice else MOST_BONUS_DICE,
        items=sheet.gear + sheet.signatures,
        kit=build.kit,
        uses={item: max(uses - entry.spent.get(item, 0), 0) for item, uses in build.uses.items()},
        behaviours=build.road if entry.side else build.race,
        side=entry.side,
        status=Status.RESERVE if entry.reserve else Status.RUNNING,
        grudge=entry.grudge,
        hand=hand_of(sheet, build, rules),
    )


def hand_of(sheet: CarSheet, build: Build, rules: RaceRules) -> tuple[str, ...]:
    """R20: the manoeuvres that a car's size, attributes and items give it."""
    if not rules.switches.manoeuvres:
        return ()
    best = Attribute.TECH if sheet.tech > build.speed else Attribute.SPEED
    return tuple(
        card_id
        for card_id, card in rules.manoeuvres.items()
        if sheet.size in card.sizes
        or card.best_at is best
        or (card.with_weapon and build.kit.forward)
        or any(item in card.with_items for item in sheet.gear + sheet.signatures)
    )


@cache
def _wreck(lane: int, severity: int) -> Hazard:
    return Hazard.model_construct(lane=lane, kind="wreck", severity=severity)


class _FromSetup:
    """The parts of a race's set-up that every rule reads. They are no fields, and are not saved.

    They are kept here because reading a pydantic model's field is several times slower.
    """

    rules: RaceRules
    npc_rules: NpcRules
    success: Faces
    """R2: the faces that succeed."""
    spares_bonus_dice: bool
    """Whether a house rule gives back the Bonus Dice that show some faces."""
    section: Section
    """The section that the pack is in. `lanes` and `on_curve` describe it."""
    lanes: int
    on_curve: bool


@dataclass(slots=True)
class Race(_FromSetup):
    """The whole state of a race: the cars, their order and where they are on the track.

    `pack` is the running cars from the front, and `out` the others, best placed first.
    `here` and `ahead` index the track's sections. `to_go` includes the current section, and is 0
    on the Road, where `travelled` counts instead. `wrecks` holds a section and a lane for each
    wreck that lies on a circuit.
    """

    setup: RaceSetup
    cars: dict[str, Car]
    pack: list[str]
    out: list[str] = field(default_factory=list)
    phase: Phase = Phase.START
    turn: int = 0
    here: int = 0
    ahead: int = 0
    to_go: int = 0
    travelled: int = 0
    wrecks: list[tuple[int, int]] = field(default_factory=list)
    prizes: tuple[str, ...] = ()
    """What is on offer at the next checkpoint."""
    beyond: tuple[int, ...] = ()
    """On the Road, the sections that come after `ahead`."""
    to_destination: int = 0
    """R26: on the Road, the sections that are left, this one included."""

    def __post_init__(self) -> None:
        self.rules = rules = self.setup.rules
        self.npc_rules, self.success = rules.npc, rules.dice.success
        self.spares_bonus_dice = rules.switches.bonus_dice_lost_on != FACES
        self._read_section()

    def copy(self) -> "Race":
        cars = {who: car.copy() for who, car in self.cars.items()}
        return Race(
            self.setup,
            cars,
            list(self.pack),
            list(self.out),
            self.phase,
            self.turn,
            self.here,
            self.ahead,
            self.to_go,
            self.travelled,
            list(self.wrecks),
            self.prizes,
            self.beyond,
            self.to_destination,
        )

    # The track

    @property
    def on_road(self) -> bool:
        return not self.to_go

    @property
    def lap(self) -> int:
        """The lap that is being driven, or 0 on the Road."""
        if self.on_road:
            return 0
        return self.setup.laps - (self.to_go - 1) // len(self.setup.track.sections)

    @property
    def clock(self) -> int:
        """R15: a pursuer gives up at the end of this turn on a roll below this."""
        track = self.setup.track
        patience = track.patience if isinstance(track, RoadSheet) else 0
        return self.turn - patience - self.rules.road.patience

    @property
    def sections_left(self) -> int:
        """The sections to the flag or the destination, this one included. 0 if endless."""
        return self.to_go or self.to_destination

    def one_section_on(self) -> "Race":
        """The same cars in the next section, for working out the rolls that wait there."""
        return replace(self, here=self.ahead)

    @property
    def eliminates(self) -> bool:
        """R22: whether the last car at each checkpoint is out."""
        return self.rules.checkpoints.eliminates and not self.on_road

    def to_checkpoint(self, sections_on: int = 0) -> int:
        """R22: the sections to the next checkpoint, this one included. 0 if the end comes first.

        A circuit counts back from the flag, and the Road on from the start.
        """
        if not self.rules.switches.checkpoints:
            return 0
        every = self.rules.checkpoints.every
        if self.on_road:
            to_fork = every - (self.travelled + sections_on) % every
            return 0 if 0 < self.to_destination <= to_fork + sections_on else to_fork
        to_go = self.to_go - sections_on
        return (to_go - 1) % every + 1 if to_go > every else 0

    def to_refill(self) -> int:
        """R8, R13 and R22: the sections until Bonus Dice come back, this one included, or 0."""
        if self.rules.switches.checkpoints:
            return self.to_checkpoint()
        if self.on_road:
            every = self.rules.road.sections_per_refill
            return every - self.travelled % every
        to_the_line = len(self.setup.track.sections) - self.here
        return to_the_line if to_the_line < self.to_go else 0

    def hazards(self, section: int) -> tuple[Hazard, ...]:
        """A section's own hazards, and the wrecks that lie in it."""
        hazards = self.setup.track.sections[section].hazards
        for where, lane in self.wrecks:
            if where == section:
                hazards += (_wreck(lane, self.rules.control.wreck_severity),)
        return hazards

    def go_to(self, to_go: int) -> None:
        """Puts the pack in the section of a circuit from which this many remain."""
        length = len(self.setup.track.sections)
        self.to_go = to_go
        self.enter(-to_go % length, (1 - to_go) % length)

    def enter(self, here: int, ahead: int) -> None:
        """R8: the pack enters a section, and cars in lanes that have ended move inward."""
        self.here, self.ahead = here, ahead
        self._read_section()
        for car in self.cars.values():
            if car.lane > self.lanes:
                car.lane = self.lanes

    def _read_section(self) -> None:
        self.section = section = self.setup.track.sections[self.here]
        self.lanes, self.on_curve = section.lanes, section.shape is Shape.CURVE

    # The pack

    @property
    def decided(self) -> bool:
        """R8 and R15: whether there is nobody left to race against."""
        if self.to_go:
            return len(self.pack) < 2
        return not (self.running(Side.PURSUED) and self.running(Side.PURSUER))

    def running(self, side: Side) -> list[str]:
        return [who for who in self.pack if self.cars[who].side is side]

    def neighbour(self, car: Car, spots_ahead: int) -> Car | None:
        """The car so many spots ahead, or behind if that is negative."""
        spot = self.pack.index(car.who) - spots_ahead
        return self.cars[self.pack[spot]] if 0 <= spot < len(self.pack) else None

    def rival_ahead(self, car: Car) -> Car | None:
        """The nearest car ahead that is not an ally."""
        spot = self.pack.index(car.who)
        while spot:
            spot -= 1
            other = self.cars[self.pack[spot]]
            if car.is_rival(other):
                return other
        return None

    def rival_behind(self, car: Car) -> Car | None:
        behind = (self.cars[who] for who in self.pack[self.pack.index(car.who) + 1 :])
        return next(filter(car.is_rival, behind), None)

    def lengths_between(self, attacker: Car, target: Car) -> int:
        """R19: a car's lengths protect it from behind only."""
        if target.lengths and self.pack.index(target.who) < self.pack.index(attacker.who):
            return target.lengths
        return 0

    def place(self, car: Car, spot: int) -> None:
        """Moves a running car to a spot, counted from 0. The others close up."""
        self.pack.remove(car.who)
        self.pack.insert(spot, car.who)

    def retire(self, car: Car, status: Status) -> None:
        """Takes a car out of the pack. It places ahead of those that left before it."""
        self.pack.remove(car.who)
        self.out.insert(0, car.who)
        car.status, car.call = status, ""

    def join(self, car: Car) -> None:
        """Puts a car on at the back, in lane 1 and with no call."""
        self.out.remove(car.who)
        self.pack.append(car.who)
        car.status, car.lane, car.wrecked_by = Status.RUNNING, 1, ""
