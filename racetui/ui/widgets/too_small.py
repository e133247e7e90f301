"""The notice for a terminal that is too small."""

from textwrap import wrap

from textual.geometry import Size

from racetui.ui.drawing.canvas import Canvas
from racetui.ui.widgets.canvas_widget import CanvasWidget

SMALLEST = Size(80, 24)


def is_too_small(size: Size) -> bool:
    return size.width < SMALLEST.width or size.height < SMALLEST.height


class TooSmall(CanvasWidget):
    def paint(self, canvas: Canvas) -> None:
        needed = f"{SMALLEST.width}x{SMALLEST.height}"
        notice = f"Enlarge to {needed}; this is {canvas.width}x{canvas.height}. Nothing is lost."
        lines = wrap(notice, canvas.width)
        for y, line in enumerate(lines, max((canvas.height - len(lines)) // 2, 0)):
            canvas.centred(y, line)
