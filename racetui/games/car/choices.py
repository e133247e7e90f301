"""The choices that the car game puts to its drivers: their purposes, options and facts.

These values go into saves, so they never change.
"""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Final

from racetui.dice.d6 import Successes
from racetui.engine.questions import Option
from racetui.games.car.schema.lanes import Direction as Direction
from racetui.games.car.state import Car


class ChoiceKind:
    """A choice's purpose. Beside each are its options, and then its facts."""

    CALL: Final = "call"  # a `Call`, with its weapon if it fires one
    LANE: Final = "lane"  # a `Direction`; the id of the rule that allows it
    SIDE: Final = "side"  # inside or outside; an `Attempt`
    DROP: Final = "drop"  # `NO` or an item; an `Attempt`
    BOOST: Final = "boost"  # `NO` or an item; a `PendingRoll`
    BONUS: Final = "bonus"  # a number of Bonus Dice; a `PendingRoll`
    WON: Final = "won"  # the passer's `Act`; an `Attempt`
    HELD: Final = "held"  # the defender's `Act`; an `Attempt`
    PRESS_ON: Final = "press-on"  # `YES` or `NO`; the next `Attempt`
    TARGET: Final = "target"  # a car's letter, furthest forward first; the weapon's id
    PUNISH: Final = "punish"  # `NO`, or Shoot with a weapon; the `Car` that failed to drop back
    PLAN: Final = "plan"  # a `Plan`'s id
    MANOEUVRE: Final = "manoeuvre"  # `NO` or a manoeuvre, for a car that has declared its call
    WEAPON: Final = "weapon"  # Shoot with a weapon, or `NO`; the `Car` that a manoeuvre fires on
    PRIZE: Final = "prize"  # a prize
    FORK: Final = "fork"  # a way
    ORDER: Final = "order"  # an `EscortOrder`


class Call(StrEnum):
    """R5: what a car sets out to do this turn."""

    HOLD = "hold"
    PASS = "pass"
    WIDE = "wide"
    TAIL_GUN = "tail-gun"
    MISSILES = "missiles"
    DROP_BACK = "drop-back"
    PUSH = "push"


class Act(StrEnum):
    """What the winner of a Passing roll does."""

    PASS = "pass"
    HOLD_OFF = "hold-off"
    BASH = "bash"
    SHOOT = "shoot"


YES = "yes"
NO = "no"


@lru_cache(maxsize=1024)
def armed(act: Call | Act, weapon: str) -> str:
    """The option of doing something with a weapon, such as `shoot:twin-50s`."""
    return f"{act}:{weapon}"


@lru_cache(maxsize=1024)
def split(option: Option) -> tuple[str, str]:
    """An option's act, and its weapon if it has one."""
    act, _, weapon = str(option).partition(":")
    return act, weapon


class RollKind(StrEnum):
    """The rolls to which Bonus Dice can be added, by the names that players see."""

    START = "Start roll"
    PASSING = "Passing roll"
    SHOOT = "Shoot roll"
    BASH = "Bash roll"
    CONTROL = "Control roll"
    DROP_BACK = "Drop Back roll"
    PUSH = "Push roll"


RULE_OF = {
    RollKind.START: "R4",
    RollKind.PASSING: "R7",
    RollKind.SHOOT: "R9",
    RollKind.BASH: "R10",
    RollKind.CONTROL: "R11",
    RollKind.DROP_BACK: "R14",
    RollKind.PUSH: "R19",
}


@dataclass(slots=True)
class PendingRoll:
    """A roll that is about to be made, before Bonus Dice.

    The challenger in a contest knows the `rival_pool`, and the defender the total that it is
    `against`. For Control, `against` is the number of successes needed. `attempt` is the
    pass that hangs on the roll, if one does.
    """

    kind: RollKind
    pool: Successes
    rival: Car | None = None
    rival_pool: Successes | None = None
    against: int | None = None
    attempt: "Attempt | None" = None
    feinted: bool = False
    """Whether a Feint makes the roll's Bonus Dice count for nothing (R20)."""

    @property
    def already_won(self) -> bool:
        """Whether Auto Successes alone beat the challenger."""
        return self.against is not None and self.against < self.pool.auto


@dataclass(slots=True)
class Attempt:
    """One try at a pass. `pressed` counts the cars passed on the way to it.

    Once it is rolled, its winner is ahead by `margin`, and may add `run` dice to an attack.
    The rest is set by a manoeuvre (R20): a `line` that it takes if that is open, and so on.
    """

    passer: Car
    defender: Car
    wide: bool = False
    pressed: int = 0
    margin: int = 0
    run: int = 0
    line: Direction | None = None
    feint: bool = False
    ignores_lengths: bool = False

    @property
    def gap(self) -> int:
        """How many lanes from the defender the passer runs."""
        return 2 if self.wide else 1
