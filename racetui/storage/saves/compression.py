"""A save's two forms on disk. A finished one is gzipped, and keeps its name."""

import gzip
import zlib
from pathlib import Path

from racetui.storage.decoding import MEGABYTE, read_bytes
from racetui.storage.errors import FileError

SAVE_LIMIT = 500 * MEGABYTE

_GZIP_OPENING = b"\x1f\x8b"
_GZIP_WINDOW = zlib.MAX_WBITS | 16


def is_compressed(stored: bytes) -> bool:
    """Whether these bytes, or a file that begins with them, are the compressed form."""
    return stored.startswith(_GZIP_OPENING)


def compressed(lines: bytes) -> bytes:
    return gzip.compress(lines, compresslevel=6, mtime=0)


def lines_of(path: Path, stored: bytes) -> bytes:
    """The lines in a save's bytes, as far as they go if it was cut short. Raises `FileError`."""
    if not is_compressed(stored):
        return stored
    try:
        lines = zlib.decompressobj(_GZIP_WINDOW).decompress(stored, SAVE_LIMIT + 1)
    except zlib.error:
        raise FileError(path, "the save is damaged, and has been left as it is") from None
    if len(lines) > SAVE_LIMIT:
        raise FileError(path, f"the save is larger than the limit of {SAVE_LIMIT // MEGABYTE} MB")
    return lines


def read_save(path: Path) -> bytes:
    """A save's lines, from either form. Raises `FileError`."""
    return lines_of(path, read_bytes(path, SAVE_LIMIT))
