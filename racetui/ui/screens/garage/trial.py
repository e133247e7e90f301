"""A test-drive's races: one car on every circuit, against fields of like cost."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil
from pathlib import Path
from random import Random

from racetui.engine.drivers import NPC
from racetui.engine.lineup import Slot
from racetui.games.car.schema.cars import CarSheet, build_of
from racetui.games.car.schema.rules import RaceRules
from racetui.games.modes import MODES
from racetui.sim.running import Experiment
from racetui.sim.tally import Tally
from racetui.storage.content.game_request import Prepared, Request, prepare
from racetui.storage.content.library import Item, Library
from racetui.storage.content.random_field import deal

RACES = 300
FIELD = 6
RACES_A_FIELD = 5
TESTED = "A"

_RACE = MODES["circuit"]


@dataclass
class Trial:
    """The races of a test-drive of one car. Their seeds are fixed, so the figures repeat.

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
        """Runs the races.

        Pauses after each race. Raises `FileError` or `SetupError` if one cannot be set up.
        """
        circuits = self._circuits()
        self.names = {item.id: item.sheet.name for item in circuits}
        self.tallies = dict.fromkeys(self.names, Tally())
        for heat in range(ceil(self.races / RACES_A_FIELD)):
            circuit = circuits[heat % len(circuits)].id
            slots = self._field(Random(heat))
            request = Request(circuit, slots, rules=self.house, first_seat=NPC)
            experiment = Experiment(prepare(self.library, request), heat)
            for race in range(min(RACES_A_FIELD, self.races - heat * RACES_A_FIELD)):
                tally, _ = experiment.play(range(race, race + 1))
                self.tallies[circuit] = self.tallies[circuit].plus(tally)
                yield

    def race_to_play(self, seed: int) -> Prepared:
        """One such race for a person to drive, on a circuit drawn from the seed."""
        random = Random(seed)
        circuit, slots = random.choice(self._circuits()).id, self._field(random)
        return prepare(self.library, Request(circuit, slots, rules=self.house))

    def _circuits(self) -> list[Item]:
        tracks = [item for item in self.library.tracks().items if item.info.kind == _RACE.kind]
        return [item for item in tracks if item.is_shipped] or tracks

    @cached_property
    def _rules(self) -> RaceRules:
        rules: RaceRules = self.library.rules(_RACE, self.house)
        return rules

    @cached_property
    def _rivals(self) -> list[Item]:
        cars = self.library.runners(_RACE, self._rules).items
        return [item for item in cars if item.is_shipped] or cars

    def _field(self, random: Random) -> list[Slot]:
        """The car, and rivals of like cost."""
        mode, rules = _RACE.load(), self._rules
        dealt = deal(mode, rules, self._rivals, build_of(self.car, rules).cost, FIELD - 1, random)
        return [Slot(self.car), *(Slot(each.sheet(mode, rules)) for each in dealt)]
