"""Visitors' files: a scratch folder for each visit, and the games kept for each public key."""

import os
import shutil
import tempfile
import threading
from collections import Counter
from contextlib import suppress
from pathlib import Path

from racetui.storage.paths import Home
from racetui.storage.saves.listing import saved_games

KEPT_GAMES = 3
BLOCK = 4096
"""The least that a file or a folder takes of a disk."""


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
    """A `key` is the hex digest of a public key, or empty for a visitor who offered none.

    With a key, the visit's `saves` is a link into `kept`, so play is safe however a visit ends.
    The methods wait for the disk, and may be called from any thread.
    """

    def __init__(self, scratch: Path, kept: Path, kept_bytes: int) -> None:
        self._scratch = scratch
        self._kept = kept.resolve()
        self._kept_bytes = kept_bytes
        self._present: Counter[str] = Counter()
        self._lock = threading.Lock()
        found = sorted(self._kept.glob("*/"), key=lambda folder: folder.stat().st_mtime)
        self._sizes = {folder.name: disk_use(folder) for folder in found}
        """What each key's games take, from the longest absent to the latest."""
        self._make_room()

    def check_in(self, key: str) -> Path:
        folder = Path(tempfile.mkdtemp(dir=self._scratch))
        if key:
            with self._lock:
                saves = Home(self._kept / key).saves
                saves.mkdir(parents=True, exist_ok=True)
                Home(folder).saves.symlink_to(saves)
                self._present[key] += 1
        return folder

    def check_out(self, folder: Path, key: str) -> bool:
        """Clears up after a visit, and says whether a game is kept for its key."""
        shutil.rmtree(folder, ignore_errors=True)
        if not key:
            return False
        with self._lock:
            self._present -= Counter([key])
            if key not in self._present:
                self._keep_unfinished(key)
                self._make_room()
            return key in self._sizes

    def _keep_unfinished(self, key: str) -> None:
        home = Home(self._kept / key)
        unfinished = [each.path for each in saved_games(home) if each.header and not each.finished]
        self._sizes.pop(key, None)
        if not unfinished:
            shutil.rmtree(home.root, ignore_errors=True)
            return
        for path in home.saves.iterdir():
            if path not in unfinished[:KEPT_GAMES]:
                path.unlink()
        os.utime(home.root)
        self._sizes[key] = disk_use(home.root)

    def _make_room(self) -> None:
        excess = sum(self._sizes.values()) - self._kept_bytes
        for key in [key for key in self._sizes if key not in self._present]:
            if excess <= 0:
                return
            excess -= self._sizes.pop(key)
            shutil.rmtree(self._kept / key, ignore_errors=True)
