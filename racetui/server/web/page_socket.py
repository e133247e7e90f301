"""One page's WebSocket.

The page sends JSON: `["stdin", text]` and `["resize", {"width": columns, "height": rows}]`. Any
other message is ignored. It is sent the terminal's output as binary messages, and at the end
`["goodbye", lines, comes_back]`. If `comes_back` is true the server is stopping, and the page
should connect again once it can.
"""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from aiohttp import WSCloseCode, WSMsgType, web

from racetui.server.endings import Ending
from racetui.server.limits import (
    BURST_SECONDS,
    GOODBYE_SECONDS,
    KEEPALIVE_SECONDS,
    LARGEST_MESSAGE,
    MESSAGES_PER_SECOND,
    UNSENT_OUTPUT,
)
from racetui.server.visit import Visit


def new_websocket() -> web.WebSocketResponse:
    return web.WebSocketResponse(
        max_msg_size=LARGEST_MESSAGE,
        heartbeat=KEEPALIVE_SECONDS,
        autoping=False,  # So that pings count towards the rate of messages.
    )


class MessageRate:
    """A token bucket that allows `MESSAGES_PER_SECOND`."""

    def __init__(self, now: float) -> None:
        self._last = now
        self._allowance = float(MESSAGES_PER_SECOND * BURST_SECONDS)

    def allows(self, now: float) -> bool:
        earned, self._last = (now - self._last) * MESSAGES_PER_SECOND, now
        self._allowance = min(self._allowance + earned, MESSAGES_PER_SECOND * BURST_SECONDS) - 1
        return self._allowance >= 0


class PageSocket:
    """Carries a visit's input and output for as long as one page is open.

    `abort` closes the connection at once, whatever is still to be sent.
    """

    def __init__(
        self, websocket: web.WebSocketResponse, visit: Visit, abort: Callable[[], None]
    ) -> None:
        self._websocket = websocket
        self._visit = visit
        self._abort = abort
        self._unsent = bytearray()
        self._goodbye: list[str] | None = None
        self._comes_back = False
        self._has_news = asyncio.Event()

    @property
    def was_closed_by_the_page(self) -> bool:
        """Whether the page was closed or reloaded, as opposed to losing its connection."""
        return self._websocket.close_code in (WSCloseCode.OK, WSCloseCode.GOING_AWAY)

    def show(self, output: bytes) -> None:
        self._unsent += output
        self._has_news.set()
        if len(self._unsent) > UNSENT_OUTPUT:
            self._visit.pause()

    def say_goodbye(self, lines: list[str], comes_back: bool = False) -> None:
        """Sends these lines and closes the socket. Any further input from the page is ignored."""
        self._goodbye, self._comes_back = lines, comes_back
        self._has_news.set()
        asyncio.get_running_loop().call_later(GOODBYE_SECONDS, self._abort)

    async def run(self) -> None:
        """Passes the page's messages to the visit until the socket closes."""
        reading = asyncio.create_task(self._read())
        writing = asyncio.create_task(self._write(reading))
        try:
            await asyncio.wait([reading])
            with suppress(ConnectionError):
                await (reading if self._goodbye is None else writing)
        finally:
            reading.cancel()
            writing.cancel()

    async def _read(self) -> None:
        rate = MessageRate(monotonic())
        self._visit.hear()
        async for message in self._websocket:
            self._visit.hear()
            if self._goodbye is not None:
                return
            if not rate.allows(monotonic()):
                self._visit.end(Ending.FLOOD)
                self.say_goodbye([Ending.FLOOD.farewell])
            elif message.type is WSMsgType.PING:
                await self._websocket.pong(message.data)
            elif message.type is WSMsgType.TEXT:
                self._obey(message.data)

    def _obey(self, text: str) -> None:
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            return
        match message:
            case ["stdin", str(keys)]:
                self._visit.type(keys.encode(errors="ignore"))
            case ["resize", {"width": int(width), "height": int(height)}]:
                self._visit.resize(max(width, 0), max(height, 0))

    async def _write(self, reading: asyncio.Task[None]) -> None:
        with suppress(ConnectionError):
            while self._goodbye is None:
                if self._unsent:
                    output, self._unsent = self._unsent, bytearray()
                    self._visit.resume()
                    await self._websocket.send_bytes(bytes(output))
                else:
                    self._has_news.clear()
                    await self._has_news.wait()
            # While a reader waits, aiohttp closes without waiting for the page's reply. A page
            # that was still sending would have its connection reset, and lose the goodbye.
            reading.cancel()
            await asyncio.wait([reading])
            await self._websocket.send_json(["goodbye", self._goodbye, self._comes_back])
            await self._websocket.close()
