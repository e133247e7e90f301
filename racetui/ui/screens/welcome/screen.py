"""The welcome screen: it shows a race until the visitor presses a key to drive."""

from time import monotonic
from typing import Any, ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.screen import Screen

from racetui.engine.lineup import SetupError
from racetui.session.local import LocalSession
from racetui.session.session import Session
from racetui.storage.errors import FileError
from racetui.storage.saves.listing import latest_unfinished
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.menu import MenuScreen
from racetui.ui.screens.play.journal_screen import AT_ONCE, JournalScreen
from racetui.ui.screens.quick_start import carry_on
from racetui.ui.screens.welcome.finish import FinishScreen
from racetui.ui.screens.welcome.races import WelcomeRaces
from racetui.ui.widgets.key_bar import KeyBar

STOPS_AFTER = 60.0
"""Seconds after which the race stands still, so that a forgotten window costs nothing."""

_WHEEL = "   Press Enter to take the wheel   "


class WelcomeScreen(JournalScreen):
    """The first screen of a visit. It shows the race of `session`, or else one of NPC cars.

    Whatever is opened from here gives way to the menu when it is left.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "drive", "drive"),
        Binding("c", "carry_on", "carry on"),
        Binding("m,question_mark", "menu", "menu"),
        Binding("q,escape", "leave", "quit", key_display="q"),
    ]

    def __init__(self, races: WelcomeRaces, session: Session | None = None) -> None:
        super().__init__(session or LocalSession(races.race_to_watch()))
        self._races = races
        self._stops_at = monotonic() + STOPS_AFTER
        self._is_done = False
        self._unfinished = ""

    def on_mount(self) -> None:
        latest = latest_unfinished(self.racetui.library.home)
        if latest and latest.header:
            self._unfinished = f"{latest.header.title}, {latest.standing}"
            self.refresh_bindings()
        self.start_clock()
        self.redraw()

    def on_screen_resume(self) -> None:
        if self._is_done and self.is_active:
            self.app.switch_screen(MenuScreen())
        else:
            self.start_clock()

    def tick(self, seconds: float) -> bool:
        if monotonic() > self._stops_at:
            self.playback.advance(AT_ONCE)
            self.stop_showing()
            return False
        return self.play_session(seconds)

    def stop_showing(self) -> None:
        """Called when no more of the race will be shown."""

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "carry_on" or bool(self._unfinished)

    def key_labels(self) -> KeyLabels:
        return {"change_speed(1)": "", "change_speed(-1)": ""}

    def on_key(self, event: events.Key) -> None:
        """Starts the short race on any key that has no other use."""
        if event.key not in self.active_bindings or event.key in ("tab", "shift+tab"):
            event.stop()
            self.action_drive()

    def on_click(self, event: events.Click) -> None:
        if not isinstance(event.widget, KeyBar):
            self.action_drive()

    def action_drive(self) -> None:
        self.open(FinishScreen(self._races))

    def action_carry_on(self) -> None:
        try:
            self.open(carry_on(self.racetui))
        except (FileError, SetupError) as error:
            self.racetui.toast(error)

    def action_menu(self) -> None:
        self.stop_showing()
        self.app.switch_screen(MenuScreen())

    def open(self, screen: Screen[Any]) -> None:
        self._is_done = True
        self.stop_showing()
        self.app.push_screen(screen)

    # Drawing

    def heading(self) -> str:
        return "racetui: armed car races, with every die on the table"

    def other_offer(self) -> str:
        """A line about something else to press, if there is anything."""
        return self._unfinished and f"Or press c to carry on: {self._unfinished}"

    def is_waiting(self) -> bool:
        return True

    def paint_panel(self, canvas: Canvas, area: Region) -> tuple[str, str]:
        palette = canvas.palette
        y = area.y + (area.height - 3) // 2
        x = (canvas.width - len(_WHEEL)) // 2
        canvas.badge(x, y + 1, _WHEEL, palette.accent)
        canvas.centred(y + 2, "Second place, two sections to go. Can you win it?")
        canvas.centred(y + 3, cut(self.other_offer(), area.width), palette.good)
        return self.heading(), ""
