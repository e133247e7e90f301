"""The screen that tells all about the player's car, each rival and the champion."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.geometry import Region

from racetui.career.season.state import Season
from racetui.text.season import words
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, letter
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.season import panels
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.item_list import ItemList
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar


class DriversScreen(BaseScreen[None]):
    """A list of the drivers, the player first, beside what is known of the chosen one."""

    CSS_PATH = "season.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("c", "leave")]

    def __init__(self, season: Season) -> None:
        super().__init__()
        self._season = season
        self._teams = [season.player, *words.opponents(season)]
        self._list = ItemList(self._lines)
        self._about = CanvasWidget(self._paint_about, "about-driver")

    def compose(self) -> ComposeResult:
        yield TitleBar("Season", ["Cars and drivers"])
        yield Horizontal(self._list, self._about)
        yield KeyBar()

    def on_option_list_option_highlighted(self) -> None:
        self._about.repaint()

    def _lines(self, palette: Palette, width: int) -> list[Line]:
        return [
            [letter(team.who, palette), Span(f" {team.name}", palette.text)] for team in self._teams
        ]

    def _paint_about(self, canvas: Canvas) -> None:
        season, team = self._season, self._teams[self._list.cursor]
        if team is season.player:
            lines = [words.car_line(season, team), *words.item_lines(season, team)]
        else:
            lines = words.describe_driver(season, team)
        panels.paint_text(
            canvas, Region(1, 0, min(canvas.width - 2, 90), canvas.height), lines, season
        )
