"""Asking for a skill the first time that it is needed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from racetui.engine.events import Event
from racetui.engine.questions import TABLE, Choice, Steps
from racetui.games.three_roll.choices import ChoiceKind
from racetui.games.three_roll.events import EventKind
from racetui.games.three_roll.schema.skills import Training
from racetui.games.three_roll.state import Runner

MOST_ASKED = 7


@dataclass(slots=True)
class Unknown:
    who: str
    skill: str


def learn(runners: Iterable[Runner], skills: Sequence[str]) -> Steps[None]:
    """A minion's file lists all that it is trained in, so its other skills have no yellow dice."""
    for runner in runners:
        for skill in skills:
            if skill in runner.skills:
                continue
            unknown = Unknown(runner.who, skill)
            dice = yield Choice(TABLE, ChoiceKind.DICE, range(1, MOST_ASKED + 1), unknown)
            yellow = 0
            if not runner.minion:
                yellow = yield Choice(TABLE, ChoiceKind.YELLOW, range(dice + 1), unknown)
            runner.skills = runner.skills | {skill: Training(dice, yellow)}
            yield Event(EventKind.LEARNED, who=runner.who, detail=skill)
