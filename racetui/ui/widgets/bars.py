"""A line of keys that are listed by hand. New screens use `key_bar` and `title_bar`."""

from collections.abc import Sequence

from racetui.ui.drawing.canvas import Canvas
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.title_bar import TitleBar

__all__ = ["KeyBar", "Keys", "TitleBar", "paint_keys"]

Keys = Sequence[tuple[str, str]]
"""Each key, and what it does in a word or two."""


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
