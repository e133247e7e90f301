"""The main menu."""

from collections.abc import Iterator, Sequence
from functools import partial
from pkgutil import resolve_name
from typing import ClassVar

from rich.style import Style
from textual import events
from textual.app import ComposeResult, SystemCommand
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, Vertical
from textual.content import Content
from textual.strip import Strip
from textual.widgets import OptionList, Static

from racetui import __version__
from racetui.engine.lineup import SetupError
from racetui.storage.errors import FileError
from racetui.ui.command_palette import command
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.logo import LOGO_HEIGHT, paint_logo, paint_pack
from racetui.ui.key_labels import KeyLabels
from racetui.ui.menu_items import COLUMNS, MenuItem
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.key_bar import KeyBar

__all__ = ["COLUMNS", "MenuScreen"]


class MenuColumn(OptionList, inherit_bindings=False):
    """One column of the menu, under its heading. Only the column with the focus shows a cursor."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "cursor_up", "move"),
        Binding("down", "cursor_down", "move"),
        Binding("enter", "select", "go"),
    ]

    def __init__(self, heading: str, items: Sequence[MenuItem]) -> None:
        super().__init__(*map(_prompt, items))
        self.border_title = Content(f"    {heading.upper()}")
        self.items = items

    @property
    def item(self) -> MenuItem:
        return self.items[self.highlighted or 0]

    def render_line(self, y: int) -> Strip:
        """The cursor is in reverse video, which shows even where there is no colour."""
        line = super().render_line(y)
        is_cursor = self.has_focus and y + self.scroll_offset.y == self.highlighted
        return line.apply_style(Style(reverse=True)) if is_cursor else line


class MenuScreen(BaseScreen[None]):
    """The logo over columns of items. An item's own key opens it from anywhere in the menu."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "change_column(-1)", "move"),
        Binding("right", "change_column(1)", "move"),
        Binding("shift+tab", "change_column(-1)"),
        Binding("tab", "change_column(1)"),
        Binding("question_mark", "rulebook", "rulebook"),
        Binding("q,escape", "leave", "quit", key_display="q"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._columns: list[MenuColumn] = []
        self._blurb = Static(id="blurb", markup=False)

    def compose(self) -> ComposeResult:
        self._columns = [MenuColumn(*each) for each in self.racetui.menu_columns().items()]
        yield CanvasWidget(_paint_banner, "banner")
        with Vertical(id="choices"):
            yield HorizontalGroup(*self._columns)
            yield self._blurb
        yield KeyBar()

    def on_mount(self) -> None:
        self._blurb.update(self._column.item.blurb, layout=False)

    def key_labels(self) -> KeyLabels:
        return {"command_palette": "commands"}

    def commands(self) -> Iterator[SystemCommand]:
        for item in self._items():
            yield command(item.label, item.key, partial(self._open, item))

    def on_key(self, event: events.Key) -> None:
        self._open_by_key(event.key)

    def on_option_list_option_highlighted(self) -> None:
        self._blurb.update(self._column.item.blurb, layout=False)

    def on_descendant_focus(self) -> None:
        self.on_option_list_option_highlighted()

    def on_option_list_option_selected(self) -> None:
        self._open(self._column.item)

    def action_rulebook(self) -> None:
        self._open_by_key("b")

    def action_change_column(self, by: int) -> None:
        old = self._column
        new = self._columns[(self._columns.index(old) + by) % len(self._columns)]
        new.highlighted = old.highlighted
        self.set_focus(new)

    @property
    def _column(self) -> MenuColumn:
        return self.focused if isinstance(self.focused, MenuColumn) else self._columns[0]

    def _items(self) -> list[MenuItem]:
        return [item for column in self._columns for item in column.items]

    def _open_by_key(self, key: str) -> None:
        if item := next((each for each in self._items() if each.key == key), None):
            self._open(item)

    def _open(self, item: MenuItem) -> None:
        try:
            self.app.push_screen(resolve_name(item.opens)(self.racetui))
        except (FileError, SetupError) as error:
            self.racetui.toast(error)


def _prompt(item: MenuItem) -> Content:
    return Content.assemble(" ", (item.key, "bold $accent"), f" {item.label}")


def _paint_banner(canvas: Canvas) -> None:
    margin = 2 if canvas.height >= 20 else 1
    paint_logo(canvas, margin)
    top = LOGO_HEIGHT + 2 * margin
    road = Canvas(canvas.width, max(canvas.height - top, 1), canvas.palette)
    paint_pack(road)
    canvas.paste(0, top, road)
    canvas.text(canvas.width - len(__version__) - 1, 0, __version__, canvas.palette.dim)
