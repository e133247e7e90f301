"""One visit, from asking for the game to the goodbye."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

import asyncssh

from racetui.schema import printable
from racetui.server.input_limit import InputLimit
from racetui.server.limits import MEGABYTE, Ending
from racetui.server.pty_link import PtyLink
from racetui.server.start_message import StartMessage, read_report
from racetui.server.state import log
from racetui.server.terminal import RESET, Terminal

if TYPE_CHECKING:
    from racetui.server.ssh.connection import Connection

LARGEST_FLOOD = 20 * MEGABYTE
LARGEST_ENVIRONMENT = 100_000
KEPT = "Your game is kept: come back with the same key to carry on."


class SshSession(asyncssh.SSHServerSession[bytes]):
    def __init__(self, door: Connection) -> None:
        self.last_drawn = monotonic()
        self.task: asyncio.Task[None] | None = None
        self._door = door
        self._venue = door.venue
        self._keyboard = InputLimit(door.venue.limits.typing, monotonic())
        self._bridge: PtyLink | None = None
        self._ending: Ending | None = None
        self._early_keys = b""

    def end(self, why: Ending) -> None:
        self._ending = self._ending or why
        if self._bridge:
            self._bridge.hang_up()

    def check_limits(self, now: float) -> None:
        environment = self._channel.get_environment_bytes()
        if now - self._keyboard.last_heard > self._venue.limits.idle:
            self.end(Ending.IDLE)
        elif sum(len(name) + len(told) for name, told in environment.items()) > LARGEST_ENVIRONMENT:
            self.end(Ending.FLOOD)

    # What the client asks for

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        """Says yes only so that the client stays to read why the answer is no."""
        self.end(Ending.COMMAND)
        return True

    def subsystem_requested(self, subsystem: str) -> bool:
        return self._door.refuse("a subsystem")

    def session_started(self) -> None:
        self._door.login_done()
        if self._channel.get_terminal_type() is None:
            self.end(Ending.NO_TERMINAL)
        if refusal := self._ending or self._venue.seats.take(self._door.address):
            log.info("%s refused: %s", self._door.address, refusal.reason)
            self._say_goodbye(refusal, [refusal.farewell])
        else:
            self._venue.visits.append(self)
            self.task = asyncio.create_task(self._stay())

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        keys = self._keyboard.take(data, monotonic())
        if self._keyboard.dropped > LARGEST_FLOOD:
            self.end(Ending.FLOOD)
        elif self._bridge is None:
            self._early_keys += keys
        elif keys:
            self._bridge.press(keys)
            if self._keyboard.is_flooded:
                self._bridge.tell_of_flood()

    def eof_received(self) -> bool:
        """A client with nothing more to type may still watch."""
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._bridge:
            self._bridge.resize(width, height)

    def pause_writing(self) -> None:
        if self._bridge:
            self._bridge.pause()

    def resume_writing(self) -> None:
        if self._bridge:
            self._bridge.resume()

    def connection_lost(self, exc: Exception | None) -> None:
        self.end(Ending.HUNG_UP)
        self._door.show_out()

    # The stay

    async def _stay(self) -> None:
        venue, door = self._venue, self._door
        name, arrived = f"{door.address} visitor {next(venue.numbers)}", monotonic()
        log.info("%s arrived (%d here)", name, len(venue.visits))
        ending, is_kept = Ending.BROKEN, False
        details: list[str] = []
        try:
            folder = await asyncio.to_thread(venue.folders.check_in, door.key)
            try:
                ending, details = await self._play(folder)
            finally:
                is_kept = await asyncio.to_thread(venue.folders.check_out, folder, door.key)
        except OSError as error:
            details.append(str(error))
        finally:
            venue.visits.remove(self)
            venue.seats.give_up(door.address)
            told = "".join(f"\n    {printable(line)}" for line in details)
            log.info("%s left after %.0f s: %s%s", name, monotonic() - arrived, ending.reason, told)
            if self._bridge and ending is not Ending.QUIT:
                self._show(RESET.encode())
            self._say_goodbye(ending, [ending.farewell, KEPT] if is_kept else [ending.farewell])

    async def _play(self, folder: Path) -> tuple[Ending, list[str]]:
        if self._ending:
            return self._ending, []
        channel = self._channel
        terminal = Terminal.of(
            channel.get_terminal_type() or "",
            channel.get_extra_info("username"),
            channel.get_environment_bytes(),
        )
        ticket, size = StartMessage(str(folder), terminal), channel.get_terminal_size()[:2]
        self._bridge = PtyLink(self._venue.spawner, ticket, size, self._show)
        self._bridge.press(self._early_keys)
        ending, details = read_report(await self._bridge.report())
        # A process that is hung up on may complain of its terminal, which is no news.
        return (self._ending, []) if self._ending else (ending, details)

    def _show(self, drawn: bytes) -> None:
        self.last_drawn = monotonic()
        with suppress(BrokenPipeError):
            self._channel.write(drawn)

    def _say_goodbye(self, ending: Ending, lines: list[str]) -> None:
        has_terminal = self._channel.get_terminal_type() is not None
        write = self._channel.write if has_terminal else self._channel.write_stderr
        with suppress(BrokenPipeError):
            write("".join(f"{line}\r\n" for line in lines).encode())
        self._channel.exit(0 if ending is Ending.QUIT else 1)
        self._door.show_out()
