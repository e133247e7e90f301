"""The screen after a game: how it went for the player, who won, and where to go next."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import product
from time import monotonic
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region

from racetui.career.assists import SEATS_MARK, in_words, marks_of
from racetui.games.car.view import RaceView
from racetui.session.session import Session
from racetui.storage.saves.open_game import TABLE_TAG
from racetui.ui.drawing.big_letters import BIG_HEIGHT, paint_big
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Span, wrapped
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.play.log_screen import LogScreen
from racetui.ui.screens.result.podium import paint_placings, verdict
from racetui.ui.screens.result.review_screen import WIDEST, ReviewScreen, paint_progress
from racetui.ui.theme.palette import blend
from racetui.ui.widgets.buttons import Button, button_rows, paint_buttons
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar
from racetui.ui.widgets.too_small import NARROW

TIME_TO_LOOK = 0.6
"""An Enter this soon was meant for the last question, and must not whisk the result away."""

_FLAG_SQUARES = 12
_PODIUM_ROWS = 9
_LEAST_CHART_ROWS = 9


class Next(Enum):
    """Where the player goes from the result."""

    AGAIN = auto()
    OTHER = auto()
    BOARD = auto()


class ResultScreen(BaseScreen[Next]):
    """The verdict, the podium and the standings, over the ways on.

    `again` is what Enter leads to, in a word or two, and `other` is a second offer. `remark` is a
    last word from a rival or the coach. At a table, Enter only goes back to the board.
    """

    SMALLEST = NARROW
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "enter"),
        Binding("r", "again"),
        Binding("n", "other"),
        Binding("c", "review"),
        Binding("b,u,escape", "board", "back to the board"),
        Binding("w", "why", "log"),
        Binding("q", "leave"),
    ]

    def __init__(
        self, session: Session, again: str = "rematch", other: str = "", remark: str = ""
    ) -> None:
        super().__init__()
        assert session.journal.result is not None
        self._session, self._result = session, session.journal.result
        self._again, self._other, self._remark = again, other, remark
        self._is_at_table = TABLE_TAG in session.header.tags
        self._verdict = verdict(self._result, session.seats)
        self._canvas = CanvasWidget(self._paint, "result")
        self._shown_at = monotonic()

    def compose(self) -> ComposeResult:
        session = self._session
        used = in_words(mark for mark in marks_of(session.journal) if mark != SEATS_MARK)
        note = f"Played with {used}" if used and not self._is_at_table else ""
        yield TitleBar(self._verdict, [f"Result: {session.header.title}", note], session.seed_note)
        yield self._canvas
        yield KeyBar()

    def on_key(self, event: events.Key) -> None:
        if event.key == "enter" and event.time <= self._shown_at + TIME_TO_LOOK:
            event.stop()

    def action_enter(self) -> None:
        self.leave(Next.BOARD if self._is_at_table else Next.AGAIN)

    def action_again(self) -> None:
        self.leave(Next.AGAIN)

    def action_other(self) -> None:
        if self._other:
            self.leave(Next.OTHER)

    def action_board(self) -> None:
        self.leave(Next.BOARD)

    def action_review(self) -> None:
        self.app.push_screen(ReviewScreen(self._session))

    def action_why(self) -> None:
        self.app.push_screen(LogScreen(self._session, len(self._session.journal.entries)))

    def _buttons(self) -> Sequence[Button]:
        ways = [Button("enter", self._again)]
        if self._is_at_table:
            ways = [Button("enter", "back to the board"), Button("r", self._again)]
        if self._other:
            ways.append(Button("n", self._other))
        review = Button("c", "review" if self._session.review() else "chart")
        return [*ways, review, Button("q", "menu" if len(self.app.screen_stack) > 3 else "quit")]

    def _paint_verdict(self, canvas: Canvas, y: int) -> None:
        """The verdict in large letters, between two chequered flags if they have room."""
        palette, seats = canvas.palette, self._session.seats
        has_won = any(each.won and each.who in seats for each in self._result.standings)
        words = paint_big(canvas, y, self._verdict, palette.text if seats and not has_won else None)
        squares = min((canvas.width - words) // 4 - 2, _FLAG_SQUARES) * palette.blocks
        for square, row in product(range(squares), range(BIG_HEIGHT)):
            if (square + row) % 2 == 0:
                colour = blend(palette.text, palette.page, 0.15 + 0.8 * square / squares)
                reach = (words + 1) // 2 + 3 + 2 * square
                for x in (canvas.width // 2 + reach, canvas.width // 2 - reach - 2):
                    canvas.text(x, y + row, "██", colour)

    def _paint(self, canvas: Canvas) -> None:
        palette, result, seats = canvas.palette, self._result, self._session.seats
        width, buttons = min(canvas.width, WIDEST), self._buttons()
        left = (canvas.width - width) // 2
        remark = wrapped([Span(self._remark, palette.text)], width - 4) if self._remark else []
        head = BIG_HEIGHT + 3
        foot = len(remark) + bool(remark) + len(button_rows(buttons, canvas.width - 2)) + 2
        room = canvas.height - head - foot
        runners, view = len(result.standings), self._session.journal.view_after()
        podium = _PODIUM_ROWS if isinstance(view, RaceView) else _PODIUM_ROWS - 3
        placings = min(max(runners, podium) if width >= 80 else runners + podium, room)
        chart = min(room - placings, 2 * runners + 2) * (room - placings >= _LEAST_CHART_ROWS)
        y = (room - placings - chart) // 2
        self._paint_verdict(canvas, y + 1)
        if result.headline != self._verdict:
            canvas.centred(y + BIG_HEIGHT + 1, result.headline, palette.dim)
        y += head
        paint_placings(canvas, Region(left, y, width, placings), result, seats, view)
        y += placings + 1
        if chart:
            paint_progress(canvas, Region(left + 1, y, width - 2, chart - 1), self._session)
        y += chart
        for row, line in enumerate(remark, y):
            canvas.centred(row, "".join(span.text for span in line).strip())
        paint_buttons(self._canvas, canvas, y + len(remark) + bool(remark), buttons)
