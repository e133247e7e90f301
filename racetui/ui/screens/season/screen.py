"""Starting a season, or picking one that is kept."""

from functools import partial
from typing import ClassVar, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.geometry import Region

from racetui.career.content import CIRCUIT
from racetui.career.records import retire_season
from racetui.career.season.folders import SavedSeason, saved_seasons
from racetui.career.season.generate import new_season, usual_car, why_barred
from racetui.career.season.progress import Progress
from racetui.career.season.races import prepare_race
from racetui.career.season.rules import race_rules
from racetui.career.season.state import PLAYER, Season
from racetui.career.season.storage import OpenSeason
from racetui.games.car.schema.cars import CarSheet, build_of
from racetui.games.car.view import RaceView
from racetui.storage.errors import FileError
from racetui.storage.saves.open_game import new_seed
from racetui.text.season import words
from racetui.text.season.progress import feats, ladder
from racetui.ui.app import RacetuiApp, app_of
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import write
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.car_card import car_card
from racetui.ui.screens.message_card import MessageCard, confirm
from racetui.ui.screens.picker import Pickable
from racetui.ui.screens.season import panels
from racetui.ui.screens.season.map_picture import MapPicture
from racetui.ui.screens.season.map_screen import MapScreen
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.cards.hand import paint_cards
from racetui.ui.widgets.fields import Field, Heading, PickField
from racetui.ui.widgets.form import Form
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar
from racetui.ui.widgets.too_small import NARROW

_CAR, _RUNG, _START, _FIRST_KEPT = 0, 1, 2, 4
"""Rows of the form."""
_WIDTHS = [(0, "-narrow"), (76, "-wide")]
_HEIGHTS = [(0, "-short"), (34, "-tall")]
_CARD_ROWS = 10


class SeasonsScreen(BaseScreen[None]):
    """A new season's map, over its form, the kept seasons, and what is left to earn.

    After the `last` season, it offers the same car on the rung that follows.
    """

    SMALLEST = NARROW
    HORIZONTAL_BREAKPOINTS = _WIDTHS
    VERTICAL_BREAKPOINTS = _HEIGHTS
    DEFAULT_CSS = """
    SeasonsScreen {
        #map { height: 8; }
        #car { width: 30; height: 100%; }
        Form { margin-top: 1; }
        #about { height: 3; margin-top: 1; }
        #goals { height: 6; }
        &.-narrow #car, &.-short.-has-kept #goals { display: none; }
        &.-tall #map { height: 12; }
        &.-tall #goals { height: 13; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("d,delete", "delete", "delete")]

    def __init__(self, app: RacetuiApp, last: Season | None = None) -> None:
        super().__init__()
        self._home = app.library.home
        self._progress = Progress.of(self._home)
        cars = [item.sheet for item in app.library.runners(CIRCUIT).items]
        self._cars = [_pickable(feat.car, "unlocked") for feat in self._progress.feats_done()]
        self._cars += [_pickable(car) for car in cars if not why_barred(car)]
        # The last season's own car has been tuned since it was picked.
        same = (each.value for each in self._cars if last and each.label == last.player.car.name)
        rung = self._progress.rung_after(last) if last else self._progress.top_rung
        self._fresh = new_season(new_seed(), next(same, None) or usual_car(), rung)
        self._kept = list(saved_seasons(self._home))
        self._form = Form(self._fields, _START if last else self._likeliest_row())

    def compose(self) -> ComposeResult:
        self.set_class(bool(self._kept), "-has-kept")
        yield TitleBar("Season", ["Pick your road, build your car, beat the champion"])
        yield CanvasWidget(self._paint_map, "map")
        with Horizontal():
            yield CanvasWidget(self._paint_car, "car")
            with Vertical():
                yield self._form
                yield CanvasWidget(self._paint_about, "about")
                yield CanvasWidget(self._paint_goals, "goals")
        yield KeyBar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "delete" or self._pointed_at is not None

    # The form

    def _fields(self) -> list[Field]:
        fresh = self._fresh
        rungs = [
            Pickable(number, f"{number} {rung.name}", about=rung.blurb)
            for number, rung in enumerate(fresh.rules.rungs[: self._progress.top_rung], 1)
        ]
        fields = [
            PickField("Car", value=fresh.player.car, choices=self._cars, change=self._change_car),
            PickField("Rung", value=fresh.rung, choices=rungs, change=self._change_rung),
            Field("Start a season", f"seed {fresh.seed}", self._begin),
        ]
        if self._kept:
            fields.append(Heading("Kept seasons"))
        for kept in self._kept:
            label = f"Season {kept.folder.name}"
            fields.append(Field(label, words.summary(kept), partial(self._open, kept)))
        return fields

    def _change_car(self, car: CarSheet) -> None:
        self._fresh = new_season(self._fresh.seed, car, self._fresh.rung)

    def _change_rung(self, rung: int) -> None:
        self._fresh = new_season(self._fresh.seed, self._fresh.player.car, rung)

    def _likeliest_row(self) -> int:
        rows = enumerate(self._kept, _FIRST_KEPT)
        return next((row for row, kept in rows if kept.is_unfinished), _START)

    @property
    def _pointed_at(self) -> SavedSeason | None:
        index = self._form.cursor - _FIRST_KEPT
        return self._kept[index] if 0 <= index < len(self._kept) else None

    @property
    def _in_view(self) -> Season:
        kept = self._pointed_at
        return kept.season if kept and kept.season else self._fresh

    def on_form_changed(self) -> None:
        for widget in self.query(CanvasWidget):
            widget.repaint()

    # Acting

    def _begin(self) -> None:
        def begin(key: str | None) -> None:
            if key == "enter":
                self.call_later(self._play, OpenSeason.begin(self._home, self._fresh))

        if self.racetui.keeps_files:
            begin("enter")
            return
        told = ["Nothing of this visit is kept, so the season ends when you leave."]
        keys = (("enter", "start anyway"), ("esc", "back"))
        self.app.push_screen(MessageCard("This season will not be kept", told, keys), begin)

    def _open(self, kept: SavedSeason) -> None:
        try:
            self._play(OpenSeason.carry_on(self._home, kept.folder))
        except FileError as error:
            self.racetui.toast(error)

    def _play(self, opened: OpenSeason) -> None:
        self.app.switch_screen(season_screen(opened))

    def action_delete(self) -> None:
        kept = self._pointed_at
        if kept is None:
            return

        def delete() -> None:
            try:
                retire_season(self._home, kept.folder)
            except FileError as error:
                self.racetui.toast(error.mistakes[0].cause)
            self._kept = list(saved_seasons(self._home))
            self._form.update(self._likeliest_row())

        lines = [words.summary(kept), "It cannot be brought back. Its results stay in the records."]
        confirm(self, f"Delete season {kept.folder.name}?", lines, delete, "delete", "keep it")

    # Painting

    def _paint_map(self, canvas: Canvas) -> None:
        MapPicture(canvas, self._in_view, len(self._in_view.path)).paint()

    def _paint_car(self, canvas: Canvas) -> None:
        """The car as it would start a new season, or the table of a kept one."""
        if self._in_view is not self._fresh:
            table = Canvas(canvas.width - 1, canvas.height - 1, canvas.palette)
            panels.paint_table(table, self._in_view)
            canvas.paste(0, 1, table)
            return
        race = prepare_race(self._fresh.but(path=(0,)))
        view = cast(RaceView, race.mode.view(race.mode.start(race.setup)))
        card = car_card(view.cars[PLAYER], PLAYER, canvas.palette)
        paint_cards(canvas, Region(1, 1, canvas.width - 2, _CARD_ROWS), [card], 0)

    def _paint_about(self, canvas: Canvas) -> None:
        season, kept = self._in_view, self._pointed_at
        if kept:
            lines = [f"{words.summary(kept)}. Last played on {kept.played:%d %B}."]
        elif self._form.cursor == _RUNG:
            lines = [" ".join(rung.blurb for rung in reversed(season.rungs[1:] or season.rungs))]
        elif self._form.cursor == _CAR:
            lines = [season.player.blurb, words.car_line(season, season.player)]
        else:
            final = "".join(words.about_champion(season)[:1])
            lines = [f"{season.rules.races} races, and then the champion: {final}"]
        panels.paint_text(canvas, Region(2, 0, canvas.width - 4, canvas.height), lines, season)

    def _paint_goals(self, canvas: Canvas) -> None:
        """The feats, and the ladder too if there is room or the cursor is on the rung."""
        lists = {"The ladder": ladder(self._progress), "Cars to unlock": feats(self._progress)}
        if canvas.height < sum(len(goals) + 1 for goals in lists.values()):
            del lists["Cars to unlock" if self._form.cursor == _RUNG else "The ladder"]
        y = 0
        for title, goals in lists.items():
            if len(goals) < canvas.height:
                panels.paint_heading(canvas, y, title)
                y += 1
            for row, goal in enumerate(goals, y):
                write(canvas, 2, row, panels.goal_line(goal, canvas.palette, canvas.width - 2))
            y += len(goals)


def _pickable(car: CarSheet, mark: str = "") -> Pickable:
    """A car for the list to pick from, with its numbers beside it and its gear below."""
    rules = race_rules()
    gear = ", ".join(rules.item(each).name for each in car.gear + car.signatures) or "No gear"
    numbers = words.strengths(car, build_of(car, rules))
    return Pickable(car, car.name, f"{numbers}  {mark}".rstrip(), f"{gear}. {car.blurb}")


def season_screen(opened: OpenSeason) -> MapScreen:
    """The screen that plays a season, and leads from its end to the next."""
    playing: MapScreen = MapScreen(opened, lambda last: SeasonsScreen(app_of(playing), last))
    return playing


def screen(app: RacetuiApp) -> SeasonsScreen:
    return SeasonsScreen(app)
