"""The oracle's keys, and the full reasons behind its latest decisions."""

from collections.abc import Callable, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from racetui.games.modes import MODES
from racetui.oracle.oracle import Note
from racetui.storage.rulebook import find_rule
from racetui.ui.drawing.rich_text import as_text, rule_page
from racetui.ui.drawing.spans import Span, dice
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.bars import KeyBar, Keys, TitleBar

KEYS: Keys = (
    ("↑↓", "car"),
    ("b", "dice"),
    ("a", "ask"),
    ("e", "edit"),
    ("s", "set up"),
    ("u", "undo"),
    ("w", "why"),
    ("[ ]", "move"),
    ("+ -", "give dice"),
    ("x", "wreck"),
    ("?", "help"),
    ("q", "back"),
)

_HELP: Keys = (
    ("enter 0-9", "Answer the box. A total is one digit; a 1 waits for another, or Enter."),
    ("tab ←→", "In a pass: change its side, or the defender's autos and dice."),
    ("↑ ↓", "Select a car. The next eight lines are about that car."),
    ("b", "Bonus Dice for a roll, such as Control (N1). They are deducted."),
    ("l", "It may change lane: does it, and which way? (N8, N9)"),
    ("p", "It makes a pass now, besides its call."),
    ("a", "Ask any one rule."),
    ("[  ]", "Move it forward or back a spot."),
    ("+  -", "Give or take a Bonus Die."),
    ("x", "It is wrecked or gives up. Press again to bring it back."),
    ("e", "Edit its name, numbers, behaviours and gear, or remove it."),
    ("n", "Add a car."),
    ("c", "This section is a curve, or is not. In a Race they alternate."),
    ("k", "Skip this contest."),
    ("s", "Race or Road, sections left, start again, your rulebook's numbers."),
    ("u", "Undo. The same dice come up again."),
    ("w", "Why: the latest decisions in full, with their rules."),
    ("pgup pgdn", "Read earlier decisions."),
    ("q", "Leave. Everything is kept for next time."),
)


class ReadingPage(BaseScreen[None]):
    def __init__(self, title: str, text: Callable[[Palette], RenderableType]) -> None:
        super().__init__()
        self._title, self._text = title, text

    def compose(self) -> ComposeResult:
        yield TitleBar("NPC oracle", [self._title])
        with VerticalScroll(classes="reading"):
            yield Static(self._text(self.racetui.palette))
        yield KeyBar([("↑↓", "scroll"), ("esc", "back")])

    def key_enter(self) -> None:
        self.leave()


def help_page() -> ReadingPage:
    def keys(palette: Palette) -> RenderableType:
        table = Table.grid(padding=(0, 1))
        table.add_column(style=f"bold {palette.accent}", no_wrap=True)
        for key, meaning in _HELP:
            table.add_row(Text(key), Text(meaning))
        return Group(Text(), table)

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
