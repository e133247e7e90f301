"""A grid of coloured characters, which boards and panels paint on."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from racetui.schema import printable
from racetui.ui.theme.palette import Colour, Palette

Pen = tuple[Colour, Colour, bool, bool]
"""Foreground, background, bold and reverse."""
Cell = tuple[str, Pen]
"""The second column of a wide letter is an empty string."""

_EIGHTHS = " ▁▂▃▄▅▆▇█"


class Piece(NamedTuple):
    """One cell of a drawing. With no colour to be `on`, what is behind it shows through."""

    x: int
    y: int
    glyph: str
    ink: Colour
    on: Colour | None = None


class Canvas:
    """A grid of cells to paint on. What falls outside is clipped, and text is never markup."""

    def __init__(self, width: int, height: int, palette: Palette) -> None:
        self.width = width
        self.height = height
        self.palette = palette
        empty = blank(palette.text, palette.page)
        self.rows = [[empty] * width for _ in range(height)]

    def text(
        self,
        x: int,
        y: int,
        text: str,
        colour: Colour | None = None,
        on: Colour | None = None,
        *,
        bold: bool = False,
        width: int | None = None,
    ) -> int:
        """Writes from column `x`, and returns the column after. `width` cuts it with an ellipsis.

        With no `on`, it keeps the background that is there.
        """
        return self._write(x, y, cut(text, width), colour or self.palette.text, on, bold, False)

    def badge(self, x: int, y: int, text: str, on: Colour, colour: Colour | None = None) -> int:
        """Writes text that stands out on a block of colour, or in reverse where there is none."""
        ink = colour or self.palette.on_accent
        return self._write(x, y, printable(text), ink, on, True, self.palette.monochrome)

    def centred(self, y: int, text: str, colour: Colour | None = None, bold: bool = False) -> None:
        text = cut(text, self.width)
        self.text((self.width - cell_len(text)) // 2, y, text, colour, bold=bold)

    def fill(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        on: Colour,
        glyph: str = " ",
        ink: Colour = "",
    ) -> None:
        """Covers a rectangle with a background, and one narrow glyph."""
        left, right = max(x, 0), min(x + width, self.width)
        if left >= right:
            return
        cell = _cells_of(ink or self.palette.text, on, False, False)[glyph]
        for row in self.rows[max(y, 0) : max(y + height, 0)]:
            _make_room(row, left, right)
            row[left:right] = [cell] * (right - left)

    def box(self, x: int, y: int, width: int, height: int, colour: Colour | None = None) -> None:
        """Draws a rounded border, and leaves its inside alone."""
        colour = colour or self.palette.line
        self.text(x, y, f"╭{'─' * (width - 2)}╮", colour)
        for row in range(y + 1, y + height - 1):
            self.text(x, row, "│", colour)
            self.text(x + width - 1, row, "│", colour)
        self.text(x, y + height - 1, f"╰{'─' * (width - 2)}╯", colour)

    def bar(self, x: int, y: int, width: int, share: float, colour: Colour) -> int:
        """Draws a gauge that is `share` full, and returns the column after."""
        full = filled(width, share)
        x = self.text(x, y, "■" * full, colour)
        return self.text(x, y, "·" * (width - full), self.palette.line)

    def half(self, x: int, y: int, colour: Colour, is_upper: bool) -> None:
        """Colours half of a cell, and keeps the colour that the other half had."""
        self.stamp(x, y, [Piece(0, 0, "▀" if is_upper else "▄", colour)])

    def stamp(self, x: int, y: int, pieces: Iterable[Piece]) -> None:
        """Paints a drawing of narrow glyphs that was worked out beforehand."""
        for across, down, glyph, ink, on in pieces:
            column, row = x + across, y + down
            if 0 <= column < self.width and 0 <= row < self.height:
                cells = self.rows[row]
                _make_room(cells, column, column + 1)
                cells[column] = _over(cells[column], glyph, ink, on)

    def draw(self, x: int, y: int, drawing: Sequence[str], colour: Colour) -> None:
        """Paints rows of narrow glyphs in one colour. What is behind shows through the spaces."""
        cells = ((n, m, glyph) for m, row in enumerate(drawing) for n, glyph in enumerate(row))
        self.stamp(x, y, (Piece(*cell, colour) for cell in cells if cell[2] != " "))

    def behind(self, x: int, y: int) -> Colour:
        """The colour that fills most of a cell."""
        return _behind(self.rows[y][x])

    def all_behind(self, x: int, y: int, width: int) -> set[Colour]:
        """Each colour that fills most of some cell in a run."""
        return set(map(_behind, set(self.rows[y][x : x + width])))

    def is_blank(self, x: int, y: int, width: int, on: Colour) -> bool:
        """Whether a run of cells shows nothing but this colour."""
        cells = self.rows[y][max(x, 0) : max(x + width, 0)]
        return all(glyph == " " and pen[1] == on for glyph, pen in set(cells))

    def paste(self, x: int, y: int, other: "Canvas") -> None:
        """Copies a canvas that fits within this one's width."""
        for row, source in zip(self.rows[y:], other.rows, strict=False):
            row[x : x + other.width] = source

    def strip(self, y: int) -> Strip:
        segments = [
            segment_of("".join(map(itemgetter(0), cells)), pen)
            for pen, cells in groupby(self.rows[y], key=itemgetter(1))
        ]
        return Strip(segments, self.width)

    def lines(self) -> list[str]:
        return ["".join(glyph for glyph, _ in row) for row in self.rows]

    def _write(
        self, x: int, y: int, text: str, ink: Colour, on: Colour | None, bold: bool, reverse: bool
    ) -> int:
        if not 0 <= y < self.height:
            return x + cell_len(text)
        row, end = self.rows[y], x + len(text)
        if 0 <= x < end <= self.width and (text.isascii() or _is_narrow(text)):
            behind = row[x:end]
            _make_room(row, x, end)
            if on or behind.count(behind[0]) == len(behind):
                row[x:end] = _run(text, ink, on or _behind(behind[0]), bold, reverse)
            else:
                pairs = zip(text, map(_behind, behind), strict=True)
                row[x:end] = [_cells_of(ink, paper, bold, reverse)[glyph] for glyph, paper in pairs]
            return end
        for glyph, size in _glyphs(text):
            if x >= 0 and x + size <= self.width:
                pen = (ink, on or _behind(row[x]), bold, reverse)
                _make_room(row, x, x + size)
                row[x] = (glyph, pen)
                if size == 2:
                    row[x + 1] = ("", pen)
            x += size
        return x


def banded(y: int, above: Colour, edges: Iterable[tuple[float, Colour]]) -> Cell:
    """The cell in row `y` of a column of colours, with an eighth block where two of them meet.

    Each of the `edges`, from the top down, is a depth in rows and the colour that starts there.
    A cell has room for one edge, and takes the first.
    """
    for depth, below in edges:
        eighths = round((y + 1 - depth) * 8)
        if eighths >= 8:
            above = below
        elif eighths > 0:
            return _cells_of(below, above, False, False)[_EIGHTHS[eighths]]
    return blank(above, above)


def segment_of(text: str, pen: Pen) -> Segment:
    return Segment(text, _style(pen))


def blank(ink: Colour, on: Colour) -> Cell:
    return _cells_of(ink, on, False, False)[" "]


def filled(width: int, share: float) -> int:
    """How many of a gauge's columns are full. Any share above nothing fills at least one."""
    return min(max(round(share * width), 1 if share > 0 else 0), width)


def cut(text: str, width: int | None) -> str:
    """Printable text of at most `width` columns."""
    text = printable(text)
    if width is None or cell_len(text) <= width:
        return text
    return f"{set_cell_size(text, width - 1)}…" if width > 0 else ""


def pad(text: str, width: int) -> str:
    """Printable text of exactly `width` columns."""
    return set_cell_size(cut(text, width), max(width, 0))


class _Cells(dict[str, Cell]):
    """One pen's cell for each glyph. Shared cells take no memory, and compare at a glance."""

    def __init__(self, *pen: *Pen) -> None:
        self._pen = pen

    def __missing__(self, glyph: str) -> Cell:
        cell = self[glyph] = (glyph, self._pen)
        return cell


_cells_of = lru_cache(maxsize=512)(_Cells)


@lru_cache(maxsize=512)
def _run(text: str, *pen: *Pen) -> tuple[Cell, ...]:
    """The cells of some narrow text. The same words come back frame after frame."""
    return tuple(map(_cells_of(*pen).__getitem__, text))


@lru_cache(maxsize=512)
def _is_narrow(text: str) -> bool:
    """Whether each character takes exactly one column, as nearly all do."""
    return all(cell_len(character) == 1 for character in text)


@lru_cache(maxsize=512)
def _glyphs(text: str) -> tuple[tuple[str, int], ...]:
    """Each letter, with any accents that follow it, and the columns that it takes."""
    glyphs: list[tuple[str, int]] = []
    for character in text:
        if size := cell_len(character):
            glyphs.append((character, size))
        elif glyphs and character not in "\u200d\ufe0f":  # Terminals disagree on these two.
            glyphs[-1] = (glyphs[-1][0] + character, glyphs[-1][1])
    return tuple(glyphs)


@lru_cache(maxsize=1024)
def _over(cell: Cell, glyph: str, ink: Colour, on: Colour | None) -> Cell:
    """A piece of a drawing on top of a cell. A half block keeps the colour of the other half."""
    if on is None and glyph in "▀▄":
        under, (its_ink, its_on, _, _) = cell
        on = its_ink if under and under in ("▂▃▄▅▆▇█" if glyph == "▀" else "▀▇█") else its_on
    return _cells_of(ink, on or _behind(cell), False, False)[glyph]


def _behind(cell: Cell) -> Colour:
    """The colour that fills most of a cell."""
    glyph, (ink, on, _, _) = cell
    return ink if glyph and glyph in "▅▆▇█" else on


def _make_room(row: list[Cell], left: int, right: int) -> None:
    """Blanks the other half of any wide letter that writing between these columns would split."""
    if row[left][0] == "":
        row[left - 1] = (" ", row[left - 1][1])
    if right < len(row) and row[right][0] == "":
        row[right] = (" ", row[right][1])


@lru_cache(maxsize=2048)
def _style(pen: Pen) -> Style:
    ink, on, bold, reverse = pen
    return Style(color=ink, bgcolor=on, bold=bold or None, reverse=reverse or None)
