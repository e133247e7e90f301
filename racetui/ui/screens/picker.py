"""A screen for picking one thing from a list, which typing narrows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input, Static

from racetui.schema import printable
from racetui.schema.words import folded
from racetui.ui.drawing.canvas import pad
from racetui.ui.drawing.spans import Line, Span
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.item_list import ItemList
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.text_input import SearchBox
from racetui.ui.widgets.title_bar import TitleBar
from racetui.ui.widgets.too_small import NARROW

_WIDEST_LABEL = 36


@dataclass(slots=True)
class Pickable:
    """One choice. `note` stands beside the label, and `about` is shown in full under the list."""

    value: Any
    label: str
    note: str = ""
    about: str = ""


class Picker(BaseScreen[Pickable]):
    """A list of choices under a search box. Its result is the choice, or None for Escape."""

    SMALLEST = NARROW
    DEFAULT_CSS = """
    Picker TextInput {
        padding: 0 2 !important;
    }

    Picker #about {
        height: 4;
        padding: 1 2 0 2;
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "in_list('cursor_up')", "move"),
        Binding("down", "in_list('cursor_down')", "move"),
        Binding("pageup", "in_list('page_up')"),
        Binding("pagedown", "in_list('page_down')"),
        Binding("home", "in_list('first')"),
        Binding("end", "in_list('last')"),
        Binding("enter", "pick", "pick"),
    ]

    def __init__(self, title: str, choices: Sequence[Pickable], current: object = None) -> None:
        super().__init__()
        self._title = title
        self._choices = choices
        self._found = list(choices)
        cursor = next((i for i, each in enumerate(choices) if each.value == current), 0)
        self._list = ItemList(self._lines, cursor)
        self._list.can_focus = False
        self._about = Static(id="about", markup=False)

    def compose(self) -> ComposeResult:
        yield TitleBar(self._title)
        yield SearchBox("Type to narrow the list", longest=30)
        yield self._list
        yield self._about
        yield KeyBar()

    def on_input_changed(self, changed: Input.Changed) -> None:
        wanted = folded(changed.value)
        self._found = [each for each in self._choices if wanted in folded(each.label)]
        self._found.sort(key=lambda each: not folded(each.label).startswith(wanted))
        self._list.update(0)
        self._show_about()

    def on_option_list_option_highlighted(self) -> None:
        self._show_about()

    def on_option_list_option_selected(self) -> None:
        self.action_pick()

    async def action_in_list(self, action: str) -> None:
        await self._list.run_action(action)

    def action_pick(self) -> None:
        if self._found:
            self.leave(self._found[self._list.cursor])

    def _show_about(self) -> None:
        about = self._found[self._list.cursor].about if self._found else "Nothing matches."
        self._about.update(printable(about), layout=False)

    def _lines(self, palette: Palette, width: int) -> list[Line]:
        widest = max((cell_len(each.label) for each in self._choices), default=0)
        labels = min(widest, _WIDEST_LABEL)
        return [
            [Span(pad(each.label, labels), palette.text), Span(f"  {each.note}", palette.dim)]
            for each in self._found
        ]
