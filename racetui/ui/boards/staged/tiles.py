"""Drawing each stage as a tile, in its own scenery."""

from typing import NamedTuple
from zlib import crc32

from rich.cells import cell_len
from textual.color import Color
from textual.geometry import Region, Size

from racetui.games.staged.schema.course import Stage
from racetui.games.staged.schema.models import Scenery
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.theme.palette import WHITE, Colour, Palette


class Ground(NamedTuple):
    """A tile's colour, and the rows of its pattern, which repeat. `drift` makes it flow."""

    colour: Colour
    rows: tuple[str, ...]
    drift: int = 0


GROUNDS = {
    Scenery.PLAIN: Ground("#7d8496", ("·     ", "   ·  ")),
    Scenery.STREET: Ground("#8a8fa0", ("▪   ▪   ", "  ▪   ▪ ")),
    Scenery.CROWD: Ground("#b06fc0", ("•  ◦    •   ◦", "  ◦   •   •  ", "◦   •   ◦  • "), 1),
    Scenery.ROOFS: Ground("#d9603f", ("╱╲", "╲╱")),
    Scenery.INDOORS: Ground("#c08a45", ("───────┬", "───┬────")),
    Scenery.WATER: Ground("#2f8fe0", ("≈≈     ~   ", "  ~   ≈≈   ", "≈   ~     ≈"), 4),
    Scenery.WOODS: Ground("#3fa85a", ("▲   ▴    ▲ ", "  ▴   ▲    ", "▴    ▲  ▴  ")),
    Scenery.ROCK: Ground("#9a8570", ("◆    ▪   ·  ", "  ·    ◆   ▪", " ▪  ·     ◆ ")),
    Scenery.SAND: Ground("#d8b85a", ("·  ~   · ", "  ·  ·  ~")),
}
ROOMY = Size(17, 6)
"""A tile of this size has room for words on it."""
DANGER = "#e03a2a"
RUBBLE = "░ ▒  ▪   ░    "


def is_painted(palette: Palette) -> bool:
    """Whether tiles can be told apart by their shades. If not, they get borders."""
    return palette.blocks and not palette.few_colours


def floor(tile: Region, palette: Palette) -> Region:
    """The part of a tile that runners stand on."""
    if is_painted(palette):
        return tile.shrink((1, 0, 0, 0))
    return tile.shrink((1, 1, int(tile.height > 2), 1))


def shade(palette: Palette, colour: Colour, strength: float) -> Colour:
    return Color.parse(palette.page).blend(Color.parse(colour), strength).hex


def paint_tile(
    canvas: Canvas, tile: Region, stage: Stage, title: str, *, lit: bool, clock: float, doomed: bool
) -> None:
    """A tile that is `lit` has runners on it, and one that is `doomed` falls in this exchange."""
    palette, ground = canvas.palette, GROUNDS[stage.scenery]
    if not is_painted(palette):
        colour = palette.bad if doomed else palette.text if lit else palette.line
        canvas.box(tile.x, tile.y, tile.width, tile.height, colour)
        canvas.text(tile.x + 1, tile.y, title, palette.text, bold=lit, width=tile.width - 2)
    else:
        strength = 0.36 if lit else 0.2
        on, ink = (
            shade(palette, ground.colour, strength),
            shade(palette, ground.colour, strength + 0.2),
        )
        for y in range(1, tile.height):
            pattern = " " if stage.is_open else ground.rows[y % len(ground.rows)]
            first = int(clock * ground.drift * lit + tile.width * y) % len(pattern)
            row = (pattern * (tile.width + 1))[first : first + tile.width]
            canvas.text(tile.x, tile.y + y, row, ink, on)
        band = shade(palette, DANGER if doomed else ground.colour, 0.7 if lit or doomed else 0.42)
        canvas.fill(tile.x, tile.y, tile.width, 1, band)
        title = cut(title, tile.width)
        ink = WHITE if palette.is_dark and lit else palette.text
        canvas.text(tile.x + (tile.width - cell_len(title)) // 2, tile.y, title, ink, bold=lit)
    if stage.is_goal:
        flag = " ⚑ GOAL "
        canvas.badge(tile.x + (tile.width - len(flag)) // 2, middle_row(tile), flag, palette.good)
    elif stage.falls:
        warning = f"↓{stage.falls}"
        if tile.width >= ROOMY.width and tile.height >= ROOMY.height:
            warning += " FALLING " if doomed else " falls "
        canvas.text(tile.x + 1, tile.bottom - 1, warning, palette.bad, bold=doomed)


def paint_wall(canvas: Canvas, square: Region) -> None:
    """Paints a square of a zone that cannot be entered."""
    for y in square.line_range:
        canvas.text(square.x, y, "×" * square.width, canvas.palette.line)
    word = " blocked "
    x = square.x + (square.width - len(word)) // 2
    canvas.text(x, middle_row(square), word, canvas.palette.dim)


def middle_row(tile: Region) -> int:
    return tile.y + tile.height // 2


def paint_ruin(canvas: Canvas, tile: Region, name: str, share: float) -> None:
    """Paints a collapsing tile, of which `share` has fallen away."""
    palette = canvas.palette
    for y in tile.line_range:
        for x in tile.column_range:
            lot = crc32(f"{name} {x - tile.x} {y - tile.y}".encode()) >> 8
            if lot % 100 < share * 100:
                ink = palette.bad if share < 1 else palette.line
                canvas.text(x, y, RUBBLE[lot // 100 % len(RUBBLE)], ink, palette.page)
    if share == 1:
        title = cut(f"× {name}", tile.width)
        canvas.text(tile.x + (tile.width - cell_len(title)) // 2, tile.y, title, palette.dim)
