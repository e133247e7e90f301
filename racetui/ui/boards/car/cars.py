"""The drawings of cars, from bike to rig, at three scales and in line art."""

from cmath import exp
from functools import lru_cache
from typing import NamedTuple

from racetui.ui.drawing.canvas import Canvas, Piece
from racetui.ui.theme.palette import BLACK, WHITE, Colour, Palette, blend

TYRE = "#0b0b0e"
GLASS = "#16283d"


class Sprite(NamedTuple):
    """A car seen from above, three rows high, with its nose to the right.

    `body` is its middle row. `inner` and `outer` are the half rows on either side of that.

    `p` is paint, `d` darker and `l` lighter; `t` is a tyre, `g` glass, `m` metal, `h` a headlamp
    and `r` a tail lamp. In the body, `@` is the number and `%` half a cell of glass, and any other
    glyph is drawn as it is. Line art has only paint and glyphs, and its rows are whole: `inner`
    is above the body, and `outer` below.
    """

    outer: str
    inner: str
    body: str
    is_line_art: bool = False

    @property
    def length(self) -> int:
        return len(self.body)

    @property
    def breadth(self) -> int:
        """The rows from its middle to that of a car alongside."""
        return 3 if self.outer.strip() else 2


_ASCII_TYRES = str.maketrans("▄▀", '_"')
_AS_PIXELS = str.maketrans("@%▶▐▌■():=|-o▄▀", "pgppptggpppmttt")

SMALL = (
    Sprite("", "   m  ", "■▐@%▌■"),
    Sprite("", "tt  tt ", "dp@%pp▶"),
    Sprite("", "ttddtt ", "pp@%pp▶"),
    Sprite("", "ttddddtt", "pdp@%ppl"),
    Sprite("", "dttdddtt", "pllp@%pl"),
    Sprite("", "ttttd dtt", "pllpmp@%p"),
)
MEDIUM = (
    Sprite("", "     m   ", "■■▐p@%▌■■"),
    Sprite("", "tt ppp tt", "dpp@pgpp▶"),
    Sprite("", "dttppppttp ", "dpgp@pgplp▶"),
    Sprite("", "pttpppppttph", "pddddp@pgppl"),
    Sprite("", "ppttpppppttph", "plplplp@ppgpp"),
    Sprite("", "dttdttdd pttph", "plplplplmp@gpp"),
)
LARGE = (
    Sprite("", "    ddd m  ", "■■▐pp@p%▌■■"),
    Sprite("ttt     tt ", "d ppppp m  ", "dmpp@pgppp▶"),
    Sprite(" pttppppttp ", "rpgppppgppph", "dpgpp@pgpllp"),
    Sprite("pttpppppttpp ", "rddddpppgppph", "pddddp@pgpllm"),
    Sprite("ppttppppppttp ", "rpppppppppgpph", "plplplpp@pgppm"),
    Sprite("dttdttddd dttp ", "ppppppppp ppgph", "plplplplpmp@gpm"),
)
LINE_ART = (
    Sprite("", "", "op@po", True),
    Sprite("▀▀  ▀ ", "▄▄  ▄ ", "pp@p)▶", True),
    Sprite("▀▀  ▀▀ ", "▄▄  ▄▄ ", "pp@p)p▶", True),
    Sprite("▀▀   ▀▀ ", "▄▄   ▄▄ ", "p::@p)pp", True),
    Sprite(" ▀▀   ▀▀ ", " ▄▄   ▄▄ ", "p===p@)pp", True),
    Sprite("▀▀▀▀   ▀▀", "▄▄▄▄   ▄▄", "p|||p-@)p", True),
)


def sprites_for(palette: Palette, is_roomy: bool) -> tuple[Sprite, ...]:
    """A drawing for each size of car, from 1."""
    return LINE_ART if not palette.blocks else MEDIUM if is_roomy else SMALL


def paint_car(canvas: Canvas, x: int, y: int, sprite: Sprite, number: str, paint: Colour) -> None:
    """Paints a car with its middle at column `x`, and a character or two on its roof."""
    left = x - sprite.length // 2
    if sprite.is_line_art:
        _paint_line_art(canvas, left, y, sprite, paint)
    else:
        canvas.stamp(left, y, _pieces(sprite, paint, canvas.palette.is_stark))
    canvas.badge(left + sprite.body.index("@") + 1 - len(number), y, number, paint, BLACK)


def _paint_line_art(canvas: Canvas, left: int, y: int, sprite: Sprite, paint: Colour) -> None:
    """The body is a badge, so that it is solid even with no colour."""
    for row, glyphs in ((y - 1, sprite.inner), (y, sprite.body), (y + 1, sprite.outer)):
        for x, glyph in enumerate(
            glyphs.translate(_ASCII_TYRES) if canvas.palette.ascii else glyphs, left
        ):
            if glyph in "p@():=|":
                canvas.badge(x, row, glyph.replace("p", " "), paint, BLACK)
            elif glyph != " ":
                canvas.text(x, row, glyph, paint, bold=True)


def paint_spinning(
    canvas: Canvas, x: int, y: int, sprite: Sprite, paint: Colour, angle: float
) -> None:
    """Paints a car that has turned by an angle, in half cells or else in whole ones."""
    palette = canvas.palette
    rows = (sprite.body, sprite.inner, "" if sprite.is_line_art else sprite.outer)
    pixels = [row.translate(_AS_PIXELS) for row in rows]
    colours, reach = _colours(paint, palette.is_stark), sprite.length // 2 + 1
    for across in range(-reach, reach + 1):
        for half in range(-reach, reach + 2, 1 if palette.blocks else 2):
            # The point of the unturned drawing that this half cell shows, from its middle.
            point = complex(across, half - 0.5) * exp(-1j * angle)
            column, row = round(point.real) + sprite.length // 2, int(abs(point.imag))
            letter = pixels[row][column : column + 1] if row < len(pixels) and column >= 0 else ""
            if letter in colours and palette.blocks:
                canvas.half(x + across, y + half // 2, colours[letter], is_upper=half % 2 == 0)
            elif letter in colours:
                canvas.badge(x + across, y + half // 2, "o" if letter == "t" else " ", paint, BLACK)


def paint_ghost(
    canvas: Canvas, x: int, y: int, sprite: Sprite, paint: Colour, road: Colour
) -> None:
    """Paints a car that is not there yet: faint, or dotted where there are no faint colours."""
    left, palette = x - sprite.length // 2, canvas.palette
    if palette.is_stark or not palette.blocks:
        inside = sprite.length - 2
        canvas.draw(
            left, y - 1, [f"╭{'╌' * inside}╮", f"╎{' ' * inside}▶", f"╰{'╌' * inside}╯"], paint
        )
        behind = road
    else:
        canvas.stamp(left, y, _faint_pieces(sprite, paint, road))
        behind = blend(paint, road, 0.6)
    canvas.text(x - 2, y, "you?", paint, behind, bold=True)


@lru_cache(maxsize=4)
def _faint_pieces(sprite: Sprite, paint: Colour, road: Colour) -> tuple[Piece, ...]:
    return tuple(
        piece._replace(ink=blend(piece.ink, road, 0.6), on=piece.on and blend(piece.on, road, 0.6))
        for piece in _pieces(sprite, paint, False)
    )


@lru_cache(maxsize=128)
def _pieces(sprite: Sprite, paint: Colour, is_stark: bool) -> tuple[Piece, ...]:
    colours = _colours(paint, is_stark)
    pieces = []
    for x, glyph in enumerate(sprite.body):
        outer, inner = (colours.get(row[x : x + 1]) for row in (sprite.outer, sprite.inner))
        for y, upper, lower in ((-1, outer, inner), (1, inner, outer)):
            if upper:
                pieces.append(Piece(x, y, "▀", upper, lower))
            elif lower:
                pieces.append(Piece(x, y, "▄", lower))
        if glyph == "%":
            pieces.append(Piece(x, 0, "▐", colours["g"], paint))
        elif glyph in colours:
            pieces.append(Piece(x, 0, " ", paint, colours[glyph]))
        elif glyph != " ":
            pieces.append(Piece(x, 0, glyph, colours["t"] if glyph == "■" else paint))
    return tuple(pieces)


def _colours(paint: Colour, is_stark: bool) -> dict[str, Colour]:
    """The colour of each letter of a drawing. On a black road, tyres are grey."""
    if is_stark:
        return dict.fromkeys("pdlhr@", paint) | {"t": "#555555", "g": BLACK, "m": "#aaaaaa"}
    return {
        "p": paint,
        "@": paint,
        "d": blend(paint, BLACK, 0.35),
        "l": blend(paint, WHITE, 0.4),
        "t": TYRE,
        "g": blend(paint, GLASS, 0.8),
        "m": "#b9bcc6",
        "h": blend(paint, "#fffbe0", 0.85),
        "r": blend(paint, "#c0140c", 0.75),
    }
