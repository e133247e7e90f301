"""The list of a mode's tracks, from which one key starts a game."""

from racetui.engine.lineup import SetupError
from racetui.games.modes import MODES
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.errors import FileError
from racetui.storage.saves.open_game import start
from racetui.ui.app import RacetuiApp
from racetui.ui.screens.picker import Pickable, Picker
from racetui.ui.screens.play.screen import PlayScreen


class ScenarioPicker(Picker):
    """Starts the track that is picked with its own field, and the player in the first seat."""

    def __init__(self, kind: str, app: RacetuiApp) -> None:
        tracks = [each for each in app.library.tracks().items if each.info.kind == kind]
        choices = [Pickable(t.id, t.sheet.name, t.sheet.blurb, t.sheet.blurb) for t in tracks]
        super().__init__(MODES[kind].title, choices)

    def take(self, choice: Pickable) -> None:
        library = self.racetui.library
        try:
            opened = start(prepare(library, Request(choice.value)), save_to=library.home)
        except (FileError, SetupError) as error:
            self.racetui.toast(error)
        else:
            self.app.switch_screen(PlayScreen(opened))
