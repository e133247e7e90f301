"""A short message over a screen, which waits for a key."""

from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult

from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, wrapped, write
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.widgets.bars import Keys, paint_keys
from racetui.ui.widgets.canvas_widget import CanvasWidget

TEXT_WIDTH = 62


class MessageCard(BaseScreen[str]):
    """Its result is the key that closed it, or None for Escape and `q`."""

    def __init__(
        self, title: str, paragraphs: Sequence[str], keys: Keys = (("enter", "carry on"),)
    ) -> None:
        super().__init__()
        self._title, self._paragraphs, self._keys = title, paragraphs, keys

    def compose(self) -> ComposeResult:
        card = CanvasWidget(self._paint, "card")
        card.styles.height = len(self._lines()) + 3
        yield card

    def on_key(self, event: events.Key) -> None:
        if event.key not in ("escape", "q"):
            event.stop()
            self.leave(event.key)

    def on_click(self) -> None:
        self.leave()

    def _lines(self) -> list[Line]:
        colour = self.racetui.palette.text
        blocks = (wrapped([Span(text, colour)], TEXT_WIDTH) for text in self._paragraphs)
        return [line for block in blocks for line in [*block, []]]

    def _paint(self, canvas: Canvas) -> None:
        canvas.box(0, 0, canvas.width, canvas.height, canvas.palette.accent)
        canvas.text(2, 0, f" {self._title} ", bold=True, width=canvas.width - 4)
        for y, line in enumerate(self._lines(), 2):
            write(canvas, 3, y, line)
        paint_keys(canvas, 1, canvas.height - 1, self._keys)
