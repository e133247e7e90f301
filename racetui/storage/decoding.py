"""Reading a file's bytes, and its text."""

import json
import stat
from contextlib import suppress
from pathlib import Path

from racetui.storage.errors import FileError, Mistake, NotTextError, cause_of

MEGABYTE = 1_000_000
CONTENT_LIMIT = MEGABYTE

UNREADABLE = "\N{REPLACEMENT CHARACTER}"
"""What `read_text` gives for a byte that is not Unicode. It does harm only in a value."""
NOT_UNICODE = "save the file as UTF-8, since a character here is not Unicode"

_MOST_LINES_NAMED = 10


def read_bytes(path: Path, limit: int) -> bytes:
    """The whole of a file of at most `limit` bytes. Raises `FileError`."""
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise FileError(path, "this is a folder, not a file")
        with path.open("rb") as file:
            # A pipe has no size. Asking for a save's whole limit would set that much memory aside.
            most = max(status.st_size, min(limit, 20 * MEGABYTE))
            data = file.read(most + 1) if status.st_size <= limit else None
    except FileNotFoundError as error:
        raise FileError(path, f"cannot be read: {cause_of(error)}{_with_ending(path)}") from None
    except OSError as error:
        raise FileError(path, f"cannot be read: {cause_of(error)}") from None
    except ValueError:
        raise FileError(path, "this is not a possible file name") from None
    if data is None or len(data) > limit:
        raise FileError(path, f"the file is larger than the limit of {limit // MEGABYTE} MB")
    return data


def read_text(path: Path, limit: int = CONTENT_LIMIT) -> str:
    """A file's text with plain line ends, from UTF-8, UTF-16 or UTF-32. Raises `FileError`."""
    data = read_bytes(path, limit)
    text = data.decode(json.detect_encoding(data), errors="replace")
    if "\0" in text:
        raise NotTextError(path, "this is not a text file")
    text = text.lstrip("\ufeff").rstrip("\x1a")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def require_unicode(path: Path, text: str) -> None:
    """Raises `NotTextError`, naming the lines, if any of this text from a file was unreadable."""
    mistakes = [
        Mistake(f"{NOT_UNICODE}: {line.strip()[:60]}", number)
        for number, line in enumerate(text.split("\n"), 1)
        if UNREADABLE in line
    ]
    if mistakes:
        raise NotTextError(path, *mistakes[:_MOST_LINES_NAMED])


def is_zero_filled(path: Path, limit: int = CONTENT_LIMIT) -> bool:
    """Whether a file has a run of zero bytes for its text, as a power cut can leave it."""
    try:
        data = read_bytes(path, limit)
    except FileError:
        return False
    return bytes(8) in data or set(data[:8]) == {0}


def _with_ending(path: Path) -> str:
    """A hint for a name that lacks its ending, or to which Notepad has added one."""
    for ending in (".toml", ".jsonl", ".txt"):
        with suppress(OSError):
            if Path(f"{path}{ending}").is_file():
                return f'. Did you mean "{path.name}{ending}"?'
    return ""
