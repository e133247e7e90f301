"""Finding the TOML files in a folder, whatever else is lying in it."""

import os
from collections.abc import Iterable
from pathlib import Path

from racetui.schema import slug


def is_file(path: Path) -> bool:
    """Whether a path is a file. It never raises, even for a name that no file can have."""
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False


def toml_names_in(folder: Path) -> list[Path]:
    """Every entry of a folder that is named like a TOML file, even if it is not one."""
    try:
        return sorted(path for path in folder.iterdir() if path.suffix.lower() == ".toml")
    except OSError:
        return []


def content_in(folder: Path) -> list[Path]:
    """A folder's TOML files, without editors' hidden copies and lock files, or pipes."""
    return [
        path
        for path in toml_names_in(folder)
        if not path.name.startswith((".", "~$")) and (is_file(path) or os.path.islink(path))  # noqa: PTH114
    ]


def content_by_id(folders: Iterable[Path]) -> dict[str, Path]:
    """The folders' files by id. One in an earlier folder hides one of the same id in a later."""
    paths: dict[str, Path] = {}
    for folder in folders:
        for path in content_in(folder):
            paths.setdefault(slug(path.stem), path)
    return paths
