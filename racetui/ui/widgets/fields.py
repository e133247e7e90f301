"""The kinds of row that a form can have. They are descriptions, which `Form` shows and edits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from string import digits
from typing import Any

from racetui.ui.screens.picker import Pickable


@dataclass
class Field:
    """A row that only shows its label or, with an `act`, a button.

    `note` stands after the value. `about` is for the screen to show while the cursor is here.
    `who` is a runner's letter, which is shown as a badge before the label.
    """

    label: str
    note: str = ""
    act: Callable[[], object] | None = None
    about: str = ""
    who: str = ""


class Heading(Field):
    """A title over a group of rows. The cursor passes over it."""


class ValueField(Field):
    """A row with a value after its label."""

    def shown(self) -> str:
        raise NotImplementedError


class SteppedField(ValueField):
    """A value that Left and Right change, as do clicks on the arrows beside it."""

    def step(self, by: int) -> None:
        raise NotImplementedError


class TypedField(ValueField):
    """A value that is edited in a text box."""

    def limits(self) -> tuple[int, str]:
        """The most characters that the box takes, and which ones, or "" for any."""
        raise NotImplementedError

    def take(self, text: str) -> None:
        """Called with the whole text of the box whenever it changes."""
        raise NotImplementedError

    def refusal(self, text: str) -> str:
        """Why `text` is not taken, if it is not."""
        return ""


@dataclass(kw_only=True)
class TextField(TypedField):
    """Free text or, with `characters`, text of only those.

    `placeholder` shows while it is empty. With `starts_selected`, typing replaces what is there.
    """

    value: str
    change: Callable[[str], object]
    longest: int = 60
    characters: str = ""
    placeholder: str = ""
    starts_selected: bool = False

    def shown(self) -> str:
        return self.value

    def limits(self) -> tuple[int, str]:
        return self.longest, self.characters

    def take(self, text: str) -> None:
        self.change(text)


@dataclass(kw_only=True)
class NumberField(SteppedField, TypedField):
    """A whole number. A typed one is taken only once it is allowed: the 1 of 12 may be too low."""

    value: int
    allowed: range
    change: Callable[[int], object]

    def shown(self) -> str:
        return str(self.value)

    def step(self, by: int) -> None:
        self.change(max(min(self.value + by, self.allowed[-1]), self.allowed[0]))

    def limits(self) -> tuple[int, str]:
        lowest, highest = str(self.allowed[0]), str(self.allowed[-1])
        return max(len(lowest), len(highest)), f"-{digits}" if self.allowed[0] < 0 else digits

    def take(self, text: str) -> None:
        if not self.refusal(text):
            self.change(int(text))

    def refusal(self, text: str) -> str:
        is_allowed = text.removeprefix("-").isdigit() and int(text) in self.allowed
        return "" if is_allowed else f"only {self.allowed[0]} to {self.allowed[-1]}"


@dataclass(kw_only=True)
class PickField(SteppedField):
    """One of some choices. Left and Right go through them, and Enter lists them."""

    value: Any
    choices: Sequence[Pickable]
    change: Callable[[Any], object]

    def shown(self) -> str:
        labels = (each.label for each in self.choices if each.value == self.value)
        return next(labels, str(self.value))

    def step(self, by: int) -> None:
        values = [each.value for each in self.choices]
        index = values.index(self.value) + by if self.value in values else 0
        if values:
            self.change(values[index % len(values)])
