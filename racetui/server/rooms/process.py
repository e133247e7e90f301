"""The rooms process: it connects workers' sockets and the clock to a `RoomDirectory`."""

import asyncio
import fcntl
import socket
from contextlib import closing, suppress
from pathlib import Path
from time import monotonic, perf_counter, sleep
from typing import IO

from racetui.server import limits
from racetui.server.descriptors import receive_descriptors
from racetui.server.load import ServerLoad
from racetui.server.log import log
from racetui.server.rooms.directory import RoomDirectory
from racetui.server.rooms.introduction import Introduction
from racetui.server.rooms.messages import Update, decode_request, encode
from racetui.server.rooms.viewer import Viewer
from racetui.storage.errors import FileError, cause_of

LONGEST_SLEEP = 1.0
"""Seconds. A worker that had stopped reading is caught up this soon after it reads again."""

LOCK_TRIES = 50
"""Tenths of a second to wait for the rooms process of a server that has just been killed."""


def run_rooms(
    server: socket.socket, folder: Path, allowed: limits.Limits, load: ServerLoad
) -> None:
    """Runs until the server closes its socket. If it cannot start, it turns every worker away."""
    try:
        with (
            _lock(folder / "rooms.lock"),
            closing(RoomDirectory(folder, allowed, load, monotonic())) as directory,
        ):
            asyncio.run(_RoomsLoop(server, directory).run())
    except FileError as error:
        log.warning("There will be no rooms. %s", error)
        while introduced := _receive(server):
            introduced[1].close()


def _lock(path: Path) -> IO[str]:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file = path.open("a")
        for _ in range(LOCK_TRIES):
            with suppress(BlockingIOError):
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                return file
            sleep(0.1)
    except OSError as error:
        raise FileError(path, f"cannot be locked: {cause_of(error)}") from None
    raise FileError(path.parent, "another server is using this folder. Set RACETUI_HOME to another")


def _receive(server: socket.socket) -> tuple[Introduction, socket.socket] | None:
    """The next worker, or None if the server has gone."""
    with suppress(ConnectionError):
        data, descriptors = receive_descriptors(server, Introduction.SIZE, 1)
        if descriptors:
            return Introduction.decode(data), socket.socket(fileno=descriptors[0])
    return None


class _SocketOutbox:
    """An `Outbox` that writes to a worker's socket."""

    def __init__(self, writer: asyncio.StreamWriter) -> None:
        self._writer = writer

    @property
    def is_full(self) -> bool:
        return self._writer.transport.get_write_buffer_size() > limits.UNREAD_UPDATES

    def send(self, update: Update) -> None:
        if not self._writer.is_closing():
            self._writer.write(encode(update))


class _RoomsLoop:
    """The event loop of the rooms process: it accepts workers, and advances the directory."""

    def __init__(self, server: socket.socket, directory: RoomDirectory) -> None:
        self._server = server
        self._directory = directory
        self._has_news = asyncio.Event()
        self._is_running = True
        self._workers: set[asyncio.Task[None]] = set()
        self._spectators: set[str] = set()

    async def run(self) -> None:
        asyncio.get_running_loop().add_reader(self._server, self._accept)
        while self._is_running:
            self._has_news.clear()
            wakes_at = self._directory.advance(monotonic())
            self._report_spectators()
            with suppress(TimeoutError):
                delay = min(max(wakes_at - monotonic(), 0), LONGEST_SLEEP)
                async with asyncio.timeout(delay):
                    await self._has_news.wait()

    def _accept(self) -> None:
        if introduced := _receive(self._server):
            task = asyncio.create_task(self._serve(*introduced))
            self._workers.add(task)
            task.add_done_callback(self._workers.discard)
        else:
            asyncio.get_running_loop().remove_reader(self._server)
            self._is_running = False
            self._has_news.set()

    def _report_spectators(self) -> None:
        spectators = self._directory.spectators
        if spectators != self._spectators:
            self._spectators = spectators
            with suppress(ConnectionError):
                self._server.sendall(f"{' '.join(spectators)}\n".encode())

    async def _serve(self, who: Introduction, link: socket.socket) -> None:
        reader, writer = await asyncio.open_connection(sock=link, limit=limits.LONGEST_REQUEST)
        viewer = Viewer(who.identity, who.has_key, _SocketOutbox(writer))
        self._directory.connect(viewer)
        try:
            async for line in reader:
                began = perf_counter()
                self._directory.handle(viewer, decode_request(line), monotonic())
                self._has_news.set()
                # However costly its requests, one worker gets a small share of this process.
                spent = perf_counter() - began
                await asyncio.sleep(max(1 / limits.REQUESTS_PER_SECOND, 4 * spent))
                await writer.drain()
        except ConnectionError:
            pass
        except ValueError:
            log.warning("a worker has sent something that is not a request, and is cut off")
        finally:
            writer.transport.abort()
            self._directory.disconnect(viewer, monotonic())
            self._has_news.set()
