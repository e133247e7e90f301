"""Reading a typed list of people, such as `Ann 12, Bo` or `4 guards ggg`, and finding them."""

import re
from dataclasses import dataclass, field

from racetui.engine.lineup import LARGEST_GROUP, SetupError
from racetui.games.modes import ModeInfo
from racetui.games.three_roll.schema.pools import read_skill_pool
from racetui.schema import FileModel, find_word, printable, slug
from racetui.storage.content.folders import content_by_id
from racetui.storage.content.library import Item, Library, runner_kind
from racetui.storage.paths import shipped_runners
from racetui.storage.toml.reader import read_document
from racetui.storage.writing import id_for

_LONGEST_NAME = 57
"""A name has at most 60 letters, and may yet be given a number."""
_TYPED = re.compile(
    r"(?:(?P<count>\d{1,3})\s*[x×]?\s+)?(?P<name>.+?)(?:\s*\*\s*(?P<times>\d{1,3}))?"
    r"(?:\s+(?P<pool>(?:\d?[yg])+))?(?:\s+(?P<number>\d{1,3}))?",
    re.IGNORECASE,
)
_PLURALS = (
    ("ies", "y"),
    ("lves", "lf"),
    ("ieves", "ief"),
    ("sses", "ss"),
    ("ches", "ch"),
    ("xes", "x"),
    ("ss", "ss"),
    ("s", ""),
    ("men", "man"),
)


@dataclass(frozen=True, slots=True)
class Typed:
    """One entry of a list. `number` is a threshold or a score. What was left out is empty or 0.

    A group's `name` is one member's, and `plural` is the name as it was typed.
    """

    name: str
    count: int = 0
    pool: str = ""
    number: int = 0
    plural: str = field(default="", compare=False)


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


def entries(line: str) -> list[str]:
    """The parts of a line between its commas, leaving alone any comma inside brackets."""
    parts = re.findall(r"(?:[^,;(]|\([^)]*\)?)+", printable(line))
    return [" ".join(part.split()) for part in parts if part.strip()]


def read_entry(entry: str) -> Typed:
    """An entry's count, name, pool and number, in that order. Raises `SetupError`."""
    parts = _TYPED.fullmatch(entry)
    if parts is None or not slug(parts["name"]) or parts["name"].isdecimal():
        raise SetupError(f'"{entry[:30]}" needs a name.')
    name, count = parts["name"], parts["count"] or parts["times"]
    if len(name) > _LONGEST_NAME:
        raise SetupError(f'"{name[:20]}…" is too long for a name. Put a comma between people.')
    if count and not 1 <= int(count) <= LARGEST_GROUP:
        raise SetupError(f"A group has 1 to {LARGEST_GROUP} members, not {count}.")
    if parts["number"] and not int(parts["number"]):
        raise SetupError(f"The number after {name} cannot be 0.")
    try:
        pool = read_skill_pool(parts["pool"]) if parts["pool"] else ""
    except ValueError as error:
        raise SetupError(f"{name}: {error}") from None
    plural = name if int(count or 0) > 1 else ""
    name = _singular(plural) or name
    name = name.title() if name.islower() else name
    return Typed(name, int(count or 0), pool, int(parts["number"] or 0), plural)


def _singular(name: str) -> str:
    for plural, singular in _PLURALS:
        if name.lower().endswith(plural) and len(name) > len(plural):
            return name[: -len(plural)] + singular
    return name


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
