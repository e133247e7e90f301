"""The server's end of the rooms process: it starts it, and tells it who each worker is.

The server sends an `Introduction` with one end of each worker's socket. The rooms process sends a
line whenever its set of spectators changes, with all their identities.
"""

import socket
from contextlib import suppress
from math import inf

from racetui.server.descriptors import send_descriptors
from racetui.server.limits import RESTART_SECONDS
from racetui.server.log import log
from racetui.server.rooms.introduction import Introduction
from racetui.server.spawner import Spawner

_CHUNK = 65_536


class RoomsLink:
    """The server's connection to the rooms process, which never blocks.

    `spectators` are the identities that are watching a room.
    """

    def __init__(self, spawner: Spawner) -> None:
        self.spectators: set[str] = set()
        self._spawner = spawner
        self._socket: socket.socket | None = None
        self._started_at = -inf
        self._unread = b""

    def start_if_stopped(self, now: float) -> bool:
        """Reads what the process has sent. Returns whether a new one has had to be started."""
        self._read()
        if self._socket or now < self._started_at + RESTART_SECONDS:
            return False
        self._socket, theirs = socket.socketpair()
        self._socket.setblocking(False)
        with theirs:
            self._spawner.start_rooms(theirs)
        self._started_at, self._unread = now, b""
        return True

    def connect(self, identity: str, has_key: bool) -> socket.socket:
        """A socket for a worker. If the process is not running, its other end is closed."""
        for_the_worker, for_the_rooms = socket.socketpair()
        with for_the_rooms, suppress(OSError):
            if self._socket:
                introduction = Introduction(identity, has_key).encode()
                send_descriptors(self._socket, introduction, [for_the_rooms.fileno()])
        return for_the_worker

    def stop(self) -> None:
        if self._socket:
            self._socket.close()
            self._socket = None

    def _read(self) -> None:
        while self._socket:
            try:
                data = self._socket.recv(_CHUNK)
            except BlockingIOError:
                return
            except OSError:
                data = b""
            if not data:
                log.warning("the rooms process has stopped, and will be started again")
                self.stop()
            *lines, self._unread = (self._unread + data).split(b"\n")
            if lines:
                self.spectators = set(lines[-1].decode().split())
