"""The SSH front end's listening socket, and the connections that it has accepted."""

import asyncio
from dataclasses import dataclass
from math import ceil
from urllib.parse import urlsplit

import asyncssh

from racetui.server.front_end import explain_listening_errors, host_name, listening_on
from racetui.server.limits import KEEPALIVE_SECONDS
from racetui.server.ssh.connection import Connection
from racetui.server.state import ServerState

USUAL_SSH_PORT = 22


@dataclass(frozen=True, slots=True)
class Address:
    """Where to listen. `public` is the `HOST` or `HOST:PORT` that visitors use, if it differs."""

    host: str
    port: int
    public: str = ""


class SshListener:
    """Accepts SSH connections, and hands their visits to a `ServerState`."""

    def __init__(self, state: ServerState, host_key: asyncssh.SSHKey, address: Address) -> None:
        self._address = address
        self._command = ""
        self._state = state
        self._host_key = host_key
        self._connections: set[Connection] = set()

    async def listen(self) -> None:
        """Starts to listen. Raises `CannotServeError`."""
        host, port = self._address.host, self._address.port
        with explain_listening_errors(host, port):
            self._acceptor = await asyncssh.listen(
                **listening_on(host, port),
                server_factory=lambda: Connection(self._state, self._connections, self._command),
                server_host_keys=[self._host_key],
                server_version="racetui",
                config=None,
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                x11_forwarding=False,
                gss_host=None,
                compression_algs=["none", "zlib@openssh.com"],  # For `ssh -C`, after the login.
                max_startups=None,  # `ServerState.connections` decides, and says why.
                login_timeout=0,  # Each connection has a timer of its own, which says goodbye.
                keepalive_interval=KEEPALIVE_SECONDS,
                # A client that is asleep answers nothing, and has until the idle limit to wake.
                keepalive_count_max=ceil(self._state.limits.idle_seconds / KEEPALIVE_SECONDS),
            )
        self._command = self._ssh_command("race-{}@")

    def _ssh_command(self, user: str = "") -> str:
        host, port = self._acceptor.sockets[0].getsockname()[:2]
        public = urlsplit(f"//{self._address.public}")
        host, port = public.hostname or host_name(host), public.port or port
        return f"ssh {user}{host}" if port == USUAL_SSH_PORT else f"ssh -p {port} {user}{host}"

    def invitation(self) -> str:
        """What the host is told once the server is ready."""
        host, port = self._acceptor.sockets[0].getsockname()[:2]
        return (
            f"racetui is listening on {host}, port {port}. To play:\n\n"
            f"    {self._ssh_command()}\n\n"
            f"To race your friends, give them all the same room:\n\n"
            f"    {self._ssh_command('race-friday@')}\n\n"
            f"The host key is {self._host_key.get_fingerprint()}."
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
