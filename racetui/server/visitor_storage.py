"""Visitors' home folders: a lasting one for each key, and a scratch one for a visit with none."""

import fcntl
import os
import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from racetui.storage.paths import Home
from racetui.storage.saves.listing import saved_games

BLOCK = 4096
"""The least that a file or a folder takes of a disk."""

_SCRATCH_PREFIX = "racetui-visits-"

_NAMED_IN_THE_GOODBYE = {
    "season": "seasons/*/*.json",
    "cars": "cars/*.toml",
    "characters": "characters/*.toml",
    "records": "records.json",
    "settings": "settings.toml",
}


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A temporary folder for this server, made after deleting any that killed servers have left.

    A server holds a lock on its folder, which the system releases however the server ends.
    """
    for left in Path(tempfile.gettempdir()).glob(f"{_SCRATCH_PREFIX}*"):
        with suppress(OSError), _locked(left):
            shutil.rmtree(left)
    with tempfile.TemporaryDirectory(prefix=_SCRATCH_PREFIX) as name, _locked(Path(name)):
        yield Path(name)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)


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


class VisitorStorage:
    """Gives each visit a home folder, and holds the kept ones to `kept_bytes` in all.

    When it is full, it deletes the files of whoever has been away longest. A `key` is a hex digest,
    or empty for a visitor with none, and has one visit at a time. The methods wait for the disk,
    and may be called from any thread.
    """

    def __init__(self, scratch: Path, kept: Path, kept_bytes: int) -> None:
        self._scratch = scratch
        self._kept = kept.resolve()
        self._kept_bytes = kept_bytes
        self._present: set[str] = set()
        self._lock = threading.Lock()
        found = sorted(self._kept.glob("*/"), key=lambda folder: folder.stat().st_mtime)
        self._sizes = {folder.name: disk_use(folder) for folder in found}
        """What each key's files take, from the longest absent to the latest."""
        self._delete_excess()

    def open_home(self, key: str) -> Path:
        if not key:
            return Path(tempfile.mkdtemp(dir=self._scratch))
        with self._lock:
            home = self._kept / key
            home.mkdir(parents=True, exist_ok=True)
            self._present.add(key)
            return home

    def close_home(self, home: Path, key: str) -> str:
        """Ends a visit's use of its home. Returns a sentence on what became of its files."""
        contents = _contents_in_words(home)
        if key and self._keep(home, key):
            return contents and f"Kept for when you come back: your {contents}."
        shutil.rmtree(home, ignore_errors=True)
        cause = "the server has no space" if key else "you have no SSH key"
        return contents and f"Not kept, since {cause}: your {contents}."

    def _keep(self, home: Path, key: str) -> bool:
        with self._lock:
            self._present.discard(key)
            self._sizes.pop(key, None)
            if any(path.is_file() for path in home.rglob("*")):
                os.utime(home)
                self._sizes[key] = disk_use(home)
                self._delete_excess()
            return key in self._sizes

    def _delete_excess(self) -> None:
        excess = sum(self._sizes.values()) - self._kept_bytes
        for key in [key for key in self._sizes if key not in self._present]:
            if excess <= 0:
                return
            excess -= self._sizes.pop(key)
            shutil.rmtree(self._kept / key, ignore_errors=True)


def _contents_in_words(home: Path) -> str:
    """What a visitor would care about in a home, such as "unfinished game, cars and records"."""
    games = [each for each in saved_games(Home(home)) if each.header]
    found = ["unfinished game"] if any(not each.finished for each in games) else []
    if any(each.finished for each in games):
        found.append("finished games")
    found += [name for name, pattern in _NAMED_IN_THE_GOODBYE.items() if any(home.glob(pattern))]
    if len(found) > 1:
        return f"{', '.join(found[:-1])} and {found[-1]}"
    return "".join(found)
