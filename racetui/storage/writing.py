"""Replacing a player's files atomically, and choosing free names for new ones."""

import errno
import os
import re
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from racetui.schema import slug
from racetui.storage.decoding import CONTENT_LIMIT, read_bytes
from racetui.storage.errors import FileError, cause_of
from racetui.storage.toml.edit import rewritten
from racetui.storage.toml.reader import read_document

if sys.platform == "darwin":
    import fcntl

_LONGEST_ID = 50
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def write_whole(path: Path, text: str) -> None:
    """Writes a file in one step, as `replace_whole` does. Raises `FileError`."""
    try:
        replace_whole(path, text.encode(errors="replace"))
    except OSError as error:
        raise FileError(path, f"cannot be written: {cause_of(error)}") from None


def replace_whole(path: Path, data: bytes, keep_time: bool = False) -> None:
    """Writes beside a file and swaps, so that a crash leaves either the old content or the new.

    With `keep_time`, it does not seem to have changed. Raises `OSError`.
    """
    target = Path(os.path.realpath(path))
    # Renaming over a file would succeed even if its owner had made it read-only.
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")
    with _draft_beside(target) as draft:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            flush_to_disk(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
            if keep_time:
                status = target.stat()
                os.utime(draft, ns=(status.st_atime_ns, status.st_mtime_ns))
        draft.replace(target)


def create_whole(path: Path, data: bytes) -> None:
    """Makes a new file appear with all its content, and never replaces one. Raises `OSError`."""
    with _draft_beside(path) as draft:
        draft.write_bytes(data)
        try:
            os.link(draft, path)
        except OSError:
            # Some disks have no links. Renaming will do there, but it must not replace a file.
            if os.path.lexists(path):
                raise FileExistsError(errno.EEXIST, "a file of that name exists") from None
            draft.rename(path)


def flush_to_disk(descriptor: int) -> None:
    """Returns once an open file's content would outlast a power cut. Raises `OSError`."""
    if sys.platform == "darwin":
        # There `fsync` stops at the drive's cache. Not every kind of disk offers the full flush.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


@contextmanager
def _draft_beside(path: Path) -> Iterator[Path]:
    """A hidden name in a file's folder. Whatever is left under it is removed."""
    if not os.path.lexists(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def write_toml(path: Path, data: dict[str, Any], model: str = "") -> None:
    """Makes a TOML file hold `data`, keeping its comments, order, spelling and line ends.

    A key whose value is None is left out. A new file takes its comments and layout from `model`.
    A file that cannot be parsed is left alone.
    """
    line_end = "\n"
    if os.path.lexists(path):
        model = read_document(path).text
        line_end = "\r\n" if b"\r" in read_bytes(path, CONTENT_LIMIT) else "\n"
    write_whole(path, _as_toml(path, model, data).replace("\n", line_end))


def create_toml(path: Path, data: dict[str, Any]) -> None:
    """Makes a new TOML file without waiting for the disk, so that a thousand are quick to make."""
    try:
        create_whole(path, _as_toml(path, "", data).encode(errors="replace"))
    except OSError as error:
        raise FileError(path, f"cannot be written: {cause_of(error)}") from None


def _as_toml(path: Path, model: str, data: dict[str, Any]) -> str:
    text = rewritten(model, data)
    if text is None:
        raise FileError(path, "cannot be written: a value has no form in TOML")
    return text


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
