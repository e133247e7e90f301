"""Appending to a save as play goes."""

import errno
import os
from contextlib import suppress
from io import FileIO
from pathlib import Path

import portalocker

from racetui.engine.journal import Record
from racetui.storage.errors import FileError, cause_of
from racetui.storage.saves.checksum import RunningCrc
from racetui.storage.saves.format import Encoder


class SaveFile:
    """A game's sink. It holds the file's lock, so two programs never append to one save.

    A failed write never stops the game: `save_error` says what went wrong, the unwritten bytes are
    kept, and each later record tries again from the very byte.
    """

    def __init__(self, path: Path, first_line: bytes | None = None) -> None:
        """A new save that begins with `first_line`, or without one an existing save."""
        self.path = path
        self.save_error = ""
        self._is_new = first_line is not None
        self._chain = RunningCrc()
        self._unwritten = bytearray(self._chain.seal(first_line) if first_line else b"")
        self._encoder = Encoder()
        self._file: FileIO | None = None

    def __call__(self, record: Record) -> None:
        self._unwritten += self._chain.seal(self._encoder.line(record))
        if self._file is None and self._is_new:
            self.open()
        self._write()

    def open(self) -> None:
        """Takes the lock. Raises `FileError` if another program has it."""
        try:
            if self._is_new:
                _create(self.path, self._unwritten)
                self._is_new = False
                self._unwritten.clear()
            file = FileIO(self.path, "r+")
            file.seek(0, os.SEEK_END)
        except OSError as error:
            self._fail(error)
            return
        try:
            portalocker.lock(file, portalocker.LOCK_EX | portalocker.LOCK_NB)
        except portalocker.LockException:
            file.close()
            raise FileError(self.path, "this game is open in another racetui") from None
        self._file, self.save_error = file, ""

    def carry_on_from(self, whole: int, check: int) -> None:
        """Drops a torn last line, so that the next record follows the line that has `check`."""
        self._chain = RunningCrc(check)
        if self._file is None:
            return
        try:
            self._file.truncate(whole)
            self._file.seek(whole - 1)
            if self._file.read(1) != b"\n":
                self._unwritten[:0] = b"\n"
        except OSError as error:
            self.close()
            self._fail(error)

    def close(self) -> None:
        if self._is_new:
            self.open()
        self._write()
        self._is_new = False
        if self._file:
            with suppress(OSError), self._file as file:
                os.fsync(file.fileno())
            self._file = None

    def _write(self) -> None:
        if self._file is None:
            return
        try:
            while self._unwritten:
                del self._unwritten[: self._file.write(self._unwritten)]
        except OSError as error:
            self._fail(error)
        else:
            self.save_error = ""

    def _fail(self, error: OSError) -> None:
        self.save_error = f"The game is not being saved to {self.path.name}: {cause_of(error)}."


def _create(path: Path, opening: bytearray) -> None:
    """Makes a file appear with its opening whole, so that a kill cannot leave an empty save."""
    if not os.path.lexists(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.parent / f".{os.getpid()}-{id(opening)}.tmp"
    try:
        draft.write_bytes(opening)
        try:
            os.link(draft, path)
        except OSError:
            # Some disks have no links. Renaming will do there, but it must not replace a file.
            if os.path.lexists(path):
                raise FileExistsError(errno.EEXIST, "a file of that name exists") from None
            draft.rename(path)
    finally:
        with suppress(OSError):
            draft.unlink()
