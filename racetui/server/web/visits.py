"""The visits that came by browser. A visit outlasts its page, so that a reload returns to it."""

import asyncio
from collections.abc import Callable

from aiohttp import web

from racetui.server.endings import Ending
from racetui.server.limits import RECONNECT_SECONDS, RELOAD_SECONDS
from racetui.server.state import ServerState
from racetui.server.visit import Visit, Visitor
from racetui.server.web.page_socket import PageSocket

TAKEN_OVER = "The game has moved to another tab. To be a second player here, open a private window."

_MODES = "".join(
    f"\x1b[?{code}"
    for code in (
        *("1049h", "25l", "7l"),  # The alternate screen, with no cursor and no line wrap.
        *("1000h", "1003h", "1015h", "1006h"),  # The mouse.
        *("1004h", "2004h"),  # Reports of focus and of pastes.
    )
).encode()
"""What the game does to a terminal as it starts, which a reloaded page has missed."""


class BrowserVisits:
    """Gives each new page the visit that its cookie has in progress at that URL, or a new one."""

    def __init__(self, state: ServerState) -> None:
        self._state = state
        self._by_key: dict[str, BrowserClient] = {}

    async def serve(
        self,
        visitor: Visitor,
        size: tuple[int, int],
        websocket: web.WebSocketResponse,
        abort: Callable[[], None],
    ) -> None:
        """Joins a page's socket to its visit, and returns once the socket has closed."""
        client = self._by_key.get(visitor.key)
        if client and _is_the_same_page(client.visit.visitor, visitor):
            page = PageSocket(websocket, client.visit, abort)
            page.show(_MODES)
            client.visit.tell_of_new_page()
        else:
            client = BrowserClient(visitor, self._state, self._forget)
            page = PageSocket(websocket, client.visit, abort)
            if visitor.key:
                self._by_key[visitor.key] = client
            self._state.admit(client.visit)
        client.visit.resize(*size)
        await client.use(page)

    def _forget(self, client: "BrowserClient") -> None:
        key = client.visit.visitor.key
        if self._by_key.get(key) is client:
            del self._by_key[key]


def _is_the_same_page(before: Visitor, now: Visitor) -> bool:
    return (before.entrance, before.terminal) == (now.entrance, now.terminal)


class BrowserClient:
    """A visit's `Client`. It sends output to the latest page, and drops it while there is none.

    `forget` is called once no page may return to the visit.
    """

    def __init__(
        self, visitor: Visitor, state: ServerState, forget: Callable[["BrowserClient"], None]
    ) -> None:
        self.visit = Visit(visitor, self, state.limits)
        self._forget = forget
        self._page: PageSocket | None = None
        self._timer: asyncio.TimerHandle | None = None

    async def use(self, page: PageSocket) -> None:
        """Moves the visit to a page until that closes, and then waits a while for another."""
        self._release_page([TAKEN_OVER])
        self._page = page
        try:
            await page.run()
        finally:
            if self._page is page:
                self._page = None
                self.visit.resume()
                seconds = RELOAD_SECONDS if page.was_closed_by_the_page else RECONNECT_SECONDS
                loop = asyncio.get_running_loop()
                self._timer = loop.call_later(
                    seconds if self.visit.visitor.key else 0, self._hang_up
                )

    def show(self, output: bytes) -> None:
        if self._page:
            self._page.show(output)

    def say_goodbye(self, ending: Ending, lines: list[str]) -> None:
        self._forget(self)
        lines = [TAKEN_OVER] if ending is Ending.REPLACED else lines
        self._release_page(lines, comes_back=ending is Ending.STOPPING)

    def _release_page(self, goodbye: list[str], comes_back: bool = False) -> None:
        if self._timer:
            self._timer.cancel()
        if self._page:
            self._page.say_goodbye(goodbye, comes_back)
        self._page = self._timer = None

    def _hang_up(self) -> None:
        self._forget(self)
        self.visit.end(Ending.HUNG_UP)
