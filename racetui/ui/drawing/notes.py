"""A panel of short paragraphs beside a list or a form."""

from collections.abc import Iterable
from pathlib import Path

from racetui.storage.errors import FileError
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, wrapped, write
from racetui.ui.theme.palette import Palette

LONGEST_LINE = 76


def paint_notes(canvas: Canvas, y: int, paragraphs: Iterable[Line]) -> None:
    """Writes down from row `y`. An empty paragraph is a gap, and gaps go first if room is short."""
    width = min(canvas.width - 2, LONGEST_LINE)
    lines = [line for paragraph in paragraphs for line in wrapped(paragraph, width)]
    while y + len(lines) > canvas.height and [] in lines:
        del lines[len(lines) - 1 - lines[::-1].index([])]
    if y + len(lines) > canvas.height:
        lines[max(canvas.height - y - 1, 0) :] = [[Span("…", canvas.palette.dim)]]
    for row, line in enumerate(lines, y):
        write(canvas, 1, row, line)


def warning(text: str, palette: Palette) -> Line:
    return [Span("!", palette.on_accent, on=palette.accent), Span(f" {text}", palette.accent)]


def refusal(text: str, palette: Palette) -> Line:
    return [Span("×", palette.page, on=palette.bad), Span(f" {text}", palette.bad)]


def without_folder(error: FileError) -> FileError:
    """The same mistakes under the file's bare name, which is short and is fit for a visitor."""
    return FileError(Path(error.path).name, *error.mistakes)
