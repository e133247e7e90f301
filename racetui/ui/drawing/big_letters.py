"""Letters three rows tall, for the name on a narrow screen and for a result's headline."""

from racetui.ui.drawing.canvas import Canvas
from racetui.ui.theme.palette import Colour

BIG_HEIGHT = 3
SUNSET = ("#ffd23f", "#ff9a3c", "#ff5a4f")

_LETTERS = "ACDEHILNORSTUWY0123456789 "
_ROWS = (
    "▄▀▀▀▄|▄▀▀▀▀|█▀▀▀▄|█▀▀▀▀|█   █|█|█    |█▄  █|▄▀▀▀▄|█▀▀▀▄|▄▀▀▀▀|▀▀█▀▀|█   █|█   █|█   █|"
    "▄▀▀▀▄|▄█ |▄▀▀▀▄|▀▀▀▀▄|█   █|█▀▀▀▀|▄▀▀▀ |▀▀▀▀█|▄▀▀▀▄|▄▀▀▀▄|  ",
    "█▄▄▄█|█    |█   █|█▀▀▀ |█▀▀▀█|█|█    |█ ▀▄█|█   █|█▄▄▄▀| ▀▀▀▄|  █  |█   █|█ █ █| ▀▄▀ |"
    "█   █| █ | ▄▄▀ |  ▀▀▄|▀▄▄▄█|▀▀▀▀▄|█▀▀▀▄|  ▄▀ |▄▀▀▀▄|▀▄▄▄█|  ",
    "█   █|▀▄▄▄▄|█▄▄▄▀|█▄▄▄▄|█   █|█|█▄▄▄▄|█   █|▀▄▄▄▀|█  ▀▄|▄▄▄▄▀|  █  |▀▄▄▄▀|▀▄▀▄▀|  █  |"
    "▀▄▄▄▀|▄█▄|█▄▄▄▄|▄▄▄▄▀|    █|▄▄▄▄▀|▀▄▄▄▀|  █  |▀▄▄▄▀| ▄▄▄▀|  ",
)
_FONT = [dict(zip(_LETTERS, row.split("|"), strict=True)) for row in _ROWS]


def paint_big(canvas: Canvas, y: int, text: str, colour: Colour | None = None) -> None:
    """Centres `text` over three rows, in a sunset unless it has a `colour`.

    It is a plain sign instead in ASCII, or if it is too wide or has a letter that the font lacks.
    """
    palette, text = canvas.palette, text.upper()
    rows = [" ".join(row.get(letter, "") for letter in text) for row in _FONT]
    if palette.ascii or len(rows[0]) > canvas.width or not set(text) <= set(_LETTERS):
        spaced = " ".join(text) if 2 * len(text) + 6 <= canvas.width else text
        x = (canvas.width - len(spaced) - 6) // 2
        for row, words in enumerate(("", spaced, ""), y):
            canvas.badge(x, row, words.center(len(spaced) + 6), colour or palette.accent)
        return
    for row, (line, glow) in enumerate(zip(rows, SUNSET, strict=True), y):
        canvas.centred(row, line, colour or (glow if palette.is_dark else palette.accent))
