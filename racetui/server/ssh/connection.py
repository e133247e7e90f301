"""One SSH connection: it accepts any login, and refuses every request but the game."""

import asyncio
from hashlib import sha256

import asyncssh

from racetui.server.endings import Ending
from racetui.server.limits import GOODBYE_SECONDS, LOGGED_REFUSALS
from racetui.server.log import log
from racetui.server.ssh.session import SshSession
from racetui.server.ssh.transport_watcher import TransportWatcher
from racetui.server.state import ServerState

OPEN_USER = "guest"
"""The name for clients that will try no way of logging in, such as ssh in batch mode."""


class Connection(asyncssh.SSHServer):
    """The callbacks for one client. It is in `open_connections` for as long as it is connected.

    `key` is the digest of the public key that the client has proved to be its own, if any.
    """

    def __init__(
        self, state: ServerState, open_connections: set["Connection"], invitation: str
    ) -> None:
        self.invitation = invitation
        self._state = state
        self._open_connections = open_connections
        self.address = ""
        self.key = ""
        self.is_closed = asyncio.Event()
        self._session: SshSession | None = None
        self._is_counted = False
        self._is_in_the_log = False
        self._refused_requests = 0
        self._timer: asyncio.Handle | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self.address = conn.get_extra_info("peername", ("0.0.0.0",))[0]
        TransportWatcher(conn, self._heard, self._backed_up).install()
        self._open_connections.add(self)
        refusal = self._state.connections.take(self.address)
        self._is_counted = refusal is None
        delay = 0 if refusal else self._state.limits.login_seconds
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(delay, self.reject, refusal or Ending.SLOW)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        self._open_connections.remove(self)
        if self._is_counted:
            self._state.connections.release(self.address)
        if not self._is_in_the_log and not self._refused_requests:
            log.info("%s went away before starting a game", self.address)
        self._session = None
        self.is_closed.set()

    def login_done(self) -> None:
        """Marks the login as over, now that the client has asked for the game."""
        self._stop_timer()
        self._is_in_the_log = True

    def reject(self, why: Ending) -> None:
        self._is_in_the_log = True
        log.info("%s refused: %s", self.address, why.reason)
        self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, why.farewell)

    def close_soon(self) -> None:
        """Hangs up in a moment, unless the client does so first."""
        self._stop_timer()
        if not self.is_closed.is_set():
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(GOODBYE_SECONDS, self._connection.close)

    def shut_down(self) -> None:
        """Disconnects a client that has no visit. The server ends the visits itself."""
        if not self._is_in_the_log:
            self.reject(Ending.STOPPING)

    def check_limits(self) -> None:
        if self._session:
            self._session.check_environment()

    def _heard(self) -> None:
        if self._session:
            self._session.hear()

    def _backed_up(self, is_backed_up: bool) -> None:
        if self._session:
            self._session.back_up(is_backed_up)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    # Logging in

    def begin_auth(self, username: str) -> bool:
        return username != OPEN_USER

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Accepts any key. A client may name many, so one counts only once it has signed.

        asyncssh does not say which key that was, but it checks the signature with this object.
        """
        verify = key.verify

        def verify_and_remember(data: bytes, sig: bytes) -> bool:
            if is_proved := verify(data, sig):
                self.key = sha256(key.public_data).hexdigest()
            return is_proved

        key.verify = verify_and_remember  # type: ignore[method-assign]
        return True

    def kbdint_auth_supported(self) -> bool:
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        return True

    def password_auth_supported(self) -> bool:
        return True

    def validate_password(self, username: str, password: str) -> bool:
        return True

    # Requests

    def session_requested(self) -> SshSession | bool:
        if self._session:
            return self.refuse("a second session")
        self._session = SshSession(self._state, self)
        return self._session

    def connection_requested(
        self, dest_host: str, dest_port: int, orig_host: str, orig_port: int
    ) -> bool:
        return self.refuse("forwarding")

    def server_requested(self, listen_host: str, listen_port: int) -> bool:
        return self.refuse("forwarding")

    def unix_connection_requested(self, dest_path: str) -> bool:
        return self.refuse("forwarding")

    def unix_server_requested(self, listen_path: str) -> bool:
        return self.refuse("forwarding")

    def refuse(self, what: str) -> bool:
        """Says no to a request. One client cannot fill the log by asking again and again."""
        self._refused_requests += 1
        if self._refused_requests <= LOGGED_REFUSALS:
            log.info("%s refused: asked for %s", self.address, what)
        return False
