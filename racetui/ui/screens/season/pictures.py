"""The season's pixel pictures, and the colours of its parts and stops."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from racetui.career.season.rules import Kind
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.theme.palette import BLACK, Colour, Palette, blend

# Each takes the colour of one of the runners' letters.
_FAMILY_LETTERS = {"runaway": "C", "gunner": "B", "bruiser": "G", "trickster": "E", "stalker": "D"}
STOP_LETTERS = {
    Kind.CLUB: "F",
    Kind.RICH: "J",
    Kind.ELIMINATION: "E",
    Kind.HANDICAP: "H",
    Kind.DUEL: "B",
    Kind.FINAL: "B",
    Kind.CONVOY: "I",
    Kind.SCRAPYARD: "K",
    Kind.EVENT: "C",
}


def family_colour(family: str, palette: Palette) -> Colour:
    return palette.ink(_FAMILY_LETTERS.get(family, ""))


@cache
def _file() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


def has_pictures(palette: Palette) -> bool:
    return palette.blocks and not palette.few_colours


def paint_picture(canvas: Canvas, x: int, y: int, name: str, colour: Colour = BLACK) -> None:
    """Paints a picture with the middle of its top at `x`, `y`."""
    rows = _file()["pictures"][name].splitlines()
    colours = _file()["colours"] | {"X": colour, "x": blend(colour, BLACK, 0.4)}
    left = x - max(map(len, rows)) // 2
    for down, row in enumerate(rows):
        for column, pixel in enumerate(row, left):
            if pixel != " ":
                canvas.half(column, y + down // 2, colours[pixel], is_upper=down % 2 == 0)
