"""Measuring folders, and locking them against other programs."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

BLOCK = 4096
"""The least that a file or a folder takes of a disk."""

_SCRATCH_PREFIX = "racetui-visits-"


def disk_use(folder: Path) -> int:
    """The bytes that a folder takes, with all that is in it. Links are not followed."""
    used = BLOCK
    with suppress(FileNotFoundError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(FileNotFoundError):
                if entry.is_dir(follow_symlinks=False):
                    used += disk_use(Path(entry.path))
                else:
                    used += max(entry.stat(follow_symlinks=False).st_size, BLOCK)
    return used


@contextmanager
def locked(folder: Path, how: int = fcntl.LOCK_EX | fcntl.LOCK_NB) -> Iterator[None]:
    """Holds a lock on a folder. By default it raises `OSError` if anyone else has one."""
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        fcntl.flock(descriptor, how)
        yield
    finally:
        os.close(descriptor)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A temporary folder for this server, made after deleting any that killed servers have left.

    A server holds a lock on its folder, which the system releases however the server ends.
    """
    for left in Path(tempfile.gettempdir()).glob(f"{_SCRATCH_PREFIX}*"):
        with suppress(OSError), locked(left):
            shutil.rmtree(left)
    with tempfile.TemporaryDirectory(prefix=_SCRATCH_PREFIX) as name, locked(Path(name)):
        yield Path(name)
