"""The drawings of cars, from bike to rig, at three scales and in line art."""

from typing import NamedTuple

from racetui.ui.drawing.canvas import Canvas
from racetui.ui.theme.palette import BLACK, Colour, Palette, blend

TYRE = "#08080a"


class Sprite(NamedTuple):
    """Rows of glyphs around a body row. `@` is the letter and `%` the windscreen.

    In the other rows `o` and `u` are tyres above and below, and block glyphs are bodywork.
    """

    above: str
    body: str
    below: str

    @property
    def length(self) -> int:
        return len(self.body)


def _sprites(*drawings: tuple[str, str]) -> tuple[Sprite, ...]:
    """Sprites from their upper side and body. The lower side is a mirror image."""
    mirror = str.maketrans("o▄▗▖", "u▀▝▘")
    return tuple(Sprite(side, body, side.translate(mirror)) for side, body in drawings)


TINY = _sprites(*[("", "▐@▶")] * 6)
SMALL = _sprites(
    ("", "•█@█•"),
    (" o  o", "▐█@█▶"),
    (" o   o", "▐█@%█▶"),
    (" oo  o ", "▐▓█@%█▶"),
    (" oo   o ", "▐███@█%▌"),
    (" oo o  o ", "▐███▌█@%▌"),
)
LARGE = _sprites(
    ("     ▗  ", "••▐█@%▌••"),
    ("oo▗▄▄▖oo ", "▐███@%██▶"),
    ("▗oo▄▄▄▄oo▖ ", "▐█%█@█%███▶"),
    ("▗oo▄▄▄▄▄oo▄ ", "▐▓▓▓█@█%███▌"),
    ("▗▄oo▄▄▄▄▄oo▄▖", "▐█%█%█@█%██%▌"),
    ("▗oo▄oo▄▄▖▗▄oo▖", "▐███████▌█@█%▌"),
)
LINE_ART = _sprites(
    ("", "o@o"), ("", "[@]>"), ("", "[=@]>"), ("", "[_=@]>"), ("", "[==@=]>"), ("", "[===]-@>")
)


def sprites_for(palette: Palette, is_roomy: bool) -> tuple[Sprite, ...]:
    """A drawing for each size of car, from 1."""
    return LINE_ART if not palette.blocks else LARGE if is_roomy else SMALL


def paint_car(canvas: Canvas, x: int, y: int, sprite: Sprite, who: str, paint: Colour) -> None:
    """Paints a car with its middle at column `x`."""
    left = x - sprite.length // 2
    for row, glyphs in ((y - 1, sprite.above), (y + 1, sprite.below)):
        for column, glyph in enumerate(glyphs, left):
            if glyph in "ou":
                canvas.half(column, row, TYRE, is_upper=glyph == "u")
            elif glyph in "▀▄":
                canvas.half(column, row, paint, is_upper=glyph == "▀")
            elif glyph != " ":
                canvas.text(column, row, glyph, paint)
    for column, glyph in enumerate(sprite.body, left):
        if glyph == "@":
            canvas.badge(column, y, who, paint, BLACK)
        elif glyph == "%":
            canvas.text(column, y, "▐", blend(paint, BLACK, 0.45), paint)
        elif glyph == "•":
            canvas.text(column, y, "■", paint if canvas.palette.road == BLACK else TYRE)
        else:
            canvas.text(column, y, glyph, paint, bold=True)
