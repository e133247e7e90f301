"""Views: a game's position as plain data, which boards and replays draw without any rules."""

from collections.abc import Collection
from dataclasses import dataclass, fields, is_dataclass
from typing import Protocol, Self, TypeVar, runtime_checkable

from racetui.engine.events import Event
from racetui.engine.lineup import Side


@dataclass(slots=True)
class Standing:
    """How one runner is doing.

    `level` is its row in the chart of the game, 1 at the top: a spot, a range band, a distance
    from the goal. `out` means wrecked, caught or collapsed. `note` is a few words on its condition.
    One who has `dropped_out` left the game unharmed before its end.
    """

    who: str
    name: str
    level: int
    side: Side | None = None
    out: bool = False
    won: bool = False
    note: str = ""
    dropped_out: bool = False


@dataclass(slots=True)
class Result:
    """How a game ended, with the standings from first to last."""

    headline: str
    standings: list[Standing]


class View(Protocol):
    """What everyone may see of a game: a slotted dataclass that shares nothing with the state.

    Runners are best kept in a dict by id: saves then hold only what each event changed.
    """

    def status(self) -> list[str]:
        """A few short phrases for the title line, the one that matters most first."""

    def standings(self) -> list[Standing]:
        """Every runner that has been in the game, from first to last."""

    def chart_rows(self) -> list[str]:
        """A short label for each level of the chart, from the top."""

    def in_words(self) -> list[str]:
        """The board as lines of plain text."""

    def moves_since(self, earlier: Self) -> list[str]:
        """What a table must do to its miniatures and counters to match this view."""


@runtime_checkable
class KeepsSecrets(Protocol):
    """A view with parts that only a referee should see. `people` are the players' runners."""

    def for_players(self, people: Collection[str]) -> View:
        """A copy of the view without the referee's secrets."""

    def text_for_players(self, event: Event, text: str, people: Collection[str]) -> str:
        """The sentence of an event that led to this view, without the referee's secrets."""


T = TypeVar("T")


def share(old: object, new: T) -> T:
    """`new`, made of the parts of `old` that have not changed, so that a long game stays small."""
    if old == new:
        return old
    if isinstance(new, dict) and isinstance(old, dict):
        for key, value in new.items():
            new[key] = share(old.get(key), value)
    elif is_dataclass(new) and type(old) is type(new):
        for field in fields(new):
            part = share(getattr(old, field.name), getattr(new, field.name))
            object.__setattr__(new, field.name, part)
    return new
