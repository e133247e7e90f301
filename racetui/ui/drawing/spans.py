"""Lines of coloured text: building them, wrapping them, and writing them on a canvas."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, chop_cells

from racetui.engine.pools import ShownDie
from racetui.schema import printable
from racetui.ui.drawing.canvas import Canvas, filled, pad
from racetui.ui.theme.palette import BLACK, WHITE, Colour, Palette

_DIE_COLOURS = {
    "blue": ("#7fd4ff", BLACK),
    "black": ("#4a4a52", WHITE),
    "green": ("#4fd06a", BLACK),
    "purple": ("#8a3fd0", WHITE),
    "yellow": ("#ffe14a", BLACK),
    "red": ("#d8352a", WHITE),
}


class Span(NamedTuple):
    """Some text in one colour. With a colour to be `on`, it is a badge.

    One that `is_whole` moves to the next line rather than break, if it fits there.
    """

    text: str
    colour: Colour
    bold: bool = False
    on: Colour | None = None
    is_whole: bool = False


Line = list[Span]


def named(text: str, names: Mapping[str, str], palette: Palette, colour: Colour) -> Line:
    """`text`, with each runner's name picked out. `names` are by runner."""
    runners = {name: who for who, name in names.items() if name in text}
    if not runners:
        return [Span(text, colour)]
    pattern = "|".join(re.escape(name) for name in sorted(runners, key=len, reverse=True))
    return [
        Span(part, palette.ink(runners[part]), bold=True) if part in runners else Span(part, colour)
        for part in re.split(rf"(?<!\w)({pattern})(?!\w)", text)
    ]


def dice(shown: Iterable[ShownDie], palette: Palette, roomy: bool = False) -> Line:
    """Dice side by side. Successes are badges and failures are not, so no colour is needed."""
    line: Line = []
    for die in shown:
        face = f" {die.text} " if roomy else die.text
        if die.tone in _DIE_COLOURS:
            on, ink = _DIE_COLOURS[die.tone]
            line.append(Span(face, ink, on=on))
        elif die.tone == "miss":
            line.append(Span(face, palette.dim))
        else:
            line.append(
                Span(face, palette.page, on=palette.good if die.tone == "hit" else palette.text)
            )
        line.append(Span(" ", palette.text))
    return line


def fitted_dice(
    shown: Sequence[ShownDie], palette: Palette, width: int, roomy: bool = False
) -> Line:
    """Bare faces, with no letter for the kind of die, as far apart as `width` lets them be."""
    bare = [ShownDie(die.text.rpartition(":")[2], die.tone) for die in shown]
    drawings = [dice(bare, palette, roomy), dice(bare, palette)]
    if shown and all(len(die.text) == 1 for die in shown):
        drawings.append([*drawings[-1][::2], Span(" ", palette.text)])
    return next((each for each in drawings if length(each) <= width), drawings[-1])


def column(text: str, width: int, colour: Colour, bold: bool = False) -> Span:
    """A column of a list's row: text cut or padded to `width`, the last of which is a gap."""
    return Span(f"{pad(text, width - 1)} ", colour, bold)


def letter(who: str, palette: Palette) -> Span:
    """A runner's letter on its colour, three columns wide."""
    return Span(f" {who} ", BLACK, on=palette.paint(who))


def gauge(width: int, share: float, colour: Colour, palette: Palette) -> Line:
    """A bar that is `share` full, as `Canvas.bar` draws it."""
    full = filled(width, share)
    return [Span("■" * full, colour), Span("·" * (width - full), palette.line)]


def padded(line: Line, width: int, palette: Palette) -> Line:
    """`line`, with spaces after it up to `width`."""
    return [*line, Span(" " * (width - length(line)), palette.text)]


def length(line: Sequence[Span]) -> int:
    return cell_len("".join([span.text for span in line]))


def wrapped(line: Sequence[Span], width: int, indent: int = 0) -> list[Line]:
    """Breaks a line between words. Every line after the first is indented."""
    return [each.copy() for each in _wrapped(tuple(line), width, indent)]


@lru_cache(maxsize=64)
def _wrapped(line: tuple[Span, ...], width: int, indent: int) -> list[Line]:
    """Wraps a line. It is cached, since the log wraps the same paragraphs at every paint."""
    if length(line) <= width and all(span.text.isprintable() for span in line):
        return [[span for span in line if span.text]]
    lines: list[Line] = [[]]
    used = 0
    for word in _words(line, max(width - indent, 2)):
        size = length(word)
        gap = len(word[-1].text) - len(word[-1].text.rstrip())
        if used + size - gap > width and lines[-1]:
            lines.append([Span(" " * indent, word[0].colour)])
            used = indent
        lines[-1] += word
        used += size
    return lines


def write(canvas: Canvas, x: int, y: int, line: Sequence[Span], width: int | None = None) -> int:
    """Writes one line, cut to `width`, and returns the column after it."""
    end = canvas.width if width is None else x + width
    for span in line:
        if x >= end:
            break
        if span.on:
            x = canvas.badge(x, y, span.text, span.on, span.colour)
        else:
            room = end - x if span.text.strip() and cell_len(span.text.rstrip()) > end - x else None
            x = canvas.text(x, y, span.text, span.colour, bold=span.bold, width=room)
    return x


def _words(line: Sequence[Span], longest: int) -> list[Line]:
    """Each word with the space after it. A word may run across spans: a name and its comma."""
    words: list[Line] = []
    is_open = False
    for span in line:
        text = printable(span.text)
        for piece in [text] if span.on or span.is_whole else re.findall(r"\S+\s*|\s+", text):
            for part in chop_cells(piece, longest) if len(piece) * 2 > longest else [piece]:
                if not is_open or length(words[-1]) + cell_len(part.rstrip()) > longest:
                    words.append([])
                words[-1].append(Span(part, span.colour, span.bold, span.on))
                is_open = not part.endswith(" ") or bool(span.on)
    return words
