"""A filter that sends a terminal only the cells that differ from what it shows already.

Textual redraws a changed row from its left edge, and spells out both colours for every piece of
it. On a moving road that is several times what is needed.
"""

import re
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

_PLAIN: Style = ("", "", "")


class FrameDiffer:
    """A copy of what is on one terminal's screen, as far as that is known."""

    def __init__(self) -> None:
        self._rows: dict[int, list[Cell | None]] = {}
        self._cursor = (0, 0)
        self._current = _PLAIN

    def forget(self) -> None:
        self._rows.clear()

    def shorten(self, frame: str) -> str:
        """Shorter output with the same effect. What is not plain drawing goes as it is."""
        before, *parts = _MOVE.split(frame)
        if not parts:
            return frame
        if before or _UNKNOWN_ESCAPE.search(frame):
            self.forget()
            return frame
        sent: list[str] = []
        self._cursor, self._current = (0, 0), _PLAIN
        for row, column, drawing in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            y, x = int(row), int(column)
            for codes, text in _PIECE.findall(drawing):
                x = self._draw(sent, x, y, text, codes)
        # A frame ends by parking the cursor, which is where an input method shows its text.
        return f"{''.join(sent)}\x1b[0m\x1b[{y};{x}H"

    def _draw(self, sent: list[str], x: int, y: int, text: str, codes: str) -> int:
        row, cells = self._rows.setdefault(y, []), list(map(_cells(codes).__getitem__, text))
        is_narrow = None not in cells
        end = x + (len(cells) if is_narrow else cell_len(text))
        row += [None] * (end - len(row))
        if not is_narrow:
            # Terminals disagree about wide letters and accents, so nothing is assumed of them.
            row[x:end] = [None] * (end - x)
            self._send(sent, x, y, text, _parse_style(codes))
            self._cursor = (0, 0)
        elif row[x:end] != cells:
            for column, cell in enumerate(cells, x):
                if cell and row[column] != cell:
                    self._send(sent, column, y, *cell)
            row[x:end] = cells
        return end

    def _send(self, sent: list[str], x: int, y: int, text: str, style: Style) -> None:
        at_x, at_y = self._cursor
        if at_y != y or at_x > x:
            sent.append(f"\x1b[{y};{x}H")
        elif at_x < x:
            sent.append(f"\x1b[{x - at_x}C")
        if style != self._current:
            change, self._current = _change(self._current, style, text == " ")
            sent.append(change)
        sent.append(text)
        self._cursor = (x + 1, y)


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
        if not style[0]:
            self[" "] = (" ", ("", "", style[2]))  # A plain space shows no foreground.

    def __missing__(self, letter: str) -> Cell | None:
        cell = self[letter] = (letter, self._style) if cell_len(letter) == 1 else None
        return cell


_cells = lru_cache(maxsize=256)(_Cells)


@lru_cache(maxsize=256)
def _change(old: Style, new: Style, is_space: bool) -> tuple[str, Style]:
    """The escape sequence that changes style, and the style that the terminal then has."""
    if is_space and not new[0] and not old[0]:
        new = ("", old[1], new[2])
    if new == old:
        return "", old
    if new[0] != old[0] or any(was and not now for was, now in zip(old, new, strict=True)):
        codes = f"0;{''.join(new)}"
    else:
        codes = "".join(now for was, now in zip(old, new, strict=True) if now != was)
    return f"\x1b[{codes[:-1]}m", new
