"""The rulebook, with a search."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Input, Static

from racetui.games.modes import ModeInfo
from racetui.storage.rulebook import search
from racetui.ui.drawing.rich_text import rule_page
from racetui.ui.drawing.spans import Line, Span
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.item_list import ItemList
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.text_input import TextInput
from racetui.ui.widgets.title_bar import TitleBar
from racetui.ui.widgets.too_small import NARROW, STANDARD


class RulebookScreen(BaseScreen[None]):
    """A search box, the titles that match, and the chosen rule. Mode `first` leads the list."""

    SMALLEST = NARROW
    CSS_PATH = "rulebook.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", "rule"),
        Binding("down", "move(1)", "rule"),
        Binding("pageup", "turn_page(-1)", "scroll", tooltip="Scroll up"),
        Binding("pagedown", "turn_page(1)", "scroll", tooltip="Scroll down"),
    ]

    def __init__(self, first: ModeInfo | None = None) -> None:
        super().__init__()
        self._first = first
        self._found = search("", first)
        self._titles = ItemList(self._title_lines)
        self._titles.can_focus = False
        self._text = Static()
        self._page = VerticalScroll(self._text, classes="reading", can_focus=False)

    def compose(self) -> ComposeResult:
        yield TitleBar("Rulebook")
        box = TextInput("Search for a word, or a rule: N4")
        box.compact = False
        yield box
        yield Horizontal(self._titles, self._page, classes="fill")
        yield KeyBar()

    def on_resize(self) -> None:
        self.set_class(self.size.width < STANDARD.width, "narrow")

    def on_input_changed(self, changed: Input.Changed) -> None:
        self._found = search(changed.value, self._first)
        self._titles.update(0)
        self._open_rule()

    def on_option_list_option_highlighted(self) -> None:
        self._open_rule()

    def action_move(self, by: int) -> None:
        self._titles.move(by)

    def action_turn_page(self, by: int) -> None:
        self._page.scroll_relative(y=by * (self._page.size.height - 2), animate=False)

    def _open_rule(self) -> None:
        text = self._found[self._titles.cursor].text if self._found else "No rule has those words."
        self._text.update(rule_page(text, self.racetui.palette))
        self._page.scroll_home(animate=False)

    def _title_lines(self, palette: Palette, width: int) -> list[Line]:
        return [
            [Span(each.title, palette.text if each.rule else palette.accent)]
            for each in self._found
        ]


def screen(app: object) -> RulebookScreen:
    return RulebookScreen()
