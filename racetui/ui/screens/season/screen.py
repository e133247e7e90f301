"""Starting a season, or picking one that is kept."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region

from racetui.career.content import CIRCUIT, SHIPPED
from racetui.career.records import retire_season
from racetui.career.season.folders import SavedSeason, saved_seasons
from racetui.career.season.generate import new_season, usual_car, why_barred
from racetui.career.season.progress import Progress
from racetui.career.season.state import Season
from racetui.career.season.storage import OpenSeason
from racetui.games.car.schema.cars import CarSheet, build_of
from racetui.storage.errors import FileError
from racetui.storage.saves.open_game import new_seed
from racetui.text.season import words
from racetui.text.season.progress import feats, ladder
from racetui.text.season.words import summary
from racetui.ui.app import RacetuiApp
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import write
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.message_card import MessageCard, confirm
from racetui.ui.screens.picker import Pickable
from racetui.ui.screens.season import panels
from racetui.ui.screens.season.end_screen import TALL
from racetui.ui.screens.season.map_picture import paint_map
from racetui.ui.screens.season.map_screen import MapScreen
from racetui.ui.screens.season.panels import paint_heading
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.fields import Field, Heading, PickField
from racetui.ui.widgets.form import Form
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar

_CAR, _RUNG, _START = 0, 1, 2
"""Rows of the form."""


def pickable_car(car: CarSheet, mark: str = "") -> Pickable:
    """A car for the list to pick from, with its numbers beside it and its gear below."""
    rules = SHIPPED.rules(CIRCUIT)
    build = build_of(car, rules)
    numbers = f"Savvy {car.savvy}  Tech {car.tech}  Speed {build.speed}  Hull {build.hull}"
    gear = ", ".join(rules.item(each).name for each in car.gear + car.signatures) or "No gear"
    return Pickable(car, car.name, f"{numbers}  {mark}".rstrip(), f"{gear}. {car.blurb}")


class SeasonsScreen(BaseScreen[None]):
    """The new season's map, over its form, the kept seasons, and what is left to earn."""

    CSS_PATH = "season.tcss"
    VERTICAL_BREAKPOINTS = TALL
    BINDINGS: ClassVar[list[BindingType]] = [Binding("d,delete", "delete", "delete")]

    def __init__(self, app: RacetuiApp) -> None:
        super().__init__()
        self.home = app.library.home
        self._progress = Progress.of(self.home)
        self.fresh = new_season(new_seed(), usual_car(), self._progress.top_rung)
        cars = [item.sheet for item in app.library.runners(CIRCUIT).items]
        self.cars = [pickable_car(car) for car in cars if not why_barred(car)]
        self._kept = list(saved_seasons(self.home))
        self._first_kept = len(self.new_fields()) + 1
        self.form = Form(self._fields, self._likeliest_row())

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
            Field("Start a new season", f"seed {fresh.seed}", self.begin),
        ]

    def _change_car(self, car: CarSheet) -> None:
        self.fresh = new_season(self.fresh.seed, car, self.fresh.rung)

    def _change_rung(self, rung: int) -> None:
        self.fresh = new_season(self.fresh.seed, self.fresh.player.car, rung)

    def deal_again(self) -> Season:
        """A new season to offer, on the rung that has just been opened if there is one."""
        was_top, self._progress = self._progress.top_rung, Progress.of(self.home)
        top = self._progress.top_rung
        return new_season(
            new_seed(), self.fresh.player.car, top if top > was_top else self.fresh.rung
        )

    def screen_to_begin(self) -> MapScreen:
        return MapScreen(OpenSeason.begin(self.home, self.fresh))

    def screen_to_open(self, kept: SavedSeason) -> MapScreen:
        return MapScreen(OpenSeason.carry_on(self.home, kept.folder))

    # The form

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "delete" or self.pointed_at is not None

    def _likeliest_row(self) -> int:
        rows = enumerate(self._kept, self._first_kept)
        return next((row for row, kept in rows if kept.is_unfinished), _START)

    @property
    def pointed_at(self) -> SavedSeason | None:
        index = self.form.cursor - self._first_kept
        return self._kept[index] if 0 <= index < len(self._kept) else None

    @property
    def in_view(self) -> Season:
        kept = self.pointed_at
        return kept.season if kept and kept.season else self.fresh

    def _fields(self) -> list[Field]:
        fields = self.new_fields()
        if self._kept:
            fields.append(Heading("Kept seasons"))
        for kept in self._kept:
            label = f"Season {kept.folder.name}"
            note = f"{kept.played:%d %b}  {summary(kept)}"
            fields.append(Field(label, note, partial(self._open, kept)))
        return fields

    def on_form_changed(self) -> None:
        for widget in self.query(CanvasWidget):
            widget.repaint()

    # Acting

    def begin(self) -> None:
        def warned(key: str | None) -> None:
            if key == "enter":
                self._enter(self.screen_to_begin())

        if self.racetui.keeps_files:
            self._enter(self.screen_to_begin())
            return
        told = (
            "You connected with no SSH key, so the season ends when you leave. "
            "It takes half an hour.",
            "To keep seasons, cars and records, make a key with ssh-keygen and connect again.",
        )
        keys = (("enter", "start anyway"), ("esc", "back"))
        self.app.push_screen(MessageCard("This season will not be kept", told, keys), warned)

    def _open(self, kept: SavedSeason) -> None:
        try:
            self._enter(self.screen_to_open(kept))
        except FileError as error:
            self.racetui.toast(error)

    def _enter(self, screen: BaseScreen[None]) -> None:
        self.app.push_screen(screen, lambda _: self._list_again())

    def _list_again(self) -> None:
        self.fresh = self.deal_again()
        self._kept = list(saved_seasons(self.home))
        self.form.update(self._likeliest_row())

    def action_delete(self) -> None:
        kept = self.pointed_at
        if kept is None:
            return

        def delete() -> None:
            try:
                retire_season(self.home, kept.folder)
            except FileError as error:
                self.racetui.toast(error.mistakes[0].cause)
            self._list_again()

        lines = [summary(kept), "It cannot be brought back. Its results stay in the records."]
        title = f"Delete season {kept.folder.name}?"
        confirm(self, title, lines, delete, yes="delete", no="keep it")

    def _paint_about(self, canvas: Canvas) -> None:
        season = self.in_view
        if self.form.cursor == _RUNG:
            lines = [" ".join(rung.blurb for rung in season.rungs[1:] or season.rungs)]
        elif self.form.cursor == _CAR or self.pointed_at:
            lines = [words.car_line(season, season.player), season.player.blurb]
        else:
            lines = words.about_champion(season)
        panels.paint_text(canvas, Region(2, 0, canvas.width - 4, canvas.height), lines, season)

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


def screen(app: RacetuiApp) -> SeasonsScreen:
    return SeasonsScreen(app)
