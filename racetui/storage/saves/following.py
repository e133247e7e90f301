"""Reading a save again and again as another program adds to it."""

from pathlib import Path

from racetui.storage.errors import FileError
from racetui.storage.saves.compression import read_save
from racetui.storage.saves.loading import Save, SaveReader

_OVERLAP = 64
"""The bytes before the new ones that are read again. They hold a checksum of all that is before."""


class GrowingSave:
    """A recording that keeps up with its file. It takes no lock, and reads only what is new."""

    def __init__(self, path: Path) -> None:
        """Reads the save for the first time. Raises `FileError`."""
        self._path = path
        self._stamp = self._file_stamp()
        self._ending: bytes | None = None
        """The last bytes read, if reading can go on from them."""
        self._start(SaveReader(path, read_save(path), with_rules=False))

    @property
    def save(self) -> Save:
        """The game so far. It is a new object whenever the file has had to be read afresh."""
        return self._reader.save

    def update(self) -> bool:
        """Takes in any change. A file that cannot be read, or holds another game, is waited for."""
        stamp = self._file_stamp()
        if stamp == self._stamp:
            return False
        try:
            if not self._read_on():
                reader = SaveReader(self._path, read_save(self._path), with_rules=False)
                if reader.save.header == self.save.header:
                    self._start(reader)
        except (FileError, OSError):
            self._ending = None
            return False
        self._stamp = stamp
        return True

    def _start(self, reader: SaveReader) -> None:
        lines = reader.save.whole_lines
        self._reader, self._size = reader, len(lines)
        self._ending = None if reader.save.is_upgraded else lines[-_OVERLAP:]

    def _read_on(self) -> bool:
        """Reads the lines that were appended. False if the file has changed in some other way."""
        if self._ending is None:
            return False
        with self._path.open("rb") as file:
            file.seek(self._size - _OVERLAP)
            if file.read(_OVERLAP) != self._ending:
                return False
            added = file.read()
        lines = added[: added.rfind(b"\n") + 1]
        self._reader.add(lines)
        self._size += len(lines)
        self._ending = (self._ending + lines)[-_OVERLAP:]
        return True

    def _file_stamp(self) -> tuple[int, int] | None:
        try:
            status = self._path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size
