"""The envelope of a season's file and of the records: stored formats, which must last.

Each is one JSON object that is replaced whole. `check` is the CRC-32 of its `body` as compact
JSON, so that damage which still parses is noticed too.
"""

import json
from collections.abc import Callable
from contextlib import suppress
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
from racetui.storage.versions import Format, Plain
from racetui.storage.writing import write_whole

LIMIT = 100 * MEGABYTE

ModelT = TypeVar("ModelT", bound=FileModel)


@dataclass(frozen=True, slots=True)
class Stored(Generic[ModelT]):
    """The reader and writer of one kind of file. `what` is its name in the `format` key."""

    what: str
    format: Format
    model_type: type[ModelT]
    check_edition: Callable[[Path, Plain], object] | None = None

    def write(self, path: Path, model: ModelT) -> None:
        body, version = model.model_dump(mode="json"), self.format.version
        head = {"format": f"racetui-{self.what}", "version": version, "program": __version__}
        write_whole(path, _compact({**head, "check": _check(body), "body": body}) + "\n")

    def read(self, path: Path) -> ModelT:
        """Raises `FileError`, and changes nothing, if the file is damaged or too new."""
        text = read_text(path, LIMIT)
        with suppress(*DAMAGE):
            plain = json.loads(text)
            if plain["format"] == f"racetui-{self.what}":
                version = self.format.check(path, plain["version"], plain.get("program"))
                if plain["check"] == _check(plain["body"]):
                    body = self.format.upgraded(plain["body"], version)
                    if self.check_edition:
                        self.check_edition(path, body)
                    return self.model_type.model_validate(body)
        raise FileError(path, f"this {self.format.noun} is damaged, and has been left as it is")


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
