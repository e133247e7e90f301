"""The daily race: today's field, and the line to compare with friends."""

from datetime import date
from typing import ClassVar, cast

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
from racetui.career.season.state import PLAYER
from racetui.engine.prompts import counted
from racetui.games.car.schema.setup import RaceSetup
from racetui.games.car.view import RaceView
from racetui.storage.errors import FileError
from racetui.storage.paths import Home
from racetui.ui.app import RacetuiApp
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, wrapped, write
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.car_card import car_card
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.screens.setup.preview import paint_opening
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.buttons import Button, paint_buttons
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.cards.hand import paint_cards
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar
from racetui.ui.widgets.too_small import NARROW

_WIDEST = 100
_CARD_WIDTH, _CARD_ROWS = 28, 10
_TALLEST_GRID = 18
_TRIES_SHOWN = 2


class DailyRaceScreen(PlayScreen):
    """The play screen for the daily race, which leads back to the line to share."""

    AGAIN: ClassVar[str] = "share"

    def again(self) -> None:
        self.leave()


class DailyScreen(BaseScreen[None]):
    """A day's track and field, and the results of each try."""

    SMALLEST = NARROW
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "race"),
        Binding("c", "copy"),
    ]

    def __init__(self, home: Home, day: date) -> None:
        super().__init__()
        self._home, self._day = home, day
        self._race = race = prepare_daily(day)
        self._view = cast(RaceView, race.mode.view(race.mode.start(race.setup)))
        self._lines = results_to_share(self._home, day)
        self._par_and_streak = "Par: the ace is still driving…"
        self._canvas = CanvasWidget(self._paint).add_class("fill")

    def compose(self) -> ComposeResult:
        phrases = [f"{self._day:%A} {self._day.day} {self._day:%B %Y}"]
        yield TitleBar("Daily race", phrases, f"seed {daily_seed(self._day)}")
        yield self._canvas
        yield KeyBar()

    def on_mount(self) -> None:
        self.call_after_refresh(self._show_results)

    def _show_results(self) -> None:
        """The first time, this takes as long as the ace takes to drive the race."""
        self._lines = results_to_share(self._home, self._day)
        self._par_and_streak = par_and_streak(self._home, self._day)
        self._canvas.repaint()
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "copy" or bool(self._lines)

    def action_race(self) -> None:
        def come_back(_: object) -> None:
            opened.close()
            self._show_results()

        try:
            opened = open_daily(self._home, self._day)
        except FileError as error:
            self.racetui.toast(error.mistakes[0].cause)
        else:
            self.app.push_screen(DailyRaceScreen(opened), come_back)

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._lines[-1])
        self.racetui.toast("Sent to the clipboard, if your terminal allows it.", "information")

    def _paint(self, canvas: Canvas) -> None:
        """The grid, over the player's car if there is room, the day's words and the buttons."""
        palette, race, view = canvas.palette, self._race, self._view
        width = min(canvas.width, _WIDEST)
        left, right = (canvas.width - width) // 2, (canvas.width + width) // 2
        has_card = width >= 2 * _CARD_WIDTH + 20
        x = left + 2 + has_card * _CARD_WIDTH
        lines = [row for line in self._words(palette) for row in wrapped(line, right - x - 1)]
        rows = max(len(lines), _CARD_ROWS)
        grid = Canvas(canvas.width, min(canvas.height - rows - 2, _TALLEST_GRID), palette)
        if grid.height > 5:
            paint_opening(grid, race)
            canvas.paste(0, 0, grid)
        top = (canvas.height + grid.height - rows) // 2
        if has_card:
            card = car_card(view.cars[PLAYER], PLAYER, palette)
            paint_cards(canvas, Region(left + 1, top, _CARD_WIDTH, _CARD_ROWS), [card], 0)
        for y, line in enumerate(lines, top):
            write(canvas, x, y, line)
        buttons = [Button("enter", "race")]
        if self._lines:
            buttons = [Button("enter", "try again"), Button("c", "copy your line")]
        paint_buttons(self._canvas, canvas, top + rows, buttons)

    def _words(self, palette: Palette) -> list[Line]:
        track = self._race.setup_as(RaceSetup).track
        turns = Span(f"  {counted(self._view.to_go, 'turn')}", palette.text)
        # The first try is the one that counts, so it never scrolls away.
        tries = self._lines[:1] + self._lines[1:][1 - _TRIES_SHOWN :]
        waiting = (
            "Everyone has this car, this field and these dice today. "
            "Finish, and you get a line to compare with friends."
        )
        return [
            [Span(track.name, palette.accent, bold=True), turns],
            [Span(track.blurb, palette.dim)],
            [],
            [Span(self._par_and_streak, palette.text, bold=True)],
            [],
            *([[Span(each, palette.good)] for each in tries] or [[Span(waiting, palette.dim)]]),
        ]


def screen(app: RacetuiApp) -> DailyScreen:
    return DailyScreen(app.library.home, date.today())
