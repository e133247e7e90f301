"""Reading every character and vehicle in some files and folders. Nothing is written."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from xml.etree.ElementTree import Element

from pydantic import ValidationError

from racetui.schema import printable
from racetui.storage.content.folders import is_file
from racetui.storage.decoding import UNREADABLE, read_text
from racetui.storage.errors import FileError, Mistake
from racetui.storage.importers.formats import FORMATS, SIZE_LIMIT, parse_file, read_entry
from racetui.storage.importers.foundry.packs import LEVELDB, is_in_leveldb
from racetui.storage.importers.oggdude import OwnedVehicle, key_of
from racetui.storage.importers.stat_block import Entry, EntryError, StatBlock, UnreadableError
from racetui.storage.importers.values import quoted

MOST_FILES = 5000
_MOST_SHOWN = 8
_OPENINGS = (b'{"', b'[{"', b"<?xml", b"<Char", b"<Adversar", b"<Vehicle")


@dataclass(slots=True)
class Found:
    """What could be read, and an error for each file or entry that was left out."""

    entries: list[Entry] = field(default_factory=list)
    errors: list[FileError] = field(default_factory=list)


def read_files(paths: Iterable[Path]) -> Found:
    """Reads every entry in these files and folders.

    A bad file or entry does not stop the rest. Raises `FileError` if nothing can be read.
    """
    reader = _Reader()
    for path in paths:
        try:
            files = _files_in(path) if os.path.isdir(path) else [path]  # noqa: PTH112 - never raises
        except FileError as error:
            reader.found.errors.append(error)
            continue
        for file in files:
            reader.read(file)
    reader.add_owned_vehicles()
    if not reader.found.entries:
        raise _combined(reader.found.errors)
    return reader.found


class _Reader:
    """Collects entries from one file after another."""

    def __init__(self) -> None:
        self.found = Found()
        self._owned: list[tuple[Path, OwnedVehicle]] = []
        self._data_set: dict[str, Entry] = {}

    def read(self, path: Path) -> None:
        try:
            if is_in_leveldb(path):
                raise FileError(path.parent, LEVELDB)
            text = read_text(path, SIZE_LIMIT)
            entries = parse_file(path, text)
        except FileError as error:
            self.found.errors.append(error)
            return
        if not entries:
            self.found.errors.append(FileError(path, "there is no character or vehicle in it"))
        for number, entry in enumerate(entries, 1):
            place = f"Entry {number} was left out: " if len(entries) > 1 else ""
            try:
                self._add(path, entry)
            except UnreadableError as error:
                mistake = Mistake(f"{place}{error}", _line_of(error.value, text))
                self.found.errors.append(FileError(path, mistake))
            except EntryError as error:
                self.found.errors.append(FileError(path, f"{place}{error}"))
            except ValidationError as error:
                self.found.errors.append(FileError(path, f"{place}{error.errors()[0]['msg']}"))

    def _add(self, path: Path, entry: object) -> None:
        result = read_entry(entry)
        if isinstance(result, OwnedVehicle):
            if UNREADABLE in result.name:
                raise UnreadableError(result.name)
            self._owned.append((path, result))
            return
        self.found.entries.append(result)
        if isinstance(entry, Element) and entry.tag == "Vehicle" and key_of(entry):
            self._data_set[key_of(entry)] = result

    def add_owned_vehicles(self) -> None:
        """Gives OggDude's owned vehicles the numbers of the data set's, if those were read too."""
        for path, owned in self._owned:
            if model := self._data_set.get(owned.key):
                name = StatBlock.named(printable(owned.name).strip() or model.content.name).name
                named = model.content.model_validate(model.content.model_dump() | {"name": name})
                self.found.entries.append(Entry(named, list(model.notes)))
            else:
                cause = (
                    f"{quoted(owned.name)} has no numbers of its own. Import it together with the "
                    f"file of the vehicle {quoted(owned.key)}, from OggDude's Vehicles folder"
                )
                self.found.errors.append(FileError(path, cause))


def _line_of(value: str, text: str) -> int:
    """The line of a value with an unreadable byte, or else the first line that has any."""
    found = text.find(value.strip())
    return text.count("\n", 0, found if found >= 0 else text.find(UNREADABLE)) + 1


def _files_in(folder: Path) -> list[Path]:
    every = sorted(islice(_walk(folder), MOST_FILES + 1))
    if len(every) > MOST_FILES:
        raise FileError(folder, f"this folder has more than the limit of {MOST_FILES} files")
    files = [path for path in every if is_file(path) and _may_be_an_export(path)]
    if not files:
        raise FileError(folder, f"there is no JSON or XML file in this folder. {FORMATS}")
    return files


def _walk(folder: Path) -> Iterator[Path]:
    """Every file under a folder, except the hidden ones."""
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(parent, name) for name in names if not name.startswith("."))


def _may_be_an_export(path: Path) -> bool:
    """Whether a file is named or begins as an export does. `CURRENT` stands for a LevelDB pack."""
    if path.suffix.lower() in (".json", ".xml") or path.name == "CURRENT":
        return True
    with suppress(OSError), path.open("rb") as file:
        opening = bytes(byte for byte in file.read(200) if ord(" ") < byte <= ord("~"))
        is_picture = path.suffix.lower() == ".svg"
        return opening.startswith(_OPENINGS) and not is_picture
    return False


def _combined(errors: list[FileError]) -> FileError:
    """One error with the first few causes, for an import that found nothing."""
    if len(errors) == 1:
        return errors[0]
    causes = [str(error) for error in errors[:_MOST_SHOWN]]
    if len(errors) > _MOST_SHOWN:
        causes.append(f"{len(errors) - _MOST_SHOWN} more were left out")
    return FileError("", *causes)
