"""The words of the car game's choices, and the rolls and passes that they are about.

The words go into saves, so they never change.
"""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Final

from racetui.dice.d6 import Successes
from racetui.engine.questions import Option
from racetui.games.car.schema.lanes import Direction as Direction
from racetui.games.car.schema.manoeuvres import Manoeuvre
from racetui.games.car.state import Car


class Call(StrEnum):
    """R5: what a car sets out to do this turn."""

    HOLD = "hold"
    PASS = "pass"
    WIDE = "wide"
    TAIL_GUN = "tail-gun"
    MISSILES = "missiles"
    DROP_BACK = "drop-back"
    PUSH = "push"
    BASH = "bash"
    SHOOT = "shoot"


SECRET: Final = "secret"
"""R17: the call of a car that will make a plan, until the plans are revealed."""
AT_THE_CAR_AHEAD: Final = (Call.PASS, Call.WIDE, Call.BASH, Call.SHOOT)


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

    @property
    def feinted(self) -> bool:
        """R20: whether a Feint makes the roll's Bonus Dice count for nothing."""
        is_defence = self.kind is RollKind.PASSING and self.against is not None
        return is_defence and self.attempt is not None and self.attempt.feint

    @property
    def already_won(self) -> bool:
        """R3: whether Auto Successes alone beat a passer."""
        is_beaten = self.against is not None and self.against < self.pool.auto
        return is_beaten and self.kind is RollKind.PASSING


@dataclass(slots=True)
class Attempt:
    """One try at a pass. `pressed` counts the cars passed on the way to it.

    Once it is rolled, its winner is ahead by `margin`, and may add `run` dice to an attack.
    `act` is what the passer has declared that it will do if it wins, if it has (R17).
    """

    passer: Car
    defender: Car
    wide: bool = False
    pressed: int = 0
    margin: int = 0
    run: int = 0
    act: str = ""
    card: Manoeuvre | None = None

    @property
    def feint(self) -> bool:
        return self.card is not None and self.card.feint

    @property
    def ignores_lengths(self) -> bool:
        """R19 and R20: whether the passer need not win back the defender's lengths."""
        return self.wide or (self.card is not None and self.card.ignores_lengths)

    @property
    def gap(self) -> int:
        """How many lanes from the defender the passer runs."""
        return 2 if self.wide else 1
