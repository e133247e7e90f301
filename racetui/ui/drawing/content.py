"""Converting lines of spans to the `Content` that Textual's own widgets show."""

from collections.abc import Sequence
from functools import lru_cache

from textual.color import Color
from textual.content import Content
from textual.style import Style

from racetui.schema import printable
from racetui.ui.drawing.spans import Span
from racetui.ui.theme.palette import Colour, Palette


def as_content(line: Sequence[Span], palette: Palette) -> Content:
    """Text in the palette's plain colour is left for the widget to style, as under a cursor."""
    parts: list[str | tuple[str, Style]] = []
    for span in line:
        text = printable(span.text)
        if span.colour == palette.text and not (span.bold or span.on):
            parts.append(text)
        else:
            parts.append((text, _style(span.colour, span.on, span.bold, palette.monochrome)))
    return Content.assemble(*parts)


@lru_cache(maxsize=256)
def _style(colour: Colour, on: Colour | None, bold: bool, is_monochrome: bool) -> Style:
    if on is None:
        return Style(foreground=Color.parse(colour), bold=bold)
    return Style(Color.parse(on), Color.parse(colour), bold=True, reverse=is_monochrome)
