"""The installed program in a real pseudo-terminal, with an emulator to read its screen."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
from time import monotonic

import pyte

# Keyboard protocols and mode queries, which the emulator would print.
UNKNOWN = re.compile(rb"\x1b\[[<>=][0-9;]*[a-z]|\x1b\[\??[0-9;]*\$p")


class Terminal:
    def __init__(self, command, size=(80, 24), stderr=None, **environment):
        self.output = b""
        self._size = size
        self._side, far_side = pty.openpty()
        fcntl.ioctl(far_side, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        inherited = {
            k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES", "NO_COLOR")
        }
        env = {**inherited, "TERM": "xterm-256color", "LANG": "C.UTF-8", **environment}
        streams = {"stdin": far_side, "stdout": far_side, "stderr": stderr or far_side}
        self.process = subprocess.Popen(command, env=env, start_new_session=True, **streams)
        os.close(far_side)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._side)

    @property
    def text(self):
        screen = pyte.Screen(*self._size)
        pyte.ByteStream(screen).feed(UNKNOWN.sub(b"", self.output))
        return "\n".join(screen.display)

    def press(self, keys):
        os.write(self._side, keys if isinstance(keys, bytes) else keys.encode())

    def read(self, seconds):
        """Whatever arrives first within so long."""
        try:
            ready = select.select([self._side], [], [], seconds)[0]
            data = os.read(self._side, 1 << 16) if ready else b""
        except OSError:
            data = b""
        self.output += data
        return data

    def wait_for(self, text, seconds=60):
        deadline = monotonic() + seconds
        while text not in self.text:
            assert monotonic() < deadline, f"Waited for {text!r}:\n{self.text}"
            while self.read(0.05) and monotonic() < deadline:
                pass

    def wait_for_exit(self):
        while self.read(60):
            pass
        return self.process.wait(60)
