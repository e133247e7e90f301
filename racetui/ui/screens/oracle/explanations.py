"""The oracle's keys, and the full reasons behind its latest decisions."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from racetui.games.modes import MODES
from racetui.oracle.oracle import Note
from racetui.storage.rulebook import find_rule
from racetui.ui.drawing.rich_text import as_text, rule_page
from racetui.ui.drawing.spans import Span, dice
from racetui.ui.key_labels import key_name
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.reading_pane import ReadingPane
from racetui.ui.widgets.title_bar import TitleBar

_ANSWERING = (
    ("enter 0-9", "Answer. A total is one digit; a 1 waits for another, or Enter"),
    ("tab ←→", "In a pass: change its side, or the defender's autos and dice"),
)


class ReadingPage(BaseScreen[None]):
    """A page of text that scrolls."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "leave")]

    def __init__(self, title: str, text: Callable[[Palette], RenderableType]) -> None:
        super().__init__()
        self._title, self._text = title, text

    def compose(self) -> ComposeResult:
        yield TitleBar("NPC oracle", [self._title])
        yield ReadingPane(Static(self._text(self.racetui.palette)))
        yield KeyBar()


def help_page(bindings: Sequence[Binding]) -> ReadingPage:
    """How to answer, and what each of the oracle's keys does."""
    rows = [(key_name(each.with_key(each.key.split(",")[0])), each.tooltip) for each in bindings]

    def keys(palette: Palette) -> RenderableType:
        table = Table.grid(padding=(0, 1))
        table.add_column(style=f"bold {palette.accent}", no_wrap=True)
        for key, meaning in [*_ANSWERING, *rows]:
            table.add_row(Text(key), Text(meaning))
        return table

    return ReadingPage("Keys", keys)


def why_page(notes: Sequence[Note]) -> ReadingPage:
    """The last batch of decisions that rested on any rule, and then the text of those rules."""
    change = max((note.change for note in notes if note.grounds), default=None)
    latest = [note for note in notes if note.change == change and note.who]

    def reasons(palette: Palette) -> RenderableType:
        parts: list[RenderableType] = [Text("" if latest else "\nNothing has been decided yet.")]
        for note in latest:
            said = Span(f"{note.text} ", palette.ink(note.who), bold=True)
            parts.append(as_text([said, *dice(note.dice, palette)], palette))
            for each in note.grounds:
                line = [Span(f"  {each.rule} ", palette.accent), Span(each.text, palette.text)]
                parts.append(as_text(line, palette))
        parts.append(Text())
        for rule in dict.fromkeys(each.rule for note in latest for each in note.grounds):
            if section := find_rule(MODES["circuit"], rule):
                parts.append(rule_page(section.text, palette))
        return Group(*parts)

    return ReadingPage("Why", reasons)
