"""The server's end of one worker: a pty for keys and output, and a control socket."""

import asyncio
import os
import socket
import tty
from collections.abc import Callable
from contextlib import ExitStack, suppress

from racetui.server.limits import LONGEST_WORKER_LOG
from racetui.server.spawner import Spawner
from racetui.server.start_message import FLOODED, NEW_PAGE, ROOMS_SOCKET, StartMessage
from racetui.server.terminal import set_size

_CHUNK = 65_536


class PtyLink:
    """Starts a worker and talks to it without blocking. Its output is passed to `show`.

    While the link is paused the pty fills up, so only that one worker waits.
    """

    def __init__(
        self,
        spawner: Spawner,
        start: StartMessage,
        size: tuple[int, int],
        show: Callable[[bytes], None],
    ) -> None:
        """Starts the worker. Raises `OSError` if the machine has no room for another."""
        self._show = show
        self._loop = asyncio.get_running_loop()
        with ExitStack() as ours, ExitStack() as theirs:
            pty, their_pty = os.openpty()
            ours.callback(os.close, pty)
            theirs.callback(os.close, their_pty)
            self._control, their_control = socket.socketpair()
            ours.enter_context(self._control)
            theirs.enter_context(their_control)
            tty.setraw(their_pty)  # Keys that come before the game is up must not be echoed.
            set_size(pty, *size)
            self._control.sendall(start.encode())
            spawner.start_worker(their_pty, their_control)
            ours.pop_all()
        os.set_blocking(pty, False)
        self._control.setblocking(False)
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
            self._control.send(FLOODED)

    def tell_of_new_page(self) -> None:
        with suppress(OSError):
            self._control.send(NEW_PAGE)

    def send_rooms_socket(self, rooms: socket.socket) -> None:
        """Gives the worker a copy of `rooms`. The caller must keep its own open, for macOS."""
        with suppress(OSError):
            socket.send_fds(self._control, [ROOMS_SOCKET], [rooms.fileno()])

    def pause(self) -> None:
        if self._pty is not None:
            self._loop.remove_reader(self._pty)

    def resume(self) -> None:
        if self._pty is not None:
            self._loop.add_reader(self._pty, self._pass_on)

    def hang_up(self) -> None:
        """Ends the worker. Its games are saved as they are played, so nothing is lost."""
        self.pause()
        if self._pty is not None:
            os.close(self._pty)
            self._pty = None

    async def report(self) -> bytes:
        """Waits for the worker to end, and returns the last of its standard error."""
        said = b""
        with self._control, suppress(ConnectionError):
            while more := await self._loop.sock_recv(self._control, _CHUNK):
                said = (said + more)[-LONGEST_WORKER_LOG:]
        while self._pass_on():
            pass
        self.hang_up()
        return said

    def _pass_on(self) -> bool:
        if self._pty is None:
            return False
        try:
            output = os.read(self._pty, _CHUNK)
        except BlockingIOError:
            return False
        except OSError:  # This is how Linux says that the other end has closed.
            output = b""
        if output:
            self._show(output)
        else:
            self.pause()
        return bool(output)
