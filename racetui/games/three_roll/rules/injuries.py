"""T6: Critical Injuries. The table looks up what a roll does; the game keeps its severity."""

from collections.abc import Sequence
from enum import StrEnum

from racetui.engine.events import Event
from racetui.engine.pools import ImpossibleRollError, Outcome, Pool, Throw
from racetui.engine.questions import Roll, Steps
from racetui.games.three_roll.events import EventKind
from racetui.games.three_roll.state import Runner, Status

SIDES_OF_DIE = 100
PER_EARLIER_INJURY = 10
WORST_SURVIVABLE = 150


class Severity(StrEnum):
    """How bad a Critical Injury is."""

    EASY = "easy"
    AVERAGE = "average"
    HARD = "hard"
    DAUNTING = "daunting"
    FATAL = "fatal"


def severity(total: int) -> Severity:
    bands = zip((40, 90, 125, WORST_SURVIVABLE), Severity, strict=False)
    return next((name for highest, name in bands if total <= highest), Severity.FATAL)


class InjuryDie(Pool):
    """A d100. Its outcome is the face, before earlier injuries are added."""

    __slots__ = ("added", "groups")

    def __init__(self, earlier: int) -> None:
        self.added = earlier * PER_EARLIER_INJURY
        self.groups = ((1, SIDES_OF_DIE),)

    @property
    def fatal_chance(self) -> float:
        return min(max(SIDES_OF_DIE + self.added - WORST_SURVIVABLE, 0) / SIDES_OF_DIE, 1)

    def read(self, faces: Sequence[int]) -> int:
        return faces[0]

    def allows(self, outcome: Outcome) -> bool:
        return outcome in range(1, SIDES_OF_DIE + 1)

    def parse(self, typed: str) -> Throw:
        typed = typed.strip()
        if typed in ("00", "000"):
            typed = str(SIDES_OF_DIE)
        if not (typed.isdecimal() and len(typed) <= 3 and self.allows(int(typed))):
            raise ImpossibleRollError("A d100 shows a number from 1 to 100.")
        return Throw(int(typed), (int(typed),))

    def describe(self) -> str:
        return f"d100 + {self.added} (earlier injuries)" if self.added else "d100"

    def how_to_type(self) -> str:
        return "Type the d100 as it fell, from 1 to 100, with nothing added."

    def summary(self, outcome: Outcome) -> str:
        assert isinstance(outcome, int)
        return f"{outcome + self.added}, {severity(outcome + self.added)}"


def lose_a_member(group: Runner) -> None:
    """One member's worth of wounds, which is always enough to exceed a threshold.

    A shared vehicle is not harmed: it only has one fewer aboard.
    """
    if not group.shares_strain:
        group.strain = max(group.strain, 1) + group.threshold
    elif group.size > 1:
        group.size -= 1
    else:
        group.fate = Status.COLLAPSED


def injure(runner: Runner) -> Steps[None]:
    """T6: only a fatal injury takes its victim out. Minions lose a member instead."""
    if runner.minion:
        lose_a_member(runner)
        yield Event(EventKind.MEMBER_LOST, "T6", runner.who, amount=1)
        return
    die = InjuryDie(len(runner.injuries))
    total = die.added + (yield Roll(runner.who, "Critical Injury", "T6", die))
    runner.injuries += (total,)
    if severity(total) is Severity.FATAL:
        runner.fate = Status.KILLED
    yield Event(EventKind.INJURED, "T6", runner.who, amount=total)
