"""A second line of defence in a visitor's process, for the day that a screen forgets its guest.

It is an audit hook, so it stops mistakes in Python code. It is no sandbox for hostile code.
"""

import errno
import os
import resource
import site
import sys
import sysconfig
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import racetui
from racetui.server.visitor_storage import disk_use
from racetui.storage.paths import Home, shipped

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
_NEVER = frozenset(
    (
        *("os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.system", "subprocess.Popen"),
        *("socket.bind", "socket.connect", "socket.sendto", "webbrowser.open"),
        "os.symlink",
    )
)
_LISTING = frozenset(("os.listdir", "os.scandir"))
_CHANGING = dict.fromkeys(("os.mkdir", "os.remove", "os.rmdir", "os.chmod"), 1)
_CHANGING |= {"os.rename": 2, "os.link": 2}
"""Each event that changes files, and how many of its first arguments are paths."""
_WATCHED = frozenset(("open", *_NEVER, *_LISTING, *_CHANGING))


def program_folders() -> list[Path]:
    """Where Python, the libraries, the game and its shipped content are."""
    folders = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]
    folders += [*racetui.__path__, str(shipped("tracks")), str(shipped("docs/rules"))]
    return [Path(folder).resolve() for folder in folders]


class AuditGuard:
    """Lets a process read the program and use `room` bytes of one home, and nothing else."""

    def __init__(self, home: Home, program: Iterable[Path], room: int) -> None:
        root, saves = home.root.resolve(), home.saves.resolve()
        self._own = [root] if saves.is_relative_to(root) else [root, saves]
        self._writable = tuple(f"{folder}{os.sep}" for folder in self._own)
        self._readable = (*self._writable, *(f"{folder}{os.sep}" for folder in program))
        self._largest_file = room // 4
        self._room = room

    def put_up(self) -> None:
        """There is no taking it down again."""
        sys.dont_write_bytecode = True
        resource.setrlimit(resource.RLIMIT_FSIZE, (self._largest_file, self._largest_file))

        def hook(event: str, arguments: tuple[Any, ...]) -> None:
            if event in _WATCHED:
                self.check(event, arguments)

        sys.addaudithook(hook)

    def check(self, event: str, arguments: tuple[Any, ...]) -> None:
        """Raises `OSError` for an audit event that a visitor may not cause."""
        if event in _NEVER:
            raise _refusal()
        if event in _CHANGING:
            for path in arguments[: _CHANGING[event]]:
                _require(path, self._writable)
        elif event == "open" and arguments[2] & _WRITING:
            _require(arguments[0], self._writable)
            if sum(map(disk_use, self._own)) + self._largest_file > self._room:
                raise OSError(errno.EDQUOT, "Your space on this server is full")
        else:
            _require(arguments[0], self._readable)


def _require(path: Any, folders: tuple[str, ...]) -> None:
    if isinstance(path, int):  # A descriptor was checked when it was opened.
        return
    if not f"{os.path.realpath(os.fsdecode(path or '.'))}{os.sep}".startswith(folders):
        raise _refusal()


def _refusal() -> OSError:
    return PermissionError(errno.EACCES, "A visitor cannot do this")
