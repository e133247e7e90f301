"""A chart of who stood where, turn by turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from textual.geometry import Region

from racetui.ui.drawing.canvas import Canvas
from racetui.ui.theme.palette import BLACK

Levels = Mapping[str, Sequence[int | None]]
"""Each runner's row at each moment, from 1 at the top. None means that it is out."""

WIDEST_STEP = 12


@dataclass(frozen=True, slots=True)
class Axis:
    """Which moments fit across a chart, their columns, and the row of their numbers."""

    moments: list[int]
    left: int
    step: int
    row: int

    @classmethod
    def across(cls, count: int, left: int, right: int, row: int) -> "Axis":
        fit = max(min(count, (right - left + 2) // 3), 1)
        moments = [round(n * (count - 1) / max(fit - 1, 1)) for n in range(fit)]
        return cls(moments, left, min((right - left - 1) // max(fit - 1, 1), WIDEST_STEP), row)

    def columns(self) -> list[int]:
        return [self.left + n * self.step for n in range(len(self.moments))]


def paint_chart(
    canvas: Canvas, area: Region, levels: Levels, labels: Sequence[str], bold: Sequence[str] = ()
) -> Axis:
    """Paints a line for each runner, `bold` ones on top, with the moments' numbers underneath."""
    palette = canvas.palette
    rows, room = max(len(labels), 1), max(area.height - 1, 1)
    spread = min((room - 1) / max(rows - 1, 1), 3)
    spread = int(spread) or spread

    def y_of(level: int) -> int:
        return area.y + round((min(level, rows) - 1) * spread)

    margin = min(max((len(label) for label in labels), default=0), 12) + 2
    for y, label in {y_of(n): each for n, each in reversed(list(enumerate(labels, 1)))}.items():
        canvas.text(area.x, y, label, palette.dim, width=12)
    count = max((len(each) for each in levels.values()), default=1)
    axis = Axis.across(count, area.x + max(margin, 5), area.right - 1, y_of(rows) + 1)
    free_from = 0
    for moment, x in zip(axis.moments, axis.columns(), strict=True):
        if x >= free_from:
            free_from = canvas.text(x, axis.row, str(moment), palette.dim) + 1
    ordered = sorted(levels, key=lambda who: who in bold)
    paths = {who: [levels[who][moment] for moment in axis.moments] for who in ordered}
    for paint in (_paint_line, _paint_letters):
        for who, path in paths.items():
            ys = [None if level is None else y_of(level) for level in path]
            paint(canvas, who, list(zip(axis.columns(), ys, strict=True)), who in bold)
    return axis


Points = list[tuple[int, int | None]]


def _paint_line(canvas: Canvas, who: str, points: Points, is_bold: bool) -> None:
    ink = canvas.palette.ink(who)
    across, upright, corners = ("━", "┃", "┓┗┛┏") if is_bold else ("─", "│", "╮╰╯╭")
    for (x, y), (next_x, next_y) in pairwise(points):
        if y is None:
            continue
        # Lines that go down turn before those that go up, so that a swap shows as a crossing.
        turn = (x + next_x + (next_y is not None and next_y < y)) // 2
        canvas.text(x, y, across * (turn - x), ink)
        if next_y is None:
            canvas.text(turn, y, "×", ink, bold=True)
            continue
        canvas.text(turn, next_y, across * (next_x - turn), ink)
        if next_y != y:
            for row in range(min(y, next_y), max(y, next_y)):
                canvas.text(turn, row, upright, ink)
            leaving, arriving = list(corners[:2] if next_y > y else corners[2:])
            canvas.text(turn, y, leaving, ink)
            canvas.text(turn, next_y, arriving, ink)


def _paint_letters(canvas: Canvas, who: str, points: Points, is_bold: bool) -> None:
    for x, y in points:
        if y is not None and is_bold:
            canvas.badge(x, y, who, canvas.palette.paint(who), BLACK)
        elif y is not None:
            canvas.text(x, y, who, canvas.palette.ink(who), bold=True)
