"""How to play the game on screen: its goal, its symbols and the keys."""

from collections.abc import Sequence
from typing import Any, ClassVar

from rich.console import Group
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from racetui.schema import printable
from racetui.session.session import Session
from racetui.ui.boards.board import Board
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.rulebook import RulebookScreen
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.reading_pane import ReadingPane
from racetui.ui.widgets.title_bar import TitleBar
from racetui.ui.widgets.too_small import NARROW

KEYS = (
    ("← →", "Choose a card. So does a click. When cards are stacked, use ↑ and ↓."),
    ("↑ ↓", "Spend more or fewer dice. So does a click on the gauge."),
    ("tab", "The card's other line, close or wide, or its other gun."),
    ("enter", "Play the card. Where there are no dice to set, so does its number."),
    ("m", "Every legal move, and not only the hand."),
    ("▆▆××", "Where a card leaves you: green is a better place, grey the same, × worse."),
    ("space", "Skip an animation. On autopilot: pause, and s skips to the result."),
    ("w", "Why: the whole log, with the dice and the rule behind each line."),
    ("h", "Hint: what the ace would do, and your chance of winning."),
    ("u", "Undo, and ctrl+y to redo. The same dice come up again."),
    ("e", "Edit: correct the game, change who drives or who rolls."),
    ("< >", "Slower or faster animation, up to none at all."),
    ("ctrl+p", "Search all the commands."),
)


class HelpScreen(BaseScreen[None]):
    """The goal, the keys and the board's legend."""

    SMALLEST = NARROW
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("r", "rulebook", "rulebook"),
        Binding("question_mark,enter", "leave"),
    ]

    def __init__(self, session: Session, board: Board[Any]) -> None:
        super().__init__()
        self._info = session.info
        self._briefing = session.briefing
        fate = "It is saved." if session.save_path else "It is not saved here."
        self._keys = (*KEYS, ("q", f"Leave the game. {fate}"))
        self._legend = board.legend

    def compose(self) -> ComposeResult:
        yield TitleBar("Help", [self._info.title])
        with ReadingPane():
            briefing = Text(f"\n{printable(' '.join(self._briefing))}\n")
            yield Static(
                Group(briefing, self._table(self._keys), Text(), self._table(self._legend))
            )
        yield KeyBar()

    def action_rulebook(self) -> None:
        self.app.push_screen(RulebookScreen(self._info))

    def _table(self, rows: Sequence[tuple[str, str]]) -> Table:
        table = Table.grid(padding=(0, 2))
        table.add_column(style=f"bold {self.racetui.palette.accent}", no_wrap=True, min_width=5)
        for symbol, meaning in rows:
            table.add_row(Text(symbol), Text(meaning))
        return table
