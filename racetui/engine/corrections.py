"""Changes that a table makes to the game by hand."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Final

from racetui.engine.questions import Option

ROLLER_FIELD: Final = "roller"
"""The field of an open roll that hands it to another runner."""

ANY_RESULT_FIELD: Final = "any result"
"""The field of an open roll that, set to "yes", lets it take a result that its dice cannot give."""


@dataclass(slots=True)
class Correction:
    """A change by hand: it sets `field` of runner `who`, or of the game, to `value`.

    A correction that adds a runner carries that runner's sheet, as plain data.
    """

    who: str
    field: str
    value: Option
    sheet: dict[str, object] | None = None


@dataclass(slots=True)
class EditableField:
    """One thing that can be corrected now, and the values that it may take.

    `values` is a range of numbers, or options with their labels. `current` is None for an act,
    such as removing a runner. A field that `adds_runner` needs a sheet as well as a value.

    A field with a `reader` takes any text that it reads, and its `values` are only examples. The
    reader returns the text tidied, or raises `ValueError` with the cause. `key` is the letter that
    changes a field of an open roll from the dice form.
    """

    who: str
    field: str
    label: str
    values: range | Mapping[str, str]
    current: Option | None = None
    adds_runner: bool = False
    reader: Callable[[str], str] | None = None
    key: str = ""

    def accepts(self, correction: Correction) -> bool:
        return (
            (correction.who, correction.field) == (self.who, self.field)
            and self._allows(correction.value)
            and (correction.sheet is not None) == self.adds_runner
        )

    def words_for(self, value: Option) -> str:
        text = str(value)
        return text if isinstance(self.values, range) else self.values.get(text, text)

    def _allows(self, value: Option) -> bool:
        if self.reader is None:
            return value in self.values
        try:
            return self.reader(str(value)) == value
        except ValueError:
            return False
