"""The records screen."""

import asyncio
from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from racetui.career.records import Records
from racetui.text.career import record_tables
from racetui.text.career.record_tables import Result, Tally
from racetui.ui.app import RacetuiApp
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.widgets.bars import KeyBar, TitleBar
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.row_list import RowList

LISTS: dict[str, Callable[[Records], Sequence[Result | Tally]]] = {
    "Games": record_tables.game_results,
    "Tracks": record_tables.by_track,
    "Seasons": record_tables.season_results,
}


class RecordsScreen(BaseScreen[None]):
    """It opens on the ledger at once, and then reads any saves that are new to it."""

    CSS_PATH = "season.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,tab", "turn(1)", priority=True),
        Binding("left,shift+tab", "turn(-1)", priority=True),
    ]

    def __init__(self, records: Records) -> None:
        super().__init__()
        self._records = records
        self._list = 0
        self._totals: list[Tally] = []
        self._lines: Sequence[Result | Tally] = []
        self._title = TitleBar("Records", ["Reading your saves…"])
        self._rows = RowList(self._paint_line, 0)

    def compose(self) -> ComposeResult:
        yield self._title
        yield CanvasWidget(self._paint_totals, "totals")
        yield self._rows
        yield KeyBar([("←→", "list"), ("↑↓", "scroll"), ("esc", "back")])

    def on_mount(self) -> None:
        self._show()
        self.run_worker(self._catch_up())

    async def _catch_up(self) -> None:
        for _ in self._records.catch_up():
            await asyncio.sleep(0.001)
        self._title.show("Records", [], record_tables.FOOTNOTE)
        self._show()
        if self._records.save_error:
            self.racetui.toast(self._records.save_error)

    def action_turn(self, by: int) -> None:
        self._list = (self._list + by) % len(LISTS)
        self._show()

    def _show(self) -> None:
        self._totals = record_tables.by_mode(self._records)
        self._lines = list(LISTS.values())[self._list](self._records)
        self._rows.show(len(self._lines), 0)
        self.query_one("#totals", CanvasWidget).repaint()

    def _paint_totals(self, canvas: Canvas) -> None:
        palette = canvas.palette
        for x, heading in ((22, "Played"), (31, "Won"), (42, "Best"), (55, "Share won")):
            canvas.text(x, 1, heading, palette.dim)
        for y, tally in enumerate(self._totals, 2):
            _paint_tally(canvas, y, tally)
        x, y = 2, canvas.height - 1
        for index, name in enumerate(LISTS):
            if index == self._list:
                x = canvas.badge(x, y, f" {name} ", palette.accent) + 1
            else:
                x = canvas.text(x, y, f" {name} ", palette.dim) + 1
        if not self._lines:
            canvas.text(x + 2, y, "None yet. Finish one, and it is here.", palette.dim)

    def _paint_line(self, canvas: Canvas, y: int, index: int) -> None:
        palette, line = canvas.palette, self._lines[index]
        if isinstance(line, Tally):
            _paint_tally(canvas, y, line)
            return
        room = min((canvas.width - 44) // 2, 30)
        canvas.text(2, y, line.day, palette.dim)
        canvas.text(14, y, line.what, width=room)
        canvas.text(15 + room, y, line.runner, palette.dim, width=room - 5)
        x, colour = 11 + 2 * room, palette.accent if line.won else palette.text
        canvas.text(x, y, "★" * line.won, palette.accent)
        canvas.text(x + 2, y, line.outcome, colour, bold=line.won)
        canvas.text(
            x + 12, y, line.marks and f"* {line.marks}", palette.dim, width=canvas.width - x - 14
        )


def _paint_tally(canvas: Canvas, y: int, tally: Tally) -> None:
    palette = canvas.palette
    colour = palette.text if tally.played else palette.dim
    canvas.text(2, y, tally.name, colour, bold=bool(tally.played), width=19)
    canvas.text(22, y, f"{tally.played:>6}", colour)
    canvas.text(31, y, tally.wins, palette.accent if tally.won else colour, bold=bool(tally.won))
    canvas.text(42, y, tally.best, colour)
    if tally.played:
        share = tally.won / tally.played
        x = canvas.bar(55, y, min(canvas.width - 62, 40), share, palette.accent)
        canvas.text(x, y, f"{share:>5.0%}", palette.dim)


def screen(app: RacetuiApp) -> RecordsScreen:
    return RecordsScreen(Records(app.library.home))
