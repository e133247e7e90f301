"""The lines of a save. docs/files.md describes them, and a change needs a step in `migrations/`."""

import json
from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter

from racetui.engine.journal import (
    Beat,
    Checkpoint,
    Chosen,
    Corrected,
    Entry,
    Marked,
    Record,
    Redone,
    Reseated,
    Rolled,
    Undone,
)
from racetui.engine.mode import AnyMode
from racetui.engine.state import Setup
from racetui.engine.views import View
from racetui.migrations.format import Plain
from racetui.migrations.saves import SAVE
from racetui.storage.saves.checksum import compact

FORMAT = "racetui-save"

RECORDS: dict[str, type[Record]] = {
    "checkpoint": Checkpoint,
    "roll": Rolled,
    "choice": Chosen,
    "correction": Corrected,
    "seating": Reseated,
    "undo": Undone,
    "redo": Redone,
    "mark": Marked,
}
_NAMES = {record_type: name for name, record_type in RECORDS.items()}


@dataclass(slots=True)
class Header:
    """A save's first line, apart from the setup. `tags` say what the game is part of."""

    mode: str
    edition: int
    title: str
    seed: int
    started: str
    program: str
    tags: dict[str, str] = field(default_factory=dict)


_adapters: dict[type, TypeAdapter[Any]] = {}


def adapter(kind: type) -> TypeAdapter[Any]:
    """Pydantic's reader and writer for a type, built when it is first needed."""
    if kind not in _adapters:
        _adapters[kind] = TypeAdapter(kind)
    return _adapters[kind]


def to_plain(value: Any, **options: Any) -> Plain:
    plain: Plain = adapter(type(value)).dump_python(value, mode="json", **options)
    return plain


def to_line(plain: Plain) -> bytes:
    return compact(plain) + b"\n"


def header_line(header: Header, setup: Setup) -> bytes:
    plain = {
        "format": FORMAT,
        "version": SAVE.version,
        **to_plain(header),
        "setup": to_plain(setup),
    }
    return to_line(plain)


def standing(checkpoint: Checkpoint) -> str:
    """How a game stands, in one line for a list of games."""
    if checkpoint.result:
        return checkpoint.result.headline
    runners = [each.name for each in checkpoint.view.standings() if not each.out]
    return f"{', '.join(checkpoint.view.status()[:2])}: {', '.join(runners[:3])}"


class Encoder:
    """Turns records into lines. A beat's view is written as its changes from the view before."""

    def __init__(self) -> None:
        self._view: Plain | None = None

    def line(self, record: Record) -> bytes:
        own = to_plain(record, exclude={"beats", "state", "view"}, exclude_defaults=True)
        plain = {"record": _NAMES[type(record)], **own}
        if isinstance(record, Checkpoint):
            plain["standing"] = standing(record)
            plain["state"] = record.state and to_plain(record.state, exclude={"setup"})
            plain["view"] = self._view = to_plain(record.view)
        if isinstance(record, Entry) and record.beats:
            plain["beats"] = [self._beat(beat) for beat in record.beats]
        return to_line(plain)

    def _beat(self, beat: Beat) -> Plain:
        plain = to_plain(beat, exclude={"view"}, exclude_defaults=True)
        if beat.view is not None:
            view = to_plain(beat.view)
            changes = _changes(self._view, view) if self._view else None
            plain.update({"view": view} if changes is None else {"changes": changes})
            self._view = view
        return plain


class Decoder:
    """Turns lines back into records, in the order in which they were written.

    With no `setup`, it leaves out the state of each checkpoint.
    """

    def __init__(self, mode: AnyMode, setup: Setup | None) -> None:
        self._mode = mode
        self._setup = setup
        self._plain_view: Plain = {}
        self._view: View | None = None

    def record(self, plain: Plain) -> Record:
        if plain["record"] == "checkpoint":
            plain["state"] = self._state(plain["state"]) if self._setup else None
            plain["view"] = self._take_view(plain["view"])
        for beat in plain.get("beats", ()):
            if "changes" in beat:
                beat["view"] = _changed(self._plain_view, beat.pop("changes"))
            if "view" in beat:
                beat["view"] = self._take_view(beat["view"])
        record: Record = adapter(RECORDS[plain["record"]]).validate_python(plain)
        return record

    def _state(self, plain: Plain) -> object:
        return adapter(self._mode.state_type).validate_python({**plain, "setup": self._setup})

    def _take_view(self, plain: Plain) -> View:
        parts = _with_known_parts(plain, self._plain_view, self._view)
        view: View = adapter(self._mode.view_type).validate_python(parts)
        self._plain_view, self._view = plain, view
        return view


def _with_known_parts(plain: Plain, old_plain: Plain, old: object) -> Plain:
    """`plain`, with each table or list that is as in `old_plain` swapped for what that was read as.

    Pydantic takes a dataclass as it is, so a long game is quick to read, and its views share parts.
    """
    parts = dict(plain)
    for key, value in plain.items():
        if type(value) in (dict, list) and key in old_plain:
            known = old.get(key) if isinstance(old, dict) else getattr(old, key, None)
            if known is not None and value == old_plain[key]:
                parts[key] = known
            elif isinstance(value, dict) and isinstance(old_plain[key], dict):
                parts[key] = _with_known_parts(value, old_plain[key], known)
    return parts


def with_whole_views(records: list[Plain]) -> list[Plain]:
    """A save's records with every view written out in full, and sharing nothing with another."""
    view: Plain = {}
    for record in records:
        for holder in (record, *record.get("beats", ())):
            if "changes" in holder:
                holder["view"] = json.loads(compact(_changed(view, holder.pop("changes"))))
            view = holder.get("view", view)
    return records


def _changes(old: Plain, new: Plain) -> Plain | None:
    """The values that differ, table by table. None if a table has gained or lost a key."""
    if list(old) != list(new):
        return None
    changes = {}
    for key, value in new.items():
        if value == old[key]:
            continue
        if isinstance(value, dict) and isinstance(old[key], dict):
            value = _changes(old[key], value)
            if value is None:
                return None
        changes[key] = value
    return changes


def _changed(old: Plain, changes: Plain) -> Plain:
    new = dict(old)
    for key, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(old[key], dict)
        new[key] = _changed(old[key], value) if both_tables else value
    return new
