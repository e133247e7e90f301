"""The drivers that every mode has, and finding a driver by name."""

from collections.abc import Sequence
from typing import Any, Final

from racetui.engine.mode import AnyMode, Driver, Drivers
from racetui.engine.pools import ImpossibleRollError, Outcome, Pool, Throw
from racetui.engine.questions import Choice, Option, Reason, Roll, Thinking

HUMAN: Final = "human"
NPC: Final = "npc"
ACE: Final = "ace"
RANDOM: Final = "random"
DRIVER_NAMES: Final = (HUMAN, NPC, ACE, RANDOM)


class IllegalAnswerError(ValueError):
    """An answer is not one of the question's options, or there is no such question."""


class UniformPick(Pool):
    """A pool that picks one of several numbers, from 1, each as likely as the others."""

    __slots__ = ("groups", "lots")
    by_hand = False

    def __init__(self, lots: int) -> None:
        self.lots = min(lots, 255)
        self.groups = ((1, self.lots),)

    def read(self, faces: Sequence[int]) -> int:
        return faces[0]

    def allows(self, outcome: Outcome) -> bool:
        return outcome in range(1, self.lots + 1)

    def parse(self, typed: str) -> Throw:
        raise ImpossibleRollError(self.how_to_type())

    def describe(self) -> str:
        return f"1 of {self.lots}"

    def how_to_type(self) -> str:
        return "The program draws these lots."

    def summary(self, outcome: Outcome) -> str:
        return str(outcome)


def at_random(state: object, choice: Choice) -> Thinking[Option]:
    """The `random` driver, which is the baseline that other drivers are measured against."""
    lot: int = yield Roll(choice.who, "Lots", "", UniformPick(len(choice.options)))
    yield Reason("", "Chosen at random.")
    return choice.options[lot - 1]


def drivers_of(mode: AnyMode, custom_drivers: Drivers | None = None) -> dict[str, Driver[Any]]:
    """Every driver that can take a seat in this mode, with any of the caller's own."""
    return {RANDOM: at_random, **mode.drivers(), **(custom_drivers or {})}


def check_legal(choice: Choice, option: Option) -> Option:
    """The choice's own option that equals this one: the enum member for a plain string."""
    try:
        return choice.options[choice.options.index(option)]
    except ValueError:
        if choice.allows(option):
            return option
        legal = ", ".join(str(each) for each in choice.options)
        cause = f"{option!r} is not an option here; the options are {legal}."
        raise IllegalAnswerError(cause) from None
