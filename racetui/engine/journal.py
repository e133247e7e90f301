"""The record of a game: every answer, what followed it, and what was undone.

Entries carry their own words and views, so a journal can be read without any rules.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Final

from pydantic import GetPydanticSchema
from pydantic_core.core_schema import any_schema

from racetui.engine.corrections import Correction
from racetui.engine.events import Event, Weight
from racetui.engine.pools import Outcome, ShownDie
from racetui.engine.questions import Option
from racetui.engine.state import State
from racetui.engine.views import Result, View

PROGRAM: Final = "program"
"""The `by` of a seeded roll, and of a choice with one option that a person was spared."""

CLOCK: Final = "clock"
"""The `by` of a default that was played for a person whose time ran out."""

_OPAQUE = GetPydanticSchema(lambda *_: any_schema())
"""Marks a field whose class is a mode's own. A save reads it by that class, apart from the rest."""


class Rollers(StrEnum):
    """Which dice people throw for themselves."""

    PROGRAM = "program"
    OWN = "own"
    ALL = "all"


@dataclass(slots=True)
class Seating:
    """Who drives each runner, by driver name, and who throws the dice."""

    seats: dict[str, str]
    rollers: Rollers = Rollers.PROGRAM


@dataclass(slots=True)
class Beat:
    """An event, its sentence, and the view after it if the board changed.

    Here and in the entries, `action` counts the action boundaries that the turn has passed.
    """

    event: Event
    action: int
    text: str = ""
    weight: Weight = Weight.NOTABLE
    view: Annotated[View | None, _OPAQUE] = None


@dataclass(slots=True)
class Checkpoint:
    """The start of a turn, or with a `result` the end of the game.

    A journal that is only to be shown, such as a replay's, has no `state` in its checkpoints.
    A turn `is_restarted` if it was half played under rules that have since changed.
    """

    turn: int
    state: Annotated[State | None, _OPAQUE]
    seating: Seating
    view: Annotated[View, _OPAQUE]
    result: Result | None = None
    beats: list[Beat] = field(default_factory=list)
    is_restarted: bool = False


@dataclass(slots=True)
class Rolled:
    """The answer to a roll. A driver's roll is `under` the key of the choice that it served."""

    key: str
    who: str
    action: int
    by: str
    groups: tuple[tuple[int, int], ...]
    outcome: Outcome
    purpose: str
    pool: str
    summary: str
    rule: str = ""
    faces: tuple[int, ...] | None = None
    dice: tuple[ShownDie, ...] = ()
    luck: float = 0.0
    under: str = ""
    beats: list[Beat] = field(default_factory=list)


@dataclass(slots=True)
class LoggedReason:
    """A driver's reason for a choice: one rule that it applied, in a sentence."""

    rule: str
    text: str


@dataclass(slots=True)
class Chosen:
    """The answer to a choice. `overruled` marks a person's answer for a seat that is not theirs."""

    key: str
    who: str
    action: int
    by: str
    options: tuple[Option, ...]
    option: Option
    label: str
    grounds: tuple[LoggedReason, ...] = ()
    overruled: bool = False
    beats: list[Beat] = field(default_factory=list)


@dataclass(slots=True)
class Corrected:
    """A correction, which is made at the boundary that opens `action`.

    One that names a `roll` by its key changes only that roll, and is made while it is open.
    """

    correction: Correction
    action: int
    label: str
    waits: bool = False
    roll: str = ""
    beats: list[Beat] = field(default_factory=list)


@dataclass(slots=True)
class Reseated:
    """A change of who drives or who rolls."""

    seating: Seating
    action: int
    label: str
    beats: list[Beat] = field(default_factory=list)


@dataclass(slots=True)
class Undone:
    """An undo: only the first `keep` entries stand."""

    keep: int


@dataclass(slots=True)
class Redone:
    """A redo: the entries that were last undone stand again."""


@dataclass(slots=True)
class Marked:
    """A flag on the result, which says that "undo" or a "hint" was used."""

    mark: str


Entry = Checkpoint | Rolled | Chosen | Corrected | Reseated
Record = Entry | Undone | Redone | Marked
Sink = Callable[[Record], None]


@dataclass(slots=True)
class Journal:
    """A game's entries so far. It is built from records, the same way in play and from a save."""

    entries: list[Entry] = field(default_factory=list)
    undone: list[list[Entry]] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    settled: int = 1
    """How many entries undo must leave: the first, or all up to a restarted turn's checkpoint."""

    def take(self, record: Record) -> None:
        match record:
            case Undone(keep):
                self.undone.append(self.entries[keep:])
                del self.entries[keep:]
            case Redone():
                self.entries.extend(self.undone.pop())
            case Marked(mark):
                self.marks.append(mark)
            case _:
                self.entries.append(record)
                self.undone.clear()
                if isinstance(record, Checkpoint) and record.is_restarted:
                    self.settled = len(self.entries)

    def turn_start(self, before: int | None = None) -> int:
        """The index of the last checkpoint among the first `before` entries, or among all."""
        index = (len(self.entries) if before is None else before) - 1
        while not isinstance(self.entries[index], Checkpoint):
            index -= 1
        return index

    def checkpoints(self) -> list[Checkpoint]:
        return [entry for entry in self.entries if isinstance(entry, Checkpoint)]

    def view_after(self, count: int | None = None) -> View:
        """The board once the first `count` entries, or all, have happened."""
        index = len(self.entries) if count is None else count
        while True:
            index -= 1
            entry = self.entries[index]
            for beat in reversed(entry.beats):
                if beat.view is not None:
                    return beat.view
            if isinstance(entry, Checkpoint):
                return entry.view

    @property
    def turn(self) -> int:
        checkpoint = self.entries[self.turn_start()]
        assert isinstance(checkpoint, Checkpoint)
        return checkpoint.turn

    @property
    def result(self) -> Result | None:
        last = self.entries[-1]
        return last.result if isinstance(last, Checkpoint) else None
