"""The sky above the road, and the hills or roofs along the horizon."""

from functools import lru_cache
from math import floor, sqrt

from racetui.ui.boards.car.landscape import Landscape
from racetui.ui.drawing.canvas import Canvas, banded
from racetui.ui.theme.palette import Palette, blend

_TALLEST = 9.6
"""The height, in a landscape's own units, that would reach the top of the sky."""


@lru_cache(maxsize=4)
def skyline(land: Landscape, palette: Palette, width: int, rows: int) -> Canvas:
    canvas = Canvas(width, rows, palette)
    near = _heights(land.near[1], canvas, land.is_built)
    if palette.monochrome:
        if rows > 1:
            _draw_outline(canvas, near, land)
        return canvas
    far = _heights(land.far[1], canvas, is_built=False)
    hills = list(map(max, near, far))
    for y in range(rows):
        canvas.fill(0, y, width, 1, blend(*land.sky, (y + 1) / rows), ink=land.far[0])
    if rows > 1 and palette.blocks:
        _paint_sun(canvas, land, hills)
    for x, hill in enumerate(hills):
        edges = [(rows - far[x], land.far[0])] if far[x] > near[x] + 0.3 else []
        edges += [(rows - near[x], land.near[0])] if near[x] else []
        for y in range(floor(rows - hill), rows):
            canvas.rows[y][x] = banded(y, canvas.behind(x, y), edges)
    if rows > len(land.landmark) and palette.blocks:
        x = _lowest(near, len(land.landmark[0]) + 4) + 2
        canvas.draw(x, rows - len(land.landmark), land.landmark, land.near[0])
    return canvas


def _heights(profile: str, canvas: Canvas, is_built: bool) -> list[float]:
    """The rows that each column rises. A taller sky has wider hills."""
    heights, rows, steps = [], canvas.height, canvas.palette.steps_in_a_row
    for x in range(canvas.width):
        index, share = divmod(x / max(rows // 2, 1), 1)
        here, following = (int(profile[(int(index) + step) % len(profile)]) for step in (0, 1))
        height = here if is_built else here + (following - here) * share
        heights.append(round(height / _TALLEST * rows * steps) / steps)
    return heights


def _lowest(heights: list[float], span: int) -> int:
    """The first of so many columns in a row where the skyline is lowest."""
    return min(range(max(len(heights) - span, 1)), key=lambda x: sum(heights[x : x + span]))


def _paint_sun(canvas: Canvas, land: Landscape, hills: list[float]) -> None:
    """Half a disc, which is setting in a gap between the hills."""
    radius = canvas.height * 0.85
    span = round(4 * radius)
    left = _lowest(hills, span)
    for x in range(left, min(left + span, canvas.width)):
        across = (x + 0.5 - left - span / 2) / 2
        top = canvas.height - sqrt(max(radius**2 - across**2, 0))
        for y in range(floor(top), canvas.height):
            canvas.rows[y][x] = banded(y, canvas.behind(x, y), [(top, land.sun)])


def _draw_outline(canvas: Canvas, heights: list[float], land: Landscape) -> None:
    levels = [min(round(height), canvas.height - 1) for height in heights]
    foot, colour = canvas.height - 1, canvas.palette.line
    for x, (level, following) in enumerate(zip(levels, [*levels[1:], levels[-1]], strict=True)):
        if level == following:
            canvas.text(x, foot - level, "_", colour)
        side = "|" if land.is_built else "/" if following > level else "\\"
        for step in range(min(level, following), max(level, following)):
            canvas.text(x, foot - step, side, colour)
