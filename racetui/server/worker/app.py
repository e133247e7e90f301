"""The Textual app that a worker runs, and its terminal driver."""

import os
import traceback
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from time import process_time
from typing import Any

from rich.console import RenderableType
from textual import events
from textual._compositor import LayoutUpdate
from textual.driver import Driver
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message
from textual.notifications import SeverityLevel
from textual.screen import Screen

from racetui.server.start_message import StartMessage
from racetui.server.terminal import clamp_size
from racetui.server.worker.frame_differ import FrameDiffer
from racetui.server.worker.frame_rate import ActiveCount, FrameRate
from racetui.server.worker.stylesheets import SharedStylesheet
from racetui.storage.content.library import Library
from racetui.storage.paths import Home
from racetui.ui import app as shared
from racetui.ui.screens.welcome.races import WelcomeRaces
from racetui.ui.screens.welcome.screen import WelcomeScreen


@dataclass(frozen=True, slots=True)
class Preloaded:
    """What the spawner makes once for all workers. `program` is the folders of the game's code."""

    library: Library
    races: WelcomeRaces
    program: list[Path]
    active: ActiveCount


class PtyDriver(LinuxDriver):
    """Draws on standard output, which leaves standard error for the host's log."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._file = open(1, "w", encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
        self.differ = FrameDiffer()
        self.sent = 0

    def write(self, data: str) -> None:
        data = self.differ.shorten(data)
        self.sent += len(data.encode(errors="replace"))
        super().write(data)

    def process_message(self, message: Message) -> None:
        # A size that is typed as an escape sequence has not been through the pty's limit.
        if isinstance(message, events.Resize):
            message = events.Resize.from_dimensions(clamp_size(*message.size), None)
        super().process_message(message)


class VisitorApp(shared.RacetuiApp):
    """The game as a visitor has it: no paths of the host's, and a frame rate to suit the load."""

    _BASE_PATH = shared.__file__

    def __init__(self, home: Home, preloaded: Preloaded, start: StartMessage) -> None:
        library = copy(preloaded.library)
        library.home = home
        super().__init__(library, lambda: WelcomeScreen(preloaded.races), start.terminal.ascii)
        self.keeps_files = start.is_kept
        self.stylesheet = SharedStylesheet(variables=self.get_css_variables())
        self.has_panicked = False
        self._preloaded = preloaded
        self._frame_rate = FrameRate()
        self._cpu_used, self._sent = process_time(), 0

    def get_driver_class(self) -> type[Driver]:
        return PtyDriver

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        driver = self._driver
        if not isinstance(driver, PtyDriver):
            return super()._display(screen, renderable)
        if isinstance(renderable, LayoutUpdate):
            # The whole screen is drawn after a resize, when a terminal may show anything.
            driver.differ.forget()
        super()._display(screen, renderable)
        if driver.sent > self._sent:
            self._set_frame_rate(driver)
        return None

    def _set_frame_rate(self, driver: PtyDriver) -> None:
        """After each frame, sets the rate of animation by what frames are costing."""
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
