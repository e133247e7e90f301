"""The envelope of a season's file and of the records: stored formats, which must last.

Each is one JSON object that is replaced whole. `check` is the CRC-32 of its `body` as compact
JSON, so that damage which still parses is noticed too.
"""

import json
from dataclasses import dataclass
from io import FileIO
from pathlib import Path
from typing import Any, Generic, TypeVar
from zlib import crc32

import portalocker

from racetui import __version__
from racetui.schema import FileModel
from racetui.storage.decoding import MEGABYTE, read_text
from racetui.storage.errors import FileError
from racetui.storage.saves.loading import DAMAGE
from racetui.storage.writing import write_whole

LIMIT = 100 * MEGABYTE

ModelT = TypeVar("ModelT", bound=FileModel)


@dataclass(frozen=True, slots=True)
class Stored(Generic[ModelT]):
    """One stored format. `what` is a word for its files in messages."""

    what: str
    version: int
    sheet_type: type[ModelT]

    def write(self, path: Path, sheet: ModelT) -> None:
        body = sheet.model_dump(mode="json")
        head = {"format": f"racetui-{self.what}", "version": self.version, "program": __version__}
        write_whole(path, _compact({**head, "check": _check(body), "body": body}) + "\n")

    def read(self, path: Path) -> ModelT:
        """Raises `FileError`, and changes nothing, if the file is damaged or too new."""
        text = read_text(path, LIMIT)
        try:
            plain = json.loads(text)
            is_ours = plain["format"] == f"racetui-{self.what}"
            if is_ours and plain["version"] > self.version:
                raise FileError(
                    path,
                    f"this {self.what} file is in format {plain['version']}, from a newer racetui "
                    f"({plain.get('program')}); this one reads format {self.version}. "
                    "Upgrade racetui to open it",
                )
            if is_ours and plain["check"] == _check(plain["body"]):
                return self.sheet_type.model_validate(plain["body"])
        except DAMAGE:
            pass
        raise FileError(path, f"this {self.what} file is damaged, and has been left as it is")


def _compact(plain: Any) -> str:
    return json.dumps(plain, separators=(",", ":"))


def _check(body: Any) -> int:
    return crc32(_compact(body).encode())


def take_lock(path: Path) -> FileIO | None:
    """A file that no other program can lock until it is closed, or None if one has it.

    The system lets go when a program dies. Raises `OSError` if the file cannot be made.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        file = FileIO(path, "a")
    except OSError:
        if not path.is_file():
            raise
        # A lock needs no leave to write, so a season in a read-only folder can still be played.
        file = FileIO(path, "r")
    try:
        portalocker.lock(file, portalocker.LOCK_EX | portalocker.LOCK_NB)
    except portalocker.LockException:
        file.close()
        return None
    return file
