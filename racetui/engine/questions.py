"""The questions that rules and drivers yield. They never roll, ask or draw for themselves."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Any, Final, TypeAlias, TypeVar

from racetui.engine.events import Event
from racetui.engine.pools import Pool

Option = str | int
"""An option's id: a word, or an amount."""

TABLE: Final = ""
"""The `who` of a question that is nobody's own. A person answers it if any is playing."""


@dataclass(slots=True)
class Choice:
    """A decision: `who` must pick one of `options`. The answer is the option.

    `purpose` goes into saves, so it never changes. `facts` is whatever record the mode's drivers
    and prompts need besides the state. A person is not asked when there is only one option, or when
    an option is `unasked`, which is then theirs. A driver is always asked, and gives its reason.

    With a `reader` the answer is typed, and `options` are only examples. The reader returns the
    text tidied, which is the option, or raises `ValueError` with the cause.
    """

    who: str
    purpose: str
    options: Sequence[Option]
    facts: Any = None
    unasked: Option | None = None
    reader: Callable[[str], str] | None = None

    @property
    def automatic(self) -> Option | None:
        """The answer that is given for a person, if they are not to be asked."""
        return self.options[0] if len(self.options) == 1 and not self.reader else self.unasked

    def allows(self, option: Option) -> bool:
        if option in self.options:
            return True
        try:
            return self.reader is not None and self.reader(str(option)) == option
        except ValueError:
            return False


@dataclass(slots=True)
class ChoiceGroup:
    """Choices that are made at the same time, and in secret. The answer is the list of options.

    People may answer in any order, and nobody is shown an answer until the last is given.
    """

    choices: Sequence[Choice]


@dataclass(slots=True)
class Roll:
    """A roll of dice: `who` must throw `pool`. The answer is the pool's outcome.

    `purpose` is a few plain words, such as "Passing roll". It is shown to players, addresses the
    dice and goes into saves, so it never changes.
    """

    who: str
    purpose: str
    rule: str
    pool: Pool


@dataclass(slots=True)
class RollGroup:
    """Rolls that a table makes at once. The answer is the list of their outcomes."""

    title: str
    rolls: Sequence[Roll]


class ActionBoundary:
    """A gap between one action and the next, where corrections are made.

    Anything may have changed after one, so a turn carries only ids across it. The commentary
    tells everything between two of them as one paragraph.
    """


ACTION_BOUNDARY: Final = ActionBoundary()


@dataclass(slots=True)
class Reason:
    """Why a driver decides as it does: one for each rule that it applies.

    `values` fill the `{}` of `text` when it is shown, so that simulations build no sentences.
    """

    rule: str
    text: str
    values: tuple[object, ...] = ()

    def sentence(self) -> str:
        return self.text.format(*self.values) if self.values else self.text


T = TypeVar("T")

Steps: TypeAlias = Generator[
    Choice | ChoiceGroup | Roll | RollGroup | Event | ActionBoundary, Any, T
]
"""A generator that plays part of the rules."""

Thinking: TypeAlias = Generator[Roll | Reason, Any, T]
"""A generator that makes part of a driver's decision."""
