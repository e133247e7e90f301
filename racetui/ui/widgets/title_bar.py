"""The title line at the top of a screen."""

from collections.abc import Sequence

from rich.cells import cell_len

from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.widgets.canvas_widget import CanvasWidget


class TitleBar(CanvasWidget):
    """A title, some phrases after it, and a note at the right if there is room."""

    def __init__(self, title: str, phrases: Sequence[str] = (), note: str = "") -> None:
        super().__init__()
        self.title, self.phrases, self.note = title, phrases, note

    def show(self, title: str, phrases: Sequence[str] = (), note: str = "") -> None:
        if (title, phrases, note) != (self.title, self.phrases, self.note):
            self.title, self.phrases, self.note = title, phrases, note
            self.repaint()

    def paint(self, canvas: Canvas) -> None:
        palette = canvas.palette
        canvas.fill(0, 0, canvas.width, 1, palette.panel)
        x = canvas.badge(0, 0, f" {cut(self.title, canvas.width // 3)} ", palette.accent)
        for index, phrase in enumerate(self.phrases):
            x = canvas.text(x + 2, 0, phrase, bold=index == 0, width=canvas.width - x - 3)
        start = canvas.width - cell_len(self.note) - 1
        if start > x + 1:
            canvas.text(start, 0, self.note, palette.dim)
