"""The screen that tells all about the player's car, each rival and the champion."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.geometry import Region

from racetui.career.run.state import Run
from racetui.text.run import words
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, letter
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.run import panels
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.item_list import ItemList
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar


class DriversScreen(BaseScreen[None]):
    """A list of the drivers, the player first, beside what is known of the chosen one."""

    CSS_PATH = "run.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("c", "leave")]

    def __init__(self, run: Run) -> None:
        super().__init__()
        self._run = run
        self._teams = [run.player, *words.opponents(run)]
        self._list = ItemList(self._lines)
        self._about = CanvasWidget(self._paint_about, "about-driver")

    def compose(self) -> ComposeResult:
        yield TitleBar("Run", ["Cars and drivers"])
        yield Horizontal(self._list, self._about)
        yield KeyBar()

    def on_option_list_option_highlighted(self) -> None:
        self._about.repaint()

    def _lines(self, palette: Palette, width: int) -> list[Line]:
        return [
            [letter(team.who, palette), Span(f" {team.name}", palette.text)] for team in self._teams
        ]

    def _paint_about(self, canvas: Canvas) -> None:
        run, team = self._run, self._teams[self._list.cursor]
        if team is run.player:
            lines = [words.car_line(run, team), *words.item_lines(run, team)]
        else:
            lines = words.describe_driver(run, team)
        panels.paint_text(
            canvas, Region(1, 0, min(canvas.width - 2, 90), canvas.height), lines, run
        )
