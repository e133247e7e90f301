"""The version of every stored format, its upgrades, and the one check that all of them pass.

To change a format, add to its `upgrades` a function from the last version's plain data to the
next's. A new key with a default needs no new version, and new rules need an edition instead.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from racetui.games.modes import ModeInfo, UnknownEditionError
from racetui.storage.errors import FileError

Plain = dict[str, Any]
"""A JSON object or a TOML table, as it was read."""


class TooNewError(FileError):
    """A file is in a format or an edition that only a newer racetui has. It must be left alone."""


@dataclass(frozen=True, slots=True)
class Format:
    """One stored format. `noun` names one of its files in messages."""

    noun: str
    upgrades: tuple[Callable[[Plain], Plain], ...] = ()

    @property
    def version(self) -> int:
        """The version that is written now."""
        return 1 + len(self.upgrades)

    def check(self, path: Path, version: object, program: object = None) -> int:
        """A file's version, which is 1 if it states none. Raises `TooNewError`."""
        if not isinstance(version, int):
            return 1
        if version > self.version:
            writer = f"a newer racetui ({program})" if program else "a newer racetui"
            raise TooNewError(
                path,
                f"this {self.noun} is in format {version}, from {writer}; "
                f"this one reads format {self.version}. Upgrade racetui to open it",
            )
        return max(version, 1)

    def upgraded(self, plain: Plain, version: int) -> Plain:
        """The data of a file in an earlier version, as the present version would hold it."""
        for upgrade in self.upgrades[version - 1 :]:
            plain = upgrade(plain)
        return plain


SAVE = Format("save")
"""Its upgrades get each line in turn, even the newer ones that were appended on resuming."""
SEASON = Format("season file")
RUN = Format("run's file")
RECORDS = Format("records file")
ORACLE = Format("oracle's file")
LAST_SETUP = Format("set-up file")
SETTINGS = Format("settings file")


def stored_edition(path: Path, info: ModeInfo, edition: int) -> ModeInfo:
    """The edition of a mode that a file names. Raises `TooNewError`."""
    try:
        return info.at(edition)
    except UnknownEditionError:
        raise TooNewError(
            path,
            f'it is played under edition {edition} of the "{info.kind}" rules, which this racetui '
            "does not have. Upgrade racetui to open it",
        ) from None
