"""`Pool`: the interface of dice that are thrown together, whatever game they belong to."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from racetui.engine.corrections import EditableField
    from racetui.engine.questions import Option

Outcome = int | tuple[int, ...]
"""What a roll comes to: a count, a total, or several counts of symbols."""


class ImpossibleRollError(ValueError):
    """These dice cannot show what was typed. The message says why."""


class UnlistedResultError(ImpossibleRollError):
    """What was typed is a result, but only other dice than these could give it."""


@dataclass(slots=True)
class Throw:
    """A roll's outcome, with the faces if they are known."""

    outcome: Outcome
    faces: tuple[int, ...] | None = None


@dataclass(slots=True)
class ShownDie:
    """One die as a player sees it.

    Its tone is `hit`, `miss`, `plain`, or a colour: `blue`, `black`, `green`, `purple`, `yellow`
    or `red`.
    """

    text: str
    tone: str = "plain"


Scoring = tuple[int, bytes]
"""How many d6 a pool has, and what each value of a die's byte of the hash adds to its outcome."""


class Pool(ABC):
    """Dice that are thrown together, and the way to read them."""

    __slots__ = ()

    groups: tuple[tuple[int, int], ...]
    """How many dice of each kind there are, and how many sides that kind has."""

    scoring: Scoring | None = None
    """A shortcut for simulations, in a pool whose outcome is a sum over its d6."""

    by_hand = True
    """False for dice that no table owns, which the program always throws."""

    @abstractmethod
    def read(self, faces: Sequence[int]) -> Outcome:
        """The outcome of these faces, which count from 1 and come in the order of `groups`."""

    @abstractmethod
    def allows(self, outcome: Outcome) -> bool:
        """Whether some faces give this outcome."""

    @abstractmethod
    def parse(self, typed: str) -> Throw:
        """What a person means by these keys. Raises `ImpossibleRollError`."""

    @abstractmethod
    def describe(self) -> str:
        """The dice and where they come from: "3 auto (Speed) + 4 dice (Savvy 3, inside 1)"."""

    @abstractmethod
    def how_to_type(self) -> str:
        """One line for a person who has thrown real dice."""

    @abstractmethod
    def summary(self, outcome: Outcome) -> str:
        """The outcome in a few words."""

    def show(self, faces: Sequence[int]) -> tuple[ShownDie, ...]:
        """The faces as they are drawn."""
        return tuple(ShownDie(str(face)) for face in faces)

    def is_complete(self, typed: str) -> bool:
        """Whether these keys are a whole entry, so that a form need not wait for Enter."""
        return False

    def luck(self, outcome: Outcome) -> float:
        """How many successes better than expected this was; 0 where no outcome is better."""
        return 0.0

    def uneventful(self) -> Outcome | None:
        """For a roll that mostly does nothing, an outcome that stands for "nothing"."""
        return None

    def editable_fields(self) -> list[EditableField]:
        """What a table may change about these dice while their roll is open."""
        return []

    def correct(self, field: str, value: Option) -> None:
        """Changes these dice, as one of their editable fields allows."""
        raise NotImplementedError

    def unknown_field(self) -> EditableField | None:
        """A field that a person must fill in before the program can roll these dice for them."""
        return None

    def how_to_type_numbers(self) -> str:
        """One line on typing a result as numbers, for dice that are usually typed as symbols."""
        return ""

    def from_numbers(self, typed: str) -> str | None:
        """The usual entry that these keys stand for, once they are a whole result in numbers."""
        return None

    def prefers_numbers(self) -> bool:
        """Whether results are typed as numbers by a player who has not said which they like."""
        return False
