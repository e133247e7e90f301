"""The server's main loop: it starts the front ends, checks limits and stops on a signal."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from racetui.server.disk import scratch_folder
from racetui.server.front_end import CannotServeError, FrontEnd
from racetui.server.limits import MEASURE_SECONDS, Limits
from racetui.server.log import log
from racetui.server.spawner import Spawner
from racetui.server.state import ServerState
from racetui.server.visitor_storage import VisitorStorage

CHECK_SECONDS = 0.25

FrontEndMaker = Callable[[ServerState], list[FrontEnd]]


async def serve(spawner: Spawner, make: FrontEndMaker, folder: Path, limits: Limits) -> None:
    """Serves until a signal comes. `folder` holds all that the server keeps."""
    stop = _stop_on_signals()
    with scratch_folder() as scratch:
        storage = VisitorStorage(scratch, folder, limits, spawner.load)
        storage.measure()
        state = ServerState(limits, spawner, storage)
        front_ends = make(state)
        for each in front_ends:
            await each.listen()
        upkeep = asyncio.create_task(_look_after(storage))
        try:
            if not await asyncio.get_running_loop().sock_recv(spawner.socket, 1):
                raise CannotServeError("the game could not be loaded; the cause is above.")
            state.keep_rooms_running()
            invitations = [each.invitation() for each in front_ends]
            print(*invitations, "Ctrl+C stops the server.", sep="\n\n", flush=True)
            while not stop.is_set():
                await asyncio.sleep(CHECK_SECONDS)
                _check_spawner(spawner)
                state.keep_rooms_running()
                state.check_visits()
                for each in front_ends:
                    each.check_limits()
        finally:
            upkeep.cancel()
            for each in front_ends:
                each.stop_accepting()
            await state.end_visits()
            await asyncio.gather(*(each.wait_closed() for each in front_ends))
    log.info("stopped")


async def _look_after(storage: VisitorStorage) -> None:
    """Compresses what can be, once, and from then on keeps count of what the server holds."""
    for home in storage.homes():
        await asyncio.to_thread(storage.compress, home)
    while True:
        try:
            await asyncio.to_thread(storage.measure)
        except OSError as error:
            log.warning("what is kept cannot be measured: %s", error)
        await asyncio.sleep(MEASURE_SECONDS)


def _stop_on_signals() -> asyncio.Event:
    stop = asyncio.Event()
    signals = [signal.SIGINT, signal.SIGTERM]
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # As it is under nohup.
        signals.append(signal.SIGHUP)
    for each in signals:
        asyncio.get_running_loop().add_signal_handler(each, stop.set)
    return stop


def _check_spawner(spawner: Spawner) -> None:
    with suppress(BlockingIOError):
        if not spawner.socket.recv(1):
            raise CannotServeError("the process that starts visitors' games has gone.")
