"""The welcome screen: NPC cars race until someone takes the wheel."""

from time import monotonic

from textual import events
from textual.geometry import Region

from racetui.engine.lineup import SetupError
from racetui.session.local import LocalSession
from racetui.storage.errors import FileError
from racetui.storage.saves.listing import latest_unfinished
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.screens.menu import MenuScreen
from racetui.ui.screens.play.journal_screen import AT_ONCE, JournalScreen
from racetui.ui.screens.quick_start import carry_on
from racetui.ui.screens.welcome.finish import FinishScreen
from racetui.ui.screens.welcome.races import WelcomeRaces
from racetui.ui.widgets.bars import Keys

RESTS_AFTER = 60.0
"""Seconds after which the race stands still, so that a forgotten window costs nothing."""

_WHEEL = "   Press Enter to take the wheel   "


class WelcomeScreen(JournalScreen):
    """Whatever is opened from here gives way to the menu when it is left."""

    def __init__(self, races: WelcomeRaces) -> None:
        super().__init__(LocalSession(races.race_to_watch()))
        self._races = races
        self._rests_at = monotonic() + RESTS_AFTER
        self._is_done = False
        self._unfinished = ""

    def on_mount(self) -> None:
        latest = latest_unfinished(self.racetui.library.home)
        if latest and latest.header:
            self._unfinished = f"{latest.header.title}, {latest.standing}"
        self.start_clock()
        self.redraw()

    def on_screen_resume(self) -> None:
        if self._is_done and self.is_active:
            self.app.switch_screen(MenuScreen())

    def tick(self, seconds: float) -> bool:
        if monotonic() > self._rests_at:
            self.playback.advance(AT_ONCE)
            return False
        return self.play_session(seconds)

    def on_key(self, event: events.Key) -> None:
        if event.key in self.active_bindings and event.key not in ("tab", "shift+tab"):
            return
        event.stop()
        if not self.is_active:
            return
        if event.key in ("m", "question_mark"):
            self.app.switch_screen(MenuScreen())
        elif event.key == "c" and self._unfinished:
            self._carry_on()
        else:
            self._take_the_wheel()

    def on_click(self) -> None:
        if self.is_active:
            self._take_the_wheel()

    def _take_the_wheel(self) -> None:
        self._is_done = True
        self.app.push_screen(FinishScreen(self._races))

    def _carry_on(self) -> None:
        try:
            self.app.push_screen(carry_on(self.racetui))
        except (FileError, SetupError) as error:
            self.racetui.toast(error)
        else:
            self._is_done = True

    def is_waiting(self) -> bool:
        return True

    def paint_panel(self, canvas: Canvas, area: Region) -> tuple[str, str]:
        palette = canvas.palette
        y = area.y + (area.height - 3) // 2
        x = (canvas.width - len(_WHEEL)) // 2
        canvas.badge(x, y + 1, _WHEEL, palette.accent)
        canvas.centred(y + 2, "Second place, two sections to go. Can you win it?")
        if self._unfinished:
            canvas.centred(y + 3, f"Or press c to carry on: {self._unfinished}"[:72], palette.good)
        return "racetui: armed car races, with every die on the table", ""

    def keys(self) -> Keys:
        resume = [("c", "carry on")] if self._unfinished else []
        return [("enter", "drive"), *resume, ("m", "menu"), ("q", "quit")]
