"""An environment seen from the side, in layers that slide by at different speeds."""

from functools import lru_cache
from math import sin, tau
from zlib import crc32

from racetui.games.three_roll.schema.scenario import Landscape
from racetui.ui.boards.three_roll.backdrops import BACKDROPS, LAMPLIGHT, Backdrop, Skyline
from racetui.ui.boards.three_roll.pixels import Pixels, drawing, mix
from racetui.ui.drawing.canvas import Canvas

LENGTH = 144
"""The columns after which a layer repeats."""

_CLEAR = ""
_MOON = drawing(".##. #### #### .##.")
_FAR_SPEED, _NEAR_SPEED = 0.12, 0.6
"""As shares of the ground's speed."""


def ground_level(height: int) -> int:
    """The first row of pixels under the runners' feet."""
    return max(height - max(height // 8, 2), 1)


def _scatter(*place: int) -> int:
    """A number that looks random, and is always the same for one place."""
    return crc32(repr(place).encode()) >> 8


def _blank(height: int) -> Pixels:
    return Pixels([[_CLEAR] * LENGTH for _ in range(height)])


@lru_cache(maxsize=16)
def _sky(look: Landscape, width: int, height: int) -> Pixels:
    backdrop, ground = BACKDROPS[look], ground_level(height)
    shades = (mix(*backdrop.sky, min(1.5 * y / ground, 1)) for y in range(height))
    sky = Pixels([[shade] * width for shade in shades])
    if backdrop.has_moon:
        for star in range(width // 9):
            x, y = _scatter(star, 1) % width, _scatter(star, 2) % max(ground // 3, 1)
            sky.block(x, y, 1, 1, mix(backdrop.sky[0], "#ffffff", 0.3))
        sky.stamp(width * 7 // 8, 5 + height // 24, _MOON, {"#": "#e8e2c4"})
    return sky


def _skyline_share(skyline: Skyline, x: int) -> float:
    """How much of the way up the picture the distance reaches at a column."""
    turn = tau * x / LENGTH
    if skyline is Skyline.TOWN:
        return 0.2 + _scatter(x // 6, 3) % 5 * 0.11
    if skyline is Skyline.HILLS:
        return 0.3 + 0.14 * sin(2 * turn) + 0.08 * sin(5 * turn + 1)
    if skyline is Skyline.CLIFFS:
        return min(max(0.5 + 0.9 * sin(3 * turn) + 0.4 * sin(7 * turn), 0.2), 0.7)
    return 0.5 + 0.08 * sin(3 * turn) - abs(x % 6 - 3) * 0.05


@lru_cache(maxsize=16)
def _distance(look: Landscape, height: int) -> Pixels:
    backdrop, layer, ground = BACKDROPS[look], _blank(height), ground_level(height)
    if backdrop.skyline is Skyline.WALL:
        for y in range(1, ground, 2):
            for x in range(y // 2 % 2 * 3, LENGTH, 6):
                layer.block(x, y, 5, _scatter(x, y) % 3 == 0, backdrop.distance)
        return layer
    window = mix(backdrop.distance, LAMPLIGHT, 0.35)
    for x in range(LENGTH):
        top = ground - round(ground * _skyline_share(backdrop.skyline, x))
        layer.block(x, top, 1, ground - top, backdrop.distance)
        if backdrop.skyline is Skyline.TOWN and x % 6 in (1, 4):
            for y in range(top + 1, ground, 2):
                layer.block(x, y, 1, _scatter(x, y) % 5 == 0, window)
    return layer


@lru_cache(maxsize=16)
def _props(look: Landscape, height: int) -> Pixels:
    backdrop, layer = BACKDROPS[look], _blank(height)
    scale = max(height // 14, 1)
    colours, gap = dict(zip("#+*", backdrop.paints, strict=True)), 24 if scale == 1 else 36
    for index, x in enumerate(range(0, LENGTH, gap)):
        prop = backdrop.props[index % len(backdrop.props)]
        slack = max(gap - len(prop[0]) * scale, 1)
        layer.stamp(x + _scatter(index) % slack, ground_level(height), prop, colours, scale)
    return layer


@lru_cache(maxsize=16)
def _ground(look: Landscape, height: int) -> Pixels:
    layer, level = _blank(height), ground_level(height)
    top, below = BACKDROPS[look].ground
    for y in range(level, height):
        for x in range(0, LENGTH, 3):
            is_flecked = _scatter(x, y) % 5 == 0
            layer.block(x, y, 3, 1, top if (y == level) != is_flecked else below)
    return layer


def landscape(look: Landscape, width: int, height: int, rolled: float) -> Pixels:
    """The whole backdrop, once the ground has `rolled` so many columns."""
    rows = [list(row) for row in _sky(look, width, height).rows]
    for layer, speed in ((_distance, _FAR_SPEED), (_props, _NEAR_SPEED), (_ground, 1)):
        start = int(rolled * speed) % LENGTH
        for row, strip in zip(rows, layer(look, height).rows, strict=True):
            seen = (strip * (width // LENGTH + 2))[start : start + width]
            row[:] = [near or far for near, far in zip(seen, row, strict=True)]
    return Pixels(rows)


def draw_landscape(canvas: Canvas, backdrop: Backdrop, rolled: float) -> None:
    """The backdrop as line art: scenery along the top, and the ground along the bottom."""
    top = max(canvas.height - 9, 0)
    lines = [(top + y, line, _NEAR_SPEED) for y, line in enumerate(backdrop.line_art)]
    for y, line, speed in (*lines, (canvas.height - 1, "=====-===--", 1)):
        start = int(rolled * speed) % len(line)
        canvas.text(0, y, (line * (canvas.width // len(line) + 2))[start:], canvas.palette.line)
