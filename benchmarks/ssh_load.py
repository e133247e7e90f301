"""`racetui serve` under load: `python benchmarks/ssh_load.py`. It needs Linux.

It starts a server on a free loopback port. The clients run in this process, on the same cores, so
their work is in the times. Every visitor has an 80×24 terminal with true colour, which costs most.
"""

import argparse
import asyncio
import os
import re
import statistics
import subprocess
import sys
import tempfile
import warnings
from contextlib import contextmanager, suppress
from random import Random
from time import monotonic, process_time
from typing import NamedTuple

import psutil
import pyte

warnings.filterwarnings("ignore", module="asyncssh")
import asyncssh  # noqa: E402

WIDTH, HEIGHT = 80, 24
PANEL_ROW = 15
"""From this row down is the question. Nothing but a key changes it while the question is open."""

SLOWEST = 2.0
"""A key that has had no effect after so many seconds is counted as taking that long."""

SKIPPED_SHARE = 0.25
ROOMS_APART = 1.0
"""Seconds between the starts of the rooms' first races."""

END_OF_FRAME = b"\x1b[0m\x1b["
"""A frame ends by resetting the style and parking the cursor."""

LISTENING = re.compile(r"is listening .*port (\d+)")
MOVE = re.compile(rb"\x1b\[(\d+);(\d+)H")


def connect(port, user="racer"):
    return asyncssh.connect(
        "127.0.0.1",
        port,
        username=user,
        password="",
        known_hosts=None,
        client_keys=None,
        agent_path=None,
        config=None,
    )


class Visitor(asyncssh.SSHClientSession):
    """A client that follows only the key bar and whether the panel changes, to stay cheap."""

    def __init__(self):
        self.output = bytearray()
        self.waits = []
        self.panel_frames = 0
        self.animated_frames, self.animated_seconds = 0, 0.0
        self._read_to = 0
        self._bar = pyte.Screen(WIDTH, 1)
        self._stream = pyte.ByteStream(self._bar)
        self.bar = ""
        self._news = asyncio.Event()

    @classmethod
    async def arrive(cls, port, user="racer", sees=b"wheel"):
        connection = await connect(port, user)
        channel, visitor = await connection.create_session(
            cls,
            term_type="xterm-256color",
            term_size=(WIDTH, HEIGHT),
            env={"COLORTERM": "truecolor"},
            encoding=None,
        )
        visitor.connection, visitor.channel = connection, channel
        await visitor.until(lambda: sees in visitor.output)
        return visitor

    def data_received(self, data, datatype):
        self.output += data
        end = self.output.rfind(END_OF_FRAME, self._read_to)
        if end >= 0:
            self._read_frames(bytes(self.output[self._read_to : end]))
            self._read_to = end + 1
        self._news.set()

    def _read_frames(self, frames):
        parts = MOVE.split(frames)[1:]
        self.panel_frames += any(int(row) >= PANEL_ROW for row in parts[::3])
        for row, column, drawn in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            if int(row) == HEIGHT:
                self._stream.feed(b"\x1b[1;%bH%b" % (column, drawn))
                self.bar = self._bar.display[0]

    async def until(self, condition, seconds=120):
        async with asyncio.timeout(seconds):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def open(self, key, words):
        start = len(self.output)
        self.channel.write(key)
        await self.until(lambda: self.output.find(words, start) >= 0)

    async def timed(self, key, has_painted=None):
        """Presses a key, and notes how long its own effect takes to arrive."""
        began, frames = monotonic(), self.panel_frames
        self.channel.write(key)
        with suppress(TimeoutError):
            await self.until(has_painted or (lambda: self.panel_frames > frames), SLOWEST)
        self.waits.append(min(monotonic() - began, SLOWEST))

    async def race(self, random, delay):
        """Looks over each hand with two arrow keys and answers, and skips some of the animation."""
        await asyncio.sleep(delay)
        while True:
            await self.until(
                lambda: " card " in self.bar or " nickname " in self.bar or " skip " in self.bar
            )
            if " skip " in self.bar:
                await self._watch(random)
            elif " nickname " in self.bar:
                await asyncio.sleep(random.uniform(1, 10))
                self.channel.write(b"\r")
                await self.until(lambda: " nickname " not in self.bar)
            else:
                for key in (b"\x1b[C", b"\x1b[D", b"\r"):
                    await asyncio.sleep(random.uniform(1, 2))
                    await self.timed(key)
                await asyncio.sleep(0.3)

    async def _watch(self, random):
        began, start = monotonic(), len(self.output)
        if random.random() < SKIPPED_SHARE:
            await asyncio.sleep(random.uniform(0.5, 2))
            if " skip " in self.bar:
                await self.timed(b" ", lambda: " skip " not in self.bar)
        await self.until(lambda: " skip " not in self.bar)
        self.animated_frames += self.output.count(END_OF_FRAME, start)
        self.animated_seconds += monotonic() - began


class Host(NamedTuple):
    process: psutil.Process
    port: int
    web_port: int


@contextmanager
def server(visitors, python=sys.executable):
    with tempfile.TemporaryDirectory() as home:
        flags = ["--port", "0", "--web-port", "0", "--max-visitors", str(visitors + 5)]
        process = subprocess.Popen(
            [python, "-m", "racetui", "serve", *flags],
            cwd=home,  # Or else another checkout's Python would import this one's racetui.
            env={**os.environ, "RACETUI_HOME": home},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        try:
            ports = (int(port) for line in process.stdout for port in LISTENING.findall(line))
            yield Host(psutil.Process(process.pid), next(ports), next(ports))
        finally:
            process.terminate()
            process.communicate()


def forked(host):
    [spawner] = host.children()
    return sorted(spawner.children(), key=lambda each: (each.create_time(), each.pid))


def rooms_process(host):
    return forked(host)[0]


def workers(host):
    return forked(host)[1:]


def cpu(processes):
    return sum(sum(each.cpu_times()[:2]) for each in processes)


def pss(processes):
    return sum(each.memory_full_info().pss for each in processes) / 1e6


def p95(values):
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def report(what, value, unit):
    print(f"{what:<52}{value:8.1f} {unit}".rstrip(), flush=True)


async def leave(host, visitors):
    for visitor in visitors:
        visitor.connection.close()
    while workers(host):
        await asyncio.sleep(0.02)


async def first_frames(host, port):
    seconds, used = [], []
    for _ in range(20):
        began = monotonic()
        visitor = await Visitor.arrive(port)
        seconds.append(monotonic() - began)
        used.append(cpu(workers(host)))
        await leave(host, [visitor])
    report("Connecting to first frame, median of 20", statistics.median(seconds) * 1000, "ms")
    report("  slowest", max(seconds) * 1000, "ms")
    report("  CPU time of the worker", statistics.mean(used) * 1000, "ms")


async def one_watcher(host, port, seconds=15):
    visitor = await Visitor.arrive(port)
    await visitor.open(b"m", b"Quick")
    await visitor.open(b"w", b"pause")
    start, began, used = len(visitor.output), monotonic(), cpu(workers(host))
    await asyncio.sleep(seconds)
    elapsed, drawn = monotonic() - began, visitor.output[start:]
    frames = drawn.count(END_OF_FRAME)
    report("One animated race", len(drawn) / elapsed / 1000, "kB/s")
    report("  frames", frames / elapsed, "/s")
    report("  CPU time for each frame", (cpu(workers(host)) - used) / frames * 1000, "ms")
    await leave(host, [visitor])


async def full_rooms(host, port, count, rooms, seconds):
    empty = pss([host, *host.children(recursive=True)])
    visitors = [
        await Visitor.arrive(port, f"race-{number % rooms}", b"ready") for number in range(count)
    ]
    everyone = [host, *host.children(recursive=True)]
    began, used, own = monotonic(), cpu(everyone), process_time()
    sent = sum(len(each.output) for each in visitors)
    frames = sum(each.output.count(END_OF_FRAME) for each in visitors)
    rooms_used = cpu([rooms_process(host)])
    racing = [
        asyncio.create_task(each.race(Random(n), n % rooms * ROOMS_APART))
        for n, each in enumerate(visitors)
    ]
    stopped, _ = await asyncio.wait(racing, timeout=seconds)
    for task in racing:
        task.cancel()
    elapsed, used, own = monotonic() - began, cpu(everyone) - used, process_time() - own
    rooms_used = cpu([rooms_process(host)]) - rooms_used
    sent = sum(len(each.output) for each in visitors) - sent
    frames = sum(each.output.count(END_OF_FRAME) for each in visitors) - frames
    each_pss, added = [pss([each]) for each in workers(host)], pss(everyone) - empty
    await leave(host, visitors)
    waits = [wait * 1000 for each in visitors for wait in each.waits]
    report(f"Key to paint, {count} in {rooms} rooms, p95 of {len(waits)} keys", p95(waits), "ms")
    report("  median", statistics.median(waits), "ms")
    report("  keys with no effect in 2 s", waits.count(SLOWEST * 1000), "")
    report("  visitors who got stuck", len(stopped), "")
    report("  frames for each visitor", frames / count / elapsed, "/s")
    animated = sum(each.animated_frames for each in visitors)
    report("    while cars move", animated / sum(each.animated_seconds for each in visitors), "/s")
    report("  sent to each visitor", sent / count / elapsed / 1000, "kB/s")
    report("  CPU time of all the server's processes", used / elapsed * 100, "%")
    report("    of which the rooms process", rooms_used / elapsed * 100, "%")
    report("  CPU time of these clients", own / elapsed * 100, "%")
    report("PSS that each visitor adds to the server", added / count, "MB")
    report("  the largest worker", max(each_pss), "MB")
    report("  the server with nobody on it", empty, "MB")


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=100)
    parser.add_argument("--rooms", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=120, help="how long the rooms race")
    parser.add_argument("--rooms-only", action="store_true", help="skip the solo measurements")
    options = parser.parse_args()
    with server(options.visitors) as (host, port, _):
        if not options.rooms_only:
            await first_frames(host, port)
            await one_watcher(host, port)
        await full_rooms(host, port, options.visitors, options.rooms, options.seconds)


if __name__ == "__main__":
    asyncio.run(main())
