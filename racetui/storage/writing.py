"""Replacing a player's files atomically, and choosing free names for new ones."""

import os
import re
import secrets
import shutil
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from racetui.schema import slug
from racetui.storage.decoding import CONTENT_LIMIT, read_bytes
from racetui.storage.errors import FileError, cause_of
from racetui.storage.toml.reader import read_document

_LONGEST_ID = 50
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def write_whole(path: Path, content: str | bytes) -> None:
    """Replaces a file in one step: a crash leaves either the old content or the new."""
    data = content.encode(errors="replace") if isinstance(content, str) else content
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        # Renaming over a file would succeed even if its owner had made it read-only.
        if target.exists() and not os.access(target, os.W_OK):
            raise FileError(path, "cannot be written: it is read-only")
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise FileError(path, f"cannot be written: {cause_of(error)}") from None


def write_toml(path: Path, data: dict[str, Any], model: str = "") -> None:
    """Makes a TOML file hold `data`, keeping its comments, order, spelling and line ends.

    A key whose value is None is left out. A new file takes its comments and layout from `model`.
    A file that cannot be parsed is left alone.
    """
    from racetui.storage.toml.edit import rewritten

    line_end = "\n"
    if os.path.lexists(path):
        model = read_document(path).text
        line_end = "\r\n" if b"\r" in read_bytes(path, CONTENT_LIMIT) else "\n"
    text = rewritten(model, data)
    if text is None:
        raise FileError(path, "cannot be written: a value has no form in TOML")
    write_whole(path, text.replace("\n", line_end))


def set_aside(path: Path, suffix: str) -> Path:
    """Renames a file that cannot be used, so that a new one can take its place."""
    try:
        return path.rename(unused_path(path.parent, path.name, suffix))
    except OSError as error:
        raise FileError(path, f"cannot be moved out of the way: {cause_of(error)}") from None


def id_for(name: str) -> str:
    """The stem of a file for something of this name, which this system and Windows both allow."""
    encoding = sys.getfilesystemencoding()
    letters = slug(name).encode(encoding, "ignore").decode(encoding)
    stem = letters[:_LONGEST_ID].strip("-") or "unnamed"
    return f"{stem}-1" if _WINDOWS_DEVICE.fullmatch(stem) else stem


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """`stem` in the folder, numbered if that name is taken."""
    names = (f"{stem}{suffix}" if n == 1 else f"{stem}-{n}{suffix}" for n in count(1))
    return next(folder / name for name in names if not os.path.lexists(folder / name))
