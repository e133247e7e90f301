"""The spawner: a process that has the whole game loaded, and forks the server's other processes.

It forks a worker for each visitor, and the rooms process.
It is started before the host key is read or any client connects, so no worker holds either.
"""

import os
import signal
import socket
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from racetui.server.descriptors import receive_descriptors, send_descriptors
from racetui.server.limits import Limits
from racetui.server.load import ServerLoad
from racetui.server.terminal import Terminal


class Spawner:
    """The server's handle on the spawner.

    `socket` has one byte to read once the game is loaded, and closes if the process dies.
    """

    def __init__(self, limits: Limits, folder: Path) -> None:
        self.load = ServerLoad()
        self._has_spawned = False
        self.socket, theirs = socket.socketpair()
        sys.stdout.flush()
        self._pid = os.fork()
        if self._pid == 0:
            self.socket.close()
            _exit_after(lambda: _take_requests(theirs, limits, folder, self.load))
        theirs.close()
        self.socket.setblocking(False)

    def start_worker(self, pty: int, control: socket.socket) -> None:
        """Starts a worker on a pty. Closing the pty's other end is what stops it."""
        self._has_spawned = True
        send_descriptors(self.socket, b"+", [control.fileno(), pty])

    def start_rooms(self, control: socket.socket) -> None:
        """Starts the rooms process. Closing the socket's other end is what stops it."""
        self._has_spawned = True
        send_descriptors(self.socket, b"+", [control.fileno()])

    def stop(self) -> None:
        """Returns once the spawner and all that it forked have gone."""
        self.socket.close()
        if not self._has_spawned:  # It may still be loading, and there is no need to wait.
            os.kill(self._pid, signal.SIGKILL)
        os.waitpid(self._pid, 0)


def _take_requests(server: socket.socket, limits: Limits, folder: Path, load: ServerLoad) -> None:
    # Ctrl+C and SIGTERM are for the server, which says goodbye to each visitor first.
    os.setsid()
    for ignored in (signal.SIGINT, signal.SIGTERM, signal.SIGCHLD):
        signal.signal(ignored, signal.SIG_IGN)
    _clear_environment()

    from racetui.server.rooms.process import run_rooms
    from racetui.server.worker.main import play
    from racetui.server.worker.preload import preload

    preloaded = preload(load)

    def run_child(control: int, pty: int | None = None) -> None:
        server.close()
        if pty is None:
            run_rooms(socket.socket(fileno=control), folder, limits, load)
        else:
            play(pty, control, limits, preloaded)

    with suppress(ConnectionError):
        server.sendall(b"+")
        while descriptors := receive_descriptors(server, 1, 2)[1]:
            with suppress(BlockingIOError, MemoryError):
                if os.fork() == 0:
                    _exit_after(lambda: run_child(*descriptors))
            for descriptor in descriptors:
                os.close(descriptor)
    with suppress(ChildProcessError):
        os.wait()  # With SIGCHLD ignored, this waits for every child.


def _clear_environment() -> None:
    """Drops the host's variables. Textual reads some at import that would have it write files."""
    zone = {name: value for name, value in os.environ.items() if name == "TZ"}
    os.environ.clear()
    # SSH reports sizes itself, so terminals are not asked to report them among the keys.
    os.environ.update(zone, TEXTUAL_SMOOTH_SCROLL="0")
    os.environ.update(Terminal().environment())  # What is preloaded is for the usual terminal.


def _exit_after(work: Callable[[], None]) -> NoReturn:
    """Runs `work` and exits, so that a forked process never returns into its parent's code."""
    try:
        work()
    except BaseException:
        traceback.print_exc()
        sys.stderr.flush()
        os._exit(1)
    finally:
        os._exit(0)
