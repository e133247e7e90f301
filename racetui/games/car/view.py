"""The view of a race: what boards, rosters and replays draw, with no rules in it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from racetui.engine.lineup import Side
from racetui.engine.prompts import counted
from racetui.engine.views import Standing


class Status(StrEnum):
    """Whether a car is in the pack, and if not, why not."""

    RUNNING = "running"
    WRECKED = "wrecked"
    RESERVE = "reserve"
    GAVE_UP = "gave-up"
    ELIMINATED = "eliminated"
    REMOVED = "removed"


@dataclass(slots=True)
class HazardView:
    """A hazard in one lane of a section."""

    lane: int
    kind: str
    severity: int = 1


@dataclass(slots=True)
class SectionView:
    """One section of track, with its hazards and any wrecks."""

    name: str
    curve: bool
    lanes: int
    hazards: tuple[HazardView, ...] = ()
    kind: str = ""
    """One of "straight", "bend" or "hairpin"."""
    limit: int | None = None
    """The most Bonus Dice that are safe in one roll in the section before this one."""
    ends_at: str = ""
    """Either "checkpoint" or "flag", if one stands at its end."""


@dataclass(slots=True)
class CardView:
    """A manoeuvre or a prize, and what it does."""

    name: str
    text: str


@dataclass(slots=True)
class CarView:
    """One car. `call` is a short word for its call, and `uses` what is left of limited gear."""

    name: str
    size: int
    savvy: int
    tech: int
    speed: int
    hull: int
    max_hull: int
    dice: int
    lane: int
    status: Status = Status.RUNNING
    side: Side | None = None
    call: str = ""
    crippled: bool = False
    gear: tuple[str, ...] = ()
    uses: tuple[tuple[str, int], ...] = ()
    temperament: str = ""
    """What its behaviours make of it as an NPC: "racer", "bruiser" or "gunner"."""
    aim: str = ""
    """What its call will do: "hold", "push", "pass", "bash", "shoot" or "drop-back"."""
    intent: str = ""
    """Its call in words, such as "Pass + Feint". Empty before it calls and once it has acted."""
    target: str = ""
    """The letter of the car that its call would take on now."""
    lengths: int = 0
    """The clear road between it and the car behind."""
    staked: int = 0
    max_dice: int = 0
    hand: tuple[str, ...] = ()
    """The names of the manoeuvres that it can still play."""
    played: tuple[str, ...] = ()
    prizes: tuple[str, ...] = ()
    behaviours: tuple[str, ...] = ()


@dataclass(slots=True)
class RaceView:
    """A race at one moment, as plain values.

    `pack` is the running cars from the front, and `out` the others, best placed first.
    `section` counts from 0 within the lap, or from the start of the Road. `to_go` includes the
    current section. On the Road `laps` is 0, and `give_up` is each pursuer's chance of giving up
    at the end of this turn.
    """

    cars: dict[str, CarView]
    pack: tuple[str, ...]
    out: tuple[str, ...]
    here: SectionView
    ahead: SectionView | None
    section: int
    turn: int
    phase: str
    lap: int = 0
    laps: int = 0
    to_go: int = 0
    give_up: float = 0.0
    track: str = ""
    circuit: tuple[SectionView, ...] = ()
    """Every section of a lap. Empty on the Road."""
    coming: tuple[SectionView, ...] = ()
    """Up to four sections after this one. The first is `ahead`."""
    to_checkpoint: int = 0
    """The sections to the next checkpoint, this one included. 0 if the flag comes first."""
    prizes: tuple[CardView, ...] = ()
    manoeuvres: tuple[CardView, ...] = ()
    """Every manoeuvre in the game."""
    most_lengths: int = 0
    to_destination: int = 0
    """On the Road, the sections that are left, this one included."""
    forks: tuple[CardView, ...] = ()
    """The ways that the Road can take at each checkpoint."""

    def status(self) -> list[str]:
        if self.to_destination:
            return [f"{counted(self.to_destination, 'section')} to safety", self.phase]
        if not self.laps:
            return [f"Turn {max(self.turn, 1)}", self.phase]
        to_go = "Last section" if self.to_go == 1 else f"{self.to_go} sections to go"
        return [f"Lap {self.lap}/{self.laps}", to_go, self.phase]

    def standings(self) -> list[Standing]:
        order = enumerate(self.pack + self.out, 1)
        return [standing_of(who, self.cars[who], place) for place, who in order]

    def chart_rows(self) -> list[str]:
        return [str(place) for place in range(1, len(self.cars) + 1)]

    def in_words(self) -> list[str]:
        lines = [f"Here: {_section_in_words(self.here)}."]
        if self.ahead:
            lines.append(f"Next: {_section_in_words(self.ahead)}.")
        if later := self.coming[1:]:
            lines.append(f"Then: {'; '.join(map(_section_in_words, later))}.")
        if self.prizes:
            prizes = "; ".join(f"{each.name} ({each.text})" for each in self.prizes)
            lines.append(f"Prizes at the checkpoint: {prizes}.")
        for spot, who in enumerate(self.pack, 1):
            car = self.cars[who]
            facts = [
                f"lane {car.lane}",
                f"hull {car.hull}/{car.max_hull}",
                f"{car.dice} Bonus {'Die' if car.dice == 1 else 'Dice'}",
            ]
            facts += [f"{item} x{left}" for item, left in car.uses]
            facts += filter(None, [car.side, self._call_in_words(car)])
            lines.append(f"{spot}. {who} {car.name}: {', '.join(facts)}.")
            lines.append(f"   {_abilities_in_words(car)}.")
        lines += [
            f"{who} {self.cars[who].name}: {self.cars[who].status.replace('-', ' ')}."
            for who in self.out
        ]
        return lines

    def _call_in_words(self, car: CarView) -> str:
        at = f" at {self.cars[car.target].name}" if car.target else ""
        lead = counted(car.lengths, "length") + " clear" if car.lengths else ""
        return ", ".join(filter(None, [lead, car.intent and f"calls {car.intent}{at}"]))

    def moves_since(self, earlier: "RaceView") -> list[str]:
        moves = []
        if (self.lap, self.section) != (earlier.lap, earlier.section):
            moves.append(f"Move the pack to {_section_in_words(self.here)}")
        for who, car in self.cars.items():
            if changes := self._changes(who, earlier):
                moves.append(f"{who} {car.name}: {', '.join(changes)}")
        return moves

    def _changes(self, who: str, earlier: "RaceView") -> list[str]:
        car, was = self.cars[who], earlier.cars.get(who)
        if who not in self.pack:
            return [f"take it off ({car.status.replace('-', ' ')})"] if who in earlier.pack else []
        spot = self.pack.index(who) + 1
        if was is None or who not in earlier.pack:
            return [f"put it in spot {spot}, lane {car.lane}"]
        changes = []
        # A gap that a wreck leaves closes by itself: only a change of order is a move.
        ahead = [each for each in self.pack[: spot - 1] if each in earlier.pack]
        was_ahead = [each for each in earlier.pack[: earlier.pack.index(who)] if each in self.pack]
        if len(ahead) != len(was_ahead):
            changes.append(f"to spot {spot}")
        if car.lane != was.lane:
            changes.append(f"to lane {car.lane}")
        uses_before = dict(was.uses)
        counters = [
            ("hull", was.hull, car.hull),
            ("Speed", was.speed, car.speed),
            ("lengths", was.lengths, car.lengths),
            ("Bonus Dice", was.dice, car.dice),
            *((item, uses_before.get(item, 0), left) for item, left in car.uses),
        ]
        return changes + [f"{name} {old}→{new}" for name, old, new in counters if old != new]


def _abilities_in_words(car: CarView) -> str:
    facts = [f"Savvy {car.savvy}, Tech {car.tech}, Speed {car.speed}, size {car.size}"]
    facts += filter(None, [car.temperament, ", ".join(car.gear)])
    if car.hand:
        facts.append(f"hand: {', '.join(car.hand)}")
    return "; ".join(facts)


def _section_in_words(section: SectionView) -> str:
    facts = [section.kind or ("curve" if section.curve else "straight"), f"{section.lanes} lanes"]
    if section.limit is not None:
        facts.append(f"limit {section.limit}")
    facts += [f"{hazard.kind} in lane {hazard.lane}" for hazard in section.hazards]
    if section.ends_at:
        facts.append(f"then the {section.ends_at}")
    return f"{section.name} ({', '.join(facts)})"


class _AnyCar(Protocol):
    """What a car and its view have in common."""

    name: str
    side: Side | None
    status: Status
    hull: int
    max_hull: int


def standing_of(who: str, car: _AnyCar, place: int) -> Standing:
    """How a car is doing in this place."""
    is_running = car.status is Status.RUNNING
    note = f"hull {car.hull}/{car.max_hull}" if is_running else car.status.replace("-", " ")
    return Standing(who, car.name, place, car.side, out=car.status is Status.WRECKED, note=note)
