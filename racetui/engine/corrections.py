"""Changes that a table makes to the game by hand."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from racetui.engine.questions import Option


@dataclass(slots=True)
class Correction:
    """A change by hand: it sets `field` of runner `who`, or of the game, to `value`.

    A correction that adds a runner carries that runner's sheet, as plain data.
    """

    who: str
    field: str
    value: Option
    sheet: dict[str, Any] | None = None


@dataclass(slots=True)
class EditableField:
    """One thing that can be corrected now, and the values that it may take.

    `values` is a range of numbers, or options with their labels. `current` is None for an act,
    such as removing a runner. A field that `adds_runner` needs a sheet as well as a value.
    """

    who: str
    field: str
    label: str
    values: range | Mapping[str, str]
    current: Option | None = None
    adds_runner: bool = False

    def accepts(self, correction: Correction) -> bool:
        return (
            (correction.who, correction.field) == (self.who, self.field)
            and correction.value in self.values
            and (correction.sheet is not None) == self.adds_runner
        )

    def words_for(self, value: Option) -> str:
        return str(value) if isinstance(self.values, range) else self.values[str(value)]
