"""Finding stored files, in folders that may be missing or closed to this user."""

import os
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from racetui.storage.errors import FileError, cause_of


def folder_error(folder: Path) -> FileError | None:
    """Why a folder cannot be entered or listed, if so. One that does not exist yet is no error."""
    try:
        with os.scandir(os.path.join(folder, os.curdir)):  # noqa: PTH118 - pathlib drops the dot
            return None
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        return FileError(folder, f"this folder cannot be read: {cause_of(error)}")


def files_matching(folder: Path, pattern: str) -> list[Path]:
    """`Path.glob`, but a folder that cannot be entered holds nothing."""
    try:
        return list(folder.glob(pattern))
    except OSError:
        return []


def latest_first(paths: Iterable[Path]) -> list[tuple[datetime, Path]]:
    """Each file that can be reached, with the time of its last change."""
    found = []
    for path in paths:
        with suppress(OSError):
            found.append((path.stat().st_mtime, path))
    return [(datetime.fromtimestamp(time), path) for time, path in sorted(found, reverse=True)]
