"""The people of a chase on the spot, and finding those who have a file."""

import re
from dataclasses import dataclass

from racetui.games.modes import ModeInfo
from racetui.schema import FileModel, find_word
from racetui.session.chase_setup.people_line import Typed
from racetui.storage.content.folders import content_by_id
from racetui.storage.content.library import Item, Library, runner_kind
from racetui.storage.paths import shipped_runners
from racetui.storage.toml.reader import read_document
from racetui.storage.writing import id_for


@dataclass(frozen=True, slots=True)
class Member:
    """Someone who is ready to enter. One who `is_new` has yet to be given a file.

    `entry` is what finds them again next time, and `note` says who they are.
    """

    sheet: FileModel
    name: str
    entry: str
    note: str
    count: int = 1
    is_new: bool = False


class Directory:
    """The characters that one mode can use, by name or id. A file is read only when it is named."""

    def __init__(self, library: Library, info: ModeInfo) -> None:
        self._library, self._info = library, info
        self._folders = [
            content_by_id([each]) for each in (library.home.runners(info), shipped_runners(info))
        ]
        self._found: dict[str, Item | None] = {}

    def find(self, name: str) -> Item | None:
        """The character of this name, a player's own before a shipped one. Raises `FileError`."""
        if name not in self._found:
            self._found[name] = self._look_up(name)
        return self._found[name]

    def find_typed(self, typed: Typed) -> Item | None:
        """An entry's character. A group may be filed under one member's name or under its own."""
        return self.find(typed.name) or (self.find(typed.plural) if typed.plural else None)

    def _look_up(self, name: str) -> Item | None:
        # A character whose name was already taken has a number after its id.
        stem = id_for(name)
        for paths in self._folders:
            exact = find_word(name, paths)
            for each in [
                each
                for each in paths
                if each == exact or re.fullmatch(rf"{re.escape(stem)}(-\d+)?", each)
            ]:
                document = read_document(paths[each])
                if runner_kind(document, self._info) == self._info.runner_kind:
                    item = self._library.runner_from(self._info, document)
                    if each == exact or find_word(name, [item.sheet.name]):
                        return item
        return None
