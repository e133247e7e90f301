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
from racetui.server.worker.resource_limits import lower_limit
from racetui.server.worker.space import Space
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
_CHANGING = dict.fromkeys(("os.mkdir", "os.remove", "os.rmdir", "os.chmod", "os.utime"), 1)
_CHANGING |= {"os.rename": 2, "os.link": 2}
"""Each event that changes files, and how many of its first arguments are paths."""
_MAKING = frozenset(("os.mkdir", "os.rename", "os.link"))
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
    """Lets a process read the program and use one home's `space`, and nothing else."""

    def __init__(self, space: Space, program: Iterable[Path]) -> None:
        self._space = space
        self._writable = (f"{space.home}{os.sep}",)
        self._readable = (*self._writable, *(f"{folder}{os.sep}" for folder in program))

    def install(self) -> None:
        """Turns the guard on, for the rest of the process's life."""
        sys.dont_write_bytecode = True
        lower_limit(resource.RLIMIT_FSIZE, self._space.margin)

        def hook(event: str, arguments: tuple[object, ...]) -> None:
            if event in _WATCHED:
                self.check(event, arguments)

        sys.addaudithook(hook)

    def check(self, event: str, arguments: tuple[object, ...]) -> None:
        """Raises `OSError` for an audit event that a visitor may not cause."""
        if event in _NEVER:
            raise _refusal()
        paths = [
            _real_path(each)
            for each in arguments[: _CHANGING.get(event, 1)]
            if not isinstance(each, int)  # A descriptor was checked when it was opened.
        ]
        is_writing = event == "open" and isinstance(arguments[2], int) and arguments[2] & _WRITING
        folders = self._writable if is_writing or event in _CHANGING else self._readable
        if not all(f"{path}{os.sep}".startswith(folders) for path in paths):
            raise _refusal()
        if paths and (is_writing or event in _MAKING):
            self._space.check_writing(Path(paths[-1]))


def _real_path(path: object) -> str:
    name = os.fsdecode(path) if isinstance(path, str | bytes | os.PathLike) else os.curdir
    return os.path.realpath(name)


def _refusal() -> OSError:
    return PermissionError(errno.EACCES, "A visitor cannot do this")
