"""A widget that is painted on a canvas, and sends the terminal only what changed."""

from collections.abc import Callable
from operator import ne

from rich.segment import Segment
from textual import events
from textual.geometry import Offset, Region, Size
from textual.strip import Strip
from textual.widget import Widget

from racetui.ui.app import app_of
from racetui.ui.drawing.canvas import Canvas, Cell
from racetui.ui.textual_internals import mark_painted
from racetui.ui.widgets.too_small import fits, smallest_for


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
        self._buttons: list[tuple[Region, str | Callable[[], object]]] = []
        self.button_labels: dict[str, str] = {}
        """By key, what the buttons of the latest painting say. A touch screen repeats them."""

    def paint(self, canvas: Canvas) -> None:
        if self._painter:
            self._painter(canvas)

    def button(self, place: Region, act: str | Callable[[], object]) -> None:
        """Makes a click on `place` press a key or call a function. Call it at each painting."""
        self._buttons.append((place, act))

    def button_at(self, on_screen: Offset) -> str | Callable[[], object] | None:
        """The key or the function of the button at a point of the screen."""
        point = on_screen - self.content_region.offset
        return next(
            (act for place, act in self._buttons[::-1] if place.contains_point(point)), None
        )

    def on_click(self, event: events.Click) -> None:
        if act := self.button_at(event.screen_offset):
            event.stop()
            if isinstance(act, str):
                self.app.simulate_key(act)
            else:
                act()

    def repaint(self) -> bool:
        """Paints again, and says whether anything may have changed."""
        old = self._canvas
        if old is None or not self._is_current(old):
            self._canvas = None
            self.refresh()
            return True
        new = self._canvas = self._painted(Size(old.width, old.height), self._is_blank)
        pairs = enumerate(zip(old.rows, new.rows, strict=True))
        changed = [y for y, (was, now) in pairs if was != now]
        for y in changed:
            self._segments.pop(y, None)
        if changed and not app_of(self).draw_directly(self, old, new):
            self.refresh(*(_changed(old.rows[y], new.rows[y], y) for y in changed))
        return bool(changed)

    def render_line(self, y: int) -> Strip:
        return _strip(self._current(), y)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Renders the rows, skipping Textual's restyling if there is no border or padding."""
        if any(self.styles.gutter):
            return super().render_lines(crop)
        mark_painted(self)
        canvas, left, right = self._current(), crop.x, crop.right
        self._keep_segments(canvas, [y for y in crop.line_range if y not in self._segments])
        return [Strip(self._segments[y], canvas.width).crop(left, right) for y in crop.line_range]

    def _current(self) -> Canvas:
        if self._canvas is None or not self._is_current(self._canvas):
            self._canvas = self._painted(self.size, self._has_no_room(self.size))
            self._segments.clear()
        return self._canvas

    def _keep_segments(self, canvas: Canvas, rows: list[int]) -> None:
        """Caches these rows as segments. A cached `Strip` would also keep every crop made of it."""
        for y in rows:
            self._segments[y] = self.filtered(list(_strip(canvas, y)))

    def filtered(self, segments: list[Segment]) -> list[Segment]:
        """The segments as this terminal is to get them: in ASCII, say, or with no colour."""
        for each in self.get_line_filters():
            segments = each.apply(segments, self.background_colors[1])
        return segments

    def _is_current(self, canvas: Canvas) -> bool:
        size = self.size
        return (
            (canvas.width, canvas.height) == size
            and canvas.palette is app_of(self).palette
            and self._is_blank == self._has_no_room(size)
        )

    def _has_no_room(self, size: Size) -> bool:
        """Whether the terminal is too small. The screen gets a new size a moment after the app."""
        if not size:
            return True
        screen = self.screen
        smallest = smallest_for(screen)
        return not (fits(self.app.size, smallest) and fits(screen.outer_size, smallest))

    def _painted(self, size: Size, is_blank: bool) -> Canvas:
        canvas = Canvas(*size, app_of(self).palette)
        self._buttons, self.button_labels = [], {}
        self._is_blank = is_blank
        if not is_blank:
            self.paint(canvas)
        return canvas


def _strip(canvas: Canvas, y: int) -> Strip:
    return canvas.strip(y) if y < canvas.height else Strip.blank(canvas.width)


def _changed(was: list[Cell], now: list[Cell], y: int) -> Region:
    """The stretch of a row that differs, widened so as not to cut a wide letter in two."""
    differs = list(map(ne, was, now))
    left, right = differs.index(True), len(differs) - differs[::-1].index(True)
    left -= now[left][0] == ""
    right += right < len(now) and now[right][0] == ""
    return Region(left, y, right - left, 1)
