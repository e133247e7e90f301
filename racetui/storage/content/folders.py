"""Finding the TOML files in a folder, whatever else is lying in it."""

import os
from collections.abc import Iterable
from pathlib import Path

from racetui.schema import slug


def is_file(path: Path) -> bool:
    """Never raises, even for a name that no file can have."""
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False


def toml_names_in(folder: Path) -> list[Path]:
    """All that is named like a TOML file, and so all that a new file must not be named."""
    try:
        return sorted(path for path in folder.iterdir() if path.suffix.lower() == ".toml")
    except OSError:
        return []


def content_in(folder: Path) -> list[Path]:
    """Editors leave hidden copies and lock files beside a file, and a pipe would never end."""
    return [
        path
        for path in toml_names_in(folder)
        if not path.name.startswith((".", "~$")) and (is_file(path) or os.path.islink(path))  # noqa: PTH114
    ]


def content_by_id(folders: Iterable[Path]) -> dict[str, Path]:
    """A file in an earlier folder hides one of the same id in a later."""
    paths: dict[str, Path] = {}
    for folder in folders:
        for path in content_in(folder):
            paths.setdefault(slug(path.stem), path)
    return paths
