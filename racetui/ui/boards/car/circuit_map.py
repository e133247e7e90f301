"""The map of a circuit, drawn from its sections, and of the way that is left on the Road."""

from cmath import exp, pi
from collections.abc import Sequence
from functools import lru_cache

from racetui.engine.prompts import counted
from racetui.games.car.view import RaceView
from racetui.ui.boards.board import Scene
from racetui.ui.boards.car.course import kind_of
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.theme.palette import BLACK, Palette

MAP_SIZE = (30, 4)
_POINTS = 48
"""The points of a section's line."""
_SHARES = {"straight": 1.4, "bend": 1.0, "hairpin": 0.7}
"""How much of the way round each kind of section takes."""
_BULGES = {"straight": 0.0, "bend": 0.45, "hairpin": 0.9}
_MOST_CARS = 8
_CAPTION_WIDTH = 6


def paint_map(canvas: Canvas, scene: Scene[RaceView]) -> None:
    view = scene.view
    if view.circuit:
        _paint_circuit(canvas, scene)
    elif view.to_destination:
        _paint_way(canvas, scene)


def _paint_circuit(canvas: Canvas, scene: Scene[RaceView]) -> None:
    view, palette = scene.view, canvas.palette
    kinds = tuple(kind_of(section) for section in view.circuit)
    width = canvas.width - _CAPTION_WIDTH
    track, points = _track(kinds, width, canvas.height, palette)
    canvas.paste(0, 0, track)
    moving_on = scene.between(-1, 0) if scene.before.section != view.section else 0
    front = points[int((view.section + moving_on + 0.85) * _POINTS) % len(points)]
    way = list(dict.fromkeys(points))
    for spot, who in enumerate(view.pack[:_MOST_CARS]):
        x, y = way[(way.index(front) - spot) % len(way)]
        if palette.blocks:
            canvas.half(x, y // 2, palette.ink(who), is_upper=y % 2 == 0)
        else:
            canvas.text(x, y // 2, "●", palette.ink(who))
    if scene.you in view.pack:
        x, y = way[(way.index(front) - min(view.pack.index(scene.you), _MOST_CARS)) % len(way)]
        canvas.badge(x, y // 2, "●", palette.paint(scene.you), BLACK)
    canvas.text(width + 2, (canvas.height - 1) // 2, "Lap", palette.dim)
    canvas.text(width + 2, (canvas.height + 1) // 2, f"{view.lap}/{view.laps}", bold=True)


def _paint_way(canvas: Canvas, scene: Scene[RaceView]) -> None:
    view, palette, y = scene.view, canvas.palette, (canvas.height - 1) // 2
    gone = round((canvas.width - 4) * view.section / (view.section + view.to_destination))
    x = canvas.text(1, y, "━" * gone, palette.accent)
    x = canvas.text(x, y, "●", palette.ink(scene.you), bold=True)
    x = canvas.text(x, y, "┄" * (canvas.width - 4 - gone), palette.line)
    canvas.text(x, y, "⚑", bold=True)
    canvas.centred(y + 1, f"{counted(view.to_destination, 'section')} left", palette.dim)


@lru_cache(maxsize=4)
def _track(
    kinds: tuple[str, ...], width: int, height: int, palette: Palette
) -> tuple[Canvas, list[tuple[int, int]]]:
    """The empty circuit, and the column and half row of each point of its line."""
    outline = _outline(kinds)
    columns = _scaled([point.real for point in outline], width - 1)
    points = list(
        zip(columns, _scaled([point.imag for point in outline], 2 * height - 1), strict=True)
    )
    canvas, halves = Canvas(width, height, palette), set(points)
    for x, y in halves:
        upper, lower = (x, y - y % 2) in halves, (x, y - y % 2 + 1) in halves
        glyph = (" '.:" if palette.ascii else " ▀▄█")[upper + 2 * lower]
        canvas.text(x, y // 2, glyph, palette.line)
    canvas.text(points[0][0], points[0][1] // 2, "⚑", palette.text, bold=True)
    return canvas, points


def _outline(kinds: Sequence[str]) -> list[complex]:
    """A clockwise loop, with its first straight along the top.

    The sections join points on a circle, so the loop never crosses itself. A straight is a chord
    and a curve bulges outward, except that the second of two short curves in a row dents inward.
    """
    shares = [_SHARES[kind] for kind in kinds]
    spans = [2 * pi * share / sum(shares) for share in shares]
    top = kinds.index("straight") if "straight" in kinds else 0
    angle, bulge, points = -pi / 2 - sum(spans[:top]) - spans[top] / 2, 0.0, []
    for kind, span in zip(kinds, spans, strict=True):
        is_dent = bulge > 0 and kind != "straight" and span < pi / 2
        bulge = -0.6 if is_dent else _BULGES[kind]
        start, end = exp(1j * angle), exp(1j * (angle + span))
        for step in range(_POINTS):
            share = step / _POINTS
            if bulge or span > 0.9 * pi:
                swell = 1 + bulge * min(span, 1) * 2 * share * (1 - share)
                points.append(swell * exp(1j * (angle + span * share)))
            else:
                points.append(start + (end - start) * share)
        angle += span
    return points


def _scaled(values: list[float], most: int) -> list[int]:
    """The values, stretched to run from 0 to `most`."""
    least, extent = min(values), max(values) - min(values)
    return [round((value - least) / extent * most) for value in values]
