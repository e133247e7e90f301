"""Opens the list of characters, with its keys for parties and importing."""

from racetui.games.modes import MODES
from racetui.games.three_roll.schema.character import Character
from racetui.storage.content.user_content import UserContent
from racetui.ui.app import RacetuiApp
from racetui.ui.screens.characters.editor_spec import CharacterEditorSpec
from racetui.ui.screens.characters.import_screen import ImportScreen
from racetui.ui.screens.characters.parties import PartyEditorSpec
from racetui.ui.screens.editor.editor_spec import Tool
from racetui.ui.screens.editor.list_screen import ListScreen


def screen(app: RacetuiApp) -> ListScreen[Character]:
    library, info = app.library, MODES["three-roll"]
    parties = Tool("p", "parties", lambda _: ListScreen(PartyEditorSpec(library, info)), False)
    tools = [parties]
    if library.allow_paths:
        tools.append(Tool("i", "import", lambda _: ImportScreen(library), False))
    return ListScreen(CharacterEditorSpec(UserContent.of_runners(library, info), tools))
