"""A list with a cursor that paints only the rows in sight, however many there are."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message

from racetui.ui.drawing.canvas import Canvas
from racetui.ui.widgets.canvas_widget import CanvasWidget

RowPainter = Callable[[Canvas, int, int], None]
"""Paints the row of an index on line `y`, from column 2: `(canvas, y, index)`."""


class RowList(CanvasWidget, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("pageup", "move(-10)"),
        Binding("pagedown", "move(10)"),
        Binding("home", "move(-10000000)"),
        Binding("end", "move(10000000)"),
        Binding("enter", "pick"),
    ]

    @dataclass
    class Moved(Message):
        index: int

    @dataclass
    class Picked(Message):
        index: int

    def __init__(self, paint_row: RowPainter, count: int, cursor: int = 0) -> None:
        super().__init__()
        self.count = count
        self.cursor = cursor
        self._paint_row = paint_row
        self._top = 0

    def paint(self, canvas: Canvas) -> None:
        palette = canvas.palette
        self._top = min(self._top, self.cursor, max(self.count - canvas.height, 0))
        self._top = max(self._top, self.cursor - canvas.height + 1, 0)
        for y, index in enumerate(range(self._top, min(self._top + canvas.height, self.count))):
            if index == self.cursor:
                canvas.fill(0, y, canvas.width, 1, palette.panel)
                canvas.text(0, y, "▶", palette.accent)
            self._paint_row(canvas, y, index)
        if self._top:
            canvas.text(canvas.width - 1, 0, "▲", palette.dim)
        if self._top + canvas.height < self.count:
            canvas.text(canvas.width - 1, canvas.height - 1, "▼", palette.dim)

    def show(self, count: int, cursor: int | None = None) -> None:
        """Paints again after the rows have changed."""
        self.count = count
        self.action_move(0 if cursor is None else cursor - self.cursor)

    def action_move(self, by: int) -> None:
        self.cursor = max(min(self.cursor + by, self.count - 1), 0)
        self.repaint()
        if self.count:
            self.post_message(self.Moved(self.cursor))

    def action_pick(self) -> None:
        if self.count:
            self.post_message(self.Picked(self.cursor))

    def on_click(self, event: events.Click) -> None:
        index = self._top + event.y
        if index == self.cursor:
            self.action_pick()
        elif index < self.count:
            self.action_move(index - self.cursor)

    def on_mouse_scroll_up(self) -> None:
        self.action_move(-1)

    def on_mouse_scroll_down(self) -> None:
        self.action_move(1)
