"""The garage's way in."""

from typing import Any

from textual.screen import Screen

from racetui.files.house_rules import house_rules
from racetui.files.workshop import Workshop
from racetui.modes import MODES
from racetui.race.cars import CarSheet
from racetui.ui.app import RacetuiApp
from racetui.ui.garage.bench import CarBench
from racetui.ui.picker import Pickable, Picker
from racetui.ui.workshop.bench import Tool
from racetui.ui.workshop.shelf import ShelfScreen

_RACE = MODES["circuit"]


class Garage:
    """The cars under one set of rules, since house rules may add gear and change its price."""

    def __init__(self, app: RacetuiApp) -> None:
        self._library = app.library
        self._houses = house_rules(app.library, _RACE)[0]
        self._house = ""
        tools = [Tool("t", "test-drive", self._test_drive)] * (not app.is_guest)
        tools += [Tool("r", "house rules", self._list_rules, False, self._use_rules)] * bool(
            self._houses
        )
        self.bench = CarBench(Workshop.of_runners(app.library, _RACE), tools)

    def _test_drive(self, car: CarSheet) -> Screen[Any]:
        from racetui.ui.garage.driving import TestDriveScreen
        from racetui.ui.garage.trial import Trial

        return TestDriveScreen(Trial(self._library, car, self._houses.get(self._house)))

    def _list_rules(self, _: object) -> Picker:
        choices = [Pickable("", "none"), *(Pickable(name, name) for name in self._houses)]
        return Picker("House rules", choices, self._house)

    def _use_rules(self, picked: Pickable) -> None:
        house = self._houses.get(picked.value)
        self.bench.workshop = Workshop.of_runners(self._library, _RACE, house)
        self._house = picked.value


def screen(app: RacetuiApp) -> ShelfScreen:
    return ShelfScreen(Garage(app).bench)
