"""Starting a season, or picking one that is kept."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from racetui.career.content import CIRCUIT
from racetui.career.records import retire_season
from racetui.career.season.generate import NORMAL, new_season, usual_car, why_barred
from racetui.career.season.shop import team_now
from racetui.career.season.state import PLAYER, Season
from racetui.career.season.storage import OpenSeason, SavedSeason, saved_seasons
from racetui.games.car.schema.cars import CarSheet
from racetui.storage.errors import FileError
from racetui.storage.saves.open_game import new_seed
from racetui.text.career import words
from racetui.ui.app import RacetuiApp
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.message_card import MessageCard, confirm
from racetui.ui.screens.picker import Pickable
from racetui.ui.screens.season import panels, pictures
from racetui.ui.screens.season.chart_screen import ChartScreen
from racetui.ui.screens.season.paddock import PaddockScreen
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.fields import Field, Heading, PickField
from racetui.ui.widgets.form import Form
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar

_CAR, _START, _FIRST_KEPT = 0, 2, 4
"""Rows of the form."""

_NOT_KEPT = (
    "You connected with no SSH key, so the season ends when you leave. It takes half an hour.",
    "To keep seasons, cars and records, make a key with ssh-keygen and connect again.",
)


class SeasonsScreen(BaseScreen[None]):
    """A form for a new season, over the list of those that are kept."""

    CSS_PATH = "season.tcss"
    VERTICAL_BREAKPOINTS = PaddockScreen.VERTICAL_BREAKPOINTS
    BINDINGS: ClassVar[list[BindingType]] = [Binding("d,delete", "delete", "delete")]

    def __init__(self, app: RacetuiApp) -> None:
        super().__init__()
        self._home = app.library.home
        cars = [item.sheet for item in app.library.runners(CIRCUIT).items]
        self._cars = [
            Pickable(car, car.name, about=car.blurb) for car in cars if not why_barred(car)
        ]
        self._fresh = new_season(new_seed(), usual_car(), NORMAL)
        self._kept = list(saved_seasons(self._home))
        self._form = Form(self._fields, self._likeliest_row())

    def compose(self) -> ComposeResult:
        yield TitleBar("Season", ["Five races, seven rivals, never enough money"])
        yield CanvasWidget(
            lambda canvas: pictures.paint_calendar(canvas, self._in_view), "calendar"
        )
        yield CanvasWidget(lambda canvas: pictures.paint_pit_lane(canvas, self._in_view), "pits")
        yield self._form
        with Horizontal(id="cards"):
            yield CanvasWidget(self._paint_car).add_class("left")
            yield CanvasWidget(self._paint_about).add_class("right")
        yield KeyBar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "delete" or self._pointed_at is not None

    def _likeliest_row(self) -> int:
        going = (n for n, kept in enumerate(self._kept) if kept.season and not kept.season.is_over)
        return next((_FIRST_KEPT + n for n in going), _START)

    @property
    def _pointed_at(self) -> SavedSeason | None:
        index = self._form.cursor - _FIRST_KEPT
        return self._kept[index] if 0 <= index < len(self._kept) else None

    @property
    def _in_view(self) -> Season:
        kept = self._pointed_at
        return kept.season if kept and kept.season else self._fresh

    def _fields(self) -> list[Field]:
        fresh = self._fresh
        levels = [
            Pickable(name, name, about=d.blurb) for name, d in fresh.rules.difficulties.items()
        ]
        fields = [
            PickField(
                "Car",
                value=fresh.teams[PLAYER].car,
                choices=self._cars,
                change=lambda car: self._deal_again(car=car),
            ),
            PickField(
                "Difficulty",
                value=fresh.difficulty,
                choices=levels,
                change=lambda name: self._deal_again(difficulty=name),
            ),
            Field("Start a new season", f"seed {fresh.seed}", self._begin),
        ]
        if self._kept:
            fields.append(Heading("Kept seasons"))
        for kept in self._kept:
            note = f"{kept.played:%d %b}  {words.summary(kept)}"
            fields.append(Field(f"Season {kept.folder.name}", note, partial(self._open, kept)))
        return fields

    def _deal_again(
        self, seed: int | None = None, car: CarSheet | None = None, difficulty: str = ""
    ) -> None:
        """Deals the new season again, keeping whatever is not given."""
        fresh = self._fresh
        seed = fresh.seed if seed is None else seed
        self._fresh = new_season(
            seed, car or fresh.teams[PLAYER].car, difficulty or fresh.difficulty
        )

    def on_form_changed(self) -> None:
        for widget in self.query(CanvasWidget):
            widget.repaint()

    def _begin(self) -> None:
        def begin() -> None:
            self._enter(OpenSeason.begin(self._home, self._fresh))

        def warned(key: str | None) -> None:
            if key == "enter":
                begin()

        if self.racetui.keeps_files:
            begin()
        else:
            keys = (("enter", "start anyway"), ("esc", "back"))
            card = MessageCard("This season will not be kept", _NOT_KEPT, keys)
            self.app.push_screen(card, warned)

    def _open(self, kept: SavedSeason) -> None:
        if kept.season and kept.season.is_over:
            self.app.push_screen(ChartScreen(kept.season))
            return
        try:
            self._enter(OpenSeason.carry_on(self._home, kept.folder))
        except FileError as error:
            self.racetui.toast(error)

    def _enter(self, opened: OpenSeason) -> None:
        if opened.season.is_over:
            opened.close()
            self._list_again()
        else:
            self.app.push_screen(PaddockScreen(opened), lambda _: self._list_again())

    def _list_again(self) -> None:
        self._deal_again(seed=new_seed())
        self._kept = list(saved_seasons(self._home))
        self._form.update(self._likeliest_row())

    def action_delete(self) -> None:
        kept = self._pointed_at
        if kept is None:
            return

        def delete() -> None:
            try:
                retire_season(self._home, kept.folder)
            except FileError as error:
                self.racetui.toast(error.mistakes[0].cause)
            self._list_again()

        lines = [words.summary(kept), "It cannot be brought back. Its results stay in the records."]
        title = f"Delete season {kept.folder.name}?"
        confirm(self, title, lines, delete, yes="delete", no="keep it")

    def _paint_car(self, canvas: Canvas) -> None:
        panels.paint_car_card(canvas, self._in_view, team_now(self._in_view, PLAYER))

    def _paint_about(self, canvas: Canvas) -> None:
        season, kept = self._in_view, self._pointed_at
        if kept:
            title = f"Season {kept.folder.name}"
            lines = words.talk(season) if kept.season else [words.summary(kept)]
        elif self._form.cursor == _CAR:
            title, lines = "Your car", [season.teams[PLAYER].car.blurb]
        else:
            title = season.difficulty.title()
            lines = [
                season.rules.difficulties[season.difficulty].blurb,
                "It takes about half an hour.",
            ]
        panels.paint_paragraphs(canvas, panels.paint_frame(canvas, title), lines, season)


def screen(app: RacetuiApp) -> SeasonsScreen:
    return SeasonsScreen(app)
