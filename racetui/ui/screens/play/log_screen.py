"""The whole log. Each line opens to its dice, its decisions and the rules behind them."""

from typing import ClassVar

from rich.console import Group, RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.geometry import Region
from textual.widgets import Static

from racetui.engine.events import Weight
from racetui.engine.journal import Rolled
from racetui.engine.prompts import Prompt
from racetui.engine.story import Paragraph, Story
from racetui.session.history import History, can_overrule
from racetui.session.session import Session
from racetui.storage.rulebook import find_rule
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.rich_text import Working, as_text, rule_page
from racetui.ui.drawing.spans import Line, Span, named
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.play.history_move import HistoryMove, MoveKind
from racetui.ui.screens.play.log_panel import roll_line
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.item_list import ItemList
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar
from racetui.ui.widgets.too_small import NARROW

RECENT_ENTRIES = 1200
"""A long game's log opens with this much, and reads the rest when the cursor reaches the top."""


class LogScreen(BaseScreen[HistoryMove]):
    """The log, with the open question as its last row. With a `history`, it can go back too."""

    SMALLEST = NARROW
    CSS_PATH = "log_screen.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("g", "move('back')", "go back to here"),
        Binding("o", "move('overrule')", "overrule"),
        Binding("u", "move('undo')", "undo", show=False, tooltip="Take back the last answer"),
        Binding("ctrl+y", "move('redo')", "redo", show=False, tooltip="Bring back what was undone"),
        Binding("t", "move('turn')", "begin again", show=False, tooltip="Begin the turn again"),
        Binding("tab", "app.focus_next", "scroll rules"),
        Binding("w", "leave"),
    ]

    def __init__(
        self,
        session: Session,
        shown: int,
        prompt: Prompt | None = None,
        history: History | None = None,
    ) -> None:
        super().__init__()
        self._info, self._turn_word = session.info, session.mode.turn_word
        self._seed_note = session.seed_note.capitalize()
        self._prompt = prompt
        self._history = history
        self._journal, self._shown = session.journal, shown
        self._read_from(self._journal.turn_start(max(shown - RECENT_ENTRIES, 1)))
        self._travels = CanvasWidget(self._paint_travels, "travels")
        told = self.story.paragraphs
        decided = (i for i in reversed(range(len(told))) if told[i].answers and told[i].sentences)
        self.rows = ItemList(self._lines, next(decided, 0))
        self._explanation = Static()

    def compose(self) -> ComposeResult:
        yield TitleBar("Why", [self._seed_note or "Every line, with its dice and its rules"])
        yield self.rows
        with VerticalScroll(id="explanation", classes="reading"):
            yield self._explanation
        if self._history:
            yield self._travels
        yield KeyBar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "move" or self._history is not None

    def on_mount(self) -> None:
        self._explain(self.rows.cursor)

    def on_option_list_option_highlighted(self) -> None:
        if self.rows.cursor == 0 and self._start:
            known = len(self.story.paragraphs)
            self._read_from(0)
            self.rows.update(len(self.story.paragraphs) - known)
        self._explain(self.rows.cursor)

    def on_option_list_option_selected(self) -> None:
        self.focus_next()

    def action_move(self, where: str) -> None:
        assert self._history is not None
        move = self._travel(self._history, where)
        if isinstance(move, HistoryMove):
            self.leave(move)
        else:
            self.racetui.toast(move, "information")

    def _travel(self, history: History, where: str) -> HistoryMove | str:
        """Where a key leads, or why it leads nowhere."""
        if where in ("undo", "redo"):
            return HistoryMove(MoveKind.UNDO if where == "undo" else MoveKind.REDO)
        if where == "turn":
            return HistoryMove(MoveKind.BACK, *history.start_of_turn())
        if self.rows.cursor == len(self.story.paragraphs):
            return "This is where the game stands. Pick an earlier line."
        told = self.story.paragraphs[self.rows.cursor]
        if where == "back":
            return HistoryMove(MoveKind.BACK, told.start, self.story.text(told))
        decision = next(filter(can_overrule, told.answers), None)
        if decision is None:
            return "No NPC had a decision to make in this line."
        entries = self._journal.entries
        keep = next(i for i in range(told.start, len(entries)) if entries[i] is decision)
        return HistoryMove(MoveKind.OVERRULE, keep)

    def _read_from(self, start: int) -> None:
        self._start = start
        self.story = Story.of(self._journal, self._turn_word, start, self._shown)

    def _paint_travels(self, canvas: Canvas) -> None:
        assert self._history is not None
        palette, history = canvas.palette, self._history
        offers = (
            ("u", "Undo", history.undo_label()),
            ("ctrl+y", "Redo", history.redo_label()),
            ("t", "Begin again", history.start_of_turn()[1]),
        )
        canvas.text(0, 0, "─" * canvas.width, palette.line)
        for y, (key, act, label) in enumerate(offers, 1):
            canvas.text(8 - len(key), y, key, palette.accent if label else palette.dim, bold=True)
            canvas.text(9, y, act, palette.text if label else palette.dim)
            canvas.text(22, y, label or "nothing", palette.dim, width=canvas.width - 23)
            self._travels.button(Region(0, y, 21, 1), key)

    def _lines(self, palette: Palette, width: int) -> list[Line]:
        story, lines = self.story, []
        for told in story.paragraphs:
            if told.is_heading:
                lines.append([Span(f"── {story.text(told)}", palette.dim)])
            else:
                colour = palette.dim if told.weight is Weight.ROUTINE else palette.text
                lines.append(named(story.text(told), story.names, palette, colour))
        if self._prompt:
            lines.append([Span(f"Now: {self._prompt.title}", palette.accent)])
        return lines

    def _explain(self, index: int) -> None:
        if self._prompt and index == len(self.story.paragraphs):
            parts, rules = [], [self._prompt.rule]
        else:
            told = self.story.paragraphs[index]
            parts, rules = self._workings(told), told.rules
        sections = filter(None, (find_rule(self._info, rule) for rule in rules))
        palette = self.racetui.palette
        self._explanation.update(
            Group(*parts, *(rule_page(each.text, palette) for each in sections))
        )
        self.query_one(VerticalScroll).scroll_home(animate=False)

    def _workings(self, told: Paragraph) -> list[RenderableType]:
        palette, story = self.racetui.palette, self.story
        parts: list[RenderableType] = [
            as_text(named(story.text(told), story.names, palette, palette.text), palette)
        ]
        for answer in told.answers:
            if isinstance(answer, Rolled):
                what = " ".join(filter(None, [answer.purpose, answer.rule and f"({answer.rule})"]))
                pool = Span(f"{what}: {answer.pool}", palette.dim)
                parts.append(Working(roll_line(story, answer, palette), palette, [pool]))
            else:
                for reason in story.explain(answer):
                    parts.append(
                        Working(named(reason, story.names, palette, palette.text), palette)
                    )
        return [*parts, Text()]
