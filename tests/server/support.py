"""Servers that the tests start on a free loopback port, and clients that visit them."""

import asyncio
import fcntl
import os
import re
import shutil
import struct
import subprocess
import sys
import termios
import time
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import asyncssh
import psutil
import pyte
import pytest

from tests.support import RACETUI, ROOT

PATIENCE = 120
RIGGED = (sys.executable, "-m", "tests.server.rigged")
ATTRACT = "Take the wheel"
MENU = "Quick race"
WHOLE_FRAMES = re.compile(rb".*\x1b\[0m\x1b\[\d+;\d+H", re.S)
QUESTION = "Enter go"
SHARED_RACE = "q leave"

needs_openssh = pytest.mark.skipif(not shutil.which("ssh"), reason="OpenSSH is not installed")

MODES_OF_THE_GAME = {"1049", "1000", "1003", "1006", "1004", "2004"}
"""The alternate screen, and reports of the mouse, of focus and of pastes."""


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


async def until(condition, what=lambda: ""):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f"Waited in vain. {what()}"
        await asyncio.sleep(0.01)


@dataclass
class Server:
    process: subprocess.Popen
    folder: Path
    port: int = 0
    rooms_process: psutil.Process | None = None

    @property
    def home(self):
        return self.folder / "home"

    @property
    def log(self):
        return (self.folder / "log").read_text()

    @property
    def family(self):
        """The spawner, and then the workers."""
        everyone = psutil.Process(self.process.pid).children(recursive=True)
        return [each for each in everyone if each != self.rooms_process]

    @property
    def visit_folders(self):
        return list(self.folder.glob("tmp/racetui-visits-*/*"))

    async def logs(self, words):
        await until(lambda: words in self.log, lambda: self.log)

    async def empties(self):
        await until(lambda: self.log.count(" arrived ") == self.log.count(" left after "))
        await until(lambda: len(self.family) == 1)

    def connect(self, key=None, username="racer", password=None, sock=None):
        return asyncssh.connect(
            "127.0.0.1",
            self.port,
            username=username,
            password=password if key else "",
            client_keys=[key] if key else None,
            known_hosts=None,
            agent_path=None,
            config=None,
            sock=sock,
        )

    @asynccontextmanager
    async def visit(self, key=None, username="racer", size=(80, 24), sees=ATTRACT, **options):
        options.setdefault("term_type", "xterm-256color")
        password, sock = options.pop("password", None), options.pop("sock", None)
        async with self.connect(key, username, password, sock) as connection:
            _, visitor = await connection.create_session(
                lambda: Visitor(size), term_size=size, encoding=None, **options
            )
            visitor.connection = connection
            await visitor.sees(sees)
            yield visitor

    def openssh(self, *options, command=(), program="ssh"):
        """A command line for the real client, which uses nothing of this machine's own."""
        settings = {
            "Port": self.port,
            "IdentityAgent": "none",
            "IdentityFile": self.folder / "no-key",
            "IdentitiesOnly": "yes",
            "UserKnownHostsFile": self.folder / "known_hosts",
            "GlobalKnownHostsFile": os.devnull,
            "StrictHostKeyChecking": "accept-new",
        }
        flags = [f"-o{name}={value}" for name, value in settings.items()]
        return [program, "-F", os.devnull, *flags, *options, "127.0.0.1", *command]


@contextmanager
def serving(folder, *flags, program=(RACETUI,), **environment):
    (folder / "tmp").mkdir(exist_ok=True)
    environment |= {"RACETUI_HOME": str(folder / "home"), "TMPDIR": str(folder / "tmp")}
    with (folder / "log").open("w") as log:
        process = subprocess.Popen(
            [*program, "serve", "--port", "0", *flags],
            env=os.environ | environment,
            cwd=ROOT,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    server = Server(process, folder)
    try:
        deadline = time.monotonic() + PATIENCE
        while not (invitation := re.search(r"ssh -p (\d+) localhost\n", server.log)):
            assert process.poll() is None, server.log
            assert time.monotonic() < deadline, server.log
            time.sleep(0.02)
        server.port = int(invitation[1])
        [spawner] = psutil.Process(process.pid).children()
        while not spawner.children():
            assert time.monotonic() < deadline, server.log
            time.sleep(0.02)
        server.rooms_process = min(
            spawner.children(), key=lambda each: (each.create_time(), each.pid)
        )
        yield server
    finally:
        process.terminate()
        try:
            process.wait(PATIENCE)
        finally:
            process.kill()


class Display:
    """A terminal's screen, and every byte that it was sent."""

    def __init__(self, size):
        self.output = bytearray()
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self._shown = 0

    @property
    def text(self):
        """The screen, though never in the middle of one of the game's frames."""
        fresh = bytes(self.output[self._shown :])
        if self.output.rfind(b"\x1b[?1049h") > self.output.rfind(b"\x1b[?1049l"):
            fresh = whole[0] if (whole := WHOLE_FRAMES.match(fresh)) else b""
        self._shown += len(fresh)
        # The emulator does not know the keyboard protocol's sequences, and would print them.
        self._stream.feed(re.sub(rb"\x1b\[([<>]\d*u|\?\d+\$p)", b"", fresh))
        lines, columns = range(self.screen.lines), range(self.screen.columns)
        return "\n".join("".join(self.screen.buffer[y][x].data for x in columns) for y in lines)

    @property
    def has_key_bar_at_the_foot(self):
        return "q quit" in self.text.splitlines()[-1]

    @property
    def modes(self):
        """Which of the game's terminal modes are on."""
        last = dict(re.findall(r"\x1b\[\?(\d+)([hl])", self.output.decode(errors="replace")))
        return {mode for mode in MODES_OF_THE_GAME if last.get(mode) == "h"}

    @property
    def is_restored(self):
        has_cursor = self.output.rfind(b"\x1b[?25h") > self.output.rfind(b"\x1b[?25l")
        return has_cursor and not self.modes

    async def sees(self, *any_of):
        await until(lambda: any(words in self.text for words in any_of), lambda: self.text)

    async def press(self, keys, *then_sees):
        self.type(keys.encode())
        await self.sees(*then_sees)

    async def seed(self):
        """The seed of the game whose question is open."""
        await self.sees(QUESTION)
        await self.press("w", "Seed ")
        seed = int(re.search(r"Seed (\d+)", self.text)[1])
        await self.press("q", QUESTION)
        return seed

    async def press_until(self, keys, *any_of):
        """For keys that the game may rightly ignore, such as one just as a question appears."""
        deadline = time.monotonic() + PATIENCE
        while not any(words in self.text for words in any_of):
            assert time.monotonic() < deadline, self.text
            sent = len(self.output)
            self.type(keys.encode())
            for _ in range(40):
                await asyncio.sleep(0.01)
                if len(self.output) > sent:
                    break


class Visitor(Display, asyncssh.SSHClientSession):
    has_left = False

    def connection_made(self, chan):
        self.channel = chan

    def data_received(self, data, datatype):
        self.output += data

    def connection_lost(self, exc):
        self.has_left = True

    def type(self, data):
        self.channel.write(data)

    async def leaves(self):
        """Waits to be shown out, and returns what was said after the game's screen closed."""
        await until(lambda: self.has_left, lambda: self.text)
        last = self.output.rpartition(b"\x1b[?1049l")[2]
        return re.sub(r"\x1b\[[?<]?\d*\w", "", last.decode()).strip()


class OpenSsh(Display):
    """The real client on a pty."""

    def __init__(self, command, size=(80, 24)):
        super().__init__(size)
        self._pty, theirs = os.openpty()
        self.resize(*size)
        self.process = subprocess.Popen(
            command,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env={"PATH": os.environ["PATH"], "TERM": "xterm-256color"},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(theirs)
        asyncio.get_running_loop().add_reader(self._pty, self._read)

    def _read(self):
        with suppress(OSError):
            self.output += os.read(self._pty, 65536)

    def type(self, data):
        os.write(self._pty, data)

    def resize(self, width, height):
        self.screen.resize(height, width)
        fcntl.ioctl(self._pty, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))

    def close(self):
        asyncio.get_running_loop().remove_reader(self._pty)
        os.close(self._pty)
        self.process.kill()
        self.process.wait()
