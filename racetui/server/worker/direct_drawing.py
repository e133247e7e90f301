"""The short way from a canvas to a visitor's terminal, for a widget that nothing covers.

The long way turns cells into Textual's segments, strips and escape sequences, which the
`FrameDiffer` turns back into cells. That takes more time than painting them did.
"""

from itertools import compress, count
from operator import is_not

from textual.strip import Strip

from racetui.server.worker.frame_differ import Cell as SentCell
from racetui.server.worker.frame_differ import FrameDiffer, cell_of
from racetui.ui.drawing.canvas import Canvas, Cell, segment_of
from racetui.ui.textual_internals import uncovered_region
from racetui.ui.widgets.canvas_widget import CanvasWidget

_MOST_KEPT = 4096


class DirectDrawing:
    """Hands a differ the cells that have changed on canvases."""

    def __init__(self, differ: FrameDiffer) -> None:
        self._differ = differ
        self._as_sent: dict[Cell, SentCell | None] = {}
        self._palette: object = None

    def draw(self, widget: CanvasWidget, old: Canvas, new: Canvas) -> bool:
        """Draws the change, or returns False if Textual must, as it must for wide letters."""
        region = uncovered_region(widget)
        if region is None or region.size != (new.width, new.height):
            return False
        known = self._as_sent
        if new.palette is not self._palette or len(known) > _MOST_KEPT:
            self._palette = new.palette
            known.clear()
        rows = []
        for y, (was, now) in enumerate(zip(old.rows, new.rows, strict=True), region.y + 1):
            if was != now:
                cells = []
                for x in compress(count(), map(is_not, was, now)):
                    cell = known.get(now[x]) or self._learn(widget, now[x])
                    if cell is None or not was[x][0]:
                        return False
                    cells.append((region.x + 1 + x, cell))
                rows.append((y, cells))
        for y, cells in rows:
            self._differ.put(y, cells)
        return True

    def _learn(self, widget: CanvasWidget, cell: Cell) -> SentCell | None:
        """Sends one cell the long way, so that both ways always agree on how it looks."""
        drawing = Strip(widget.filtered([segment_of(*cell)])).render(widget.app.console)
        self._as_sent[cell] = cell_of(drawing)
        return self._as_sent[cell]
