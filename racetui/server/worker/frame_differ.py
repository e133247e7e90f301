"""A copy of a terminal's screen, by which it is sent only the cells that differ.

Textual redraws a changed row from its left edge, and spells out both colours for every piece of
it. A colour takes up to 19 bytes and a move of the cursor about 7, so the cells that have changed
are sent colour by colour, not row by row.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from rich.cells import cell_len

_MOVE = re.compile(r"\x1b\[(\d+);(\d+)H")
_PIECE = re.compile(r"(?:\x1b\[([\d;]*)m|^)([^\x1b\n]+)")
_UNKNOWN_ESCAPE = re.compile(r"\x1b(?!\[[\d;]*[mH])")
_STYLE = re.compile(
    r"((?:\d;)*)((?:38;5;\d+|38;2;\d+;\d+;\d+|[39]\d);)?((?:48;5;\d+|48;2;\d+;\d+;\d+|4\d|10\d);)?"
)

Style = tuple[str, str, str]
"""The codes for emphasis, foreground and background, each with its closing semicolon."""
Cell = tuple[str, Style]
Run = tuple[int, int, str]
"""A row, a column and the text that starts there."""

_PLAIN: Style = ("", "", "")
_NOWHERE = (0, 0)
_ENDS_OF_EMPHASIS = {"1;": "22;", "7;": "27;"}


class FrameDiffer:
    """What one terminal shows, as far as that is known, and the changes not yet sent to it.

    Rows and columns count from 1.
    """

    def __init__(self) -> None:
        self._rows: dict[int, dict[int, Cell]] = {}
        self._changes: dict[tuple[int, int], Cell] = {}
        self._parking = (1, 1)
        """Where a frame leaves the cursor, which is where an input method shows its text."""

    def forget(self) -> None:
        self._rows.clear()

    def put(self, y: int, cells: Iterable[tuple[int, Cell]]) -> None:
        """Notes what some columns of a row are to show from the next frame on."""
        row, changes = self._rows.setdefault(y, {}), self._changes
        for x, cell in cells:
            if row.get(x) != cell:
                row[x] = changes[y, x] = cell

    def frame(self) -> str:
        """The output that makes the changes noted so far, if there are any."""
        return self._finish(_Pen()) if self._changes else ""

    def shorten(self, output: str) -> str:
        """Shorter output with the same effect. What is not plain drawing goes as it is."""
        before, *parts = _MOVE.split(output)
        if not parts:
            return self.frame() + output
        if before or _UNKNOWN_ESCAPE.search(output):
            self.forget()
            return self.frame() + output
        pen = _Pen()
        for row, column, drawing in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            y, x = int(row), int(column)
            for codes, text in _PIECE.findall(drawing):
                x = self._draw(pen, y, x, text, codes)
        self._parking = (y, x)
        return self._finish(pen)

    def _draw(self, pen: "_Pen", y: int, x: int, text: str, codes: str) -> int:
        cells = list(map(_cells(codes).__getitem__, text))
        if None not in cells:
            self.put(y, enumerate(filter(None, cells), x))
            return x + len(cells)
        # Terminals disagree about wide letters and accents, so nothing is assumed of them.
        end = x + cell_len(text)
        for column in range(x, end):
            self._rows.get(y, {}).pop(column, None)
            self._changes.pop((y, column), None)
        pen.write(y, x, text, _parse_style(codes))
        pen.place = _NOWHERE
        return end

    def _finish(self, pen: "_Pen") -> str:
        for by_style in _runs(self._changes).values():
            # The foreground that the last background left the pen with is used first.
            for style in sorted(by_style, key=lambda each: (each[1] != pen.style[1], each[::-1])):
                for y, x, text in by_style[style]:
                    pen.write(y, x, text, style)
        self._changes.clear()
        return "{}\x1b[0m\x1b[{};{}H".format("".join(pen.output), *self._parking)


def cell_of(drawing: str) -> Cell | None:
    """The cell that Textual's output for one letter makes, unless that is not one column wide."""
    pieces = _PIECE.findall(drawing)
    return _cells(pieces[0][0])[pieces[0][1]] if pieces and len(pieces[0][1]) == 1 else None


def _runs(changes: dict[tuple[int, int], Cell]) -> dict[str, dict[Style, list[Run]]]:
    """Each stretch of a row that one style can draw, by background and then by style.

    A plain space has no foreground, so it joins any neighbour with its background.
    """
    runs: dict[str, dict[Style, list[Run]]] = defaultdict(lambda: defaultdict(list))
    text, style, row, start = "", _PLAIN, 0, 0
    for (y, x), (letter, its) in sorted(changes.items()):
        is_next = y == row and x == start + len(text)
        if is_next and (its == style or _can_join(style, text, its, letter)):
            text += letter
            style = style if letter == " " else its
            continue
        if text:
            runs[style[2]][style].append((row, start, text))
        text, style, row, start = letter, its, y, x
    if text:
        runs[style[2]][style].append((row, start, text))
    return runs


def _can_join(style: Style, text: str, next_style: Style, letter: str) -> bool:
    if style[2] != next_style[2] or not (_spares_spaces(style) and _spares_spaces(next_style)):
        return False
    return letter == " " or not text.strip(" ")


def _spares_spaces(style: Style) -> bool:
    """Whether a space in this style shows nothing but its background."""
    return style[0] in ("", "1;")


class _Pen:
    """Writes one frame, with as few moves and changes of style as its order allows."""

    def __init__(self) -> None:
        self.output: list[str] = []
        self.place = _NOWHERE
        self.style = _PLAIN

    def write(self, y: int, x: int, text: str, style: Style) -> None:
        move = _move(*self.place, y, x)
        change, self.style = _change(self.style, style, not text.strip(" "))
        self.output.append(move + change + text)
        self.place = (y, x + len(text))


def _move(from_y: int, from_x: int, y: int, x: int) -> str:
    if from_y != y:
        return f"\x1b[{y};{x}H"
    if x < from_x:
        return f"\x1b[{x}G"
    return "" if x == from_x else "\x1b[C" if x == from_x + 1 else f"\x1b[{x - from_x}C"


@lru_cache(maxsize=512)
def _parse_style(codes: str) -> Style:
    if codes in ("", "0"):
        return _PLAIN
    parts = _STYLE.fullmatch(f"{codes};")
    return (parts[1], parts[2] or "", parts[3] or "") if parts else (f"{codes};", "", "")


class _Cells(dict[str, Cell | None]):
    """Each letter's cell in one style, or None for a letter that does not take one column."""

    def __init__(self, codes: str) -> None:
        self._style = style = _parse_style(codes)
        if _spares_spaces(style):
            self[" "] = (" ", ("", "", style[2]))  # A plain space shows no foreground.

    def __missing__(self, letter: str) -> Cell | None:
        cell = self[letter] = (letter, self._style) if cell_len(letter) == 1 else None
        return cell


_cells = lru_cache(maxsize=256)(_Cells)


@lru_cache(maxsize=1024)
def _change(old: Style, new: Style, is_blank: bool) -> tuple[str, Style]:
    """The escape sequence that changes style, and the style that the terminal then has."""
    if is_blank and _spares_spaces(new) and _spares_spaces(old):
        new = (old[0], old[1], new[2])
    if new == old:
        return "", old
    ending = "" if old[0] in ("", new[0]) else _ENDS_OF_EMPHASIS.get(old[0])
    if ending is None or any(was and not now for was, now in zip(old[1:], new[1:], strict=True)):
        codes = f"0;{''.join(new)}"
    else:
        codes = ending + "".join(now for was, now in zip(old, new, strict=True) if now != was)
    return f"\x1b[{codes[:-1]}m", new
