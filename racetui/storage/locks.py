"""Locks, which keep two programs from writing one save, season, oracle or records file."""

import os
import socket
import time
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import Self

import portalocker

SIGNATURE_LASTS = 12 * 60 * 60
"""The seconds after which a signature lapses, in case its program died on another machine."""


class Lock:
    """A side file that one program holds until it closes it or dies. Closing removes the file.

    The file that it guards is never locked itself, since Windows would then let nobody read that.
    """

    def __init__(self, path: Path, file: FileIO | None) -> None:
        self.closed = False
        self._path = path
        self._file = file

    @classmethod
    def take(cls, path: Path) -> Self | None:
        """Takes the lock at `path`, and makes its folder if need be. None if it is held.

        Where no file can be made, as in a read-only folder, the lock is had for the asking.
        """
        path = path.absolute()
        while True:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                file = FileIO(path, "a+")
            except OSError:
                return cls(path, None)
            if not _claim(file):
                file.close()
                return None
            if is_at(file, path):
                return cls(path, file)
            file.close()  # Its last holder has just removed it.

    def close(self) -> None:
        if self._file and not self.closed:
            # Removing it first leaves no moment in which another could lock a doomed file.
            # Windows removes only a file that nobody has open, so there the order is reversed.
            is_ours = is_at(self._file, self._path)
            if os.name == "nt":
                self._file.close()
            if is_ours:
                with suppress(OSError):
                    self._path.unlink()
            self._file.close()
        self.closed = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def lock_beside(path: Path) -> Lock | None:
    """Takes the lock of a file, under whichever name the file is reached. None if it is held."""
    target = Path(os.path.realpath(path))
    return Lock.take(target.with_name(f".{target.name}.lock"))


def is_at(file: FileIO, path: Path) -> bool:
    """Whether a path still names an open file."""
    try:
        return os.path.samestat(path.stat(), os.fstat(file.fileno()))
    except OSError:
        return False


def _claim(file: FileIO) -> bool:
    try:
        portalocker.lock(file, portalocker.LOCK_EX | portalocker.LOCK_NB)
    except portalocker.AlreadyLocked:
        return False
    except portalocker.LockException:
        return _sign(file)
    return True


def _sign(file: FileIO) -> bool:
    """Claims a file on a disk that has no locks, as some network drives have none.

    Each program that wants it appends a line. The first whose program still runs holds it.
    """
    signature = f"{os.getpid()} {time.time()} {socket.gethostname()}"
    try:
        if _holder(file) is None:
            file.write(f"{signature}\n".encode())
        return _holder(file) == signature
    except OSError:
        return True  # The disk is full, so nothing that the lock guards can be written either.


def _holder(file: FileIO) -> str | None:
    file.seek(0)
    return next(filter(_is_alive, file.readall().decode(errors="replace").splitlines()), None)


def _is_alive(signature: str) -> bool:
    try:
        process, signed, host = signature.split(" ", 2)
        if host == socket.gethostname() and os.name == "posix":
            with suppress(PermissionError):  # It runs, as another user.
                os.kill(int(process), 0)
            return True
        return time.time() - float(signed) < SIGNATURE_LASTS
    except (ValueError, OverflowError, ProcessLookupError):
        return False
