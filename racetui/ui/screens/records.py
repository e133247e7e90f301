"""The records screen."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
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
from racetui.ui.widgets.buttons import paint_tab
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.item_list import LEFT_MARGIN, ItemList
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar
from racetui.ui.widgets.too_small import NARROW

LISTS: dict[str, Callable[[Records], Sequence[Result | Tally | Goal]]] = {
    "Games": record_tables.game_results,
    "Tracks": record_tables.by_track,
    "Seasons": record_tables.season_results,
    "To earn": goals,
}
_WIDE = 70


class RecordsScreen(BaseScreen[None]):
    """Totals by mode, over a list of games, tracks, seasons or what is left to earn.

    It opens on the stored records at once, and then reads any saves that are new to them.
    """

    SMALLEST = NARROW
    DEFAULT_CSS = "RecordsScreen #totals { height: 10; }"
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
        self._head = CanvasWidget(self._paint_totals, "totals")
        self._rows = ItemList(self._row_lines)

    def compose(self) -> ComposeResult:
        yield self._title
        yield self._head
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
        self._turn_to((self._list + by) % len(LISTS))

    def _turn_to(self, index: int) -> None:
        self._list = index
        self._show()

    def _show(self) -> None:
        self._totals = record_tables.by_mode(self._records)
        self._lines = list(LISTS.values())[self._list](self._records)
        self._rows.update(0)
        self._head.repaint()

    def _paint_totals(self, canvas: Canvas) -> None:
        palette = canvas.palette
        name = _name_width(canvas.width - 3)
        headings = f"{'':{name}}Played  Won     Best        Share won"
        canvas.text(
            LEFT_MARGIN, 1, headings[: name + 20 + 17 * (canvas.width > _WIDE)], palette.dim
        )
        for y, tally in enumerate(self._totals, 2):
            write(canvas, LEFT_MARGIN, y, _tally_line(tally, palette, canvas.width - 3))
        x, y = 2, canvas.height - 2
        for index, label in enumerate(LISTS):
            place = paint_tab(canvas, x, y, label, index == self._list)
            self._head.button(place, partial(self._turn_to, index))
            x = place.right + 1
        if not self._lines:
            canvas.text(2, y + 1, "None yet. Finish one, and it is here.", palette.dim)

    def _row_lines(self, palette: Palette, width: int) -> list[Line]:
        return [_line(each, palette, width) for each in self._lines]


def _line(row: Result | Tally | Goal, palette: Palette, width: int) -> Line:
    if isinstance(row, Goal):
        return goal_line(row, palette, width)
    if isinstance(row, Tally):
        return _tally_line(row, palette, width)
    return _result_line(row, palette, width)


def _result_line(result: Result, palette: Palette, width: int) -> Line:
    """A narrow line leaves out the year and the runner."""
    is_wide = width >= _WIDE
    room = min((width - 41) // 2, 30) if is_wide else width - 21
    return [
        column(result.day, 12, palette.dim) if is_wide else column(result.day[5:], 6, palette.dim),
        column(result.what, room + 1, palette.text),
        *([column(result.runner, room - 4, palette.dim)] if is_wide else []),
        column("★" if result.won else "", 2, palette.accent),
        column(result.outcome, 10, palette.accent if result.won else palette.text, result.won),
        Span(f"* {result.marks * is_wide}" if result.marks else "", palette.dim),
    ]


def _name_width(width: int) -> int:
    return min(width - 26, 20)


def _tally_line(tally: Tally, palette: Palette, width: int) -> Line:
    colour = palette.text if tally.played else palette.dim
    line = [
        column(tally.name, _name_width(width), colour, bold=bool(tally.played)),
        column(f"{tally.played:>6}", 8, colour),
        column(tally.wins, 8, palette.accent if tally.won else colour, bold=bool(tally.won)),
        Span(tally.best, colour),
    ]
    if tally.played and width >= _WIDE:
        share = tally.won / tally.played
        line[-1] = column(tally.best, 12, colour)
        line += gauge(min(width - 54, 40), share, palette.accent, palette)
        line.append(Span(f"{share:>5.0%}", palette.dim))
    return line


def screen(app: RacetuiApp) -> RecordsScreen:
    return RecordsScreen(Records(app.library.home))
