"""The car game as boards, rosters and replays see it."""

from dataclasses import dataclass
from enum import StrEnum

from racetui.engine.lineup import Side
from racetui.engine.views import Standing


class Status(StrEnum):
    RUNNING = "running"
    WRECKED = "wrecked"
    RESERVE = "reserve"
    GAVE_UP = "gave-up"
    REMOVED = "removed"


@dataclass(slots=True)
class HazardView:
    lane: int
    kind: str
    severity: int = 1


@dataclass(slots=True)
class SectionView:
    name: str
    curve: bool
    lanes: int
    hazards: tuple[HazardView, ...] = ()


@dataclass(slots=True)
class CarView:
    """`call` is one short word for this turn's call. `uses` is what is left of limited gear."""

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


@dataclass(slots=True)
class RaceView:
    """`pack` is the running cars from the front, and `out` the rest, best placed first.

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

    def status(self) -> list[str]:
        if not self.laps:
            return [f"Turn {max(self.turn, 1)}", self.phase]
        to_go = "Last section" if self.to_go == 1 else f"{self.to_go} sections to go"
        return [f"Lap {self.lap}/{self.laps}", to_go, self.phase]

    def standings(self) -> list[Standing]:
        standings = []
        for place, who in enumerate(self.pack + self.out, 1):
            car = self.cars[who]
            wrecked = car.status is Status.WRECKED
            running = car.status is Status.RUNNING
            note = f"hull {car.hull}/{car.max_hull}" if running else car.status.replace("-", " ")
            standings.append(Standing(who, car.name, place, car.side, out=wrecked, note=note))
        return standings

    def chart_rows(self) -> list[str]:
        return [str(place) for place in range(1, len(self.cars) + 1)]

    def in_words(self) -> list[str]:
        lines = [f"Here: {_section_in_words(self.here)}."]
        if self.ahead:
            lines.append(f"Next: {_section_in_words(self.ahead)}.")
        for spot, who in enumerate(self.pack, 1):
            car = self.cars[who]
            facts = [
                f"lane {car.lane}",
                f"hull {car.hull}/{car.max_hull}",
                f"{car.dice} Bonus {'Die' if car.dice == 1 else 'Dice'}",
            ]
            facts += [f"{item} x{left}" for item, left in car.uses]
            facts += filter(None, [car.side, car.call and f"calls {car.call}"])
            lines.append(f"{spot}. {who} {car.name}: {', '.join(facts)}.")
        lines += [
            f"{who} {self.cars[who].name}: {self.cars[who].status.replace('-', ' ')}."
            for who in self.out
        ]
        return lines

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
        if spot != earlier.pack.index(who) + 1:
            changes.append(f"to spot {spot}")
        if car.lane != was.lane:
            changes.append(f"to lane {car.lane}")
        uses_before = dict(was.uses)
        counters = [
            ("hull", was.hull, car.hull),
            ("Speed", was.speed, car.speed),
            ("Bonus Dice", was.dice, car.dice),
            *((item, uses_before.get(item, 0), left) for item, left in car.uses),
        ]
        return changes + [f"{name} {old}→{new}" for name, old, new in counters if old != new]


def _section_in_words(section: SectionView) -> str:
    facts = ["curve" if section.curve else "straight", f"{section.lanes} lanes"]
    facts += [f"{hazard.kind} in lane {hazard.lane}" for hazard in section.hazards]
    return f"{section.name} ({', '.join(facts)})"
