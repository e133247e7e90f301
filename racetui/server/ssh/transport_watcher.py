"""Two things about a client's TCP connection that asyncssh does not report."""

import asyncio
from collections.abc import Callable

import asyncssh

from racetui.server.limits import UNSENT_OUTPUT


class TransportWatcher(asyncio.Protocol):
    """Stands between a transport and its SSH connection, and passes everything on.

    It calls `heard` for any bytes from the client, replies to keepalives included. It calls
    `backed_up` when unsent bytes pass `UNSENT_OUTPUT`, and when they have drained. asyncssh itself
    heeds only the channel's window, whose size the client chooses.
    """

    def __init__(
        self,
        connection: asyncssh.SSHServerConnection,
        heard: Callable[[], None],
        backed_up: Callable[[bool], None],
    ) -> None:
        self._connection, self._heard, self._backed_up = connection, heard, backed_up

    def install(self) -> None:
        transport = self._connection._transport  # There is no public way to it.
        assert transport is not None
        transport.set_write_buffer_limits(UNSENT_OUTPUT)
        transport.set_protocol(self)

    def data_received(self, data: bytes) -> None:
        self._heard()
        self._connection.data_received(data)

    def eof_received(self) -> None:
        self._connection.eof_received()

    def connection_lost(self, exc: Exception | None) -> None:
        self._connection.connection_lost(exc)

    def pause_writing(self) -> None:
        self._backed_up(True)
        self._connection.pause_writing()

    def resume_writing(self) -> None:
        self._backed_up(False)
        self._connection.resume_writing()
