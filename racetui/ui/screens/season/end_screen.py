"""The end of a season: the podium, what it earned, and the way into the next."""

from time import monotonic
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.geometry import Region

from racetui.career.assists import in_words
from racetui.career.season.progress import Progress
from racetui.career.season.state import Season
from racetui.engine.drivers import HUMAN
from racetui.engine.views import Result, Standing
from racetui.text.season import words
from racetui.text.season.progress import newly_earned, next_feat
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.result.podium import PODIUM_WIDTH, paint_podium
from racetui.ui.screens.result.screen import TIME_TO_LOOK
from racetui.ui.screens.season import panels
from racetui.ui.screens.season.map_picture import paint_map
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar

TALL = [(0, "-short"), (34, "-tall")]
"""The heights from which a season's screens have each class."""


class EndScreen(BaseScreen[bool]):
    """A season that is over. Its result is True if the player wants another."""

    CSS_PATH = "season.tcss"
    VERTICAL_BREAKPOINTS = TALL
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "again", "another season")]

    def __init__(self, season: Season, progress: Progress, started: str) -> None:
        super().__init__()
        self._season = season
        self._earned = [*newly_earned(progress, started), next_feat(progress)]
        self._shown_at = monotonic()

    def compose(self) -> ComposeResult:
        season, marks = self._season, in_words(self._season.marks)
        phrases = [words.rung_title(season), marks and f"Played with {marks}"]
        yield TitleBar("Season", phrases, f"seed {season.seed}")
        yield CanvasWidget(self._paint_honours, "honours")
        yield CanvasWidget(lambda canvas: paint_map(canvas, season), "map")
        yield CanvasWidget(self._paint_earned).add_class("fill")
        with Horizontal(id="cards"):
            yield CanvasWidget(lambda canvas: panels.paint_car(canvas, season))
            yield CanvasWidget(lambda canvas: panels.paint_table(canvas, season))
        yield KeyBar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "again" or self._season.driver == HUMAN

    def key_labels(self) -> KeyLabels:
        return {"leave": ("q", "done")}

    def action_again(self) -> None:
        if monotonic() > self._shown_at + TIME_TO_LOOK:
            self.leave(True)

    def _paint_honours(self, canvas: Canvas) -> None:
        season, left = self._season, PODIUM_WIDTH + 3
        order = [Standing(team.who, team.name, 1) for team in season.table()]
        paint_podium(canvas, 1, canvas.height - 2, Result("", order))
        title = "Retired" if season.retired else f"★ {cut(order[0].name, 20)} is champion ★"
        canvas.badge(left, 1, f" {title} ", canvas.palette.accent)
        area = Region(left, 3, canvas.width - left - 1, canvas.height - 3)
        panels.paint_text(canvas, area, [words.verdict(season), *season.news], season)

    def _paint_earned(self, canvas: Canvas) -> None:
        top = int(canvas.height > 6)
        area = Region(2, top, canvas.width - 4, canvas.height - top)
        panels.paint_text(canvas, area, self._earned, self._season)
