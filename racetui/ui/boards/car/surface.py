"""The empty road: ground, tarmac, kerbs and crash barriers, under the sky."""

from functools import lru_cache
from math import floor

from racetui.ui.boards.car.course import Course, sky_rows
from racetui.ui.boards.car.landscape import Landscape
from racetui.ui.boards.car.skyline import skyline
from racetui.ui.drawing.canvas import Canvas, Cell, banded, blank
from racetui.ui.theme.palette import Colour, Palette, blend

STRIPES = 12
"""The columns in which a kerb's pattern repeats."""

_KERBS = {
    "straight": ("#bfbdb6", "#bfbdb6"),
    "bend": ("#cf3a2e", "#dedcd5"),
    "hairpin": ("#2f66c4", "#dedcd5"),
}
_BASIC_KERBS = {
    "straight": ("#555555", "#555555"),
    "bend": ("#aa0000", "#aaaaaa"),
    "hairpin": ("#5555ff", "#aaaaaa"),
}
_LINE_ART_KERBS = {"straight": "──", "bend": "━═", "hairpin": "━═"}
_RAIL = "╤═════"


@lru_cache(maxsize=6)
def empty_road(course: Course, land: Landscape, palette: Palette, rolled: int) -> Canvas:
    """The road when its kerbs have `rolled` by so many columns."""
    canvas, sky = Canvas(course.width, course.height, palette), sky_rows(course.height)
    if sky:
        canvas.paste(0, 0, skyline(land, palette, course.width, sky))
    if palette.monochrome:
        canvas.fill(0, sky, course.width, course.height, land.road)
    paint_column = _draw_edges if palette.monochrome else _paint_column
    for x in range(course.width):
        paint_column(canvas, course, land, x, x + rolled)
    return canvas


def has_rails(course: Course, x: int) -> bool:
    """Whether crash barriers stand a row back from either edge at this column."""
    return course.is_level_straight(x) and not course.is_crowded


def _draw_edges(canvas: Canvas, course: Course, land: Landscape, x: int, along: int) -> None:
    outer, inner = course.edges(x)
    glyph = _LINE_ART_KERBS[course.stretch_at(x).kind][_stripe(along)]
    for y in (round(outer) - 1, round(inner)):
        canvas.text(x, y, glyph, on=land.road)


def _paint_column(canvas: Canvas, course: Course, land: Landscape, x: int, along: int) -> None:
    palette, sky, kind = canvas.palette, sky_rows(course.height), course.stretch_at(x).kind
    steps = palette.steps_in_a_row
    outer, inner = (round(edge * steps) / steps for edge in course.edges(x))
    kerb = (_BASIC_KERBS if palette.is_stark else _KERBS)[kind][_stripe(along)]
    # A cell holds one edge, so only a level road can have a thin line in place of a kerb.
    is_line = palette.blocks and course.is_level_straight(x)
    if kind == "straight" and not (is_line or palette.is_stark):
        kerb = blend(kerb, land.ground, 0.6)
    elif course.is_crowded and not (is_line or palette.is_stark):
        kerb = blend(kerb, land.road, 0.4)
    column = _column(land, course.height, outer, inner, kerb, 0.25 if is_line else 1.0)
    for y in range(max(min(sky, floor(outer)), 0), course.height):
        canvas.rows[y][x] = column[y]
    if has_rails(course, x):
        for y in (round(outer) - 2, round(inner) + 1):
            if y >= sky:
                canvas.text(x, y, _RAIL[along % len(_RAIL)], land.rail)


def _stripe(along: int) -> int:
    """Which of a kerb's two colours is so far along it."""
    return along % STRIPES * 2 // STRIPES


@lru_cache(maxsize=512)
def _column(
    land: Landscape, height: int, outer: float, inner: float, kerb: Colour, thickness: float
) -> tuple[Cell, ...]:
    edges = (
        (outer - thickness, kerb),
        (outer, land.road),
        (inner, kerb),
        (inner + thickness, land.ground),
    )
    # Bare road and ground take the ink of what lies on them, so that a row is one run of colour.
    inks = {land.ground: land.scrub, land.road: land.marking}
    cells = (banded(y, land.ground, edges) for y in range(height))
    return tuple(
        blank(inks.get(pen[1], pen[0]), pen[1]) if glyph == " " else (glyph, pen)
        for glyph, pen in cells
    )
