"""An audit hook that keeps a worker to its visitor's files, and from programs and the network.

It backs up the screens' own checks, and stops mistakes in Python code. It is no sandbox for
hostile code.
"""

import errno
import os
import resource
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distributions
from pathlib import Path

import racetui
from racetui.server.visitor_storage import disk_use
from racetui.server.worker.resource_limits import lower_limit
from racetui.storage.paths import shipped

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
    """Where Python, the libraries, the game and its shipped content are.

    Libraries are wherever one has been installed. The rest of `sys.path` may be the host's own.
    """
    folders = [sysconfig.get_path("stdlib")]
    folders += [str(library.locate_file("")) for library in distributions()]
    folders += [*racetui.__path__, str(shipped("tracks")), str(shipped("docs/rules"))]
    return sorted({Path(folder).resolve() for folder in folders})


class AuditGuard:
    """Lets a process read the program and use `quota` bytes of one home, and nothing else."""

    def __init__(self, home: Path, program: Iterable[Path], quota: int) -> None:
        self._home = home.resolve()
        self._writable = (f"{self._home}{os.sep}",)
        self._readable = (*self._writable, *(f"{folder}{os.sep}" for folder in program))
        self._largest_file = quota // 4
        self._quota = quota

    def install(self) -> None:
        """Turns the guard on, for the rest of the process's life."""
        sys.dont_write_bytecode = True
        lower_limit(resource.RLIMIT_FSIZE, self._largest_file)

        def hook(event: str, arguments: tuple[object, ...]) -> None:
            if event in _WATCHED:
                self.check(event, arguments)

        sys.addaudithook(hook)

    def check(self, event: str, arguments: tuple[object, ...]) -> None:
        """Raises `OSError` for an audit event that a visitor may not cause."""
        if event in _NEVER:
            raise _refusal()
        if event in _CHANGING:
            for path in arguments[: _CHANGING[event]]:
                _require(path, self._writable)
        elif event == "open" and isinstance(arguments[2], int) and arguments[2] & _WRITING:
            _require(arguments[0], self._writable)
            if disk_use(self._home) + self._largest_file > self._quota:
                raise OSError(errno.EDQUOT, "Your space on this server is full")
        else:
            _require(arguments[0], self._readable)


def _require(path: object, folders: tuple[str, ...]) -> None:
    if isinstance(path, int):  # A descriptor was checked when it was opened.
        return
    name = os.fsdecode(path) if isinstance(path, str | bytes | os.PathLike) else os.curdir
    if not f"{os.path.realpath(name)}{os.sep}".startswith(folders):
        raise _refusal()


def _refusal() -> OSError:
    return PermissionError(errno.EACCES, "A visitor cannot do this")
