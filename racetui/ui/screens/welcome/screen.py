"""The welcome screen: it shows a race until the visitor presses a key to drive."""

from time import monotonic
from typing import Any, ClassVar

from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.screen import Screen

from racetui.engine.lineup import SetupError
from racetui.session.local import LocalSession
from racetui.session.session import Session
from racetui.storage.errors import FileError
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.drawing.logo import LOGO_HEIGHT, paint_logo
from racetui.ui.key_labels import KeyLabels
from racetui.ui.offers import UnderWay
from racetui.ui.screens.carry_on import under_way
from racetui.ui.screens.menu import MenuScreen
from racetui.ui.screens.play.journal_screen import AT_ONCE, JournalScreen
from racetui.ui.screens.welcome.finish import FinishScreen
from racetui.ui.screens.welcome.races import WelcomeRaces
from racetui.ui.widgets.buttons import Button, button_rows, paint_buttons

STOPS_AFTER = 60.0
"""Seconds after which the race stands still, so that a forgotten window costs nothing."""

PITCH = "Armed cars, honest dice. Can you win?"


class WelcomeScreen(JournalScreen):
    """The first screen of a visit. It shows the race of `session`, or else one of NPC cars.

    Whatever is opened from here gives way to the menu when it is left.
    """

    KEEPS_ROSTER = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "first_offer"),
        Binding("c", "carry_on"),
        Binding("d", "drive"),
        Binding("m,question_mark", "menu", "menu"),
        Binding("q,escape", "leave", "quit", key_display="q"),
    ]

    def __init__(self, races: WelcomeRaces, session: Session | None = None) -> None:
        super().__init__(session or LocalSession(races.race_to_watch()))
        self._races = races
        self._stops_at = monotonic() + STOPS_AFTER
        self._is_done = False
        self._unfinished: UnderWay | None = None

    def on_mount(self) -> None:
        self.start_clock()
        self.refresh_offers()

    def refresh_offers(self) -> None:
        """Asks again what there is to carry on, which is then what Enter does."""
        self._unfinished = next(iter(under_way(self.racetui)), None)
        self.refresh_bindings()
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

    def key_labels(self) -> KeyLabels:
        return {"change_speed(1)": "", "change_speed(-1)": ""}

    def action_first_offer(self) -> None:
        if self._unfinished:
            self.action_carry_on()
        else:
            self.action_drive()

    def action_drive(self) -> None:
        self.open(FinishScreen(self._races))

    def action_carry_on(self) -> None:
        try:
            if self._unfinished:
                self.open(self._unfinished.open())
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
        """What the race on screen is, if it is anyone's."""
        return ""

    def other_offers(self) -> list[Button]:
        """More buttons, for keys that a subclass binds."""
        return []

    def is_waiting(self) -> bool:
        return True

    def panel_rows(self, width: int, spare: int) -> int:
        return LOGO_HEIGHT + 1 + len(button_rows(self._buttons(), width)) + (spare > 4) * 3

    def paint_panel(self, canvas: Canvas, area: Region) -> tuple[str, str]:
        buttons = self._buttons()
        gap = int(area.height > LOGO_HEIGHT + 1 + len(button_rows(buttons, area.width)))
        y = area.y + gap
        paint_logo(canvas, y)
        pitch = self._unfinished.label if self._unfinished else PITCH
        canvas.centred(y + LOGO_HEIGHT + gap, cut(pitch, area.width), bold=True)
        paint_buttons(self.panel, canvas, y + LOGO_HEIGHT + 1 + gap, buttons)
        return self.heading(), ""

    def _buttons(self) -> list[Button]:
        offers = [Button("enter", "Take the wheel")]
        if self._unfinished:
            offers = [Button("enter", "Carry on"), Button("d", "Short race")]
        return [*offers, *self.other_offers(), Button("m", "Menu")]
