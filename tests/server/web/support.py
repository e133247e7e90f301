"""Web servers that the tests start on a free loopback port, and a client that is no browser."""

import asyncio
import re
import subprocess
import time
from contextlib import asynccontextmanager, contextmanager, suppress

import aiohttp

from tests.server.support import ATTRACT, PATIENCE, Display, until
from tests.support import RACETUI


def url_in(log):
    """The address that a server says it is listening on for browsers, or None."""
    found = re.search(r"browsers on (\S+), port (\d+)", log)
    return found and f"http://{found[1]}:{found[2]}"


@contextmanager
def watching(save, folder):
    """Runs `racetui watch --web`, and yields its address."""
    log = folder / "watch.log"
    with log.open("w") as file:
        command = [RACETUI, "watch", *filter(None, [save]), "--web", "--web-port", "0"]
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=file, stderr=file)
    try:
        deadline = time.monotonic() + PATIENCE
        while not (url := url_in(log.read_text())):
            assert process.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.02)
        yield url
    finally:
        process.terminate()
        process.wait(PATIENCE)


class Page(Display):
    """What a page's WebSocket has been sent."""

    def __init__(self, socket, size):
        super().__init__(size)
        self.socket = socket
        self.goodbye = None
        self.reading = asyncio.create_task(self._read())

    async def _read(self):
        async for message in self.socket:
            if message.type is aiohttp.WSMsgType.BINARY:
                self.output += message.data
            elif message.type is aiohttp.WSMsgType.TEXT:
                self.goodbye = " ".join(message.json()[1])

    async def press(self, keys, *then_sees):
        await self.socket.send_json(["stdin", keys])
        await self.sees(*then_sees)

    async def leaves(self):
        await until(self.reading.done, lambda: self.text)
        return self.goodbye


class Client:
    """One browser's worth of cookies."""

    def __init__(self, url):
        self.url = url
        self.http = aiohttp.ClientSession(url, cookie_jar=aiohttp.CookieJar(unsafe=True))

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.http.close()

    async def get(self, path="/", **options):
        async with self.http.get(path, **options) as response:
            await response.read()
            return response

    @asynccontextmanager
    async def page(self, path="/", sees=ATTRACT, size=(80, 24), load=True, **headers):
        if load:
            await self.get(path)
        query = {"width": size[0], "height": size[1]}
        headers = {"Origin": self.url} | headers
        socket = await self.http.ws_connect(path, params=query, headers=headers)
        page = Page(socket, size)
        try:
            await page.sees(sees)
            yield page
        finally:
            with suppress(ConnectionError):
                await socket.close()
            await page.reading
