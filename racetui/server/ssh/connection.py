"""One client's connection: anyone may come in, and the game is all that they may ask for."""

import asyncio
from hashlib import sha256

import asyncssh

from racetui.server.limits import Ending
from racetui.server.ssh.session import SshSession
from racetui.server.state import ServerState, log

OPEN_USER = "guest"
"""The name for clients that will try no way of logging in, such as ssh in batch mode."""

PARTING_SECONDS = 2.0
"""How long a client has to read its goodbye and hang up."""

LOGGED_REQUESTS = 5


class Connection(asyncssh.SSHServer):
    """`key` is the digest of the public key that the client has proved to be its own, if any."""

    def __init__(self, venue: ServerState) -> None:
        self.venue = venue
        self.address = ""
        self.key = ""
        self.is_closed = asyncio.Event()
        self._visit: SshSession | None = None
        self._has_place = False
        self._is_logged = False
        self._refused_requests = 0
        self._timer: asyncio.Handle | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self.address = conn.get_extra_info("peername", ("0.0.0.0",))[0]
        self.venue.doors.append(self)
        refusal = self.venue.connections.take(self.address)
        self._has_place = refusal is None
        delay = 0 if refusal else self.venue.limits.login
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(delay, self.reject, refusal or Ending.SLOW)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        self.venue.doors.remove(self)
        if self._has_place:
            self.venue.connections.give_up(self.address)
        if not self._is_logged and not self._refused_requests:
            log.info("%s went away before starting a game", self.address)
        self._visit = None
        self.is_closed.set()

    def login_done(self) -> None:
        """The game has been asked for, so logging in is over."""
        self._stop_timer()
        self._is_logged = True

    def reject(self, why: Ending) -> None:
        self._is_logged = True
        log.info("%s refused: %s", self.address, why.reason)
        self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, why.farewell)

    def show_out(self) -> None:
        """Hangs up in a moment, unless the client does so first."""
        self._stop_timer()
        if not self.is_closed.is_set():
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(PARTING_SECONDS, self._connection.close)

    def shut_down(self) -> None:
        if self._visit and self._is_logged:
            self._visit.end(Ending.STOPPING)
        else:
            self.reject(Ending.STOPPING)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    # Logging in. A client may name a key without proving it, so any other way in forgets the key.

    def begin_auth(self, username: str) -> bool:
        self.key = ""
        return username != OPEN_USER

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        self.key = sha256(key.public_data).hexdigest()
        return True

    def kbdint_auth_supported(self) -> bool:
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        self.key = ""
        return True

    def password_auth_supported(self) -> bool:
        return True

    def validate_password(self, username: str, password: str) -> bool:
        self.key = ""
        return True

    # Requests

    def session_requested(self) -> SshSession | bool:
        if self._visit:
            return self.refuse("a second session")
        self._visit = SshSession(self)
        return self._visit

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
        if self._refused_requests <= LOGGED_REQUESTS:
            log.info("%s refused: asked for %s", self.address, what)
        return False
