"""The title line and the line of keys that frame a screen."""

from collections.abc import Sequence

from rich.cells import cell_len

from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.widgets.canvas_widget import CanvasWidget

Keys = Sequence[tuple[str, str]]
"""Each key, and what it does in a word or two."""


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


class KeyBar(CanvasWidget):
    def __init__(self, keys: Keys) -> None:
        super().__init__()
        self.keys = keys

    def show(self, keys: Keys) -> None:
        self.keys = keys
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(0, 0, canvas.width, 1, canvas.palette.panel)
        paint_keys(canvas, 0, 0, self.keys)


def paint_keys(canvas: Canvas, x: int, y: int, keys: Keys) -> None:
    """Writes as many keys as fit. The last two, the way to help and the way out, always stay."""
    shown = list(keys)
    while (
        len(shown) > 2 and sum(len(key) + len(act) + 3 for key, act in shown) > canvas.width - 2 * x
    ):
        del shown[-3]
    for key, act in shown:
        x = canvas.text(x, y, f" {key}", canvas.palette.accent, bold=True)
        x = canvas.text(x, y, f" {act} ", canvas.palette.dim)
