"""The character editor's way in."""

from racetui.games.modes import MODES
from racetui.storage.content.user_content import Workshop
from racetui.ui.app import RacetuiApp
from racetui.ui.screens.characters.editor_spec import CharacterBench
from racetui.ui.screens.characters.parties import PartyBench
from racetui.ui.screens.editor.editor_spec import Tool
from racetui.ui.screens.editor.list_screen import ShelfScreen


def screen(app: RacetuiApp) -> ShelfScreen:
    library, info = app.library, MODES["three-roll"]
    parties = Tool("p", "parties", lambda _: ShelfScreen(PartyBench(library, info)), False)
    return ShelfScreen(CharacterBench(Workshop.of_runners(library, info), [parties]))
