"""Opens the list of cars, with its keys for a race, test-drives and house rules."""

from typing import Any

from textual.screen import Screen

from racetui.games.car.schema.cars import CarSheet
from racetui.games.modes import MODES
from racetui.storage.content.house_rules import house_rules
from racetui.storage.content.user_content import UserContent
from racetui.storage.saves.open_game import new_seed, start
from racetui.ui.app import RacetuiApp
from racetui.ui.screens.editor.editor_spec import Tool
from racetui.ui.screens.editor.list_screen import ListScreen
from racetui.ui.screens.garage.editor_spec import CarEditorSpec
from racetui.ui.screens.garage.trial import Trial
from racetui.ui.screens.garage.trial_screen import TrialScreen
from racetui.ui.screens.picker import Pickable, Picker
from racetui.ui.screens.play.screen import PlayScreen

_RACE = MODES["circuit"]


class Garage:
    """The cars under one set of rules, since house rules may add gear and change its price."""

    def __init__(self, app: RacetuiApp) -> None:
        self._library = app.library
        self._houses = house_rules(app.library, _RACE)[0]
        self._house = ""
        tools = [Tool("g", "race it", self._race)]
        if not app.is_visitor:
            tools.append(Tool("t", "test-drive", self._trial))
        if self._houses:
            tools.append(Tool("r", "house rules", self._list_rules, False, self._use_rules))
        self.spec = CarEditorSpec(UserContent.of_runners(app.library, _RACE), tools)

    def _race(self, car: CarSheet) -> Screen[Any]:
        seed = new_seed()
        race = Trial(self._library, car, self._houses.get(self._house)).race_to_play(seed)
        return PlayScreen(start(race, seed, self._library.home))

    def _trial(self, car: CarSheet) -> Screen[Any]:
        return TrialScreen(Trial(self._library, car, self._houses.get(self._house)))

    def _list_rules(self, _: object) -> Picker:
        choices = [Pickable("", "none"), *(Pickable(name, name) for name in self._houses)]
        return Picker("House rules", choices, self._house)

    def _use_rules(self, picked: Pickable) -> None:
        house = self._houses.get(picked.value)
        self.spec.files = UserContent.of_runners(self._library, _RACE, house)
        self._house = picked.value


def screen(app: RacetuiApp) -> ListScreen[CarSheet]:
    return ListScreen(Garage(app).spec)
