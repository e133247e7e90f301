"""The map of a circuit, drawn from its sections, and of the way that is left on the Road."""

from cmath import exp, pi
from collections.abc import Sequence
from functools import lru_cache

from racetui.engine.prompts import counted
from racetui.games.car.view import RaceView
from racetui.ui.boards.board import Scene
from racetui.ui.boards.car.course import kind_of
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.theme.palette import BLACK

MAP_SIZE = (30, 4)
_POINTS = 40
"""The points of a section's line."""
_LENGTHS = {"straight": 1.0, "bend": 0.8, "hairpin": 0.5}
_TURNS = {"straight": 0.0, "bend": 1.0, "hairpin": 1.6}
_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
"""The bit of each dot of a Braille cell, by column and row."""
_CAPTION_WIDTH = 7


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
    points = _fitted(kinds, 2 * width, 4 * canvas.height)
    colours = {"straight": palette.dim, "bend": palette.bad, "hairpin": palette.accent}
    for (x, y), (dots, section) in _cells(points).items():
        glyph = chr(0x2800 + dots) if not palette.ascii else "'" if not dots & 0xE4 else "."
        canvas.text(x, y, glyph, colours[kinds[section]], bold=True)
    canvas.text(points[0][0] // 2, points[0][1] // 4, "⚑", palette.text, bold=True)
    moving_on = scene.between(-1, 0) if scene.before.section != view.section else 0
    for who in sorted(view.pack, key=lambda who: (who == scene.you, -view.pack.index(who))):
        along = view.section + moving_on + 0.9 - 0.7 * view.pack.index(who) / len(view.pack)
        x, y = points[int(along * _POINTS) % len(points)]
        if who == scene.you:
            canvas.badge(x // 2, y // 4, "●", palette.paint(who), BLACK)
        else:
            canvas.text(x // 2, y // 4, "●", palette.ink(who))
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
def _fitted(kinds: tuple[str, ...], width: int, height: int) -> tuple[tuple[int, int], ...]:
    """The outline in a grid of so many dots, turned to lie as flat as it can."""
    outline = _outline(kinds)
    turns = ([point * exp(1j * pi * step / 24) for point in outline] for step in range(24))
    flat = min(turns, key=lambda points: _extent([point.imag for point in points])[1])
    (left, across), (top, down) = _extent([p.real for p in flat]), _extent([p.imag for p in flat])
    return tuple(
        (round((p.real - left) / across * (width - 2)), round((p.imag - top) / down * (height - 2)))
        for p in flat
    )


def _outline(kinds: Sequence[str]) -> list[complex]:
    """A clockwise loop. The curves share a full turn, and what then fails to meet is spread out.

    On a circuit with plenty of curves, the second of two in a row goes the other way.
    """
    turns = [_TURNS[kind] for kind in kinds]
    if sum(map(bool, turns)) >= 4:
        for index in range(1, len(turns)):
            if turns[index] and turns[index - 1] > 0 and sum(turns) > 3 * turns[index]:
                turns[index] *= -0.5
    if not any(turns):
        turns = [1.0] * len(kinds)
    points, here, heading = [], 0j, 0.0
    for kind, turn in zip(kinds, turns, strict=True):
        for _ in range(_POINTS):
            points.append(here)
            heading += 2 * pi * turn / sum(turns) / _POINTS
            here += _LENGTHS[kind] * exp(1j * heading)
    return [point - here * index / len(points) for index, point in enumerate(points)]


def _extent(values: list[float]) -> tuple[float, float]:
    """The least value, and how far the greatest is from it."""
    return min(values), max(max(values) - min(values), 1e-9)


@lru_cache(maxsize=4)
def _cells(points: tuple[tuple[int, int], ...]) -> dict[tuple[int, int], tuple[int, int]]:
    """The Braille dots and the section of each cell that a line two dots thick goes through."""
    cells: dict[tuple[int, int], tuple[int, int]] = {}
    for index, (left, top) in enumerate(points):
        for x, y in ((left, top), (left + 1, top), (left, top + 1), (left + 1, top + 1)):
            dots, _ = cells.get((x // 2, y // 4), (0, 0))
            cells[x // 2, y // 4] = dots | _DOTS[x % 2][y % 4], index // _POINTS
    return cells
