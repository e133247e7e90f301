"""All that lies under the cars: sky, ground, kerbs and tarmac.

It is built to be cheap to send. Most rows are two colours, the sky moves only between sections,
and what rolls by repeats every `PERIOD` columns, so that a few cached pictures serve a whole turn.
"""

from functools import lru_cache
from math import floor

from racetui.games.car.view import SectionView
from racetui.ui.boards.car.course import ROOMY, Course, Stretch, sky_rows
from racetui.ui.boards.car.landscape import Landscape, landscape_of
from racetui.ui.boards.car.skyline import skyline
from racetui.ui.boards.car.space import Space
from racetui.ui.drawing.canvas import Canvas, Cell, banded, blank
from racetui.ui.theme.palette import Colour, Palette, blend

PERIOD = 48
STRIPES = 12
"""The columns from one stripe of a kerb, or one dash between lanes, to the next."""

_PROPS_EVERY = 2 * PERIOD
_KERBS = {
    "straight": ("#bfbdb6", "#bfbdb6"),
    "bend": ("#cf3a2e", "#dedcd5"),
    "hairpin": ("#2f66c4", "#dedcd5"),
}
_BASIC_KERBS = {
    "straight": ("#aaaaaa", "#aaaaaa"),
    "bend": ("#aa0000", "#aaaaaa"),
    "hairpin": ("#5555ff", "#aaaaaa"),
}
_LINE_ART_KERBS = {"straight": "──", "bend": "━═", "hairpin": "━═"}
_CENTRE_LINE = "#d9b03a"


def paint_road(canvas: Canvas, section: SectionView, *descriptions: str) -> Course:
    """Covers the canvas with an empty section, in the landscape that some words suggest."""
    course = Course.of(canvas.width, canvas.height, section, None, is_labelled=False)
    land = landscape_of(canvas.palette, *descriptions)
    paint_backdrop(canvas, course, land)
    paint_lanes(Space(canvas, land.road), course, land)
    return course


def paint_backdrop(
    canvas: Canvas, course: Course, land: Landscape, rolled: int = 0, turned: int = 0
) -> None:
    """Covers the canvas. The ground has `rolled` by so many columns, and the sky has `turned`."""
    canvas.paste(0, 0, _empty_road(course, land, canvas.palette, rolled % STRIPES, turned))
    if canvas.palette.blocks:
        for x, y, prop in _props(course, land, rolled % PERIOD):
            canvas.draw(x, y, prop, land.scrub)


def paint_lanes(
    space: Space, course: Course, land: Landscape, rolled: int = 0, is_highway: bool = False
) -> None:
    """Paints the dashes between lanes, except where they would run into anything."""
    canvas, palette = space.canvas, space.canvas.palette
    if palette.monochrome and canvas.height < ROOMY:
        return  # With nothing fainter than words to draw them in, they would only be clutter.
    for x, y, dash, is_centre in _dashes(course, rolled % STRIPES, palette.blocks):
        if space.is_clear(x, y, len(dash)) and canvas.is_blank(x, y, len(dash), land.road):
            canvas.text(x, y, dash, _CENTRE_LINE if is_centre and is_highway else land.marking)


@lru_cache(maxsize=6)
def _empty_road(
    course: Course, land: Landscape, palette: Palette, rolled: int, turned: int
) -> Canvas:
    canvas, sky = Canvas(course.width, course.height, palette), sky_rows(course.height)
    if sky:
        canvas.paste(0, 0, skyline(land, palette, course.width, sky, turned))
    if palette.monochrome:
        canvas.fill(0, sky, course.width, course.height, land.road)
    for x in range(course.width):
        kind, stripe = course.stretch_at(x).kind, (x + rolled) % STRIPES * 2 // STRIPES
        outer, inner = (
            round(edge * palette.steps_in_a_row) / palette.steps_in_a_row
            for edge in course.edges(x)
        )
        if palette.monochrome:
            for y in (floor(outer - 0.5), floor(inner + 0.49)):
                canvas.text(x, y, _LINE_ART_KERBS[kind][stripe], on=land.road)
            continue
        column = _column(
            land, course.height, outer, inner, *_kerb(course, x, stripe, land, palette)
        )
        for y in range(max(min(sky, floor(outer)), 0), course.height):
            canvas.rows[y][x] = column[y]
    return canvas


def _kerb(
    course: Course, x: int, stripe: int, land: Landscape, palette: Palette
) -> tuple[Colour, float]:
    """The colour of the road's edge at a column, and its depth in rows."""
    kind = course.stretch_at(x).kind
    colour = (_BASIC_KERBS if palette.is_stark else _KERBS)[kind][stripe]
    # A cell holds one edge, so only a level road can have a thin line.
    if kind == "straight" and palette.blocks and course.edges(x) == course.edges(x + 1):
        return colour, 0.25
    if kind == "straight":
        return ("#555555" if palette.is_stark else blend(land.ground, colour, 0.4)), 1.0
    is_muted = course.is_crowded and not palette.is_stark
    return (blend(colour, land.road, 0.4) if is_muted else colour), 1.0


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


@lru_cache(maxsize=16)
def _props(course: Course, land: Landscape, rolled: int) -> list[tuple[int, int, list[str]]]:
    """What stands on either verge. It is near the eye, and so goes by twice as fast as the road."""
    placed, sky = [], sky_rows(course.height)
    for index, along in enumerate((5, 19, 30, 47, 58, 66, 81, 90)):
        prop = land.props[index % len(land.props)]
        for x in range((along - 2 * rolled) % _PROPS_EVERY - 8, course.width, _PROPS_EVERY):
            edges = [course.edges(x + across) for across in (0, len(prop[0]))]
            above = range(sky, floor(min(outer for outer, _ in edges) - 1) - len(prop) + 1)
            below = range(floor(max(inner for _, inner in edges) + 1.9), course.height)
            rows = above if index % 3 == 1 else below[: len(below) - len(prop) + 1]
            if rows:
                placed.append((x, rows[index % len(rows)], prop))
    return placed


@lru_cache(maxsize=6)
def _dashes(course: Course, rolled: int, has_blocks: bool) -> list[tuple[int, int, str, bool]]:
    """Each dash's column, row and glyphs, and whether it is on the centre line."""
    dashes = []
    for x in range(-rolled, course.width, STRIPES):
        stretch = course.stretch_at(x + 2)
        for line in _lines(stretch):
            y = course.level(x + 2, line + 0.5, stretch.lanes)
            glyph = "▔─▁"[int(y % 1 * 3)] if has_blocks else "-"
            dash = glyph * (5 if stretch.kind == "straight" else 3)
            dashes.append((x, floor(y), dash, line == stretch.lanes // 2))
    return dashes


def _lines(stretch: Stretch) -> range:
    """The lanes that have a line on their outer side. A shallow road has room for only some."""
    if stretch.depth >= stretch.lanes * 1.4:
        return range(1, stretch.lanes)
    return range(1 + (stretch.lanes == 4), stretch.lanes - (stretch.lanes == 4))
