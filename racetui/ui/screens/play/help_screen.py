"""How to play the game on screen: its goal, its symbols and the keys."""

from collections.abc import Sequence
from typing import Any, ClassVar

from rich.console import Group
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from racetui.games.modes import ModeInfo
from racetui.schema import printable
from racetui.ui.boards.board import Board
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.reading_pane import ReadingPane
from racetui.ui.widgets.title_bar import TitleBar

KEYS = (
    ("0-9", "Take that option, or in a plan stake that many dice. Arrows and clicks work too."),
    ("space", "Skip an animation. When watching: pause, and s skips to the result."),
    ("u  U", "Undo and redo. The same dice come up again."),
    ("w", "Why: the whole log, with the dice and the rule behind each line."),
    ("h", "Hint: what the ace would do, and your chance of winning."),
    ("e", "Edit: correct the game, change who drives or who rolls."),
    ("+  -", "Faster or slower animation, up to none at all."),
    ("ctrl+p", "Search all the commands."),
    ("q", "Quit. The game is already saved. Escape asks first."),
)


class HelpScreen(BaseScreen[None]):
    """The goal, the keys and the board's legend."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("r", "rulebook", "rulebook"),
        Binding("question_mark,enter", "leave"),
    ]

    def __init__(self, info: ModeInfo, briefing: list[str], board: Board[Any]) -> None:
        super().__init__()
        self._info = info
        self._briefing = briefing
        self._legend = board.legend

    def compose(self) -> ComposeResult:
        yield TitleBar("Help", [self._info.title])
        with ReadingPane():
            briefing = Text(f"\n{printable(' '.join(self._briefing))}\n")
            yield Static(Group(briefing, self._table(KEYS), Text(), self._table(self._legend)))
        yield KeyBar()

    def action_rulebook(self) -> None:
        from racetui.ui.screens.rulebook import RulebookScreen

        self.app.push_screen(RulebookScreen(self._info))

    def _table(self, rows: Sequence[tuple[str, str]]) -> Table:
        table = Table.grid(padding=(0, 2))
        table.add_column(style=f"bold {self.racetui.palette.accent}", no_wrap=True, min_width=5)
        for symbol, meaning in rows:
            table.add_row(Text(symbol), Text(meaning))
        return table
