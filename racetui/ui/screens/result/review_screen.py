"""The screen that looks back over a game: the chart, the player's luck, and the coach's review."""

import asyncio

from textual.app import ComposeResult
from textual.geometry import Region

from racetui.engine import review
from racetui.session.session import Session
from racetui.storage.saves.open_game import TABLE_TAG
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.chart import Axis, paint_chart
from racetui.ui.drawing.spans import Span, wrapped, write
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.result.coaching import VERDICT_ROWS, Coaching
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar
from racetui.ui.widgets.too_small import NARROW

WIDEST = 100


def paint_progress(canvas: Canvas, area: Region, session: Session) -> Axis:
    """Who stood where, turn by turn, under a heading."""
    turn, labels = session.mode.turn_word, session.journal.view_after().chart_rows()
    canvas.text(area.x, area.y, f"{turn} by {turn.lower()}", canvas.palette.dim)
    chart = Region(area.x, area.y + 1, area.width, min(area.height - 1, 2 * len(labels)))
    return paint_chart(canvas, chart, review.levels(session.journal), labels, session.seats)


def luck_in_words(successes: float) -> str:
    """What it means to have rolled so many successes above the average."""
    count = round(abs(successes))
    if count == 0:
        return "Your dice rolled as many successes as average dice would."
    more = "more" if successes > 0 else "fewer"
    return f"Your dice rolled {count} {more} success{'es' * (count > 1)} than average dice would."


class ReviewScreen(BaseScreen[None]):
    """The chart of a finished game and, for a player with one seat, what the coach makes of it."""

    SMALLEST = NARROW

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        own = session.review()
        self._coaching = Coaching(own) if own else None
        self._luck = ""
        if own and TABLE_TAG not in session.header.tags:
            self._luck = luck_in_words(review.luck(session.journal).get(own.who, 0.0))
        self._canvas = CanvasWidget(self._paint, "result")

    def compose(self) -> ComposeResult:
        yield TitleBar(self._session.header.title, ["Review"], self._session.seed_note)
        yield self._canvas
        yield KeyBar()

    def on_mount(self) -> None:
        if self._coaching:
            self.run_worker(self._coach(self._coaching))

    async def _coach(self, coaching: Coaching) -> None:
        for _ in coaching.work():
            self._canvas.repaint()
            await asyncio.sleep(0.005)
        self._canvas.repaint()

    def _paint(self, canvas: Canvas) -> None:
        page = Canvas(min(canvas.width, WIDEST), canvas.height, canvas.palette)
        luck = wrapped([Span(self._luck, page.palette.text)], page.width - 2) if self._luck else []
        below = 3 + len(luck) + VERDICT_ROWS * WIDEST // page.width if self._coaching else 0
        area = Region(1, 1, page.width - 2, max(page.height - 1 - below, 8))
        axis = paint_progress(page, area, self._session)
        if self._coaching:
            self._coaching.paint_chances(page, axis.row + 1, axis)
            for y, line in enumerate(luck, axis.row + 4):
                write(page, 1, y, line)
            self._coaching.paint_verdicts(page, axis.row + 4 + len(luck))
        canvas.paste((canvas.width - page.width) // 2, 0, page)
