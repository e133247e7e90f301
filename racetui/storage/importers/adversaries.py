"""Importing an adversary file as characters in the player's folder."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from racetui.games.modes import MODES
from racetui.games.three_roll.schema.character import Character, CharacterType
from racetui.games.three_roll.schema.skills import title
from racetui.schema import find_word, slug
from racetui.storage.content.folders import is_file, toml_names_in
from racetui.storage.decoding import MEGABYTE, read_text
from racetui.storage.errors import FileError, Mistake
from racetui.storage.importers.adversary_entry import Adversary, NotAnAdversaryError
from racetui.storage.paths import Home, shipped_namesakes
from racetui.storage.toml.reader import read_document
from racetui.storage.writing import id_for, write_toml

SIZE_LIMIT = 10 * MEGABYTE
MOST_ADVERSARIES = 5000


@dataclass(slots=True)
class Imported:
    sheet: Character
    path: Path

    @property
    def id(self) -> str:
        return slug(self.path.stem)

    def pools(self) -> dict[str, str]:
        """Each skill's pool. A minion's is that of one alone, which has no ranks."""
        alone = self.sheet.type is CharacterType.MINION
        return {
            title(skill): (training._replace(rank=0) if alone else training).dice.letters()
            for skill, training in sorted(self.sheet.training().items())
        }


@dataclass(slots=True)
class Import:
    characters: list[Imported] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def import_adversaries(path: Path, home: Home) -> Import:
    """Writes a file for each adversary. Raises `FileError` if there is none to write."""
    done, folder = Import(), _Folder(home)
    for number, entry in enumerate(_entries(path), 1):
        try:
            adversary = Adversary(entry)
        except NotAnAdversaryError as error:
            done.warnings.append(f"Entry {number} was left out: {error}.")
            continue
        sheet = adversary.character
        done.characters.append(Imported(sheet, folder.keep(sheet, adversary.notes)))
        done.warnings += [f"{sheet.name}: {note}." for note in adversary.notes]
    if not done.characters:
        raise FileError(path, "there are no adversaries in it", *done.warnings[:5])
    return done


def _entries(path: Path) -> list[Any]:
    try:
        data = json.loads(read_text(path, SIZE_LIMIT), strict=False)
    except json.JSONDecodeError as error:
        raise FileError(path, _not_json(error)) from None
    except (RecursionError, ValueError):
        raise FileError(path, "it is nested too deep, or a number in it is too long") from None
    if isinstance(data, dict):
        data = data.get(find_word("adversaries", data), [data])
    if not isinstance(data, list):
        raise FileError(path, "expected a list of adversaries")
    if len(data) > MOST_ADVERSARIES:
        raise FileError(path, f"it has more than the limit of {MOST_ADVERSARIES} adversaries")
    return data


def _not_json(error: json.JSONDecodeError) -> Mistake:
    """Such a file is often one long line, so the place is shown by the text that stands there."""
    if not error.doc.strip():
        return Mistake("this file is empty")
    there = " ".join(error.doc[max(error.pos - 20, 0) : error.pos + 20].split())
    return Mistake(f"this is not JSON. {error.msg}, near: {there}", error.lineno)


class _Folder:
    """The player's characters. No file in it is ever replaced, and no shipped id is hidden."""

    def __init__(self, home: Home) -> None:
        info = MODES["three-roll"]
        self._folder = home.runners(info)
        self._taken: dict[str, Path | Character] = {
            _key(file.stem): file
            for folder in (*shipped_namesakes(info), self._folder)
            for file in toml_names_in(folder)
        }
        self._kept: dict[str, Path] = {}

    def keep(self, sheet: Character, notes: list[str]) -> Path:
        """The file that holds this very character, which is written if there is none."""
        stem = id_for(sheet.name)
        name, number = stem, 1
        while (path := self._claim(name, sheet)) is None:
            number += 1
            name = f"{stem}-{number}"
        if number > 1:
            notes.append(f'a different character is already "{stem}", so this one is "{name}"')
        return path

    def _claim(self, name: str, sheet: Character) -> Path | None:
        key = _key(name)
        if key not in self._taken:
            self._kept[key] = self._folder / f"{name}.toml"
            write_toml(self._kept[key], _as_file(sheet))
            self._taken[key] = sheet
        held = self._taken[key]
        if isinstance(held, Path):
            if not is_file(held):
                return None
            try:
                self._taken[key] = read_document(held).as_sheet(Character)
            except FileError:
                return None
            self._kept[key] = held
        return self._kept[key] if self._taken[key] == sheet else None


def _key(name: str) -> str:
    """Ids that differ only in their hyphens are found as the same one."""
    return slug(name).replace("-", "")


def _as_file(sheet: Character) -> dict[str, Any]:
    data = sheet.model_dump(mode="json", exclude_defaults=True)
    whole = sheet.model_dump(mode="json")
    skills = list(sheet.skills) if sheet.type is CharacterType.MINION else sheet.skills
    return {
        "kind": sheet.kind,
        **data,
        "characteristics": whole["characteristics"],
        "skills": skills,
    }
