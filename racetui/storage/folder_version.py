"""Upgrading a player's folder, once, for the files that state no version of their own."""

import os
from contextlib import suppress
from pathlib import Path

from racetui.migrations.text_files import FOLDER_VERSION, PATTERNS, as_utf_8
from racetui.storage.content.folders import is_file
from racetui.storage.decoding import CONTENT_LIMIT, read_bytes
from racetui.storage.errors import FileError
from racetui.storage.paths import Home
from racetui.storage.scanning import files_matching
from racetui.storage.writing import create_whole, replace_whole, unused_path


def upgrade_folder(home: Home) -> list[str]:
    """Converts the text files of a folder that is not yet marked. Returns what to tell the player.

    A file that cannot be converted is left alone, and whoever reads it says what is wrong.
    """
    if os.path.lexists(_mark(home)):
        return []
    notices = []
    for path in sorted(path for each in PATTERNS for path in files_matching(home.root, each)):
        with suppress(OSError, FileError):
            if is_file(path) and (new := as_utf_8(old := read_bytes(path, CONTENT_LIMIT))):
                original = unused_path(path.parent, path.name, ".original")
                create_whole(original, old)
                replace_whole(path, new)
                notices.append(
                    f"{path} was converted from Windows-1252 to UTF-8. "
                    f"The file as it was is kept as {original.name}."
                )
    return notices


def mark_folder(home: Home) -> None:
    """Notes that a folder, if it exists, is up to date, so that no later file is converted."""
    with suppress(OSError), _mark(home).open("x") as file:
        file.write(f"{FOLDER_VERSION}\n")


def _mark(home: Home) -> Path:
    return home.root / ".version"
