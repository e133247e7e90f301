"""The first screen."""

from dataclasses import dataclass
from pkgutil import resolve_name

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region

from racetui import __version__
from racetui.engine.lineup import SetupError
from racetui.storage.errors import FileError
from racetui.ui.drawing.canvas import Canvas, pad
from racetui.ui.drawing.logo import LOGO_HEIGHT, paint_logo, paint_pack
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.widgets.bars import KeyBar
from racetui.ui.widgets.canvas_widget import CanvasWidget


@dataclass(frozen=True, slots=True)
class MenuItem:
    """`opens` names a function from the app to a screen, which is imported when it is picked."""

    key: str
    label: str
    blurb: str
    opens: str


def _item(key: str, label: str, opens: str, blurb: str) -> MenuItem:
    return MenuItem(key, label, blurb, f"racetui.ui.screens.{opens}")


COLUMNS = {
    "Race": (
        _item("1", "Quick race", "quick_start:quick_race", "Three laps against five armed rivals."),
        _item("2", "Continue", "quick_start:carry_on", "Your last unfinished game or season."),
        _item("3", "Learn to race", "lesson.screen:screen", "A guided race of two minutes."),
        _item("4", "Season", "season.screen:screen", "Five races, prize money and grudges."),
        _item("5", "Daily race", "season.daily:screen", "The same race for everyone today."),
        _item("6", "Watch", "quick_start:watch", "Six NPC cars race while you look on."),
    ),
    "Set up": (
        _item("n", "New game", "setup.screen:screen", "Any circuit, road or chase, your way."),
        _item("t", "Table game", "setup.screen:table_screen", "Miniatures and real dice."),
        _item("o", "NPC oracle", "oracle.screen:screen", "Your own rulebook; we decide the NPCs."),
        _item("g", "Garage", "garage.screen:screen", "Build, tune and test-drive cars."),
        _item("c", "Characters", "characters.screen:screen", "People for the three-roll chase."),
    ),
    "More": (
        _item("s", "Saved games", "saved_games:screen", "Resume or replay any game."),
        _item("r", "Records", "season.records:screen", "Your wins, best finishes and titles."),
        _item("b", "Rulebook", "rulebook:screen", "Every rule of every mode, with a search."),
        _item("x", "Settings", "settings:screen", "Theme, animation, ASCII and the log."),
    ),
}
_GRID = list(COLUMNS.values())
_COLUMN_WIDTH = 22
_MENU_HEIGHT = 9


class MenuScreen(BaseScreen[None]):
    def __init__(self) -> None:
        super().__init__()
        self._column = self._row = 0
        self._places: dict[tuple[int, int], Region] = {}
        self._banner = CanvasWidget(self._paint_banner, "banner")
        self._choices = CanvasWidget(self._paint_choices, "choices")

    def compose(self) -> ComposeResult:
        yield self._banner
        yield self._choices
        yield KeyBar([("↑↓←→", "move"), ("enter", "go"), ("?", "rulebook"), ("q", "quit")])

    def on_key(self, event: events.Key) -> None:
        moves = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0), "tab": (1, 0)}
        key = "b" if event.key == "question_mark" else event.key
        if key in moves:
            across, down = moves[key]
            self._column = (self._column + across) % len(_GRID)
            rows = len(_GRID[self._column])
            self._row = (min(self._row, rows - 1) + down) % rows
            self._choices.repaint()
        elif key == "enter":
            self._open(_GRID[self._column][self._row])
        elif item := next((item for items in _GRID for item in items if item.key == key), None):
            self._open(item)
        if not self.is_active:
            # Otherwise the key would go on to the bindings of the screen that it has just opened.
            event.stop()

    def on_click(self, event: events.Click) -> None:
        point = event.screen_offset - self._choices.region.offset
        for (column, row), place in self._places.items():
            if place.contains_point(point):
                self._open(_GRID[column][row])

    def _open(self, item: MenuItem) -> None:
        if not self.is_active:
            return
        try:
            self.app.push_screen(resolve_name(item.opens)(self.racetui))
        except (FileError, SetupError) as error:
            self.racetui.toast(error)

    def _paint_banner(self, canvas: Canvas) -> None:
        margin = 1 + (canvas.height >= 20)
        paint_logo(canvas, margin)
        top = LOGO_HEIGHT + 2 * margin
        road = Canvas(canvas.width, max(canvas.height - top, 1), canvas.palette)
        paint_pack(road)
        canvas.paste(0, top, road)
        canvas.text(canvas.width - len(__version__) - 1, 0, __version__, canvas.palette.dim)

    def _paint_choices(self, canvas: Canvas) -> None:
        palette = canvas.palette
        left = (canvas.width - _COLUMN_WIDTH * len(_GRID)) // 2 + 2
        top = (canvas.height - _MENU_HEIGHT + 1) // 2
        for column, (heading, items) in enumerate(COLUMNS.items()):
            x = left + column * _COLUMN_WIDTH
            canvas.text(x + 3, top, heading.upper(), palette.dim)
            for row, item in enumerate(items):
                place = self._places[column, row] = Region(x, top + 1 + row, _COLUMN_WIDTH - 4, 1)
                if (column, row) == (self._column, self._row):
                    canvas.badge(
                        x, place.y, pad(f" {item.key} {item.label}", place.width), palette.accent
                    )
                else:
                    canvas.text(x + 1, place.y, item.key, palette.accent, bold=True)
                    canvas.text(x + 3, place.y, item.label)
        blurb_row = top + _MENU_HEIGHT - 1 - (top == 0)
        canvas.centred(blurb_row, _GRID[self._column][self._row].blurb, palette.dim)
