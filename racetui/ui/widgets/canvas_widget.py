"""A widget that is painted on a canvas, and sends the terminal only what changed."""

from collections.abc import Callable

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from racetui.ui.app import app_of
from racetui.ui.drawing.canvas import Canvas, Cell
from racetui.ui.textual_internals import mark_painted
from racetui.ui.widgets.too_small import is_too_small


class CanvasWidget(Widget):
    """A widget that `painter`, or an override of `paint`, draws. `repaint` shows a change.

    It stays blank in a terminal below the least size, so no painter need cope with one.
    """

    ALLOW_SELECT = False

    def __init__(
        self,
        painter: Callable[[Canvas], None] | None = None,
        id: str | None = None,  # noqa: A002 - Textual's name for it
    ) -> None:
        super().__init__(id=id)
        self._painter = painter
        self._canvas: Canvas | None = None
        self._is_blank = False
        self._segments: dict[int, list[Segment]] = {}

    def paint(self, canvas: Canvas) -> None:
        if self._painter:
            self._painter(canvas)

    def repaint(self) -> None:
        old = self._canvas
        if old is None or not self._is_current(old):
            self._canvas = None
            self.refresh()
            return
        new = self._canvas = self._painted()
        for y, (was, now) in enumerate(zip(old.rows, new.rows, strict=True)):
            if was != now:
                self._segments.pop(y, None)
                self.refresh(_changed(was, now, y))

    def render_line(self, y: int) -> Strip:
        canvas = self._current()
        return canvas.strip(y) if y < canvas.height else Strip.blank(canvas.width)

    def render_lines(self, crop: Region) -> list[Strip]:
        """With no border or padding to add, the rows need none of Textual's restyling."""
        if any(self.styles.gutter):
            return super().render_lines(crop)
        mark_painted(self)
        width = self._current().width
        strips = (Strip(self._filtered(y), width) for y in crop.line_range)
        return [strip.crop(crop.x, crop.right) for strip in strips]

    def _current(self) -> Canvas:
        if self._canvas is None or not self._is_current(self._canvas):
            self._canvas = self._painted()
            self._segments.clear()
        return self._canvas

    def _filtered(self, y: int) -> list[Segment]:
        """Segments are kept and strips are not, since a strip hoards every cut made of it."""
        if y not in self._segments:
            segments = list(self.render_line(y))
            for each in self.get_line_filters():
                segments = each.apply(segments, self.background_colors[1])
            self._segments[y] = segments
        return self._segments[y]

    def _is_current(self, canvas: Canvas) -> bool:
        return (
            (canvas.width, canvas.height) == self.size
            and canvas.palette is app_of(self).palette
            and self._is_blank == self._has_no_room()
        )

    def _has_no_room(self) -> bool:
        """The screen is laid out for a new size a moment after the app has that size."""
        if not self.size:
            return True
        return is_too_small(self.app.size) or is_too_small(self.screen.outer_size)

    def _painted(self) -> Canvas:
        canvas = Canvas(*self.size, app_of(self).palette)
        self._is_blank = self._has_no_room()
        if not self._is_blank:
            self.paint(canvas)
        return canvas


def _changed(was: list[Cell], now: list[Cell], y: int) -> Region:
    """The stretch of a row that differs, widened so as not to cut a wide letter in two."""
    columns = [x for x, (old, new) in enumerate(zip(was, now, strict=True)) if old != new]
    left, right = columns[0], columns[-1] + 1
    left -= now[left][0] == ""
    right += right < len(now) and now[right][0] == ""
    return Region(left, y, right - left, 1)
