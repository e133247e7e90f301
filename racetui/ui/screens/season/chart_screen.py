"""The chart of the standings by round, under the podium once the season is over."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region

from racetui.career.assists import in_words
from racetui.career.season.news import quote
from racetui.career.season.state import PLAYER, Season
from racetui.engine.prompts import ordinal
from racetui.engine.views import Result, Standing
from racetui.text.career import words
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.drawing.chart import paint_chart
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.result.podium import PODIUM_WIDTH, paint_podium
from racetui.ui.screens.season import panels
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar

WIDTH = 80


class ChartScreen(BaseScreen[None]):
    """Each team's place after each race, as lines."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,c", "leave")]

    def __init__(self, season: Season) -> None:
        super().__init__()
        self._season = season

    def compose(self) -> ComposeResult:
        season = self._season
        marks = in_words(season.marks)
        phrases = ["Final standings" if season.is_over else "Standings by round"]
        phrases.append(marks and f"Played with {marks}")
        yield TitleBar("Season", phrases, f"{season.difficulty}  seed {season.seed}")
        yield CanvasWidget(self._paint).add_class("fill")
        yield KeyBar()

    def key_labels(self) -> KeyLabels:
        return {"leave": ("enter", "done" if self._season.is_over else "back")}

    def _paint(self, canvas: Canvas) -> None:
        page = Canvas(min(canvas.width, WIDTH), min(canvas.height, 36), canvas.palette)
        top = 2
        if self._season.is_over:
            top = 6 if page.height < 34 else 11
            self._paint_honours(page, top)
        self._paint_standings(page, top)
        canvas.paste((canvas.width - page.width) // 2, (canvas.height - page.height) // 2, page)

    def _paint_honours(self, canvas: Canvas, height: int) -> None:
        season, gap = self._season, int(height > 6)
        order = [Standing(who, season.teams[who].name, 1) for who in season.table()]
        paint_podium(canvas, gap, height - 1 - gap, Result("", order))
        champion, left = season.teams[season.leader], PODIUM_WIDTH + 3
        title = f" ★ {cut(champion.name, 20)} is champion ★ "
        canvas.badge(left, 1, title, canvas.palette.accent)
        lines = [words.verdict(season), quote(champion, "won")]
        area = Region(left, 2 + gap, canvas.width - left - 1, height - 3 - gap)
        panels.paint_paragraphs(canvas, area, lines, season.names)

    def _paint_standings(self, canvas: Canvas, top: int) -> None:
        palette, season = canvas.palette, self._season
        races, table = season.races_run(), season.table()
        levels = {who: [season.position(who, n + 1) for n in range(len(races))] for who in table}
        labels = [ordinal(place + 1) for place in range(len(table))]
        area = Region(1, top, canvas.width - 22, canvas.height - top)
        axis = paint_chart(canvas, area, levels, labels, [PLAYER])
        canvas.fill(0, axis.row, canvas.width, 1, palette.page)
        for x, (this, _) in zip(axis.columns(), races, strict=False):
            canvas.text(x - 4, axis.row, f"{this.track.name:^10}", palette.dim, width=11)
        left, spread = axis.columns()[-1] + 3, (axis.row - 1 - top) // (len(table) - 1)
        for place, (who, points) in enumerate(table.items()):
            y, name = top + place * spread, season.teams[who].name
            canvas.text(left, y, f"{points:>2}", bold=True)
            canvas.text(left + 3, y, name, palette.ink(who), bold=who == PLAYER, width=16)
