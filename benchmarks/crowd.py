"""What a second of animation costs a server: `python benchmarks/crowd.py [CHECKOUT...]`.

It starts this checkout's server, and that of each other checkout, which must have its own `.venv`.
All get the same visitor at the same time, with true colour: one who watches races or one who plays
them, by SSH or by browser. The visitor presses Enter whenever the screen is still, and the time
that it stood still does not count. Races are dealt at random, so short runs differ.

Bytes are those that TCP delivered, and CPU time is that of all the server's processes. It needs
Linux.
"""

import argparse
import asyncio
import socket
import struct
import sys
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from pathlib import Path
from time import monotonic

import aiohttp
from ssh_load import END_OF_FRAME, connect, cpu, server

STILL = 0.8
"""The seconds without a byte after which a question is taken to be waiting."""
OPENINGS = {"watching": "mw", "playing": "m\r\r"}
_TCP_BYTES_RECEIVED = struct.Struct("128xQ")


@asynccontextmanager
async def by_ssh(host, size):
    """A visit's socket, a function that types, and one that waits for output."""
    async with connect(host.port) as connection:
        process = await connection.create_process(
            term_type="xterm-256color",
            term_size=size,
            env={"COLORTERM": "truecolor"},
            encoding=None,
        )

        async def press(keys):
            process.stdin.write(keys.encode())

        yield connection.get_extra_info("socket"), press, lambda: process.stdout.read(65536)


@asynccontextmanager
async def by_browser(host, size):
    """The same, for a client that offers compression as every browser does."""
    url, query = f"http://127.0.0.1:{host.web_port}", {"width": size[0], "height": size[1]}
    async with AsyncExitStack() as stack:
        http = await stack.enter_async_context(aiohttp.ClientSession())
        page = await stack.enter_async_context(
            http.ws_connect(url, params=query, origin=url, compress=15)
        )

        async def press(keys):
            await page.send_json(["stdin", keys])

        yield page.get_extra_info("socket"), press, page.receive_bytes


def received(connection):
    facts = connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, _TCP_BYTES_RECEIVED.size)
    return _TCP_BYTES_RECEIVED.unpack(facts)[0]


async def watch(press, read, seconds):
    """The frames in so many seconds of animation."""
    frames, silences = 0, 0
    while seconds > 0:
        start = monotonic()
        try:
            output = await asyncio.wait_for(read(), STILL)
        except TimeoutError:
            if (silences := silences + 1) > 10:
                sys.exit("The race has stopped.")
            await press("\r")
        else:
            frames, silences = frames + output.count(END_OF_FRAME), 0
            seconds -= monotonic() - start
    return frames


async def measure(host, visit, opening, size, seconds):
    """The bytes, the CPU time and the frames in each second of animation."""
    async with visit(host, size) as (connection, press, read):
        await watch(press, read, 0.5)
        await press(opening)
        await watch(press, read, 1.5)
        processes = [host.process, *host.process.children(recursive=True)]
        sent, used = received(connection), cpu(processes)
        frames = await watch(press, read, seconds)
        sent, used = received(connection) - sent, cpu(processes) - used
    return sent / seconds, used / seconds, frames / seconds


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkouts", nargs="*", type=Path)
    parser.add_argument("--seconds", type=float, default=60, help="of animation, in each case")
    parser.add_argument("--size", type=int, nargs=2, default=(80, 24), metavar=("COLUMNS", "ROWS"))
    options = parser.parse_args()
    pythons = {"this": sys.executable} | {
        each.resolve().name: each.resolve() / ".venv/bin/python" for each in options.checkouts
    }
    print(f"{'':<32}{'kB/s':>8}{'CPU':>8}{'frames/s':>10}   this one's share of its bytes and CPU")
    with ExitStack() as stack:
        hosts = [stack.enter_context(server(1, python)) for python in pythons.values()]
        for way, visit in (("SSH", by_ssh), ("browser", by_browser)):
            for seat, opening in OPENINGS.items():
                case = (visit, opening, tuple(options.size), options.seconds)
                results = await asyncio.gather(*(measure(host, *case) for host in hosts))
                for name, (sent, used, frames) in zip(pythons, results, strict=True):
                    row = f"{f'{seat} by {way}':<21}{name:<11}{sent / 1000:8.1f}{used:8.1%}"
                    shares = f"{results[0][0] / sent:8.0%}{results[0][1] / used:8.0%}"
                    print(f"{row}{frames:10.1f}{shares if name != 'this' else ''}", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
