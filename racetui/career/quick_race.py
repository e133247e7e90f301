"""The making of a Quick race: its circuit and length, the cars on offer, the rivals and the grid.

A field is easier or harder only by the rivals' cars and the grid, which the player can see.
"""

from dataclasses import dataclass, replace
from random import Random

from racetui.career.content import CIRCUIT, SHIPPED
from racetui.engine.drivers import HUMAN
from racetui.engine.lineup import Slot
from racetui.games.car.schema.cars import CarSheet, build_of
from racetui.games.car.schema.setup import Opening, RaceSetup
from racetui.games.car.schema.tuning import tuned
from racetui.storage.content.game_request import Prepared, Request, prepare
from racetui.storage.saves import open_game
from racetui.storage.settings import Difficulty

QUICK_TAG = "quick"
"""The tag of a Quick race's save. Its value is the difficulty."""

PLAYER = "A"
CIRCUITS = ("dust-bowl", "corkscrew", "ghost-town", "salt-flats", "scrapyard", "storm-drain")
STYLES = (
    ("drifter", "deacon", "duchess", "jackal", "mule", "tin-saint"),
    ("gnat", "magpie", "rattler", "wasp"),
    ("bailiff", "behemoth", "cinder", "ironside", "last-stop", "longshot"),
)
"""All-rounders, racers and fighters. One of each is on offer."""
CARS = tuple(car for style in STYLES for car in style)
SECTIONS = 8
"""The length of the race. It is the last so many sections before the flag."""


@dataclass(frozen=True, slots=True)
class Field:
    """How many `rivals` there are, and the attribute points of `tuning` that each one's car has.

    The player starts in `place`.
    """

    rivals: int
    place: int
    tuning: int = 0


FIELDS = {
    Difficulty.EASIER: Field(rivals=4, place=4),
    Difficulty.EVEN: Field(rivals=5, place=6, tuning=1),
    Difficulty.HARDER: Field(rivals=5, place=6, tuning=3),
}


@dataclass(frozen=True, slots=True)
class Draw:
    """The ids of a shipped circuit and of the cars on offer, and the `seed` of the rest."""

    circuit: str
    offered: tuple[str, ...] = ()
    seed: int = 0

    @classmethod
    def at_random(cls, last: "Draw | None" = None, seed: int | None = None) -> "Draw":
        """A random draw, with neither the circuit of the `last` one nor any car that it offered."""
        seed = open_game.new_seed() if seed is None else seed
        random = Random(seed)
        stale = (last.circuit, *last.offered) if last else ()
        circuit, *offered = (
            random.choice([each for each in ids if each not in stale])
            for ids in (CIRCUITS, *STYLES)
        )
        return cls(circuit, tuple(offered), seed)

    def race(
        self, pick: int, difficulty: Difficulty = Difficulty.EVEN, first_seat: str = HUMAN
    ) -> Prepared:
        """The race with one of the cars on offer in the first seat. Each has the same rivals."""
        field = FIELDS[difficulty]
        others = [car for car in CARS if car not in self.offered]
        rivals = Random(self.seed).sample(others, field.rivals)
        slots = [Slot(self.offered[pick]), *(Slot(_tuned(car, field.tuning)) for car in rivals)]
        race = prepare(SHIPPED, Request(self.circuit, slots, first_seat=first_seat))
        setup = race.setup_as(RaceSetup)
        grid = [entry.who for entry in setup.entries[1:]]
        grid.insert(field.place - 1, PLAYER)
        laps = -(-SECTIONS // len(setup.track.sections))
        opening = Opening(order=tuple(grid), to_go=SECTIONS)
        return replace(race, setup=setup.model_copy(update={"laps": laps, "opening": opening}))


def _tuned(car: str, points: int) -> CarSheet:
    sheet, rules = SHIPPED.runner(CIRCUIT, car).sheet, SHIPPED.rules(CIRCUIT)
    return tuned(sheet, rules, build_of(sheet, rules).cost + points * rules.cars.point_cost)
