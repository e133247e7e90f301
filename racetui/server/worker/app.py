"""The Textual app that a worker runs."""

import os
import traceback
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path
from time import monotonic, process_time

from rich.console import RenderableType
from textual.driver import Driver
from textual.notifications import SeverityLevel
from textual.screen import Screen

from racetui.server.rooms import messages as m
from racetui.server.rooms.client import RoomsClient
from racetui.server.start_message import StartMessage
from racetui.server.worker.driver import PtyDriver
from racetui.server.worker.frame_rate import ActiveCount, FrameRate
from racetui.server.worker.online import leaderboard_screen, lobby_screen, rooms_screen
from racetui.server.worker.online.base import OnlineApp
from racetui.server.worker.online.lobby_screen import LobbyScreen
from racetui.server.worker.online.welcome_screen import OnlineWelcomeScreen
from racetui.session.follower import Follower
from racetui.storage.content.library import Library
from racetui.storage.paths import Home
from racetui.ui.offers import MenuItem
from racetui.ui.screens.watch import WatchScreen
from racetui.ui.screens.welcome.races import WelcomeRaces
from racetui.ui.textual_internals import SharedStylesheet, driver_of

RESIZE_SECONDS = 1.0
"""Textual may draw the whole screen several times as it settles on a new size."""

FRIENDS = MenuItem("f", "Race friends", "Join a room, watch one or make one.", rooms_screen.screen)
RANKED = (
    MenuItem("d", "Ranked daily", "One try, against everyone here.", lobby_screen.daily_screen),
    MenuItem("l", "Leaderboard", "Standings, and races to replay.", leaderboard_screen.screen),
)


@dataclass(frozen=True, slots=True)
class Preloaded:
    """What the spawner makes once for all workers. `program` is the folders of the game's code."""

    library: Library
    races: WelcomeRaces
    program: list[Path]
    active: ActiveCount


class VisitorApp(OnlineApp):
    """The game as a visitor has it: no paths of the host's, and a frame rate to suit the load."""

    def __init__(
        self, home: Home, preloaded: Preloaded, start: StartMessage, rooms: RoomsClient
    ) -> None:
        library = copy(preloaded.library)
        library.home = home
        super().__init__(library, self._first_screen, start.terminal.ascii)
        self.stylesheet = SharedStylesheet(variables=self.get_css_variables())
        self.keeps_files = start.is_kept
        self.rooms, self.invitation = rooms, start.entrance.invitation
        self.has_panicked = False
        self._unknown_until: float | None = None
        self._entrance = start.entrance
        self._preloaded = preloaded
        self._frame_rate = FrameRate()
        self._cpu_used, self._sent = process_time(), 0
        rooms.listeners.append(self.pass_on_news)

    def _first_screen(self) -> Screen[None]:
        room = self._entrance.room
        if self._entrance.save:
            return WatchScreen(Follower(Path(self._entrance.save)))
        if room is None:
            return OnlineWelcomeScreen(self._preloaded.races, self.rooms)
        if self._entrance.is_watching:
            return LobbyScreen(m.Watch(room))
        return LobbyScreen(m.Join(room), gives_way_to_menu=True)

    def menu(self, items: Sequence[MenuItem]) -> Sequence[MenuItem]:
        quick, season, daily, *others = items
        dailies = (*RANKED, replace(daily, label="Unranked daily"))
        return [quick, FRIENDS, season, replace(daily, opens=None, items=dailies), *others]

    def get_driver_class(self) -> type[Driver]:
        return PtyDriver

    def before_frame(self, is_whole_screen: bool) -> None:
        """Has every cell sent just after a resize, when a terminal may show anything."""
        driver = driver_of(self)
        if is_whole_screen and isinstance(driver, PtyDriver) and self._unknown_until:
            driver.differ.forget()
            if monotonic() > self._unknown_until:
                self._unknown_until = None

    def on_resize(self) -> None:
        self._unknown_until = monotonic() + RESIZE_SECONDS

    def redraw_everything(self) -> None:
        self.on_resize()
        self.refresh(layout=True)

    def after_frame(self) -> None:
        """Sets the rate of animation by what frames are costing."""
        driver = driver_of(self)
        if not isinstance(driver, PtyDriver) or driver.sent == self._sent:
            return
        now = process_time()
        if self._sent:
            self._frame_rate.learn(now - self._cpu_used, driver.sent - self._sent)
        self._cpu_used, self._sent = now, driver.sent
        share = self._preloaded.active.cpu_share()
        self.frames_per_second = self._frame_rate.frames_per_second(share, self.size.area)

    def toast(self, message: object, severity: SeverityLevel = "warning") -> None:
        """Leaves the host's folders out of any path in the message."""
        folders = [*self._preloaded.program, self.library.home.root.resolve()]
        text = str(message)
        for folder in sorted(map(str, folders), key=len, reverse=True):
            text = text.replace(f"{folder}{os.sep}", "").replace(folder, "")
        super().toast(text, severity)

    def crash_message(self, error: Exception) -> str:
        """The traceback, for the server log. The server tells the visitor."""
        return "".join(traceback.format_exception(error)).rstrip()

    def panic(self, *renderables: RenderableType) -> None:
        self.has_panicked = True
        super().panic(*renderables)
