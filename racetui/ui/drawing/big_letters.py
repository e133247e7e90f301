"""Letters three rows tall, for the name on a narrow screen and for a result's headline."""

from rich.cells import cell_len

from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.theme.palette import Colour

BIG_HEIGHT = 3
SUNSET = ("#ffd23f", "#ff9a3c", "#ff5a4f")

_FONT = {
    " ": "  |  |  ",
    "0": "▄▀▀▀▄|█   █|▀▄▄▄▀",
    "1": "▄█ | █ |▄█▄",
    "2": "▄▀▀▀▄| ▄▄▀ |█▄▄▄▄",
    "3": "▀▀▀▀▄|  ▀▀▄|▄▄▄▄▀",
    "4": "█   █|▀▄▄▄█|    █",
    "5": "█▀▀▀▀|▀▀▀▀▄|▄▄▄▄▀",
    "6": "▄▀▀▀ |█▀▀▀▄|▀▄▄▄▀",
    "7": "▀▀▀▀█|  ▄▀ |  █  ",
    "8": "▄▀▀▀▄|▄▀▀▀▄|▀▄▄▄▀",
    "9": "▄▀▀▀▄|▀▄▄▄█| ▄▄▄▀",
    "A": "▄▀▀▀▄|█▄▄▄█|█   █",
    "B": "█▀▀▀▄|█▀▀▀▄|█▄▄▄▀",
    "C": "▄▀▀▀▀|█    |▀▄▄▄▄",
    "D": "█▀▀▀▄|█   █|█▄▄▄▀",
    "E": "█▀▀▀▀|█▀▀▀ |█▄▄▄▄",
    "F": "█▀▀▀▀|█▀▀▀ |█    ",
    "G": "▄▀▀▀▀|█  ▀█|▀▄▄▄█",
    "H": "█   █|█▀▀▀█|█   █",
    "I": "█|█|█",
    "J": "    █|    █|▀▄▄▄▀",
    "K": "█  ▄▀|█▀▀▄ |█   █",
    "L": "█    |█    |█▄▄▄▄",
    "M": "█▄ ▄█|█ ▀ █|█   █",
    "N": "█▄  █|█ ▀▄█|█   █",
    "O": "▄▀▀▀▄|█   █|▀▄▄▄▀",
    "P": "█▀▀▀▄|█▄▄▄▀|█    ",
    "Q": "▄▀▀▀▄|█ ▄ █|▀▄▄▀▄",
    "R": "█▀▀▀▄|█▄▄▄▀|█  ▀▄",
    "S": "▄▀▀▀▀| ▀▀▀▄|▄▄▄▄▀",
    "T": "▀▀█▀▀|  █  |  █  ",
    "U": "█   █|█   █|▀▄▄▄▀",
    "V": "█   █|▀▄ ▄▀| ▀▄▀ ",
    "W": "█   █|█ █ █|▀▄▀▄▀",
    "X": "▀▄ ▄▀| ▄▀▄ |█   █",
    "Y": "█   █| ▀▄▀ |  █  ",
    "Z": "▀▀▀▀█| ▄▄▀ |█▄▄▄▄",
}
"""Each letter's rows, from the top."""


def big_rows(text: str) -> list[str]:
    """The three rows of some capitals and figures, or none if the font lacks any of them."""
    if not set(text) <= _FONT.keys():
        return []
    return [" ".join(row) for row in zip(*(_FONT[each].split("|") for each in text), strict=True)]


def paint_big(canvas: Canvas, y: int, text: str, colour: Colour | None = None) -> int:
    """Centres `text` over three rows, in a sunset unless it has a `colour`.

    It is a plain sign instead in ASCII, or if it is too wide or has a letter that the font lacks.
    Returns its width.
    """
    palette, text = canvas.palette, text.upper()
    rows = big_rows(text)
    if palette.ascii or not rows or len(rows[0]) > canvas.width:
        spaced = " ".join(text) if 2 * cell_len(text) + 6 <= canvas.width else text
        sign = f"   {cut(spaced, canvas.width - 6)}   "
        x, blank = (canvas.width - cell_len(sign)) // 2, " " * cell_len(sign)
        for row, words in enumerate((blank, sign, blank), y):
            canvas.badge(x, row, words, colour or palette.accent)
        return len(blank)
    for row, (line, glow) in enumerate(zip(rows, SUNSET, strict=True), y):
        canvas.centred(row, line, colour or (glow if palette.is_dark else palette.accent))
    return len(rows[0])
