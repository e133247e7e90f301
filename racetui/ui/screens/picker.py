"""Picking one thing from a list, which typing narrows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult

from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Span, wrapped, write
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.widgets.bars import KeyBar, TitleBar
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.row_list import RowList


@dataclass(slots=True)
class Pickable:
    """`note` stands beside the label, and `about` is shown in full under the list."""

    value: Any
    label: str
    note: str = ""
    about: str = ""


class Picker(BaseScreen[Pickable]):
    """Its result is what was picked, or None for Escape."""

    def __init__(self, title: str, choices: Sequence[Pickable], current: Any = None) -> None:
        super().__init__()
        self._choices = choices
        self._found = list(choices)
        self._typed = ""
        self._title = TitleBar(title)
        cursor = next((i for i, each in enumerate(choices) if each.value == current), 0)
        self._rows = RowList(self._paint_choice, len(choices), cursor)
        self._about = CanvasWidget(self._paint_about, "about")
        self._label_width = min(max((cell_len(each.label) for each in choices), default=0), 36)

    def compose(self) -> ComposeResult:
        yield self._title
        yield self._rows
        yield self._about
        yield KeyBar([("↑↓", "move"), ("a-z", "narrow"), ("enter", "pick"), ("esc", "back")])

    def on_key(self, event: events.Key) -> None:
        if event.key == "backspace":
            self._typed = self._typed[:-1]
        elif event.is_printable and event.character:
            self._typed = (self._typed + event.character)[:30]
        else:
            return
        event.stop()
        wanted = self._typed.casefold()
        self._found = [each for each in self._choices if wanted in each.label.casefold()]
        self._found.sort(key=lambda each: not each.label.casefold().startswith(wanted))
        self._title.show(self._title.title, [f"Matching: {self._typed}"] if self._typed else [])
        self._rows.show(len(self._found), 0)
        self._about.repaint()

    def on_row_list_moved(self) -> None:
        self._about.repaint()

    def on_row_list_picked(self, picked: RowList.Picked) -> None:
        if picked.index < len(self._found):
            self.leave(self._found[picked.index])

    def _paint_choice(self, canvas: Canvas, y: int, index: int) -> None:
        choice, x = self._found[index], self._label_width + 4
        canvas.text(2, y, choice.label, bold=index == self._rows.cursor, width=self._label_width)
        canvas.text(x, y, choice.note, canvas.palette.dim, width=canvas.width - x - 2)

    def _paint_about(self, canvas: Canvas) -> None:
        about = self._found[self._rows.cursor].about if self._found else "Nothing matches."
        for y, line in enumerate(wrapped([Span(about, canvas.palette.text)], canvas.width - 4), 1):
            write(canvas, 2, y, line)
