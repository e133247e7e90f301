"""The SSH front end's listening socket, and the connections that it has accepted."""

import asyncio
import errno
import socket
from ipaddress import ip_address
from math import ceil

import asyncssh

from racetui.server.limits import KEEPALIVE_SECONDS
from racetui.server.ssh.connection import Connection
from racetui.server.state import ServerState
from racetui.storage.errors import cause_of


class CannotServeError(Exception):
    """The server cannot start or go on. The message says why, and what to try."""


class SshListener:
    """Accepts SSH connections, and hands their visits to a `ServerState`."""

    def __init__(self, state: ServerState, host_key: asyncssh.SSHKey) -> None:
        self._state = state
        self._host_key = host_key
        self._connections: set[Connection] = set()

    async def listen(self, host: str, port: int) -> None:
        """Raises `CannotServeError`."""
        try:
            self._acceptor = await asyncssh.listen(
                host,
                port,
                server_factory=lambda: Connection(self._state, self._connections),
                server_host_keys=[self._host_key],
                server_version="racetui",
                config=None,
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                x11_forwarding=False,
                gss_host=None,
                compression_algs=["none"],
                login_timeout=0,  # Each connection has a timer of its own, which says goodbye.
                keepalive_interval=KEEPALIVE_SECONDS,
                # A client that is asleep answers nothing, and has until the idle limit to wake.
                keepalive_count_max=ceil(self._state.limits.idle_seconds / KEEPALIVE_SECONDS),
            )
        except (socket.gaierror, UnicodeError):
            raise CannotServeError(f"{host!r} is not an address. Try --host 127.0.0.1.") from None
        except OSError as error:
            raise CannotServeError(_why_not(host, port, error)) from None

    def invitation(self) -> str:
        """What the host is told once the server is ready."""
        host, port = self._acceptor.sockets[0].getsockname()[:2]
        name = socket.gethostname() if ip_address(host).is_unspecified else host
        name = "localhost" if host == "127.0.0.1" else name
        return (
            f"racetui is listening on {host}, port {port}. To play:\n\n"
            f"    ssh -p {port} {name}\n\n"
            f"The host key is {self._host_key.get_fingerprint()}. Ctrl+C stops the server."
        )

    def check_limits(self) -> None:
        for connection in self._connections:
            connection.check_limits()

    def stop_accepting(self) -> None:
        self._acceptor.close()
        for connection in list(self._connections):
            connection.shut_down()

    async def wait_closed(self) -> None:
        await asyncio.gather(*(each.is_closed.wait() for each in self._connections))


def _why_not(host: str, port: int, error: OSError) -> str:
    if error.errno == errno.EADDRINUSE:
        return f"port {port} is already in use on {host}. Try another with --port."
    if error.errno == errno.EACCES:
        return f"port {port} needs privileges. Try one above 1023 with --port."
    return f"cannot listen on {host}, port {port}: {cause_of(error)}."
