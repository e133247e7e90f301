"""The disk space that one visitor may use."""

import errno
import os
from pathlib import Path

from racetui.server.disk import disk_use
from racetui.server.limits import MEGABYTE
from racetui.server.load import ServerLoad


class Space:
    """A home that is full once it holds `quota` bytes, or once the server's `load` says so.

    A full home takes no new game, season, car or character. What it has already can still be
    played, changed and deleted, and may grow by a `margin`. That is also the size of the largest
    file. With no `load`, the home is a scratch folder, which a full server does not mind.
    """

    def __init__(self, home: Path, quota: int, load: ServerLoad | None) -> None:
        self.home = home.resolve()
        self.margin = quota // 4
        self._quota = quota
        self._load = load
        # A host may have lowered the quota, and the visitor must still be able to tidy up.
        self._ceiling = max(quota, disk_use(self.home)) + self.margin

    def warning(self) -> str:
        """What a visitor should know before they start anything, if the home is full."""
        if (used := disk_use(self.home)) >= self._quota:
            return (
                f"Your files take {used / MEGABYTE:.0f} MB of your {self._quota // MEGABYTE} on "
                "this server, so a new game, season or car will not be kept. To make room, delete "
                "some saved games or an old season."
            )
        if self._load and self._load.is_full:
            return (
                "This server is full, so a new game, season or car will not be kept. "
                "What you have already is safe, and you can carry on with it."
            )
        return ""

    def check_writing(self, path: Path) -> None:
        """Raises `OSError` if there is no room to write or to make `path`."""
        used = disk_use(self.home)
        if used >= (self._quota if self._is_new_thing(path) else self._ceiling):
            raise OSError(errno.EDQUOT, "Your space on this server is full")
        if self._load and self._load.is_full and self._is_new_thing(path):
            raise OSError(errno.EDQUOT, "This server is full")

    def _is_new_thing(self, path: Path) -> bool:
        """Whether `path` would add to `saves/` or its like. Drafts, locks and backups do not."""
        is_known = os.path.lexists(path) or os.path.lexists(path.with_suffix(""))
        return path.parent.parent == self.home and not (is_known or path.name.startswith("."))
