"""The menu's screen: the logo and a pack of cars, over one level of items."""

from collections.abc import Iterator, Sequence
from functools import partial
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
from racetui.ui.offers import MenuItem, routes
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.menu_items import menu_of
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.too_small import NARROW

_MOST_ITEMS = 8
_BUTTON_WIDTH, _BLURB_WIDTH = 22, 44
_TALLEST_ROAD = 18


class MenuScreen(BaseScreen[None]):
    """The main menu. Escape goes up a level, and from the top it quits."""

    SMALLEST = NARROW
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", "move"),
        Binding("down", "move(1)", "move"),
        Binding("enter", "go", "go"),
        Binding("right", "go_down"),
        Binding("left", "go_up"),
        Binding("question_mark", "app.simulate_key('b')", "rulebook"),
        Binding("escape,q", "leave", "back"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._top: Sequence[MenuItem] = ()
        self._within: MenuItem | None = None
        """The item of the top level whose own items are shown."""
        self._row = 0
        self._canvas = CanvasWidget(self._paint).add_class("fill")

    @property
    def _items(self) -> Sequence[MenuItem]:
        return self._within.items if self._within else self._top

    def compose(self) -> ComposeResult:
        self._top = menu_of(self.racetui)
        yield self._canvas
        yield KeyBar()

    def on_screen_resume(self) -> None:
        self.refresh_offers()

    def refresh_offers(self) -> None:
        """Asks again what there is to carry on, and puts the cursor there if that has changed."""
        first, self._top = self._top[0], menu_of(self.racetui)
        if (first.label, first.blurb) != (self._top[0].label, self._top[0].blurb):
            self._show(None, 0)

    def key_labels(self) -> KeyLabels:
        return {} if self._within else {"leave": ("q", "quit")}

    def commands(self) -> Iterator[SystemCommand]:
        for keys, item in routes(self._top):
            yield command(item.label, " ".join(keys), partial(self._open, item))

    def on_key(self, event: events.Key) -> None:
        lettered = (item for _, item in routes(self._top) if item.key.isalpha())
        if item := next((i for i in (*self._items, *lettered) if i.key == event.key), None):
            self._open(item)

    def action_move(self, by: int) -> None:
        self._show(self._within, (self._row + by) % len(self._items))

    def action_go(self) -> None:
        self._open(self._items[self._row])

    def action_go_down(self) -> None:
        if self._items[self._row].items:
            self.action_go()

    def action_go_up(self) -> None:
        if self._within:
            self._show(None, [each.key for each in self._top].index(self._within.key))

    def action_leave(self) -> None:
        if self._within:
            self.action_go_up()
        else:
            self.leave()

    def _open(self, item: MenuItem) -> None:
        if item.opens is None:
            self._show(item, 0)
            return
        try:
            self.app.push_screen(item.opens(self.racetui))
        except (FileError, SetupError) as error:
            self.racetui.toast(error)

    def _show(self, within: MenuItem | None, row: int) -> None:
        self._within, self._row = within, row
        self._canvas.repaint()
        self.refresh_bindings()

    def _paint(self, canvas: Canvas) -> None:
        pitch = 2 if canvas.height >= 35 else 1
        list_rows = _MOST_ITEMS * pitch + 2
        road_top = LOGO_HEIGHT + 1 + pitch
        road_rows = min(canvas.height - road_top - list_rows, _TALLEST_ROAD)
        top = (canvas.height - road_top - road_rows - list_rows) // 2
        paint_logo(canvas, top + 1)
        road = Canvas(canvas.width, road_rows, canvas.palette)
        paint_pack(road)
        canvas.paste(0, top + road_top, road)
        canvas.text(canvas.width - len(__version__) - 1, 0, __version__, canvas.palette.dim)
        self._paint_items(canvas, top + road_top + road_rows, pitch)

    def _paint_items(self, canvas: Canvas, top: int, pitch: int) -> None:
        """Each item has its blurb beside it. On a narrow screen, the chosen one's is below."""
        palette, is_wide = canvas.palette, canvas.width >= _BUTTON_WIDTH + _BLURB_WIDTH + 4
        x = (canvas.width - _BUTTON_WIDTH - is_wide * _BLURB_WIDTH) // 2
        if self._within:
            end = canvas.text(x + 1, top, f"◂  {self._within.label.upper()}", palette.dim)
            self._canvas.button(Region(x, top, end - x, 1), self.action_go_up)
        for row, item in enumerate(self._items):
            y, is_chosen = top + (row + 1) * pitch, row == self._row
            label = f"{pad(item.label, _BUTTON_WIDTH - 6)}{'▸' if item.items else ' '} "
            if is_chosen:
                canvas.badge(x, y, f" {item.key}  {label}", palette.accent)
            else:
                canvas.text(x + 1, y, item.key, palette.accent, bold=True)
                canvas.text(x + 4, y, label, bold=True)
            self._canvas.button(Region(x, y, _BUTTON_WIDTH, 1), partial(self._open, item))
            if is_wide:
                colour, left = palette.text if is_chosen else palette.dim, x + _BUTTON_WIDTH + 2
                canvas.text(left, y, item.blurb, colour, width=canvas.width - left - 1)
            elif is_chosen:
                canvas.centred(top + _MOST_ITEMS * pitch + 1, item.blurb, palette.dim)
