"""The check of its version that every stored file passes. Old versions are in `migrations/`."""

from pathlib import Path
from typing import Any

from racetui.games.modes import ModeInfo, UnknownEditionError
from racetui.migrations.format import Format
from racetui.storage.errors import FileError


class TooNewError(FileError):
    """A file is in a format or an edition that only a newer racetui has. It must be left alone."""


def stored_version(path: Path, stored: Format[Any], version: object, program: object = None) -> int:
    """The version that a file states, or 1 if it states none. Raises `TooNewError`."""
    if not isinstance(version, int):
        return 1
    if version > stored.version:
        writer = f"a newer racetui ({program})" if program else "a newer racetui"
        raise TooNewError(
            path,
            f"this {stored.noun} is in format {version}, from {writer}; "
            f"this one reads format {stored.version}. Upgrade racetui to open it",
        )
    return max(version, 1)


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
