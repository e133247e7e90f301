"""Making, copying, editing and deleting a player's own cars, characters and parties."""

import os
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, Self

from racetui.engine.lineup import distinct_name
from racetui.games.modes import ModeInfo
from racetui.schema import FileModel, find_word
from racetui.storage.content.folders import toml_names_in
from racetui.storage.content.library import Item, Library, Listing
from racetui.storage.errors import FileError, cause_of
from racetui.storage.paths import Home, shipped_namesakes
from racetui.storage.toml.edit import without_nones
from racetui.storage.toml.reader import Document, read_document
from racetui.storage.writing import id_for, unused_path, write_toml

_LONGEST_STEM_OF_A_NAME = 55

Values = dict[str, Any]


@dataclass(slots=True)
class Draft:
    """A sheet being worked on. `values` are the editor's to change, and need not be valid.

    `source` is the file that it began as, `base` what that file meant, and `path` where it is
    saved, if it has a file yet.
    """

    values: Values
    base: Values = field(default_factory=dict)
    source: Document | None = None
    path: Path | None = None


@dataclass(slots=True)
class Saved:
    """Where a draft was saved.

    `notice` tells the player anything that did not go the ordinary way.
    """

    path: Path
    notice: str = ""


@dataclass(slots=True)
class UserContent:
    """Edits a player's files of one kind.

    No new file takes an id that is used in `folder` or in `neighbours`.
    """

    home: Home
    folder: Path
    model_type: type[FileModel]
    listing: Callable[[], Listing]
    rules: Any = None
    neighbours: Sequence[Path] = ()

    @classmethod
    def of_runners(cls, library: Library, info: ModeInfo, house: Path | None = None) -> Self:
        rules = library.rules(info, house)
        return cls(
            library.home,
            library.home.runners(info),
            info.load().runner_type,
            lambda: library.runners(info, rules),
            rules,
            shipped_namesakes(info),
        )

    def edit(self, item: Item) -> Draft:
        """A draft of the file as it is now. A shipped one is never changed, so it is copied."""
        return self.copy(item) if item.is_shipped else self._open(item.path)

    def copy(self, item: Item) -> Draft:
        draft = self._open(item.path)
        draft.path = None
        name = draft.values["name"][:_LONGEST_STEM_OF_A_NAME]
        taken = [name, *(each.sheet.name for each in self.listing().items)]
        draft.values["name"] = distinct_name(name, taken)
        return draft

    def check(self, values: Values) -> Any:
        """The sheet that these values make. Raises `FileError` with all of their mistakes."""
        return Document(Path(), "", without_nones(values)).as_model(self.model_type, self.rules)

    def save(self, draft: Draft) -> Saved:
        """Writes only what the player changed. An edited sheet keeps its file, and so its id."""
        sheet = self.check(draft.values)
        tidy = sheet.model_dump(mode="json")
        values = {key: tidy[key] for key in draft.values}
        text, typed = (draft.source.text, draft.source.data) if draft.source else ("", {})
        if draft.path and (merged := self._merged(draft.path, draft, values)) is not None:
            write_toml(draft.path, merged, text)
            return Saved(draft.path)
        path = self._new_path(sheet.name)
        write_toml(path, _as_typed(typed, draft.base, values), text)
        if draft.path:
            changed = f"{draft.path.name} was changed elsewhere, and is left as it is."
            return Saved(path, f"{changed} Your version is saved as {path.name}.")
        if path.stem != id_for(sheet.name):
            return Saved(path, f"That name is in use already, so this one's id is {path.stem}.")
        return Saved(path)

    def delete(self, item: Item) -> None:
        """Moves the file to the `deleted` folder, from which a player can restore it."""
        if item.is_shipped:
            raise FileError(item.id, "this comes with the game, so it cannot be deleted")
        deleted = self.home.root / "deleted" / self.folder.name
        try:
            deleted.mkdir(parents=True, exist_ok=True)
            item.path.rename(unused_path(deleted, item.path.stem, item.path.suffix))
        except OSError as error:
            raise FileError(item.path, f"cannot be deleted: {cause_of(error)}") from None

    def _open(self, path: Path) -> Draft:
        document = read_document(path)
        values = document.as_model(self.model_type, self.rules).model_dump(mode="json")
        return Draft(deepcopy(values), values, document, path)

    def _merged(self, path: Path, draft: Draft, values: Values) -> Values | None:
        """The player's changes laid over the file as it now is, or None if the two clash."""
        try:
            now = self._open(path) if os.path.lexists(path) else draft
            mine = {key: value for key, value in values.items() if value != draft.base[key]}
            if any(now.base[key] not in (draft.base[key], mine[key]) for key in mine):
                return None
            self.check(now.base | mine)
        except FileError:
            return None
        return _as_typed(now.source.data if now.source else {}, now.base, now.base | mine)

    def _new_path(self, name: str) -> Path:
        folders = (self.folder, *self.neighbours)
        taken = [path.stem for each in folders for path in toml_names_in(each)]
        stem = id_for(name)
        ids = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        free = next(each for each in ids if find_word(each, taken) is None)
        return unused_path(self.folder, free, ".toml")


def _as_typed(typed: Values, before: Values, after: Values) -> Values:
    """`after`, with each unchanged value as the file spells it, or None if the file omits it."""
    data: Values = {}
    for key, value in after.items():
        was, held = before.get(key), typed.get(find_word(key, typed) or key)
        if value == was:
            data[key] = held
        elif isinstance(value, dict) and isinstance(was, dict) and isinstance(held, dict):
            data[key] = _as_typed(held, was, value)
        elif isinstance(value, list) and isinstance(was, list) and isinstance(held, list):
            data[key] = [held[was.index(each)] if each in was else each for each in value]
        else:
            data[key] = value
    return data
