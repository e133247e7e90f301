"""The end of a season: the podium, what it earned, and the way into the next."""

from time import monotonic
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region

from racetui.career.assists import in_words
from racetui.career.season.progress import Progress
from racetui.career.season.state import PLAYER, Season
from racetui.engine.drivers import HUMAN
from racetui.engine.prompts import counted, ordinal
from racetui.engine.views import Result, Standing
from racetui.text.season import words
from racetui.text.season.progress import newly_earned, next_feat, next_season
from racetui.ui.drawing.big_letters import BIG_HEIGHT, paint_big
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.result.podium import paint_placings
from racetui.ui.screens.result.screen import TIME_TO_LOOK
from racetui.ui.screens.season import panels
from racetui.ui.widgets.buttons import Button, button_rows, paint_buttons
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar
from racetui.ui.widgets.too_small import NARROW

_WIDEST, _TALLEST = 84, 30


class EndScreen(BaseScreen[bool]):
    """A season that is over. Its result is True if the player wants another."""

    SMALLEST = NARROW
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "again")]

    def __init__(self, season: Season, progress: Progress, started: str) -> None:
        super().__init__()
        self._season = season
        told = [*season.news, words.places(season)]
        self._told = [*newly_earned(progress, started), *told, next_feat(progress)]
        self._buttons = [Button("enter", next_season(progress, season)), Button("q", "done")]
        if season.driver != HUMAN:
            self._told, self._buttons = told, self._buttons[1:]
        self._canvas = CanvasWidget(self._paint).add_class("fill")
        self._shown_at = monotonic()

    def compose(self) -> ComposeResult:
        season, marks = self._season, in_words(self._season.marks)
        phrases = [words.rung_title(season), marks and f"Played with {marks}"]
        yield TitleBar("Season", phrases, f"seed {season.seed}")
        yield self._canvas
        yield KeyBar()

    def action_again(self) -> None:
        if self._season.driver == HUMAN and monotonic() > self._shown_at + TIME_TO_LOOK:
            self.leave(True)

    def _paint(self, canvas: Canvas) -> None:
        season, palette = self._season, canvas.palette
        width, height = min(canvas.width, _WIDEST), min(canvas.height, _TALLEST)
        left, top = (canvas.width - width) // 2, (canvas.height - height) // 2
        place = f"{ordinal(season.position(PLAYER))} of {len(season.teams)}"
        headline = "Retired" if season.retired else "Champion" if season.has_title else place
        paint_big(canvas, top + 1, headline, None if season.has_title else palette.text)
        standings = [
            Standing(team.who, team.name, 1, won=rank == 0, note=counted(team.points, "point"))
            for rank, team in enumerate(season.table())
        ]
        y, rows = top + BIG_HEIGHT + 2, len(standings) + (height - 22) // 3
        paint_placings(canvas, Region(left, y, width, rows), Result("", standings), [PLAYER])
        foot = top + height - len(button_rows(self._buttons, canvas.width - 2))
        area = Region(left + 2, y + rows + 1, width - 4, foot - y - rows - 2)
        panels.paint_text(canvas, area, self._told, season)
        paint_buttons(self._canvas, canvas, foot, self._buttons)
