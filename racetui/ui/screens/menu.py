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
from racetui.ui.menu_items import MenuItem
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.key_bar import KeyBar


class MenuColumn(OptionList, can_focus=False):
    """One column of the menu, under its heading.

    The screen moves one cursor between the columns, since each change of focus would restyle two.
    """

    DEFAULT_CSS = """
    MenuColumn {
        width: 1fr;
        max-width: 22;
        padding: 0 2;
        border: none;
        border-top: blank;
        border-title-color: $text-muted;
        text-wrap: nowrap;

        & > .option-list--option-highlighted {
            color: $accent;
            background: $block-cursor-foreground;
            text-style: bold;
        }

        & > .option-list--option-hover {
            background: $panel;
        }
    }
    """

    def __init__(self, heading: str, items: Sequence[MenuItem]) -> None:
        super().__init__(*map(_prompt, items))
        self.border_title = Content(f"    {heading.upper()}")
        self.items = items
        self.highlighted = None

    @property
    def item(self) -> MenuItem:
        return self.items[self.highlighted or 0]

    def render_line(self, y: int) -> Strip:
        """The cursor is in reverse video, which shows even where there is no colour."""
        line = super().render_line(y)
        is_cursor = y + self.scroll_offset.y == self.highlighted
        return line.apply_style(Style(reverse=True)) if is_cursor else line


class MenuScreen(BaseScreen[None]):
    """The logo over columns of items. An item's own key opens it from anywhere in the menu."""

    DEFAULT_CSS = """
    MenuScreen {
        #banner {
            height: 1fr;
        }

        #choices {
            height: 35%;
            min-height: 9;
            align-vertical: middle;

            HorizontalGroup {
                align-horizontal: center;
            }

            #blurb {
                height: 1;
                text-align: center;
                color: $text-muted;
            }
        }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "change_row(-1)", "move"),
        Binding("down", "change_row(1)", "move"),
        Binding("left", "change_column(-1)", "move"),
        Binding("right", "change_column(1)", "move"),
        Binding("shift+tab", "change_column(-1)"),
        Binding("tab", "change_column(1)"),
        Binding("enter", "go", "go"),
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
        self._point_at(self._columns[0], 0)

    def key_labels(self) -> KeyLabels:
        return {"command_palette": "commands"}

    def commands(self) -> Iterator[SystemCommand]:
        for item in self._items():
            yield command(item.label, item.key, partial(self._open, item))

    def on_key(self, event: events.Key) -> None:
        self._open_by_key(event.key)

    def on_option_list_option_selected(self, clicked: OptionList.OptionSelected) -> None:
        assert isinstance(clicked.option_list, MenuColumn)
        self._point_at(clicked.option_list, clicked.option_index)
        self.action_go()

    def action_go(self) -> None:
        self._open(self._column.item)

    def action_rulebook(self) -> None:
        self._open_by_key("b")

    def action_change_row(self, by: int) -> None:
        column = self._column
        self._point_at(column, ((column.highlighted or 0) + by) % len(column.items))

    def action_change_column(self, by: int) -> None:
        column = self._columns[(self._columns.index(self._column) + by) % len(self._columns)]
        self._point_at(column, self._column.highlighted or 0)

    @property
    def _column(self) -> MenuColumn:
        return next(each for each in self._columns if each.highlighted is not None)

    def _point_at(self, column: MenuColumn, row: int) -> None:
        for each in self._columns:
            each.highlighted = row if each is column else None
        self._blurb.update(column.item.blurb, layout=False)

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
