"""The road under the cars, seen from above. The pack drives to the right, inside at the bottom."""

from functools import lru_cache
from math import floor
from typing import NamedTuple

from racetui.games.car.view import SectionView
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.theme.palette import Colour, Palette

COLUMNS_A_SECOND = 22
DASH_EVERY = 8
KERB = 1.0
"""A kerb's depth in rows. At one row, no cell ever holds both of its edges."""

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_KERB_RED, _KERB_WHITE = "#d8352a", "#e8e6df"
_SCRUB = ("·", "∙", ".", "v", "·", "▪", ".", "*")


class Road(NamedTuple):
    """A section's shape on the canvas, in rows. Shapes blend, so one section flows into the next.

    `top` is the outer edge at the apex, and `bend` how far the road has dropped at either end.
    """

    width: int
    top: float
    pitch: float
    lanes: float
    bend: float

    @classmethod
    def of(cls, section: SectionView, width: int, height: int, is_labelled: bool = False) -> "Road":
        """A road that `is_labelled` bends less, so that words stay level with their cars."""
        bend = 0.0
        if section.curve:
            bend = height * 0.2 if is_labelled else max(height * 0.3, 3.0)
        room = height - KERB - bend * 0.62
        pitch = min(room / section.lanes, 4.0 if height >= 20 else 3.0 if height >= 14 else 2.0)
        top = (room - pitch * section.lanes + KERB) / 2
        if not section.curve:
            # The middle of each lane falls on the middle of a row, where a car's body is.
            top = floor(top + pitch / 2) + 0.5 - pitch / 2
        return cls(width, top, pitch, section.lanes, bend)

    def towards(self, other: "Road", share: float) -> "Road":
        pairs = zip(
            (self.top, self.pitch, self.lanes, self.bend),
            (other.top, other.pitch, other.lanes, other.bend),
            strict=True,
        )
        return Road(self.width, *(start + (end - start) * share for start, end in pairs))

    def outer_edge(self, x: float) -> float:
        off_centre = (2 * x + 1) / self.width - 1
        return self.top + self.bend * off_centre**2

    def rows_across(self, x: float) -> range:
        """The rows from one edge to the other."""
        outer = self.outer_edge(x)
        return range(floor(outer + 0.5), floor(outer + self.lanes * self.pitch + 0.5))

    def row(self, x: float, lane: float) -> int:
        """The row of the middle of a lane, rounded away from the nearer kerb if lanes allow."""
        lean = max(min((self.pitch - 0.9) / 2, 0.3), 0)
        inward = lean if lane > (self.lanes + 1) / 2 else -lean
        return floor(self.outer_edge(x) + (self.lanes - lane + 0.5) * self.pitch + inward)


def paint_road(
    canvas: Canvas, road: Road, is_curve: bool, clock: float, palette: Palette | None = None
) -> None:
    """Covers the canvas, in its own colours or those of `palette`."""
    rolled = int(clock * COLUMNS_A_SECOND)
    canvas.paste(
        0, 0, _empty_road(road, canvas.height, palette or canvas.palette, is_curve, rolled)
    )


@lru_cache(maxsize=8)
def _empty_road(road: Road, height: int, palette: Palette, is_curve: bool, rolled: int) -> Canvas:
    """The road with no cars. It is cached, since it stands still while a key is awaited."""
    canvas = Canvas(road.width, height, palette)
    _paint_ground(canvas, rolled)
    for x in range(canvas.width):
        outer = road.outer_edge(x)
        inner = outer + road.lanes * road.pitch
        kerb = _kerb_colour(x + rolled, is_curve, palette)
        if palette.blocks:
            _paint_column(canvas, x, outer, inner, kerb)
        else:
            _draw_column(canvas, x, outer, inner, "#" if kerb == _KERB_RED else "=")
    for x in range(-(rolled % DASH_EVERY), canvas.width, DASH_EVERY):
        for lane in range(1, round(road.lanes)):
            y = road.outer_edge(x + 1) + (road.lanes - lane) * road.pitch
            dash = "▔─▁"[int(y % 1 * 3)] if palette.blocks else "-"
            canvas.text(x, floor(y), dash * 3, palette.marking)
    return canvas


def _paint_ground(canvas: Canvas, rolled: int) -> None:
    palette = canvas.palette
    canvas.fill(0, 0, canvas.width, canvas.height, palette.ground, ink=palette.scrub)
    for y in range(canvas.height):
        for place, glyph in _scrub(y, canvas.width):
            canvas.text(
                (place - rolled) % canvas.width, y, glyph if palette.blocks else ".", palette.scrub
            )


@lru_cache(maxsize=256)
def _scrub(y: int, width: int) -> tuple[tuple[int, str], ...]:
    """Where the stones and bushes of a row are: scattered, but the same in every frame."""
    spots = [(y * 7919 + n * n * 104729 + n * y * 613) % 100003 for n in range(width // 16)]
    return tuple((spot % width, _SCRUB[spot % len(_SCRUB)]) for spot in spots)


def _kerb_colour(along: int, is_curve: bool, palette: Palette) -> Colour:
    if is_curve:
        return _KERB_RED if along % 10 < 5 else _KERB_WHITE
    return palette.marking if along % 20 < 17 else _KERB_WHITE


def _paint_column(canvas: Canvas, x: int, outer: float, inner: float, kerb: Colour) -> None:
    """Fills one column, with eighth blocks where two colours meet so that curves are smooth."""
    palette = canvas.palette
    canvas.fill(
        x, floor(outer), 1, floor(inner) - floor(outer) + 1, palette.road, ink=palette.marking
    )
    edges = (
        (outer - KERB, palette.ground, kerb),
        (outer, kerb, palette.road),
        (inner, palette.road, kerb),
        (inner + KERB, kerb, palette.ground),
    )
    for y, above, below in edges:
        eighths = round((1 - y % 1) * 8)
        if eighths == 8:
            canvas.fill(x, floor(y), 1, 1, below)
        else:
            canvas.fill(x, floor(y), 1, 1, above, _EIGHTHS[eighths], below)


def _draw_column(canvas: Canvas, x: int, outer: float, inner: float, kerb: str) -> None:
    palette = canvas.palette
    top, bottom = floor(outer - 0.01), floor(inner + 0.01)
    canvas.fill(x, top, 1, bottom - top + 1, palette.road, ink=palette.marking)
    canvas.text(x, top, kerb, palette.marking)
    canvas.text(x, bottom, kerb, palette.marking)
