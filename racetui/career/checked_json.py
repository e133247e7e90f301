"""The JSON format, with a version and a checksum, of a season's file and of the records.

Each is one JSON object that is replaced whole. `check` is the CRC-32 of its `body` as compact
JSON, so that damage which still parses is noticed too.
"""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar
from zlib import crc32

from racetui import __version__
from racetui.migrations.format import Format, Plain
from racetui.schema import FileModel
from racetui.storage.decoding import MEGABYTE, read_text
from racetui.storage.errors import FileError, NotTextError
from racetui.storage.saves.loading import DAMAGE
from racetui.storage.versions import stored_version
from racetui.storage.writing import write_whole

LIMIT = 100 * MEGABYTE

ModelT = TypeVar("ModelT", bound=FileModel)


@dataclass(frozen=True, slots=True)
class CheckedJsonFormat(Generic[ModelT]):
    """The reader and writer of one kind of file.

    `what` is its name in the `format` key, and `formerly` any others that it has had.
    """

    what: str
    format: Format[Plain]
    model_type: type[ModelT]
    formerly: tuple[str, ...] = ()

    def write(self, path: Path, model: ModelT) -> None:
        body, version = model.model_dump(mode="json"), self.format.version
        head = {"format": f"racetui-{self.what}", "version": version, "program": __version__}
        write_whole(path, _compact({**head, "check": _check(body), "body": body}) + "\n")

    def replace(self, old: Path, new: Path, model: ModelT) -> None:
        """Writes `new` in place of `old`, which is kept beside it if it is of an older version."""
        with suppress(FileError, *DAMAGE):
            text = read_text(old, LIMIT)
            if json.loads(text)["version"] < self.format.version:
                write_whole(old.with_name(f"{old.name}.original"), text)
        self.write(new, model)
        if old != new:
            with suppress(OSError):
                old.unlink()

    def read(self, path: Path) -> ModelT:
        """Reads a file. Raises `FileError`, and changes nothing, if it is damaged or too new."""
        with suppress(NotTextError, *DAMAGE):
            plain = json.loads(read_text(path, LIMIT))
            if plain["format"] in (f"racetui-{name}" for name in (self.what, *self.formerly)):
                version = stored_version(path, self.format, plain["version"], plain.get("program"))
                if plain["check"] == _check(plain["body"]):
                    body = self.format.upgrade(plain["body"], version)
                    return self.model_type.model_validate(body)
        raise FileError(path, f"this {self.format.noun} is damaged, and has been left as it is")


def _compact(plain: Plain) -> str:
    return json.dumps(plain, separators=(",", ":"))


def _check(body: Plain) -> int:
    return crc32(_compact(body).encode())
