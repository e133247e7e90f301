"""The free space on a picture, so that no word is ever written over a car or another word."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, length
from racetui.ui.theme.palette import BLACK, Colour, blend


class Written(NamedTuple):
    """A line that has been given a place."""

    x: int
    y: int
    line: Line
    is_plated: bool


class Space:
    """Hands out places on a canvas, first come first served, and paints its words last of all.

    Words that are not wholly on the `road` get a dark plate, so they can be read over any scenery.
    """

    def __init__(self, canvas: Canvas, road: Colour) -> None:
        self.canvas = canvas
        self.written: list[Written] = []
        self._road, self._plate = road, blend(road, BLACK, 0.55)
        self._taken = [0] * canvas.height
        """For each row, a bit for each column that is taken."""

    def take(self, x: int, y: int, width: int, height: int = 1) -> None:
        bits = _bits(x, width)
        for row in range(max(y, 0), min(y + height, self.canvas.height)):
            self._taken[row] |= bits

    def is_clear(self, x: int, y: int, width: int = 1, gap: int = 1) -> bool:
        """Whether a run of cells in a row of the canvas is free, with a `gap` at either end."""
        return 0 <= y < self.canvas.height and not self._taken[y] & _bits(x - gap, width + 2 * gap)

    def write(
        self,
        wordings: Iterable[Sequence[Line]],
        x: int,
        rows: Sequence[int],
        slack: int = 2,
        gap: int = 1,
        is_plated: bool = False,
    ) -> Written | None:
        """Places the first wording that fits, which may be several lines, and returns its first.

        It is centred on column `x`, give or take `slack`, with its top in the first of `rows`
        that has room.
        """
        for lines in wordings:
            width = max(map(length, lines))
            if width > self.canvas.width:
                continue
            places = _places(x - width // 2, width, slack, gap, self.canvas.width)
            for y in rows:
                if not 0 <= y <= self.canvas.height - len(lines):
                    continue
                taken = reduce(or_, self._taken[y : y + len(lines)])
                for left, needed in places:
                    if not taken & needed:
                        self.take(left, y, width, len(lines))
                        self.written += [
                            Written(left, y + n, each, is_plated) for n, each in enumerate(lines)
                        ]
                        return self.written[-len(lines)]
        return None

    def paint(self) -> None:
        for x, y, line, is_plated in self.written:
            columns = range(x, x + length(line))
            is_on_road = self.canvas.all_behind(x, y, len(columns)) <= {self._road}
            paper = self._road if is_on_road and not is_plated else self._plate
            if self.canvas.palette.monochrome:  # With no plate, only a margin sets words apart.
                for margin in (columns.start - 1, columns.stop):
                    if self.is_clear(margin, y, gap=0):
                        self.canvas.text(margin, y, " ")
            for span in line:
                if span.on:
                    x = self.canvas.badge(x, y, span.text, span.on, span.colour)
                else:
                    x = self.canvas.text(x, y, span.text, span.colour, paper, bold=span.bold)


@lru_cache(maxsize=512)
def _places(left: int, width: int, slack: int, gap: int, room: int) -> list[tuple[int, int]]:
    """Each column where words could start, the nearest to `left` first, and the bits they need."""
    shifts = sorted(range(-slack, slack + 1), key=abs)
    lefts = [max(min(left + by, room - width), 0) for by in shifts]
    return [(each, _bits(each - gap, width + 2 * gap)) for each in lefts]


@lru_cache(maxsize=1024)
def _bits(x: int, width: int) -> int:
    return ((1 << max(width + min(x, 0), 0)) - 1) << max(x, 0)
