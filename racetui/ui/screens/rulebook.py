"""The rulebook, with a search."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Input, Static

from racetui.games.modes import ModeInfo
from racetui.storage.rulebook import search
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.rich_text import rule_page
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.widgets.bars import KeyBar, TitleBar
from racetui.ui.widgets.row_list import RowList


class RulebookScreen(BaseScreen[None]):
    CSS_PATH = "rulebook.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("pageup", "turn_page(-1)"),
        Binding("pagedown", "turn_page(1)"),
    ]

    def __init__(self, first: ModeInfo | None = None) -> None:
        super().__init__()
        self._first = first
        self._found = search("", first)
        self._titles = RowList(self._paint_title, len(self._found))
        self._titles.can_focus = False
        self._text = Static()

    def compose(self) -> ComposeResult:
        yield TitleBar("Rulebook")
        box = Input(placeholder="Type to search: a word, or a rule such as N4", max_length=60)
        box.cursor_blink = False
        yield box
        with Horizontal(classes="rest"):
            yield self._titles
            yield VerticalScroll(self._text, classes="reading", can_focus=False)
        yield KeyBar([("↑↓", "rule"), ("pgup pgdn", "scroll"), ("esc", "back")])

    def on_input_changed(self, changed: Input.Changed) -> None:
        self._found = search(changed.value, self._first)
        self._titles.show(len(self._found), 0)
        self._open(0)

    def on_mount(self) -> None:
        self._open(0)

    def on_row_list_moved(self, moved: RowList.Moved) -> None:
        self._open(moved.index)

    def action_move(self, by: int) -> None:
        self._titles.action_move(by)

    def action_turn_page(self, by: int) -> None:
        reading = self.query_one(VerticalScroll)
        reading.scroll_relative(y=by * (reading.size.height - 2), animate=False)

    def _open(self, index: int) -> None:
        text = self._found[index].text if index < len(self._found) else "No rule has those words."
        self._text.update(rule_page(text, self.racetui.palette))
        self.query_one(VerticalScroll).scroll_home(animate=False)

    def _paint_title(self, canvas: Canvas, y: int, index: int) -> None:
        section = self._found[index]
        colour = canvas.palette.text if section.rule else canvas.palette.accent
        canvas.text(2, y, section.title, colour, width=canvas.width - 3)


def screen(app: object) -> RulebookScreen:
    return RulebookScreen()
