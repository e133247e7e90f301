"""All that lies under the cars: the empty road, what stands beside it, and its lanes.

It is built to be cheap to send. Most rows are two colours, the sky never moves, and what rolls by
repeats every `PERIOD` columns, so that a few cached pictures serve a whole turn.
"""

from functools import lru_cache
from math import floor

from racetui.games.car.view import SectionView
from racetui.ui.boards.car.course import ROOMY, Course, Stretch, sky_rows
from racetui.ui.boards.car.landscape import Landscape, landscape_of
from racetui.ui.boards.car.space import Space
from racetui.ui.boards.car.surface import STRIPES, empty_road, has_rails
from racetui.ui.drawing.canvas import Canvas

PERIOD = 4 * STRIPES

_PROPS_EVERY = 2 * PERIOD
_PROP_COLUMNS = (5, 19, 30, 47, 58, 66, 81, 90)
_CENTRE_LINE = "#d9b03a"


def paint_road(canvas: Canvas, section: SectionView, *descriptions: str) -> Course:
    """Covers the canvas with an empty section, in the landscape that some words suggest."""
    course = Course.of(canvas.width, canvas.height, section, None, is_labelled=False)
    land = landscape_of(canvas.palette, *descriptions)
    paint_backdrop(canvas, course, land)
    paint_lanes(Space(canvas, land.road), course, land)
    return course


def paint_backdrop(canvas: Canvas, course: Course, land: Landscape, rolled: int = 0) -> None:
    """Covers the canvas. The ground has `rolled` by so many columns."""
    canvas.paste(0, 0, empty_road(course, land, canvas.palette, rolled % STRIPES))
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


@lru_cache(maxsize=16)
def _props(course: Course, land: Landscape, rolled: int) -> list[tuple[int, int, list[str]]]:
    """What stands on either verge. It is near the eye, and so goes by twice as fast as the road."""
    placed, sky = [], sky_rows(course.height)
    for index, along in enumerate(_PROP_COLUMNS):
        prop = land.props[index % len(land.props)]
        for x in range((along - 2 * rolled) % _PROPS_EVERY - 8, course.width, _PROPS_EVERY):
            edges = [course.edges(x + across) for across in (0, len(prop[0]))]
            margin = 1 + has_rails(course, x)
            above = range(sky, floor(min(outer for outer, _ in edges) - margin) - len(prop) + 1)
            below = range(floor(max(inner for _, inner in edges) + margin + 0.9), course.height)
            rows = above if index % 3 == 1 else below[: len(below) - len(prop) + 1]
            if rows:
                placed.append((x, rows[index % len(rows)], prop))
    return placed


@lru_cache(maxsize=6)
def _dashes(course: Course, rolled: int, has_blocks: bool) -> list[tuple[int, int, str, bool]]:
    """Each dash's column, row and glyphs, and whether it is on the centre line."""
    dashes = []
    for start in range(-rolled, course.width, STRIPES):
        # A dash is in two halves, so that it can follow a curve.
        for x in (start, start + 3):
            stretch = course.stretch_at(x + 1)
            for line in _lines(stretch):
                y = course.level(x + 1, line + 0.5, stretch.lanes)
                glyph = "▔─▁"[int(y % 1 * 3)] if has_blocks else "-"
                dashes.append((x, floor(y), glyph * 3, line == stretch.lanes // 2))
    return dashes


def _lines(stretch: Stretch) -> range:
    """The lanes that have a line on their outer side. A shallow road has room for only some."""
    if stretch.depth >= stretch.lanes * 1.4:
        return range(1, stretch.lanes)
    return range(1 + (stretch.lanes == 4), stretch.lanes - (stretch.lanes == 4))
