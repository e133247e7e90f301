"""Starting a run, or picking one that is kept."""

from textual.app import ComposeResult
from textual.geometry import Region

from racetui.career.folders import Saved
from racetui.career.run.generate import new_run
from racetui.career.run.progress import Progress
from racetui.career.run.state import Run
from racetui.career.run.storage import OpenRun
from racetui.career.season.generate import usual_car
from racetui.games.car.schema.cars import CarSheet
from racetui.storage.saves.open_game import new_seed
from racetui.text.run import words
from racetui.text.run.progress import feats, ladder
from racetui.ui.app import RacetuiApp
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import write
from racetui.ui.screens.picker import Pickable
from racetui.ui.screens.run import panels
from racetui.ui.screens.run.end_screen import TALL
from racetui.ui.screens.run.map_picture import paint_map
from racetui.ui.screens.run.map_screen import MapScreen
from racetui.ui.screens.season.panels import paint_heading
from racetui.ui.screens.season.screen import SeasonsScreen
from racetui.ui.screens.season.start_screen import StartScreen, pickable_car
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.fields import Field, PickField
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar

_CAR, _RUNG = 0, 1
"""Rows of the form."""


class RunsScreen(StartScreen[Run]):
    """The new run's map, over its form, the kept runs, and what is left to earn."""

    CSS_PATH = "run.tcss"
    VERTICAL_BREAKPOINTS = TALL
    NOUN = "run"
    OPENED = OpenRun

    def __init__(self, app: RacetuiApp) -> None:
        self._progress = Progress.of(app.library.home)
        super().__init__(app, new_run(new_seed(), usual_car(), self._progress.top_rung))

    def compose(self) -> ComposeResult:
        yield TitleBar("Season", ["Pick your road, build your car, beat the champion"])
        yield CanvasWidget(lambda canvas: paint_map(canvas, self.in_view), "map")
        yield self.form
        yield CanvasWidget(self._paint_about, "summary")
        yield CanvasWidget(self._paint_goals, "goals")
        yield KeyBar()

    def new_fields(self) -> list[Field]:
        fresh, earned = self.fresh, [feat.car for feat in self._progress.feats_done()]
        cars = [pickable_car(car, "unlocked") for car in earned] + self.cars
        rungs = [
            Pickable(number, f"{number} {rung.name}", about=rung.blurb)
            for number, rung in enumerate(fresh.rules.rungs[: self._progress.top_rung], 1)
        ]
        return [
            PickField("Car", value=fresh.player.car, choices=cars, change=self._change_car),
            PickField("Rung", value=fresh.rung, choices=rungs, change=self._change_rung),
            Field("Start a new run", f"seed {fresh.seed}", self.begin),
            Field("Classic season", "five fixed races under edition 1", self._open_classic),
        ]

    def _change_car(self, car: CarSheet) -> None:
        self.fresh = new_run(self.fresh.seed, car, self.fresh.rung)

    def _change_rung(self, rung: int) -> None:
        self.fresh = new_run(self.fresh.seed, self.fresh.player.car, rung)

    def deal_again(self) -> Run:
        """A new run to offer, on the rung that has just been opened if there is one."""
        was_top, self._progress = self._progress.top_rung, Progress.of(self.home)
        top = self._progress.top_rung
        return new_run(new_seed(), self.fresh.player.car, top if top > was_top else self.fresh.rung)

    def screen_to_begin(self) -> MapScreen:
        return MapScreen(OpenRun.begin(self.home, self.fresh))

    def screen_to_open(self, kept: Saved[Run]) -> MapScreen:
        return MapScreen(OpenRun.carry_on(self.home, kept.folder))

    def _open_classic(self) -> None:
        self.app.push_screen(SeasonsScreen(self.racetui))

    def _paint_about(self, canvas: Canvas) -> None:
        run = self.in_view
        if self.form.cursor == _RUNG:
            lines = [" ".join(rung.blurb for rung in run.rungs[1:] or run.rungs)]
        elif self.form.cursor == _CAR or self.pointed_at:
            lines = [words.car_line(run, run.player), run.player.blurb]
        else:
            lines = [f"In the final: {run.champion.name}. {run.champion.blurb}"]
        panels.paint_text(canvas, Region(2, 0, canvas.width - 4, canvas.height), lines, run)

    def _paint_goals(self, canvas: Canvas) -> None:
        """The feats, and the ladder too if there is room or the cursor is on the rung."""
        lists = {"The ladder": ladder(self._progress), "Cars to unlock": feats(self._progress)}
        if canvas.height < sum(len(goals) + 1 for goals in lists.values()):
            del lists["Cars to unlock" if self.form.cursor == _RUNG else "The ladder"]
        y = 0
        for title, goals in lists.items():
            if len(goals) < canvas.height:
                paint_heading(canvas, y, title)
                y += 1
            for row, goal in enumerate(goals, y):
                write(canvas, 2, row, panels.goal_line(goal, canvas.palette), canvas.width - 3)
            y += len(goals)


def screen(app: RacetuiApp) -> RunsScreen:
    return RunsScreen(app)
