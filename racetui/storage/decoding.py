"""Reading a file's bytes, and its text in whatever encoding an editor saved it."""

import codecs
import stat
from contextlib import suppress
from math import inf
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from racetui.storage.errors import FileError, NotTextError, cause_of

MEGABYTE = 1_000_000
CONTENT_LIMIT = MEGABYTE

_ONE_BYTE_ENCODINGS = ["utf_8", "cp1252"]
"""The encodings in which ASCII takes one byte, the likelier first."""
_ENCODINGS = [*_ONE_BYTE_ENCODINGS, "utf_16", "utf_16_le", "utf_16_be", "utf_32"]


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
    """A file's text with plain line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    data = read_bytes(path, limit).removeprefix(codecs.BOM_UTF8)
    # The library's test for garbled text would refuse short files with unusual names in them.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    if not readings:
        raise NotTextError(path, "this is not text in a known encoding; save it as UTF-8")
    text = str(min(readings, key=_rank))
    if "\0" in text:
        raise NotTextError(path, "this is not a text file")
    text = text.lstrip("\ufeff").rstrip("\x1a")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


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


def _rank(reading: CharsetMatch) -> int:
    """The order of preference of a guessed encoding.

    Puts UTF-8 first. The library's own order takes `# Жук` in UTF-8 for Windows-1252.
    """
    if reading.encoding in _ONE_BYTE_ENCODINGS and "\0" not in str(reading):
        return _ONE_BYTE_ENCODINGS.index(reading.encoding)
    return len(_ONE_BYTE_ENCODINGS)
