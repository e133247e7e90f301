"""Appending to a save as play goes."""

import errno
import os
from contextlib import suppress
from io import FileIO
from pathlib import Path

from racetui.engine.journal import Checkpoint, Record
from racetui.storage.decoding import read_bytes
from racetui.storage.errors import FileError, cause_of
from racetui.storage.locks import try_lock
from racetui.storage.saves.checksum import RunningCrc
from racetui.storage.saves.flushing import Flusher
from racetui.storage.saves.format import Encoder
from racetui.storage.saves.loading import SAVE_LIMIT
from racetui.storage.writing import unused_path


class SaveFile:
    """The writer of one game's save. The game calls it with each record.

    It holds the file's lock, so two programs never append to one save. It also holds a copy of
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
        self._written = 0
        """How much of the content the file is known to hold."""
        self._file: FileIO | None = None
        self._flusher: Flusher | None = None
        self._error = ""
        self._is_closed = False
        self._postponed: list[Record] | None = None

    def postpone(self) -> None:
        """Keeps records unwritten until `catch_up` or `close`, since the first takes longest."""
        self._postponed = []

    def catch_up(self) -> None:
        """Writes any postponed records, and those to come as they come."""
        records, self._postponed = self._postponed, None
        for record in records or ():
            self(record)

    def __call__(self, record: Record) -> None:
        if self._is_closed:
            return
        if self._postponed is not None:
            self._postponed.append(record)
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
        try:
            if not self._try_open():
                raise FileError(self.path, "this game is open in another racetui")
        except OSError as error:
            self._fail(error)

    def read(self) -> bytes:
        """The save's bytes, through the locked handle: Windows and SMB let no other read them."""
        return read_bytes(self.path, SAVE_LIMIT, self._file)

    def carry_on_from(self, whole_lines: bytes, check: int) -> None:
        """Cuts off what follows `whole_lines`, of which the last has `check`, and appends there."""
        self._crc = RunningCrc(check)
        self._content, self._written = bytearray(whole_lines), len(whole_lines)
        if not whole_lines.endswith(b"\n"):
            self._content += b"\n"
        if self._file:
            try:
                self._file.truncate(self._written)
                self._file.seek(self._written)
            except OSError as error:
                self._release()
                self._fail(error)

    def close(self) -> None:
        """Writes and flushes whatever is left, and releases the lock."""
        self.catch_up()
        if self._content and not self._is_closed:
            self._write()
        self._release()
        self._is_closed = True
        self._content.clear()

    def _write(self) -> None:
        """Brings the file at `path` up to date, from the byte at which it stops."""
        try:
            if self._flusher and self._flusher.error:
                self._release()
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
        try:
            named = self._location.stat()
            held = os.fstat(self._file.fileno()) if self._file else None
        except OSError:
            return False
        return held is not None and os.path.samestat(named, held) and held.st_size == self._written

    def _reopen(self) -> None:
        """Opens a file that holds the start of this game, and makes one if `path` has none."""
        self._release()
        name, notice = self.path.name, ""
        if os.path.lexists(self._location):
            if self._location.is_file() and self._adopt():
                return
            self._release()
            location = unused_path(self._location.parent, self.path.stem, self.path.suffix)
            notice = f"{name} was changed elsewhere. This game is now saved as {location.name}."
        else:
            location = self._location
            if self._written:
                notice = f"{name} was removed, so the game has been saved there again."
        _create(location, self._content)
        self.path, self._location = self.path.with_name(location.name), location
        if notice:
            self.notices.append(notice)
        if not self._adopt():
            self._release()
            raise OSError(errno.EBUSY, "another program has the file")

    def _adopt(self) -> bool:
        """Takes over the file at `path` if it is this game, or an earlier copy of it."""
        if not self._try_open() or self._file is None:
            return False
        found = self._file.readall()
        if not self._content.startswith(found):
            return False
        self._written = len(found)
        return True

    def _try_open(self) -> bool:
        """Opens and locks the file. False if another program has it. Raises `OSError`."""
        file = FileIO(self._location, "r+")
        if not file.seekable():
            file.close()
            raise OSError(errno.ESPIPE, "it is not an ordinary file")
        if not try_lock(file):
            file.close()
            return False
        self._file, self._flusher = file, Flusher(file, self._location.parent)
        return True

    def _release(self) -> None:
        if self._file and self._flusher:
            self._flusher.finish()
            if self._flusher.error:
                self._fail(self._flusher.error)
            with suppress(OSError):
                self._file.close()
        self._file = self._flusher = None

    def _fail(self, error: OSError) -> None:
        self._error = f"The game is not being saved to {self.path.name}: {cause_of(error)}."


def _create(path: Path, content: bytearray) -> None:
    """Makes a file appear with all its content, so that a kill cannot leave an empty save."""
    if not os.path.lexists(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.parent / f".{os.getpid()}-{id(content)}.tmp"
    try:
        draft.write_bytes(content)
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
