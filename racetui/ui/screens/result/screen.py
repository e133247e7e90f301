"""The screen after a game: who won, how the places changed, and the coach's review."""

import asyncio
from enum import Enum, auto
from time import monotonic
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region

from racetui.career.assists import in_words, marks_of
from racetui.engine import review
from racetui.session.session import Session
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.chart import paint_chart
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.play.log_screen import LogScreen
from racetui.ui.screens.result.coaching import VERDICT_ROWS, Coaching
from racetui.ui.screens.result.podium import paint_podium, paint_standings
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar

TIME_TO_LOOK = 0.6
"""An Enter this soon was meant for the last question, and must not whisk the result away."""

WIDEST = 120


class Next(Enum):
    """Where the player goes from the result."""

    AGAIN = auto()
    BOARD = auto()


class ResultScreen(BaseScreen[Next]):
    """The podium, the chart and the review. `again` is what Enter leads to, in a word or two."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,r", "again", "rematch"),
        Binding("b,u,escape", "board", "back to the board"),
        Binding("w", "why", "why"),
        Binding("q", "leave", "quit"),
    ]

    def __init__(self, session: Session, again: str = "rematch") -> None:
        super().__init__()
        journal = session.journal
        assert journal.result is not None
        self._session = session
        self._result = journal.result
        self._again = again
        self._levels = review.levels(journal)
        self._luck = review.luck(journal)
        own = session.review()
        self._coaching = Coaching(own) if own else None
        self._canvas = CanvasWidget(self._paint, "result")
        self._shown_at = monotonic()

    def compose(self) -> ComposeResult:
        header, used = self._session.header, in_words(marks_of(self._session.journal))
        yield TitleBar(
            header.title, ["Result", used and f"Played with {used}"], self._session.seed_note
        )
        yield self._canvas
        yield KeyBar()

    def key_labels(self) -> KeyLabels:
        return {"again": self._again}

    def on_mount(self) -> None:
        if self._coaching:
            self.run_worker(self._coach(self._coaching))

    def on_key(self, event: events.Key) -> None:
        if event.key == "enter" and event.time <= self._shown_at + TIME_TO_LOOK:
            event.stop()

    def action_again(self) -> None:
        self.leave(Next.AGAIN)

    def action_board(self) -> None:
        self.leave(Next.BOARD)

    def action_why(self) -> None:
        self.app.push_screen(LogScreen(self._session, len(self._session.journal.entries)))

    async def _coach(self, coaching: Coaching) -> None:
        for _ in coaching.work():
            self._canvas.repaint()
            await asyncio.sleep(0.005)
        self._canvas.repaint()

    def _paint(self, canvas: Canvas) -> None:
        page = Canvas(min(canvas.width, WIDEST), canvas.height, canvas.palette)
        self._paint_page(page)
        canvas.paste((canvas.width - page.width) // 2, 0, page)

    def _paint_page(self, canvas: Canvas) -> None:
        session, result = self._session, self._result
        gap = int(canvas.height >= 30)
        canvas.centred(gap, result.headline, canvas.palette.accent, bold=True)
        top = 1 + 2 * gap
        height = min(max(len(result.standings) + 1, 6 + 2 * gap), canvas.height // 3)
        paint_podium(canvas, top, height, result)
        paint_standings(
            canvas, range(top, top + height), result.standings, self._luck, session.seats
        )
        top += height + 1 + gap
        canvas.text(
            1,
            top - 1,
            f"{session.mode.turn_word} by {session.mode.turn_word.lower()}",
            canvas.palette.dim,
        )
        labels = session.journal.view_after().chart_rows()
        room = canvas.height - top
        if self._coaching:
            # The lesser verdicts go before two rows of the chart must merge.
            room -= 2 + 2 * gap
            room -= max(min(room - len(labels) - 1, VERDICT_ROWS[-1]), VERDICT_ROWS[0])
        area = Region(1, top, canvas.width - 2, min(room, 3 * len(labels) - 1))
        axis = paint_chart(canvas, area, self._levels, labels, session.seats)
        if self._coaching:
            self._coaching.paint_chances(canvas, axis.row + 1 + gap, axis)
            self._coaching.paint_verdicts(canvas, axis.row + 3 + 2 * gap)
