"""Appending to a save as play goes."""

import os
from contextlib import suppress
from io import FileIO
from pathlib import Path

import portalocker

from racetui.engine.journal import Record
from racetui.files.errors import FileError, cause_of
from racetui.files.saves.format import Encoder


class SaveFile:
    """A game's sink. It holds the file's lock, so two programs never append to one save.

    A failed write never stops the game: `trouble` says what went wrong, the unwritten bytes are
    kept, and each later record tries again from the very byte.
    """

    def __init__(self, path: Path, first_line: bytes | None = None) -> None:
        """A new save that begins with `first_line`, or without one an existing save."""
        self.path = path
        self.trouble = ""
        self._is_new = first_line is not None
        self._unwritten = bytearray(first_line or b"")
        self._encoder = Encoder()
        self._file: FileIO | None = None

    def __call__(self, record: Record) -> None:
        self._unwritten += self._encoder.line(record)
        if self._file is None and self._is_new:
            self.open()
        self._write()

    def open(self) -> None:
        """Takes the lock. Raises `FileError` if another program has it."""
        try:
            if self._is_new:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            file = FileIO(self.path, "x" if self._is_new else "r+")
        except OSError as error:
            self._fail(error)
            return
        try:
            portalocker.lock(file, portalocker.LOCK_EX | portalocker.LOCK_NB)
        except portalocker.LockException:
            file.close()
            raise FileError(self.path, "this game is open in another racetui") from None
        self._file = file

    def carry_on_from(self, whole: int) -> None:
        """Drops a torn last line, so that the next record starts a line of its own."""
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
            self.trouble = ""

    def _fail(self, error: OSError) -> None:
        self.trouble = f"The game is not being saved to {self.path.name}: {cause_of(error)}."
