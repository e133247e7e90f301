"""The server's end of one visitor's process: a pty for the game, and a line for the log."""

import asyncio
import os
import socket
import tty
from collections.abc import Callable
from contextlib import ExitStack, suppress

from racetui.server.spawner import Spawner
from racetui.server.start_message import FLOODED, StartMessage
from racetui.server.terminal import set_size

LONGEST_REPORT = 20_000
_CHUNK = 65_536


class PtyLink:
    """Nothing here waits. If `show` is paused the pty fills up, and only that game stands still."""

    def __init__(
        self,
        spawner: Spawner,
        ticket: StartMessage,
        size: tuple[int, int],
        show: Callable[[bytes], None],
    ) -> None:
        """Starts the process. Raises `OSError` if the machine has no room for it."""
        self._show = show
        self._loop = asyncio.get_running_loop()
        with ExitStack() as ours, ExitStack() as theirs:
            pty, their_pty = os.openpty()
            ours.callback(os.close, pty)
            theirs.callback(os.close, their_pty)
            self._line, their_line = socket.socketpair()
            ours.enter_context(self._line)
            theirs.enter_context(their_line)
            tty.setraw(their_pty)  # Keys that come before the game is up must not be echoed.
            set_size(pty, *size)
            self._line.sendall(ticket.encode())
            spawner.spawn(their_pty, their_line)
            ours.pop_all()
        os.set_blocking(pty, False)
        self._line.setblocking(False)
        self._pty: int | None = pty
        self.resume()

    def press(self, keys: bytes) -> None:
        if self._pty is not None:
            with suppress(OSError):
                os.write(self._pty, keys)

    def resize(self, width: int, height: int) -> None:
        if self._pty is not None:
            set_size(self._pty, width, height)

    def tell_of_flood(self) -> None:
        with suppress(OSError):
            self._line.send(FLOODED)

    def pause(self) -> None:
        if self._pty is not None:
            self._loop.remove_reader(self._pty)

    def resume(self) -> None:
        if self._pty is not None:
            self._loop.add_reader(self._pty, self._pass_on)

    def hang_up(self) -> None:
        """Ends the process. Its games are saved as they are played, so nothing is lost."""
        self.pause()
        if self._pty is not None:
            os.close(self._pty)
            self._pty = None

    async def report(self) -> bytes:
        """Waits for the process to end, and returns the last of what it said on the line."""
        said = b""
        with self._line, suppress(ConnectionError):
            while more := await self._loop.sock_recv(self._line, _CHUNK):
                said = (said + more)[-LONGEST_REPORT:]
        while self._pass_on():
            pass
        self.hang_up()
        return said

    def _pass_on(self) -> bool:
        if self._pty is None:
            return False
        try:
            drawn = os.read(self._pty, _CHUNK)
        except BlockingIOError:
            return False
        except OSError:  # This is how Linux says that the other end has closed.
            drawn = b""
        if drawn:
            self._show(drawn)
        else:
            self.pause()
        return bool(drawn)
