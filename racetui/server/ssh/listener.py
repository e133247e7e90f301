"""Listening for visitors, until told to stop."""

import asyncio
import errno
import gc
import signal
import socket
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

import asyncssh

from racetui.server.limits import MEGABYTE, Limits
from racetui.server.spawner import Spawner
from racetui.server.ssh.connection import Connection
from racetui.server.ssh.host_key import host_key
from racetui.server.state import ServerState, log
from racetui.server.visitor_storage import VisitorStorage
from racetui.storage.errors import cause_of

ROUND_SECONDS = 0.25
BUSY_SECONDS = 1.5
"""A visitor who was drawn for this lately counts towards the load."""

KEEPALIVE_SECONDS = 30


class CannotServeError(Exception):
    """The message says why, and what to try."""


async def serve(spawner: Spawner, host: str, port: int, folder: Path, limits: Limits) -> None:
    """Serves until a signal comes. `folder` holds the host key and visitors' kept games."""
    loop = asyncio.get_running_loop()
    stop = asyncio.Event()
    for each in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if each is not signal.SIGHUP or signal.getsignal(each) is not signal.SIG_IGN:
            loop.add_signal_handler(each, stop.set)
    key = host_key(folder / "host_key")
    with TemporaryDirectory(prefix="racetui-visits-") as scratch:
        folders = VisitorStorage(Path(scratch), folder / "kept", limits.kept_megabytes * MEGABYTE)
        venue = ServerState(limits, spawner, folders)
        listener = await _listen(venue, host, port, key)
        try:
            if not await loop.sock_recv(spawner.socket, 1):
                raise CannotServeError("the game could not be loaded; the cause is above.")
            print(_invitation(listener, key), flush=True)
            await _keep_watch(venue, stop)
        finally:
            listener.close()
            await _disconnect_all(venue)
    log.info("stopped")


async def _listen(
    venue: ServerState, host: str, port: int, key: asyncssh.SSHKey
) -> asyncssh.SSHAcceptor:
    try:
        return await asyncssh.listen(
            host,
            port,
            server_factory=lambda: Connection(venue),
            server_host_keys=[key],
            server_version="racetui",
            config=None,
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            x11_forwarding=False,
            gss_host=None,
            compression_algs=["none"],
            login_timeout=0,  # The door has a timer of its own, which says goodbye.
            keepalive_interval=KEEPALIVE_SECONDS,
        )
    except (socket.gaierror, UnicodeError):
        raise CannotServeError(f"{host!r} is not an address. Try --host 127.0.0.1.") from None
    except OSError as error:
        causes = {
            errno.EADDRINUSE: f"port {port} is already in use on {host}. Try another with --port.",
            errno.EACCES: f"port {port} needs privileges. Try one above 1023 with --port.",
        }
        other = f"cannot listen on {host}, port {port}: {cause_of(error)}."
        raise CannotServeError(causes.get(error.errno or 0, other)) from None


def _invitation(listener: asyncssh.SSHAcceptor, key: asyncssh.SSHKey) -> str:
    host, port = listener.sockets[0].getsockname()[:2]
    name = socket.gethostname() if ip_address(host).is_unspecified else host
    name = "localhost" if host == "127.0.0.1" else name
    return (
        f"racetui is listening on {host}, port {port}. To play:\n\n"
        f"    ssh -p {port} {name}\n\n"
        f"The host key is {key.get_fingerprint()}. Ctrl+C stops the server."
    )


async def _keep_watch(venue: ServerState, stop: asyncio.Event) -> None:
    # Closed connections are cycles. With the rest of memory set aside, sweeping them is cheap.
    gc.freeze()
    while not stop.is_set():
        await asyncio.sleep(ROUND_SECONDS)
        gc.collect()
        now = monotonic()
        for visit in venue.visits:
            visit.check_limits(now)
        venue.spawner.crowd.count(sum(now - v.last_drawn < BUSY_SECONDS for v in venue.visits))
        with suppress(BlockingIOError):
            if not venue.spawner.socket.recv(1):
                raise CannotServeError("the process that starts visitors' games has gone.")


async def _disconnect_all(venue: ServerState) -> None:
    doors = list(venue.doors)
    stays = [visit.task for visit in venue.visits if visit.task]
    for door in doors:
        door.shut_down()
    await asyncio.gather(*stays, *(door.is_closed.wait() for door in doors))
