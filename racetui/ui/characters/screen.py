"""The character editor's way in."""

from racetui.files.workshop import Workshop
from racetui.modes import MODES
from racetui.ui.app import RacetuiApp
from racetui.ui.characters.bench import CharacterBench
from racetui.ui.characters.parties import PartyBench
from racetui.ui.workshop.bench import Tool
from racetui.ui.workshop.shelf import ShelfScreen


def screen(app: RacetuiApp) -> ShelfScreen:
    library, info = app.library, MODES["three-roll"]
    parties = Tool("p", "parties", lambda _: ShelfScreen(PartyBench(library, info)), False)
    return ShelfScreen(CharacterBench(Workshop.of_runners(library, info), [parties]))
