"""How `racetui serve` bears a crowd: `python benchmarks/ssh_load.py`. It needs Linux.

It starts a server on a free loopback port. The clients run in this process, on the same cores, so
their work is in the times. Every visitor has an 80×24 terminal with true colour, the dearest kind.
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
from bisect import bisect_right
from contextlib import contextmanager
from itertools import pairwise
from time import monotonic

import psutil
import pyte

warnings.filterwarnings("ignore", module="asyncssh")
import asyncssh  # noqa: E402

from racetui.ui.screens.play.screen import TIME_TO_NOTICE  # noqa: E402

WIDTH, HEIGHT = 80, 24
KEY_SECONDS = 2.0

END_OF_FRAME = b"\x1b[0m\x1b[1;1H"
MOVE = re.compile(rb"\x1b\[(\d+);(\d+)H")


class Visitor(asyncssh.SSHClientSession):
    """Notes what arrives and when. It is made sense of afterwards, so as not to slow the run."""

    def __init__(self):
        self.times, self.ends, self.keys = [], [], []
        self.output = bytearray()
        self._news = asyncio.Event()

    @classmethod
    async def arrive(cls, port):
        connection = await asyncssh.connect(
            "127.0.0.1",
            port,
            username="racer",
            password="",
            known_hosts=None,
            client_keys=None,
            agent_path=None,
            config=None,
        )
        channel, visitor = await connection.create_session(
            cls,
            term_type="xterm-256color",
            term_size=(WIDTH, HEIGHT),
            env={"COLORTERM": "truecolor"},
            encoding=None,
        )
        visitor.connection, visitor.channel = connection, channel
        await visitor.sees(b"wheel")
        return visitor

    def data_received(self, data, datatype):
        self.output += data
        self.times.append(monotonic())
        self.ends.append(len(self.output))
        self._news.set()

    async def sees(self, words, start=0):
        async with asyncio.timeout(60):
            while self.output.find(words, start) < 0:
                self._news.clear()
                await self._news.wait()

    async def open(self, key, words):
        start = len(self.output)
        self.channel.write(key)
        await self.sees(words, start)

    async def race(self, start, end):
        """Enter answers a question, or skips the animation that leads to the next."""
        while start < end:
            await asyncio.sleep(start - monotonic())
            self.keys.append(monotonic())
            self.channel.write(b"\r")
            start += KEY_SECONDS
        await asyncio.sleep(KEY_SECONDS)

    def key_bars(self):
        """Each time that the last row changed, and whether the game then waited for a key."""
        row, bars = pyte.Screen(WIDTH, 1), []
        stream = pyte.ByteStream(row)
        moves = list(MOVE.finditer(self.output))
        for move, following in pairwise(moves):
            if int(move[1]) == HEIGHT:
                stream.feed(b"\x1b[1;%bH" % move[2] + self.output[move.end() : following.start()])
                when = self.times[bisect_right(self.ends, following.start() - 1)]
                bars.append((when, "skip" not in row.display[0]))
        return bars

    def waits(self):
        """The seconds from each key to its own effect, and how many keys the game ignores.

        A frame of animation that was coming anyway is no effect: a skip has been painted only when
        the next question is on screen. A key that meets a new question is ignored by design.
        """
        bars, waits, ignored = self.key_bars(), [], 0
        for key in self.keys:
            since, is_waiting = max(bar for bar in bars if bar[0] <= key)
            if is_waiting:
                painted = self.times[bisect_right(self.times, key) :][:1]
            else:
                painted = [when for when, waiting in bars if when > key and waiting][:1]
            wait = min(painted[0] - key if painted else KEY_SECONDS, KEY_SECONDS)
            if is_waiting and key - since < 2 * TIME_TO_NOTICE and wait == KEY_SECONDS:
                ignored += 1
            else:
                waits.append(wait)
        return waits, ignored


@contextmanager
def server(visitors):
    with tempfile.TemporaryDirectory() as home:
        command = ["-m", "racetui", "serve", "--port", "0", "--max-visitors", str(visitors + 5)]
        process = subprocess.Popen(
            [sys.executable, *command],
            env={**os.environ, "RACETUI_HOME": home},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        try:
            yield (
                psutil.Process(process.pid),
                int(re.findall(r"\d+", process.stdout.readline())[-1]),
            )
        finally:
            process.terminate()
            process.communicate()


def games(host):
    return host.children()[0].children()


def cpu(processes):
    return sum(sum(each.cpu_times()[:2]) for each in processes)


def pss(processes):
    return sum(each.memory_full_info().pss for each in processes) / 1e6


def p95(values):
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def report(what, value, unit, target=None):
    verdict = (
        "" if target is None else f"{'met' if value <= target else 'MISSED':6} {target} {unit}"
    )
    print(f"{what:<52}{value:8.1f} {unit:<5} {verdict}".rstrip(), flush=True)


async def leave(host, visitors):
    for visitor in visitors:
        visitor.connection.close()
    while games(host):
        await asyncio.sleep(0.02)


async def first_frames(host, port):
    seconds, used = [], []
    for _ in range(20):
        began = monotonic()
        visitor = await Visitor.arrive(port)
        seconds.append(monotonic() - began)
        used.append(cpu(games(host)))
        await leave(host, [visitor])
    report("Connecting to first frame, median of 20", statistics.median(seconds) * 1000, "ms", 300)
    report("  slowest", max(seconds) * 1000, "ms", 300)
    report("  CPU time of the visitor's process", statistics.mean(used) * 1000, "ms")


async def one_watcher(host, port, seconds):
    visitor = await Visitor.arrive(port)
    await visitor.open(b"m", b"Quick")
    await visitor.open(b"6", b"pause")
    start, began, used = len(visitor.output), monotonic(), cpu(games(host))
    await asyncio.sleep(seconds)
    elapsed, drawn = monotonic() - began, visitor.output[start:]
    frames = drawn.count(END_OF_FRAME)
    report("One animated race", len(drawn) / elapsed / 1000, "kB/s", 50)
    report("  frames", frames / elapsed, "/s")
    report("  CPU time for each frame", (cpu(games(host)) - used) / frames * 1000, "ms")
    await leave(host, [visitor])


async def crowd(host, port, count, seconds):
    empty = pss([host, *host.children()])
    visitors = []
    for _ in range(count):
        visitor = await Visitor.arrive(port)
        await visitor.open(b"m", b"Quick")
        await visitor.open(b"1", b"Pole")
        visitors.append(visitor)
    everyone = [host, *host.children(recursive=True)]
    began, used, sent = monotonic(), cpu(everyone), sum(len(each.output) for each in visitors)
    starts = [began + 1 + KEY_SECONDS * index / count for index in range(count)]
    await asyncio.gather(
        *(each.race(start, start + seconds) for each, start in zip(visitors, starts, strict=True))
    )
    elapsed, used = monotonic() - began, cpu(everyone) - used
    sent = sum(len(each.output) for each in visitors) - sent
    each_pss, added = [pss([game]) for game in games(host)], pss(everyone) - empty
    await leave(host, visitors)
    timed = [each.waits() for each in visitors]
    waits = [wait * 1000 for each, _ in timed for wait in each]
    report(f"Key to paint with {count} racing, p95 of {len(waits)} keys", p95(waits), "ms", 150)
    report("  median", statistics.median(waits), "ms")
    report("  keys left out, which met a question just asked", sum(n for _, n in timed), "")
    report("  cores busy with the server and the games", used / elapsed, "")
    report("  sent to each visitor", sent / count / elapsed / 1000, "kB/s")
    report("PSS of a visitor's process after that, largest", max(each_pss), "MB", 20)
    report("  all that each visitor adds to the server", added / count, "MB", 20)
    report("  the server with nobody on it", empty, "MB")


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=30, help="how long the crowd races")
    options = parser.parse_args()
    print(f"{'':<52}{'measured':>8} {'':<5} {'':6} target")
    with server(options.visitors) as (host, port):
        await first_frames(host, port)
        await one_watcher(host, port, options.seconds * 2 / 3)
        await crowd(host, port, options.visitors, options.seconds)


if __name__ == "__main__":
    asyncio.run(main())
