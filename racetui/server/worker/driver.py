"""The Textual driver for a worker's pty."""

import asyncio
import os
from codecs import getincrementaldecoder
from collections.abc import Iterable
from functools import cached_property

from textual import events
from textual.constants import ESCAPE_DELAY
from textual.message import Message

from racetui.server.terminal import clamp_size
from racetui.server.worker.frame_differ import FrameDiffer
from racetui.ui.posix_driver import PosixDriver
from racetui.ui.textual_internals import input_parser

STDIN, STDOUT = 0, 1

ESCAPE_SECONDS = ESCAPE_DELAY + 0.01
"""Just over the time for which Textual waits to see if an Escape begins a longer sequence."""

_CHUNK = 4096


class PtyDriver(PosixDriver):
    """Reads and writes on the event loop, sends only what has changed, and counts what is `sent`.

    Textual's threads would each add a wait for the scheduler to every key, and its input thread
    wakes ten times a second. A full server cannot spare either.
    """

    sent = 0
    _escape_timer: asyncio.TimerHandle | None = None

    @cached_property
    def differ(self) -> FrameDiffer:
        return FrameDiffer()

    @cached_property
    def _unsent(self) -> list[str]:
        return []

    def write(self, data: str) -> None:
        """Keeps output until `flush`, so that a frame goes in one packet."""
        if not self._unsent:
            asyncio.get_running_loop().call_soon(self.flush)
        self._unsent.append(self.differ.shorten(data))

    def flush(self) -> None:
        unsent = "".join([*self._unsent, self.differ.frame()]).encode(errors="replace")
        self._unsent.clear()
        self.sent += len(unsent)
        while unsent:
            unsent = unsent[os.write(STDOUT, unsent) :]

    def start_application_mode(self) -> None:
        super().start_application_mode()  # type: ignore[no-untyped-call]
        self._parser = input_parser()
        self._decoder = getincrementaldecoder("utf-8")("ignore")
        asyncio.get_running_loop().add_reader(STDIN, self._read)

    def run_input_thread(self) -> None:
        """Ends at once, since the event loop does the reading."""

    def disable_input(self) -> None:
        asyncio.get_running_loop().remove_reader(STDIN)
        super().disable_input()

    def _read(self) -> None:
        if text := self._decoder.decode(os.read(STDIN, _CHUNK)):
            self._deliver(self._parser.feed(text))
        if self._escape_timer:
            self._escape_timer.cancel()
        self._escape_timer = asyncio.get_running_loop().call_later(ESCAPE_SECONDS, self._tick)

    def _tick(self) -> None:
        self._deliver(self._parser.tick())

    def _deliver(self, messages: Iterable[Message]) -> None:
        for message in messages:
            # A size that is typed as an escape sequence has not been through the pty's limit.
            if isinstance(message, events.Resize):
                message = events.Resize.from_dimensions(clamp_size(*message.size), None)
            self.process_message(message)
