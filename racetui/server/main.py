"""The server process's main loop: it starts the front end, checks limits and stops on a signal."""

import asyncio
import gc
import signal
from contextlib import suppress
from pathlib import Path

from racetui.server.limits import MEGABYTE, Limits
from racetui.server.log import log
from racetui.server.spawner import Spawner
from racetui.server.ssh.host_key import host_key
from racetui.server.ssh.listener import Address, CannotServeError, SshListener
from racetui.server.state import ServerState
from racetui.server.visitor_storage import VisitorStorage, scratch_folder

CHECK_SECONDS = 0.25


async def serve(spawner: Spawner, address: Address, folder: Path, limits: Limits) -> None:
    """Serves until a signal comes. `folder` holds the host key and all that the server keeps."""
    stop = _stop_on_signals()
    key = host_key(folder / "host_key")
    with scratch_folder() as scratch:
        storage = VisitorStorage(scratch, folder / "kept", limits.kept_megabytes * MEGABYTE)
        state = ServerState(limits, spawner, storage)
        ssh = SshListener(state, key, address)
        await ssh.listen()
        try:
            if not await asyncio.get_running_loop().sock_recv(spawner.socket, 1):
                raise CannotServeError("the game could not be loaded; the cause is above.")
            state.keep_rooms_running()
            print(ssh.invitation(), flush=True)
            # Closed connections are cycles. With all else frozen, collecting them is cheap.
            gc.freeze()
            while not stop.is_set():
                await asyncio.sleep(CHECK_SECONDS)
                gc.collect()
                _check_spawner(spawner)
                state.keep_rooms_running()
                state.check_visits()
                ssh.check_limits()
        finally:
            ssh.stop_accepting()
            await state.end_visits()
            await ssh.wait_closed()
    log.info("stopped")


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
