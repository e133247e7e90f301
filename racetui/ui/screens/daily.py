"""The daily race: today's field, and the line to compare with friends."""

from datetime import date
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region

from racetui.career.daily import (
    daily_seed,
    open_daily,
    par_and_streak,
    prepare_daily,
    results_to_share,
)
from racetui.engine.prompts import counted
from racetui.games.car.schema.setup import RaceSetup
from racetui.games.car.view import SectionView
from racetui.storage.errors import FileError
from racetui.storage.paths import Home
from racetui.ui.app import RacetuiApp
from racetui.ui.boards.board import paint_letter
from racetui.ui.boards.car import cars
from racetui.ui.boards.car.road import Road, paint_road
from racetui.ui.boards.car.terrain import landscaped
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.screens.season import panels
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar


class DailyRaceScreen(PlayScreen):
    """The play screen for the daily race, which leads back to the line to share."""

    AGAIN: ClassVar[str] = "share"

    def again(self) -> None:
        self.leave()


class DailyScreen(BaseScreen[None]):
    """A day's track and field, and the results of each try."""

    CSS_PATH = "season/season.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "race", "race"),
        Binding("c", "copy", "copy"),
    ]

    def __init__(self, home: Home, day: date) -> None:
        super().__init__()
        self._home, self._day = home, day
        self._setup = prepare_daily(day).setup_as(RaceSetup)
        self._lines = results_to_share(self._home, day)
        self._par_and_streak = par_and_streak(home, day)
        self._results = CanvasWidget(self._paint_results, "share")

    def compose(self) -> ComposeResult:
        phrases = [f"{self._day:%A} {self._day.day} {self._day:%B %Y}", self._setup.track.name]
        yield TitleBar("Daily race", phrases, f"seed {daily_seed(self._day)}")
        yield CanvasWidget(self._paint_grid, "grid")
        yield CanvasWidget(self._paint_field, "field")
        yield self._results
        yield KeyBar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "copy" or bool(self._lines)

    def key_labels(self) -> KeyLabels:
        return {"race": "try again"} if self._lines else {}

    def action_race(self) -> None:
        def come_back(_: object) -> None:
            opened.close()
            self._lines = results_to_share(self._home, self._day)
            self._par_and_streak = par_and_streak(self._home, self._day)
            self._results.repaint()
            self.refresh_bindings()

        try:
            opened = open_daily(self._home, self._day)
        except FileError as error:
            self.racetui.toast(error.mistakes[0].cause)
        else:
            self.app.push_screen(DailyRaceScreen(opened), come_back)

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._lines[-1])
        self.racetui.toast("Sent to the clipboard, if your terminal allows it.", "information")

    def _paint_grid(self, canvas: Canvas) -> None:
        palette, entries = canvas.palette, self._setup.entries
        road = Road.of(SectionView("", curve=False, lanes=2), canvas.width, canvas.height)
        land = landscaped(palette, self._setup.track.name, self._setup.track.blurb)
        paint_road(canvas, road, is_curve=False, clock=0, palette=land)
        step = canvas.width // len(entries)
        sprites = cars.sprites_for(palette, is_roomy=step > 17)
        for spot, entry in enumerate(entries):
            x, sprite = canvas.width - step * spot - step // 2, sprites[entry.car.size - 1]
            y = road.row(x, 1 + spot % 2)
            cars.paint_car(canvas, x, y, sprite, entry.who, palette.paint(entry.who))

    def _paint_field(self, canvas: Canvas) -> None:
        palette, setup = canvas.palette, self._setup
        about = f"{counted(setup.laps, 'lap')}. {setup.track.blurb}"
        panels.paint_paragraphs(canvas, Region(2, 0, canvas.width - 4, 2), [about])
        canvas.text(22, 2, "Savvy Tech Speed", palette.dim)
        for y, entry in enumerate(setup.entries, 3):
            car, is_yours = entry.car, entry is setup.entries[0]
            paint_letter(canvas, 2, y, entry.who)
            canvas.text(
                6, y, f"{entry.name} (you)" if is_yours else entry.name, bold=is_yours, width=16
            )
            canvas.text(22, y, f"{car.savvy:^5} {car.tech:^4} {car.speed:^5}")
            gear = ", ".join(setup.rules.item(each).name for each in car.gear + car.signatures)
            canvas.text(39, y, gear, palette.dim, width=canvas.width - 40)

    def _paint_results(self, canvas: Canvas) -> None:
        frame = panels.paint_frame(canvas, "To compare with friends")
        canvas.text(frame.x, frame.y, self._par_and_streak, canvas.palette.accent, bold=True)
        area = frame.shrink((1, 0, 0, 0))
        if not self._lines:
            waiting = (
                "Everyone has this car, this field and these dice today. "
                "Finish the race, and a line to share appears here."
            )
            panels.paint_paragraphs(canvas, area, [waiting])
        # The first try is the one that counts, so it never scrolls away.
        shown = self._lines[:1] + self._lines[1:][1 - area.height :]
        for y, line in zip(range(area.y, area.bottom), shown, strict=False):
            canvas.text(area.x, y, line, bold=y == area.y, width=area.width)


def screen(app: RacetuiApp) -> DailyScreen:
    return DailyScreen(app.library.home, date.today())
