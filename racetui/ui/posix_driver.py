"""The driver for terminals on Linux and macOS."""

import sys

from textual.app import App
from textual.drivers.linux_driver import LinuxDriver

from racetui.ui.textual_internals import set_input_encoding, set_output


class PosixDriver(LinuxDriver):
    """Draws on standard output, and drops input that is not in the terminal's encoding.

    Textual's own draws on standard error, and stops at the first byte that is not UTF-8.
    """

    def __init__(
        self,
        app: App[object],
        *,
        debug: bool = False,
        mouse: bool = True,
        size: tuple[int, int] | None = None,
    ) -> None:
        super().__init__(app, debug=debug, mouse=mouse, size=size)
        encoding = self.encoding()
        set_input_encoding(encoding)
        set_output(self, open(1, "w", encoding=encoding, errors="replace", closefd=False))  # noqa: SIM115

    def encoding(self) -> str:
        return sys.__stdout__.encoding if sys.__stdout__ else "utf-8"
