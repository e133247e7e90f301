"""The web site: the page, its files, and the WebSocket that the page opens to its own URL."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from aiohttp import hdrs, web

from racetui.server.log import log
from racetui.server.names import RefusedError, room_name
from racetui.server.start_message import Entrance
from racetui.server.state import ServerState
from racetui.server.terminal import Terminal
from racetui.server.visit import Visitor
from racetui.server.web import cookie
from racetui.server.web.page_socket import new_websocket
from racetui.server.web.site import Site
from racetui.server.web.visits import BrowserVisits

_STATIC = Path(__file__).with_name("static")

_HEADERS = {
    # The browser itself refuses any other host. xterm.js writes style elements.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}

_LOGGED_ORIGIN = 100


class Routes:
    """The handlers of requests. With a `save`, the site is that game's players' screen alone.

    `websockets` are the transports that carry a visit.
    """

    def __init__(self, state: ServerState, site: Site, save: Path | None) -> None:
        self.websockets: set[object] = set()
        self._site = site
        self._save = save
        self._visits = BrowserVisits(state)
        self._html = (_STATIC / "page.html").read_text(encoding="utf-8")

    def application(self) -> web.Application:
        trim_slash = web.normalize_path_middleware(append_slash=False, remove_slash=True)
        app = web.Application(middlewares=[trim_slash])
        app.router.add_get("/", self._page)
        if not self._save:
            app.router.add_get("/{verb:race|watch}/{room}", self._page)
        for path in _STATIC.rglob("*"):
            if path.is_file():
                url = f"/static/{path.relative_to(_STATIC).as_posix()}"
                app.router.add_get(url, partial(_file, path))
        return app

    async def _page(self, request: web.Request) -> web.StreamResponse:
        room = request.match_info.get("room")
        try:
            room = room and room_name(room)
        except RefusedError as error:
            raise web.HTTPNotFound(text=str(error)) from None
        if request.headers.get(hdrs.UPGRADE, "").strip().lower() == "websocket":
            return await self._websocket(request, room)
        page = web.Response(text=self._html, content_type="text/html", headers=_HEADERS)
        page.headers[hdrs.CACHE_CONTROL] = "no-store"  # No cache may hand a cookie to another.
        if not self._save:
            cookie.set_cookie(request, page, is_secure=self._site.url.startswith("https:"))
        return page

    async def _websocket(self, request: web.Request, room: str | None) -> web.StreamResponse:
        headers, transport = request.headers, request.transport
        forwarded_for = headers.getall(hdrs.X_FORWARDED_FOR, [])
        address = self._site.visitor_address(request.remote or "0.0.0.0", forwarded_for)
        origin = headers.get(hdrs.ORIGIN, "")
        if not self._site.is_own_page(origin, headers.get(hdrs.HOST, "")):
            log.info("%s refused: a page from %a", address, origin[:_LOGGED_ORIGIN])
            refusal = web.HTTPForbidden(text="Only this site's own page may connect.")
            refusal.force_close()
            raise refusal
        entrance = Entrance(
            invitation=f"{origin}/race/{{}}",
            room=room,
            is_watching=bool(self._save) or request.match_info.get("verb") == "watch",
            save=str(self._save or ""),
        )
        # A spectator has no files and no seat, so watching does not end their cookie's own visit.
        key = "" if entrance.is_watching else cookie.key_of(request)
        terminal = Terminal(colours=2**24, is_touch="touch" in request.query)
        visitor = Visitor(address, key, terminal, entrance)
        websocket = new_websocket()
        await websocket.prepare(request)
        assert transport is not None
        self.websockets.add(transport)
        try:
            await self._visits.serve(visitor, _size(request), websocket, transport.abort)
        finally:
            self.websockets.discard(transport)
        return websocket


async def _file(path: Path, request: web.Request) -> web.FileResponse:
    return web.FileResponse(path, headers=_HEADERS)


def _size(request: web.Request) -> tuple[int, int]:
    """The terminal's columns and rows, or zeros if the page does not say."""
    with suppress(KeyError, ValueError):
        return max(int(request.query["width"]), 0), max(int(request.query["height"]), 0)
    return 0, 0
