"""The main menu."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from pkgutil import resolve_name
from typing import ClassVar

from textual import events
from textual.app import ComposeResult, SystemCommand
from textual.binding import Binding, BindingType
from textual.geometry import Region

from racetui import __version__
from racetui.engine.lineup import SetupError
from racetui.storage.errors import FileError
from racetui.ui.command_palette import command
from racetui.ui.drawing.canvas import Canvas, pad
from racetui.ui.drawing.logo import LOGO_HEIGHT, paint_logo, paint_pack
from racetui.ui.key_labels import KeyLabels
from racetui.ui.menu_items import MenuItem
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.key_bar import KeyBar

_WIDEST_COLUMN = 22
_MENU_HEIGHT = 9


class MenuScreen(BaseScreen[None]):
    """The logo over columns of items. An item's own key opens it from anywhere in the menu.

    The columns are painted on a canvas: as OptionLists they delay the first frame by over a tenth.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(0, -1)", "move"),
        Binding("down", "move(0, 1)", "move"),
        Binding("left", "move(-1, 0)", "move"),
        Binding("right", "move(1, 0)", "move"),
        Binding("shift+tab", "move(-1, 0)"),
        Binding("tab", "move(1, 0)"),
        Binding("enter", "go", "go"),
        Binding("question_mark", "rulebook", "rulebook"),
        Binding("q,escape", "leave", "quit", key_display="q"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._column = self._row = 0
        self._places: dict[MenuItem, Region] = {}
        self._choices = CanvasWidget(self._paint_choices, "choices")

    @cached_property
    def _columns(self) -> list[tuple[str, Sequence[MenuItem]]]:
        return list(self.racetui.menu_columns().items())

    @property
    def _items(self) -> list[MenuItem]:
        return [item for _, items in self._columns for item in items]

    @property
    def _chosen(self) -> MenuItem:
        return self._columns[self._column][1][self._row]

    def compose(self) -> ComposeResult:
        yield CanvasWidget(_paint_banner, "banner")
        yield self._choices
        yield KeyBar()

    def key_labels(self) -> KeyLabels:
        return {"command_palette": "commands"}

    def commands(self) -> Iterator[SystemCommand]:
        for item in self._items:
            yield command(item.label, item.key, partial(self._open, item))

    def on_key(self, event: events.Key) -> None:
        self._open_by_key(event.key)

    def on_click(self, event: events.Click) -> None:
        point = event.screen_offset - self._choices.region.offset
        for item, place in self._places.items():
            if place.contains_point(point):
                self._open(item)

    def action_move(self, across: int, down: int) -> None:
        self._column = (self._column + across) % len(self._columns)
        rows = len(self._columns[self._column][1])
        self._row = (min(self._row, rows - 1) + down) % rows
        self._choices.repaint()

    def action_go(self) -> None:
        self._open(self._chosen)

    def action_rulebook(self) -> None:
        self._open_by_key("b")

    def _open_by_key(self, key: str) -> None:
        if item := next((each for each in self._items if each.key == key), None):
            self._open(item)

    def _open(self, item: MenuItem) -> None:
        try:
            self.app.push_screen(resolve_name(item.opens)(self.racetui))
        except (FileError, SetupError) as error:
            self.racetui.toast(error)

    def _paint_choices(self, canvas: Canvas) -> None:
        palette = canvas.palette
        width = min(canvas.width // len(self._columns), _WIDEST_COLUMN)
        left = (canvas.width - width * len(self._columns)) // 2 + 2
        top = (canvas.height - _MENU_HEIGHT + 1) // 2
        for column, (heading, items) in enumerate(self._columns):
            x = left + column * width
            canvas.text(x + 3, top, heading.upper(), palette.dim)
            for y, item in enumerate(items, top + 1):
                place = self._places[item] = Region(x, y, _WIDEST_COLUMN - 4, 1)
                if item is self._chosen:
                    canvas.badge(
                        x, y, pad(f" {item.key} {item.label}", place.width), palette.accent
                    )
                else:
                    canvas.text(x + 1, y, item.key, palette.accent, bold=True)
                    canvas.text(x + 3, y, item.label, width=place.width - 3)
        blurb_row = top + _MENU_HEIGHT - (1 if top else 2)
        canvas.centred(blurb_row, self._chosen.blurb, palette.dim)


def _paint_banner(canvas: Canvas) -> None:
    margin = 2 if canvas.height >= 20 else 1
    paint_logo(canvas, margin)
    top = LOGO_HEIGHT + 2 * margin
    road = Canvas(canvas.width, max(canvas.height - top, 1), canvas.palette)
    paint_pack(road)
    canvas.paste(0, top, road)
    canvas.text(canvas.width - len(__version__) - 1, 0, __version__, canvas.palette.dim)
