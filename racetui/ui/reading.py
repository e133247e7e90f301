"""Text for reading at length, as Rich draws it."""

from collections.abc import Sequence

from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import Heading, Markdown
from rich.style import Style
from rich.text import Text
from rich.theme import Theme

from racetui.sheets import printable
from racetui.ui.look import Look
from racetui.ui.prose import Span


def as_text(line: Sequence[Span], look: Look) -> Text:
    text = Text()
    for span in line:
        reverse = bool(span.on) and look.monochrome
        style = Style(color=span.colour, bgcolor=span.on, bold=span.bold, reverse=reverse)
        text.append(printable(span.text), style)
    return text


class _PlainHeading(Heading):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        self.text.justify = "left"
        yield self.text


class _RulePage(Markdown):
    """Rich's Markdown rather than Textual's, whose links would open a browser on the host."""

    elements = {**Markdown.elements, "heading_open": _PlainHeading}  # noqa: RUF012

    def __init__(self, markdown: str, look: Look) -> None:
        super().__init__(markdown, hyperlinks=False)
        accent, dim = f"bold {look.accent}", look.dim
        styles = dict.fromkeys(("h1", "h2", "h3", "h4", "table.header", "item.bullet"), accent)
        styles |= {"code": "bold", "table.border": dim, "link": "none", "link_url": dim}
        self._theme = Theme({f"markdown.{name}": style for name, style in styles.items()})

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        with console.use_theme(self._theme):
            drawn = list(super().__rich_console__(console, options))
        yield from drawn
        yield Text()


def rule_page(markdown: str, look: Look) -> Markdown:
    """A piece of the rulebook."""
    return _RulePage(markdown, look)
