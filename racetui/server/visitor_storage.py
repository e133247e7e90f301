"""Visitors' home folders: a lasting one for each key, and a scratch one for a visit with none.

Nothing here deletes what a key has kept. Only its owner does, or the host with `racetui prune`.
"""

import fcntl
import os
import shutil
import tempfile
import threading
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path

from racetui.server.disk import disk_use, locked
from racetui.server.limits import LEAST_FREE_DISK, MEGABYTE, Limits
from racetui.server.load import ServerLoad
from racetui.server.log import log
from racetui.server.paths import kept_folder, races_folder
from racetui.storage.paths import Home
from racetui.storage.saves.listing import saved_games
from racetui.storage.saves.tidying import compress_finished

_NAMED_IN_THE_GOODBYE = {
    "seasons": "seasons/*/*.json",
    "cars": "cars/*.toml",
    "characters": "characters/*.toml",
    "records": "records.json",
    "settings": "settings.toml",
}


@dataclass(slots=True)
class VisitHome:
    """One visit's folder. A kept one is locked for the visit, so that it cannot be pruned."""

    path: Path
    is_kept: bool
    lock: ExitStack = field(default_factory=ExitStack)


class VisitorStorage:
    """Gives each visit a home folder, and tells `load` whether the server is full.

    A `key` is a hex digest, or empty for a visitor with none, and has one visit at a time. The
    methods wait for the disk, and may be called from any thread.
    """

    def __init__(self, scratch: Path, folder: Path, limits: Limits, load: ServerLoad) -> None:
        self._scratch = scratch
        self._folder = folder.resolve()
        self._kept = kept_folder(self._folder)
        self._limits = limits
        self._load = load
        self._present: set[str] = set()
        self._sizes: dict[str, int] = {}
        """What the files of each absent key take."""
        self._mutex = threading.Lock()

    def measure(self) -> None:
        """Adds up all that is kept, and logs when the server fills up or has space again."""
        with self._mutex:
            absent = {each.name for each in self.homes()} - self._present
            self._sizes = {
                key: self._sizes.get(key) or disk_use(self._kept / key) for key in absent
            }
            growing = [races_folder(self._folder), *(self._kept / key for key in self._present)]
            used = sum(self._sizes.values()) + sum(map(disk_use, growing))
            cause = self._why_full(used)
            if cause and not self._load.is_full:
                log.warning("the server is full, and keeps nothing new: %s", cause)
            elif self._load.is_full and not cause:
                log.info("the server has space again")
            self._load.is_full = bool(cause)

    def _why_full(self, used: int) -> str:
        if used >= self._limits.kept_megabytes * MEGABYTE:
            return f"it holds {used // MEGABYTE} MB. Raise --max-kept-disk, or run racetui prune"
        if self._folder.exists() and shutil.disk_usage(self._folder).free < LEAST_FREE_DISK:
            return f"its disk has less than {LEAST_FREE_DISK // MEGABYTE} MB free"
        return ""

    def homes(self) -> list[Path]:
        return list(self._kept.glob("*/"))

    def compress(self, home: Path) -> None:
        """Compresses any finished saves in a home that are not yet, unless its visitor is here."""
        with suppress(OSError), locked(home):
            compress_finished(home)
            with self._mutex:
                self._sizes.pop(home.name, None)

    def open_home(self, key: str) -> VisitHome:
        """A key's own folder. With no key, or for a newcomer to a full server, a scratch one."""
        path = self._kept / key
        if not key or (self._load.is_full and not path.exists()):
            return VisitHome(Path(tempfile.mkdtemp(dir=self._scratch)), is_kept=False)
        self.compress(path)
        with ExitStack() as lock:
            path.mkdir(parents=True, exist_ok=True)
            lock.enter_context(locked(path, fcntl.LOCK_SH))
            os.utime(path)
            with self._mutex:
                self._present.add(key)
                self._sizes.pop(key, None)
            return VisitHome(path, is_kept=True, lock=lock.pop_all())

    def close_home(self, home: VisitHome, why_not_kept: str) -> list[str]:
        """Ends a visit's use of its home. Returns what to say of its files in the goodbye."""
        with home.lock:
            contents = _contents_in_words(home.path)
            if home.is_kept and any(each.is_file() for each in home.path.rglob("*")):
                os.utime(home.path)
            else:
                shutil.rmtree(home.path, ignore_errors=True)
            with self._mutex:
                self._present.discard(home.path.name)
        if not home.is_kept:
            return [f"Not kept, since {why_not_kept}: your {contents}."] if contents else []
        lines = [f"Kept for when you come back: your {contents}."] if contents else []
        if disk_use(home.path) >= self._limits.visit_megabytes * MEGABYTE:
            lines.append("Your space is full. Anything begun since it filled up was not kept.")
        elif self._load.is_full:
            lines.append("The server is full. Anything begun since it filled up was not kept.")
        return lines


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
