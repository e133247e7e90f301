"""The list of a mode's tracks, from which one key starts a game."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from racetui.engine.lineup import SetupError
from racetui.games.modes import MODES
from racetui.storage.content.game_request import Prepared, Request, prepare
from racetui.storage.errors import FileError
from racetui.storage.saves.open_game import start
from racetui.ui.app import RacetuiApp
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.notes import without_folder
from racetui.ui.drawing.spans import Line, Span, column, wrapped, write
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.screens.setup.preview import paint_opening
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.buttons import Button, paint_buttons
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.item_list import ItemList
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar
from racetui.ui.widgets.too_small import NARROW


class ScenarioPicker(BaseScreen[None]):
    """A picture of the track at the cursor. It is played with its own field, in the first seat."""

    SMALLEST = NARROW
    DEFAULT_CSS = """
    ScenarioPicker {
        #opening { height: 1fr; max-height: 20; }
        ItemList, ItemList:focus { height: auto; max-height: 7; }
        #about { height: 6; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "play", priority=True)]

    def __init__(self, kind: str, app: RacetuiApp) -> None:
        super().__init__()
        self._info = MODES[kind]
        self._tracks = [each for each in app.library.tracks().items if each.info.kind == kind]
        self._list = ItemList(self._lines)
        self._opening = CanvasWidget(self._paint_opening, "opening")
        self._about = CanvasWidget(self._paint_about, "about")
        self._game: Prepared | None = None
        self._refusal = ""

    def compose(self) -> ComposeResult:
        yield TitleBar(self._info.title, ["Pick a scene"])
        yield self._opening
        yield self._list
        yield self._about
        yield KeyBar()

    def on_option_list_option_highlighted(self) -> None:
        request = Request(self._tracks[self._list.cursor].id)
        try:
            self._game, self._refusal = prepare(self.racetui.library, request), ""
        except FileError as error:
            self._game, self._refusal = None, str(without_folder(error))
        except SetupError as error:
            self._game, self._refusal = None, str(error)
        self._opening.repaint()
        self._about.repaint()

    def on_option_list_option_selected(self) -> None:
        self.action_play()

    def action_play(self) -> None:
        if self._game:
            self.app.switch_screen(PlayScreen(start(self._game, save_to=self.racetui.library.home)))

    def _lines(self, palette: Palette, width: int) -> list[Line]:
        mode, lines = self._info.load(), []
        for track in self._tracks:
            rule = mode.variant(track.sheet)
            note = Span(f"with our {rule}" if rule else "", palette.dim)
            lines.append([column(track.sheet.name, width // 2 - 2, palette.text), note])
        return lines

    def _paint_opening(self, canvas: Canvas) -> None:
        if self._game:
            paint_opening(canvas, self._game)

    def _paint_about(self, canvas: Canvas) -> None:
        palette, blurb = canvas.palette, self._tracks[self._list.cursor].sheet.blurb
        words = Span(self._refusal, palette.bad) if self._refusal else Span(blurb, palette.text)
        lines = wrapped([words], canvas.width - 4)[: canvas.height - 2]
        for y, line in enumerate(lines, 1):
            write(canvas, 2, y, line)
        if self._game:
            paint_buttons(self._about, canvas, canvas.height - 1, [Button("enter", "play")])
