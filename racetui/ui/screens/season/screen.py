"""Starting a classic season, or picking one that is kept."""

from textual.app import ComposeResult
from textual.containers import Horizontal

from racetui.career.folders import Saved
from racetui.career.season.generate import NORMAL, new_season, usual_car
from racetui.career.season.shop import team_now
from racetui.career.season.state import PLAYER, Season
from racetui.career.season.storage import OpenSeason
from racetui.games.car.schema.cars import CarSheet
from racetui.storage.saves.open_game import new_seed
from racetui.text.career import words
from racetui.ui.app import RacetuiApp
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.picker import Pickable
from racetui.ui.screens.season import panels, pictures
from racetui.ui.screens.season.chart_screen import ChartScreen
from racetui.ui.screens.season.paddock import PaddockScreen
from racetui.ui.screens.season.start_screen import StartScreen
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.fields import Field, PickField
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar

_CAR = 0
"""A row of the form."""


class SeasonsScreen(StartScreen[Season]):
    """The new season's calendar and pit lane, over its form and the kept seasons."""

    CSS_PATH = "season.tcss"
    VERTICAL_BREAKPOINTS = PaddockScreen.VERTICAL_BREAKPOINTS
    NOUN = "season"
    OPENED = OpenSeason

    def __init__(self, app: RacetuiApp) -> None:
        super().__init__(app, new_season(new_seed(), usual_car(), NORMAL))

    def compose(self) -> ComposeResult:
        yield TitleBar("Season", ["Five races, seven rivals, never enough money"])
        yield CanvasWidget(lambda canvas: pictures.paint_calendar(canvas, self.in_view), "calendar")
        yield CanvasWidget(lambda canvas: pictures.paint_pit_lane(canvas, self.in_view), "pits")
        yield self.form
        with Horizontal(id="cards"):
            yield CanvasWidget(self._paint_car).add_class("left")
            yield CanvasWidget(self._paint_about).add_class("right")
        yield KeyBar()

    def new_fields(self) -> list[Field]:
        fresh, car = self.fresh, self.fresh.teams[PLAYER].car
        levels = [
            Pickable(name, name, about=level.blurb)
            for name, level in fresh.rules.difficulties.items()
        ]
        return [
            PickField("Car", value=car, choices=self.cars, change=self._change_car),
            PickField(
                "Difficulty", value=fresh.difficulty, choices=levels, change=self._change_difficulty
            ),
            Field("Start a new season", f"seed {fresh.seed}", self.begin),
        ]

    def _change_car(self, car: CarSheet) -> None:
        self.fresh = new_season(self.fresh.seed, car, self.fresh.difficulty)

    def _change_difficulty(self, difficulty: str) -> None:
        self.fresh = new_season(self.fresh.seed, self.fresh.teams[PLAYER].car, difficulty)

    def deal_again(self) -> Season:
        return new_season(new_seed(), self.fresh.teams[PLAYER].car, self.fresh.difficulty)

    def screen_to_begin(self) -> BaseScreen[None]:
        return PaddockScreen(OpenSeason.begin(self.home, self.fresh))

    def screen_to_open(self, kept: Saved[Season]) -> BaseScreen[None]:
        """The paddock of a kept season, or its chart if it is over.

        Another program may have finished it since it was listed.
        """
        if kept.season and kept.season.is_over:
            return ChartScreen(kept.season)
        opened = OpenSeason.carry_on(self.home, kept.folder)
        if not opened.season.is_over:
            return PaddockScreen(opened)
        opened.close()
        return ChartScreen(opened.season)

    def _paint_car(self, canvas: Canvas) -> None:
        panels.paint_car_card(canvas, self.in_view, team_now(self.in_view, PLAYER))

    def _paint_about(self, canvas: Canvas) -> None:
        season, kept = self.in_view, self.pointed_at
        if kept:
            title = f"Season {kept.folder.name}"
            lines = words.talk(season) if kept.season else [words.summary(kept)]
        elif self.form.cursor == _CAR:
            title, lines = "Your car", [season.teams[PLAYER].car.blurb]
        else:
            title = season.difficulty.title()
            lines = [
                season.rules.difficulties[season.difficulty].blurb,
                "It takes about half an hour.",
            ]
        panels.paint_paragraphs(canvas, panels.paint_frame(canvas, title), lines, season.names)
