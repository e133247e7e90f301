"""The sky above the road, and the hills or roofs along the horizon."""

from functools import lru_cache
from math import floor, sqrt

from racetui.ui.boards.car.landscape import Landscape
from racetui.ui.drawing.canvas import Canvas, banded
from racetui.ui.theme.palette import Palette, blend

_TALLEST = 9.6
"""The height, in a landscape's own units, that would reach the top of the sky."""
_LANDMARK_EVERY = 97


@lru_cache(maxsize=4)
def skyline(land: Landscape, palette: Palette, width: int, rows: int, turned: int) -> Canvas:
    """The view when it has `turned` by so many columns. What is further off turns less."""
    canvas = Canvas(width, rows, palette)
    near = _heights(land.near[1], canvas, turned, land.is_built)
    if palette.monochrome:
        if rows > 1:
            _draw_outline(canvas, near, land)
        return canvas
    far = _heights(land.far[1], canvas, turned // 2, is_built=False)
    for y in range(rows):
        canvas.fill(0, y, width, 1, blend(*land.sky, (y + 1) / rows), ink=land.far[0])
    if land.sun and rows > 1 and palette.blocks:
        hills = list(map(max, near, far))
        dips = range(2 * rows, width - 2 * rows)
        _paint_sun(
            canvas,
            land,
            min(dips, key=lambda x: sum(hills[x - 2 * rows : x + 2 * rows]), default=0),
        )
    for x in range(width):
        for y, row in enumerate(canvas.rows):
            if y + 1 > (top := rows - max(far[x], near[x])):
                edges = [(top, land.far[0])] if far[x] > near[x] + 0.3 else []
                edges += [(rows - near[x], land.near[0])] if near[x] else []
                row[x] = banded(y, canvas.behind(x, y), edges)
    if rows > len(land.landmark) and palette.blocks:
        for x in range(-((turned + 70) % _LANDMARK_EVERY), width, _LANDMARK_EVERY):
            canvas.draw(x, rows - len(land.landmark), land.landmark, land.near[0])
    return canvas


def _heights(profile: str, canvas: Canvas, turned: int, is_built: bool) -> list[float]:
    """The rows that each column rises. A taller sky has wider hills."""
    heights, rows, steps = [], canvas.height, canvas.palette.steps_in_a_row
    for x in range(canvas.width):
        index, share = divmod((x + turned) / max(rows // 2, 1), 1)
        here, following = (int(profile[(int(index) + step) % len(profile)]) for step in (0, 1))
        height = here if is_built else here + (following - here) * share
        heights.append(round(height / _TALLEST * rows * steps) / steps)
    return heights


def _paint_sun(canvas: Canvas, land: Landscape, middle: int) -> None:
    """Half a disc, which is setting behind the hills."""
    radius = canvas.height * 0.85
    for x in range(
        max(middle - round(2 * radius), 0), min(middle + round(2 * radius), canvas.width)
    ):
        top = canvas.height - sqrt(max(radius**2 - ((x + 0.5 - middle) / 2) ** 2, 0))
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
