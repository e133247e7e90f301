"""The records screen."""

import asyncio
from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from racetui.career.records import Records
from racetui.text import records as record_tables
from racetui.text.records import Result, Tally
from racetui.text.season.progress import Goal, goals
from racetui.ui.app import RacetuiApp
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, column, gauge, write
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.season.panels import goal_line
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.item_list import LEFT_MARGIN, ItemList
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar

LISTS: dict[str, Callable[[Records], Sequence[Result | Tally | Goal]]] = {
    "Games": record_tables.game_results,
    "Tracks": record_tables.by_track,
    "Seasons": record_tables.season_results,
    "To earn": goals,
}


class RecordsScreen(BaseScreen[None]):
    """Totals by mode, over a list of games, tracks, seasons or what is left to earn.

    It opens on the stored records at once, and then reads any saves that are new to them.
    """

    CSS_PATH = "season/season.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1)", "list"),
        Binding("right", "turn(1)", "list"),
        Binding("shift+tab", "turn(-1)"),
        Binding("tab", "turn(1)"),
    ]

    def __init__(self, records: Records) -> None:
        super().__init__()
        self._records = records
        self._list = 0
        self._totals: list[Tally] = []
        self._lines: Sequence[Result | Tally | Goal] = []
        self._title = TitleBar("Records", ["Reading your saves…"])
        self._rows = ItemList(self._row_lines)

    def compose(self) -> ComposeResult:
        yield self._title
        yield CanvasWidget(self._paint_totals, "totals")
        yield self._rows
        yield KeyBar()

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
        self._rows.update(0)
        self.query_one("#totals", CanvasWidget).repaint()

    def _paint_totals(self, canvas: Canvas) -> None:
        palette = canvas.palette
        for x, heading in ((22, "Played"), (31, "Won"), (42, "Best"), (55, "Share won")):
            canvas.text(x, 1, heading, palette.dim)
        for y, tally in enumerate(self._totals, 2):
            write(canvas, LEFT_MARGIN, y, _tally_line(tally, palette, canvas.width - 3))
        x, y = 2, canvas.height - 1
        for index, name in enumerate(LISTS):
            if index == self._list:
                x = canvas.badge(x, y, f" {name} ", palette.accent) + 1
            else:
                x = canvas.text(x, y, f" {name} ", palette.dim) + 1
        if not self._lines:
            canvas.text(x + 2, y, "None yet. Finish one, and it is here.", palette.dim)

    def _row_lines(self, palette: Palette, width: int) -> list[Line]:
        return [_line(each, palette, width) for each in self._lines]


def _line(row: Result | Tally | Goal, palette: Palette, width: int) -> Line:
    if isinstance(row, Goal):
        return goal_line(row, palette)
    if isinstance(row, Tally):
        return _tally_line(row, palette, width)
    return _result_line(row, palette, width)


def _result_line(result: Result, palette: Palette, width: int) -> Line:
    room = min((width - 41) // 2, 30)
    return [
        column(result.day, 12, palette.dim),
        column(result.what, room + 1, palette.text),
        column(result.runner, room - 4, palette.dim),
        column("★" if result.won else "", 2, palette.accent),
        column(result.outcome, 11, palette.accent if result.won else palette.text, result.won),
        Span(f"* {result.marks}" if result.marks else "", palette.dim),
    ]


def _tally_line(tally: Tally, palette: Palette, width: int) -> Line:
    colour = palette.text if tally.played else palette.dim
    line = [
        column(tally.name, 20, colour, bold=bool(tally.played)),
        column(f"{tally.played:>6}", 9, colour),
        column(tally.wins, 11, palette.accent if tally.won else colour, bold=bool(tally.won)),
        column(tally.best, 13, colour),
    ]
    if tally.played:
        share = tally.won / tally.played
        line += gauge(min(width - 59, 40), share, palette.accent, palette)
        line.append(Span(f"{share:>5.0%}", palette.dim))
    return line


def screen(app: RacetuiApp) -> RecordsScreen:
    return RecordsScreen(Records(app.library.home))
