"""Giving imported characters and vehicles their ids, and writing them to the player's folder."""

import json
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from racetui.games.modes import MODES
from racetui.games.three_roll.schema.character import Character, CharacterType
from racetui.games.three_roll.schema.vehicle import VehicleFile
from racetui.schema import slug
from racetui.schema.words import bare
from racetui.storage.content.folders import is_file, toml_names_in
from racetui.storage.content.vehicles import vehicles_folder
from racetui.storage.errors import FileError
from racetui.storage.importers.stat_block import Entry
from racetui.storage.paths import Home, shipped_namesakes
from racetui.storage.toml.reader import read_document
from racetui.storage.writing import create_toml, id_for

Content = Character | VehicleFile


@dataclass(slots=True)
class Placed:
    """An entry with the file that holds it or, if it `is_new`, that is yet to be written."""

    content: Content
    notes: list[str]
    path: Path
    is_new: bool

    @property
    def id(self) -> str:
        return slug(self.path.stem)


def place(entries: Iterable[Entry], home: Home) -> list[Placed]:
    """Where each entry would be kept. No file is replaced, and no shipped id is hidden."""
    info = MODES["three-roll"]
    characters = _Folder(home.runners(info), shipped_namesakes(info))
    vehicles = _Folder(vehicles_folder(home), [])
    return [
        (characters if isinstance(entry.content, Character) else vehicles).place(entry)
        for entry in entries
    ]


def save(entries: Iterable[Entry], home: Home) -> list[Placed]:
    """Writes each new entry as one whole file. Raises `FileError` if one cannot be written."""
    placed = place(entries, home)
    for each in placed:
        if each.is_new:
            create_toml(each.path, _as_file(each.content))
    return placed


class _Folder:
    """The ids that are taken in one of the player's folders, and what each holds."""

    def __init__(self, folder: Path, shipped: list[Path]) -> None:
        self._folder = folder
        # Ids that differ only in accents or hyphens are found as the same one.
        self._paths = {
            bare(file.stem): file for each in (*shipped, folder) for file in toml_names_in(each)
        }
        self._by_content: dict[str, Path] = {}
        self._ids_tried = Counter[str]()

    def place(self, entry: Entry) -> Placed:
        """Finds an entry's id: tries `name`, `name-2` and so on, until one is free or holds it."""
        content, stem = entry.content, id_for(entry.content.name)
        key, is_new = _key(content), False
        while key not in self._by_content:
            self._ids_tried[stem] += 1
            name = stem if self._ids_tried[stem] == 1 else f"{stem}-{self._ids_tried[stem]}"
            if (taken := self._paths.get(bare(name))) is None:
                self._paths[bare(name)] = self._by_content[key] = self._folder / f"{name}.toml"
                is_new = True
            elif is_file(taken):
                with suppress(FileError):
                    held = read_document(taken).as_model(type(content))
                    self._by_content.setdefault(_key(held), taken)
        placed = Placed(content, list(entry.notes), self._by_content[key], is_new)
        if bare(placed.id) != bare(stem):
            other = f"a different {content.kind}"
            placed.notes.append(f'{other} is already "{stem}", so this one is "{placed.id}"')
        return placed


def _key(content: Content) -> str:
    """A key that is equal for equal contents, whatever the order of their skills."""
    return json.dumps(content.model_dump(mode="json"), sort_keys=True)


def _as_file(content: Content) -> dict[str, object]:
    """The keys of a file: those that are not defaults, and all that a player may want to edit."""
    data = {"kind": content.kind, **content.model_dump(mode="json", exclude_defaults=True)}
    if isinstance(content, Character):
        is_minion = content.type is CharacterType.MINION
        data["characteristics"] = content.model_dump(mode="json")["characteristics"]
        data["skills"] = list(content.skills) if is_minion else content.skills
    return data
