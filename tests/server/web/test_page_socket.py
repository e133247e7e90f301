"""The rate of a page's messages, and a page that stops reading."""

import asyncio
from unittest.mock import Mock

from racetui.server.limits import MESSAGES_PER_SECOND, UNSENT_OUTPUT
from racetui.server.web.page_socket import MessageRate, PageSocket
from tests.server.support import until


def test_a_steady_rate_of_messages_is_allowed_and_twice_that_is_not():
    def lasts_a_minute(per_second):
        rate = MessageRate(0)
        return all(rate.allows(count / per_second) for count in range(60 * per_second))

    assert lasts_a_minute(MESSAGES_PER_SECOND)
    assert not lasts_a_minute(2 * MESSAGES_PER_SECOND)


class StalledWebSocket:
    """It sends nothing, and takes no second message until `is_reading` is set."""

    def __init__(self):
        self.received = b""
        self.is_reading = asyncio.Event()

    def __aiter__(self):
        return self

    async def __anext__(self):
        await asyncio.Future()

    async def send_bytes(self, data):
        self.received += data
        await self.is_reading.wait()


async def test_a_page_that_stops_reading_pauses_its_worker_and_misses_nothing():
    websocket, visit = StalledWebSocket(), Mock()
    page = PageSocket(websocket, visit, abort=Mock())
    running = asyncio.create_task(page.run())
    page.show(b"a")
    await until(lambda: websocket.received)
    page.show(b"b" * UNSENT_OUTPUT)
    assert not visit.pause.called
    page.show(b"c")
    assert visit.method_calls[-1][0] == "pause"

    websocket.is_reading.set()
    await until(lambda: websocket.received == b"a" + b"b" * UNSENT_OUTPUT + b"c")
    assert visit.method_calls[-1][0] == "resume"
    running.cancel()
