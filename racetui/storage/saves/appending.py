"""Appending to a save as play goes."""

import errno
import os
from collections.abc import Iterable
from contextlib import suppress
from io import FileIO
from pathlib import Path

from racetui.engine.journal import Checkpoint, Record
from racetui.storage.errors import FileError, cause_of
from racetui.storage.locks import Lock, is_at, lock_beside
from racetui.storage.saves.checksum import RunningCrc
from racetui.storage.saves.compression import compressed
from racetui.storage.saves.flushing import Flusher
from racetui.storage.saves.format import Encoder, header_line
from racetui.storage.saves.loading import Save
from racetui.storage.writing import create_whole, replace_whole, unused_path


class SaveFile:
    """The writer of one game's save. The game calls it with each record.

    It holds the save's lock, so two programs never append to one save. It also holds a copy of
    the whole save, so it can catch up after a failed write, and write the game again if the file
    is removed or replaced. It never stops the game: `save_error` and `notices` tell the player.
    """

    def __init__(self, path: Path, first_line: bytes | None = None) -> None:
        """Makes a new save that begins with `first_line`, or with none is ready to `open` one."""
        self.path = path
        self.notices: list[str] = []
        self._location = path
        with suppress(OSError):  # A program that uses the API may change its working folder.
            self._location = path.absolute()
        self._crc = RunningCrc()
        self._encoder = Encoder()
        self._content = bytearray(self._crc.add_check(first_line) if first_line else b"")
        self._other_form: bytes | None = None
        """What the file held when it was opened, if that has to be replaced before appending."""
        self._written = 0
        """How much of the content the file is known to hold."""
        self._lock: Lock | None = None
        self._file: FileIO | None = None
        self._flusher: Flusher | None = None
        self._error = ""
        self._is_closed = False

    def __call__(self, record: Record) -> None:
        if self._is_closed:
            return
        self._content += self._crc.add_check(self._encoder.line(record))
        self._write()
        if self._flusher and isinstance(record, Checkpoint):
            self._flusher.request()

    @property
    def save_error(self) -> str:
        """Why `path` does not hold the whole game. A file that has gone is first written again."""
        if self._file and not self._error:
            self._write()
        return self._error

    def open(self) -> None:
        """Takes an existing save's lock. Raises `FileError` if another program has it."""
        if os.path.isfile(self._location) and not self._take_lock():  # noqa: PTH113 - never raises
            raise FileError(self.path, "this game is open in another racetui")

    def carry_on_from(self, save: Save, stored: bytes, added: Iterable[Record]) -> None:
        """Takes up a save that was loaded from the bytes `stored`, with what resuming `added`.

        A file that is compressed, torn at its end or in an old format is replaced in one step.
        """
        if save.is_upgraded:
            lines = [header_line(save.header, save.setup), *map(self._encoder.line, save.records)]
            self._content = bytearray().join(map(self._crc.add_check, lines))
        else:
            self._crc, self._content = RunningCrc(save.check), bytearray(save.whole_lines)
        for record in added:
            self._content += self._crc.add_check(self._encoder.line(record))
        self._other_form = None if self._content.startswith(stored) else stored
        self._written = len(self._content)
        self._write()

    def close(self, compress: bool = False) -> None:
        """Writes and flushes whatever is left, compresses it if asked, and releases the lock."""
        if self._content and not self._is_closed:
            self._write()
            self._close_file()
            if compress and not self._error:
                with suppress(OSError):  # Without room for both forms, the plain one stays.
                    replace_whole(self._location, compressed(bytes(self._content)), keep_time=True)
        self._release_lock()
        self._is_closed = True
        self._content.clear()

    def _write(self) -> None:
        """Brings the file at `path` up to date, from the byte at which it stops."""
        try:
            if self._flusher and self._flusher.error:
                self._close_file()
                return
            if not self._is_in_place():
                self._reopen()
            while self._file and self._written < len(self._content):
                self._written += self._file.write(self._content[self._written :])
        except OSError as error:
            self._fail(error)
        else:
            self._error = ""

    def _is_in_place(self) -> bool:
        """Whether `path` still names the open file, and nothing else has written to that."""
        if self._file is None or not is_at(self._file, self._location):
            return False
        return os.fstat(self._file.fileno()).st_size == self._written

    def _reopen(self) -> None:
        """Opens a file that holds the start of this game, and makes one if `path` has none."""
        self._close_file()
        name, notice = self.path.name, ""
        if os.path.lexists(self._location):
            if self._location.is_fifo() or self._location.is_char_device():
                raise OSError(errno.ESPIPE, "it is not an ordinary file")
            if self._location.is_file() and self._adopt():
                return
            location = unused_path(self._location.parent, self.path.stem, self.path.suffix)
            notice = f"{name} was changed elsewhere. This game is now saved as {location.name}."
        else:
            location = self._location
            if self._written:
                notice = f"{name} was removed, so the game has been saved there again."
        self._release_lock()
        create_whole(location, bytes(self._content))
        self.path, self._location = self.path.with_name(location.name), location
        if notice:
            self.notices.append(notice)
        if not self._adopt():
            raise OSError(errno.EBUSY, "another program has the file")

    def _adopt(self) -> bool:
        """Takes over the file at `path` if it is this game, or an earlier copy of it."""
        if not self._take_lock():
            return False
        found = self._location.read_bytes()
        if found == self._other_form:
            found = bytes(self._content)
            replace_whole(self._location, found, keep_time=True)
        elif not self._content.startswith(found):
            return False
        self._file = FileIO(self._location, "r+")
        self._flusher = Flusher(self._file, self._location.parent)
        self._written = self._file.seek(len(found))
        return True

    def _take_lock(self) -> bool:
        self._lock = self._lock or lock_beside(self._location)
        return self._lock is not None

    def _release_lock(self) -> None:
        if self._lock:
            self._lock.close()
        self._lock = None

    def _close_file(self) -> None:
        if self._file and self._flusher:
            self._flusher.finish()
            if self._flusher.error:
                self._fail(self._flusher.error)
            with suppress(OSError):
                self._file.close()
        self._file = self._flusher = None

    def _fail(self, error: OSError) -> None:
        self._error = f"The game is not being saved to {self.path.name}: {cause_of(error)}."
