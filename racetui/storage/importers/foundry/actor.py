"""What actors of every Foundry system have: a type, items, and numbers that effects change."""

import math
import operator
from collections.abc import Callable, Iterable
from typing import NamedTuple

from racetui.games.three_roll.schema.character import CharacterType
from racetui.schema.words import bare
from racetui.storage.importers.values import get, items, quoted, whole_number

_TYPES = {
    "character": CharacterType.PLAYER,
    "nemesis": CharacterType.NEMESIS,
    "rival": CharacterType.RIVAL,
    "minion": CharacterType.MINION,
}
_MODES = ("custom", "multiply", "add", "downgrade", "upgrade", "override")
"""The kinds of change. Up to version 13, Foundry stores the place in this list."""

_OPERATIONS: dict[str, Callable[[float, float], float]] = {
    "multiply": operator.mul,
    "add": operator.add,
    "subtract": operator.sub,
    "downgrade": min,
    "upgrade": max,
    "override": lambda _, value: value,
}


class Change(NamedTuple):
    """One change to a number. The lowest priority is applied first, and `value` counts `times`."""

    mode: str
    value: object
    priority: int
    times: int = 1


class Actor:
    """An exported actor. Its numbers are read with the changes that have been added to it."""

    def __init__(self, document: object) -> None:
        self.document = document
        self.system = system_of(document)
        self.kind = _TYPES.get(bare(str(get(document, "type"))))
        self.is_vehicle = bare(str(get(document, "type"))) == "vehicle"
        self.notes: list[str] = []
        self.changes: dict[str, list[Change]] = {}

    def exported(self, key: str) -> object:
        """The `system` or `systemVersion` that wrote the file, wherever its version keeps that."""
        new_key = "systemId" if key == "system" else key
        return (
            get(self.document, "_stats", "exportSource", new_key)
            or get(self.document, "flags", "exportSource", key)
            or get(self.document, "_stats", new_key)
        )

    def items(self, item_type: str | None = None) -> list[object]:
        every = items(get(self.document, "items"))
        return [item for item in every if item_type in (None, get(item, "type"))]

    def add_change(self, path: str, change: Change) -> None:
        self.changes.setdefault(path, []).append(change)

    def add_effects(self, effects: Iterable[object], times: int = 1) -> None:
        for effect in effects:
            if get(effect, "disabled"):
                continue
            for change in items(get(effect, "changes") or get(effect, "system", "changes")):
                root, _, path = str(get(change, "key")).partition(".")
                if root in ("system", "data"):
                    self.add_change(path, _read_change(change, times))

    def number(self, *path: str) -> object:
        """The number at a path in the actor's data, or whatever else is there."""
        stored, key = get(self.system, *path), ".".join(path)
        changes = self.changes.get(key)
        base = whole_number(stored or 0)
        if not changes or base is None:
            return stored
        total: float = base
        for change in sorted(changes, key=lambda change: change.priority):
            try:
                value = float(str(change.value or 0)) * change.times
                total = _OPERATIONS[change.mode](total, value)
            except (KeyError, ValueError, OverflowError):
                self.notes.append(f"an effect on {key}, {quoted(change.value)}, was left out")
        return math.floor(total) if abs(total) < math.inf else str(total)


def system_of(document: object) -> object:
    """The game system's part of an actor or an item. Before Foundry 10 it was called `data`."""
    return get(document, "system") or get(document, "data")


def effects_of(document: object) -> list[object]:
    return items(get(document, "effects"))


def transferred_effects(item: object) -> list[object]:
    """The effects of an item that apply to its owner."""
    return [effect for effect in effects_of(item) if get(effect, "transfer") is not False]


def _read_change(change: object, times: int) -> Change:
    mode = get(change, "type") or get(change, "mode")
    number = whole_number("2" if mode is None else mode)
    name = dict(enumerate(_MODES)).get(number, "custom") if number is not None else str(mode)
    priority = whole_number(get(change, "priority"))
    if priority is None:
        priority = 10 * _MODES.index(name if name in _MODES else "add")
    return Change(name, get(change, "value"), priority, times)
