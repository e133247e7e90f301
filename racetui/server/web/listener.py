"""The web front end's listening socket, and the connections that it has accepted."""

import asyncio
import logging
from dataclasses import replace
from pathlib import Path
from time import monotonic

from aiohttp import web
from aiohttp.http import HttpProcessingError

from racetui.server.front_end import explain_listening_errors, host_name, listening_on
from racetui.server.limits import (
    GOODBYE_SECONDS,
    IDLE_HTTP_SECONDS,
    SPARE_CONNECTIONS,
    SPARE_CONNECTIONS_PER_ADDRESS,
)
from racetui.server.log import log
from racetui.server.quota import ConnectionQuota
from racetui.server.state import ServerState
from racetui.server.web.routes import Routes
from racetui.server.web.site import Site, is_loopback


class WebListener:
    """A `FrontEnd` for browsers. With a `save`, it shows only that game's players' screen."""

    def __init__(self, state: ServerState, site: Site, save: Path | None = None) -> None:
        self._site = site
        self._save = save
        self._routes = Routes(state, site, save)
        self._login_seconds = state.limits.login_seconds
        self._connections: set[CountedConnection] = set()
        # All of a proxy's connections come from this machine, which has no limit by default.
        limits = replace(state.limits, per_address=None) if site.url else state.limits
        self._quota = ConnectionQuota(limits, SPARE_CONNECTIONS, SPARE_CONNECTIONS_PER_ADDRESS)

    async def listen(self) -> None:
        logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
        logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)
        self._runner = web.AppRunner(
            self._routes.application(),
            access_log=None,
            keepalive_timeout=IDLE_HTTP_SECONDS,
            # Well after a silent page is cut off. aiohttp logs an error if the two coincide.
            shutdown_timeout=2 * GOODBYE_SECONDS,
            auto_decompress=False,
        )
        await self._runner.setup()
        http = self._runner.server
        assert http is not None
        host, port = self._site.host, self._site.port
        with explain_listening_errors(host, port, "--web-"):
            self._server = await asyncio.get_running_loop().create_server(
                lambda: CountedConnection(http(), self._quota, self._connections),
                **listening_on(host, port),
            )

    def invitation(self) -> str:
        host, port = self._server.sockets[0].getsockname()[:2]
        name = host_name(host)
        name = f"[{name}]" if ":" in name else name
        url = self._site.url or f"http://{name}:{port}"
        where = f"racetui is listening for browsers on {host}, port {port}."
        if not self._save:
            return f"{where} To play, or to share a room:\n\n    {url}\n    {url}/race/friday"
        invitation = f"{where} The players' screen is at:\n\n    {url}"
        if is_loopback(host) and not self._site.url:
            invitation += "\n\nFor a tablet or a television to reach it, add --web-host 0.0.0.0."
        return invitation

    def check_limits(self) -> None:
        """Closes the connections that have been open too long without starting a visit."""
        opened_before = monotonic() - self._login_seconds
        for connection in self._without_visits():
            if connection.opened_at < opened_before:
                connection.transport.abort()

    def stop_accepting(self) -> None:
        self._server.close()
        for connection in self._without_visits():
            connection.transport.abort()

    async def wait_closed(self) -> None:
        await self._runner.cleanup()

    def _without_visits(self) -> list["CountedConnection"]:
        return [each for each in self._connections if each.transport not in self._routes.websockets]


class CountedConnection(asyncio.Protocol):
    """A TCP connection that is passed on to aiohttp if it is within the quota.

    aiohttp has no limit of its own on connections. This one is in `open_connections` while counted.
    """

    def __init__(
        self,
        http: web.RequestHandler,
        quota: ConnectionQuota,
        open_connections: set["CountedConnection"],
    ) -> None:
        self.opened_at = monotonic()
        self._http = http
        self._quota = quota
        self._open_connections = open_connections

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self.transport = transport
        self._address = (transport.get_extra_info("peername") or ("0.0.0.0",))[0]
        if refusal := self._quota.take(self._address):
            log.info("%s refused: %s", self._address, refusal.reason)
            transport.abort()
        else:
            self._open_connections.add(self)
            self._http.connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        if self in self._open_connections:
            self._open_connections.remove(self)
            self._quota.release(self._address)
            self._http.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._http.data_received(data)

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Keeps out of the log the traceback that aiohttp has for each malformed or dropped request."""
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | ConnectionError)
