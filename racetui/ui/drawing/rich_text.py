"""Text for reading at length, as Rich draws it."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import Heading, Markdown, TableElement
from rich.style import Style
from rich.table import Table
from rich.text import Text
from rich.theme import Theme

from racetui.schema import printable
from racetui.ui.drawing.spans import Span, length, wrapped
from racetui.ui.theme.palette import Palette


def as_text(line: Sequence[Span], palette: Palette) -> Text:
    text = Text()
    for span in line:
        reverse = bool(span.on) and palette.monochrome
        style = Style(color=span.colour, bgcolor=span.on, bold=span.bold, reverse=reverse)
        text.append(printable(span.text), style)
    return text


@dataclass(slots=True)
class Working:
    """An indented line that wraps under itself. Its `aside` goes beside it if all of it fits."""

    line: Sequence[Span]
    palette: Palette
    aside: Sequence[Span] = ()

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        gap, width = Span("  ", self.palette.dim), options.max_width - 2
        rows = [[*self.line, gap, *self.aside]]
        if length(rows[0]) > width:
            rows = wrapped(self.line, width, 2)
            rows += [[gap, *row] for row in wrapped(self.aside, width - 2) if row]
        for row in rows:
            text = as_text([gap, *row], self.palette)
            text.rstrip()
            yield text


class _TightTable(TableElement):
    """A Markdown table with no borders."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for table in super().__rich_console__(console, options):
            assert isinstance(table, Table)
            table.box, table.collapse_padding = None, False
            yield table


class _PlainHeading(Heading):
    """A Markdown heading at the left, with no box."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        self.text.justify = "left"
        yield self.text


class _RulePage(Markdown):
    """A page of rules in Rich's Markdown. Textual's would open links in a browser on the host."""

    elements = Markdown.elements | {"heading_open": _PlainHeading, "table_open": _TightTable}

    def __init__(self, markdown: str, palette: Palette) -> None:
        super().__init__(markdown, hyperlinks=False)
        accent, dim = f"bold {palette.accent}", palette.dim
        styles = dict.fromkeys(("h1", "h2", "h3", "h4", "table.header", "item.bullet"), accent)
        styles |= {"code": "bold", "link": "none", "link_url": dim}
        self._theme = Theme({f"markdown.{name}": style for name, style in styles.items()})

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        with console.use_theme(self._theme):
            drawn = list(super().__rich_console__(console, options))
        yield from drawn
        yield Text()


def rule_page(markdown: str, palette: Palette) -> Markdown:
    """A piece of the rulebook."""
    return _RulePage(markdown, palette)
