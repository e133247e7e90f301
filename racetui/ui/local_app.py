"""The app as it runs in the player's own terminal."""

import asyncio
import os
import signal
import sys

from textual.driver import Driver

from racetui.ui.app import Opening, RacetuiApp
from racetui.ui.screens.menu import MenuScreen

_KILLED_BY_SIGNAL = 128
"""A shell adds a signal's number to this for the exit code of a program that the signal ended."""


class LocalApp(RacetuiApp):
    """Starts at `opening` or at the menu, and keeps to the terminal's encoding and signals."""

    def __init__(self, opening: Opening | None = None, ascii_only: bool = False) -> None:
        # By no-color.org an empty NO_COLOR counts as unset. To Textual it counts as set.
        if not os.environ.get("NO_COLOR"):
            os.environ.pop("NO_COLOR", None)
        is_unicode = sys.stdout.encoding.lower().startswith("utf")
        super().__init__(None, opening or MenuScreen, ascii_only or not is_unicode)

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from racetui.ui.posix_driver import PosixDriver  # Windows has no termios.

        return PosixDriver

    def on_load(self) -> None:
        """Handles the signals to stop by ending the app normally, which restores the terminal."""
        if sys.platform != "win32":
            for each in (signal.SIGINT, signal.SIGQUIT, signal.SIGTERM):
                code = _KILLED_BY_SIGNAL + each
                asyncio.get_running_loop().add_signal_handler(each, self.exit, None, code)
