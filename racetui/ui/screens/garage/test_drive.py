"""A test-drive's races: one car on every circuit, against fields of like cost."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import ceil
from pathlib import Path
from random import Random

from racetui.engine.drivers import NPC
from racetui.engine.lineup import Slot
from racetui.games.car.schema.cars import CarSheet
from racetui.games.modes import MODES
from racetui.sim.running import Experiment
from racetui.sim.tally import Tally
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library
from racetui.storage.content.random_field import deal

RACES = 300
FIELD = 6
RACES_A_FIELD = 5
TESTED = "A"


@dataclass(slots=True)
class TestDrive:
    """The races that try out one car. Their seeds are fixed, so the figures repeat.

    `tallies` are by the circuit's id, and `names` are the circuits'.
    """

    library: Library
    car: CarSheet
    house: Path | None = None
    races: int = RACES
    tallies: dict[str, Tally] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)

    @property
    def total(self) -> Tally:
        total = Tally()
        for tally in list(self.tallies.values()):
            total = total.plus(tally)
        return total

    def run(self) -> Iterator[None]:
        """Pauses after each race. Raises `FileError` or `SetupError` if one cannot be set up."""
        info = MODES["circuit"]
        mode, rules = info.load(), self.library.rules(info, self.house)
        tracks = [item for item in self.library.tracks().items if item.info is info]
        circuits = [item for item in tracks if item.is_shipped] or tracks
        cars = self.library.runners(info, rules).items
        rivals = [item for item in cars if item.is_shipped] or cars
        self.names = {item.id: item.sheet.name for item in circuits}
        self.tallies = dict.fromkeys(self.names, Tally())
        cost = mode.cost(self.car, rules) or 0
        for heat in range(ceil(self.races / RACES_A_FIELD)):
            circuit = circuits[heat % len(circuits)].id
            dealt = deal(mode, rules, rivals, cost, FIELD - 1, Random(heat))
            slots = [Slot(self.car), *(Slot(each.sheet(mode, rules)) for each in dealt)]
            request = Request(circuit, slots, rules=self.house, first_seat=NPC)
            experiment = Experiment(prepare(self.library, request), heat)
            for race in range(min(RACES_A_FIELD, self.races - heat * RACES_A_FIELD)):
                tally, _ = experiment.play(range(race, race + 1))
                self.tallies[circuit] = self.tallies[circuit].plus(tally)
                yield
