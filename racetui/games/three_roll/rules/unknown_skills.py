"""Asking for a skill that a character's file leaves out, the first time that it is needed."""

from collections.abc import Sequence
from dataclasses import dataclass

from racetui.engine.events import Event
from racetui.engine.questions import TABLE, Choice, Steps
from racetui.games.three_roll.choices import ChoiceKind
from racetui.games.three_roll.events import EventKind
from racetui.games.three_roll.schema.pools import SKILL_POOLS, read_skill_pool
from racetui.games.three_roll.schema.skills import Training
from racetui.games.three_roll.state import Chase, Runner


@dataclass(slots=True)
class Unknown:
    """A runner's skill that is being asked for."""

    who: str
    skill: str


def ask_for_skills(chase: Chase, runners: Sequence[Runner], skills: Sequence[str]) -> Steps[None]:
    """Asks for each of these skills that a runner lacks, unless players roll their own pools."""
    for runner in () if chase.setup.track.own_pools else runners:
        for skill in skills:
            if skill not in runner.skills:
                unknown = Unknown(runner.who, skill)
                pool = yield Choice(
                    TABLE, ChoiceKind.POOL, SKILL_POOLS, unknown, reader=read_skill_pool
                )
                yield learn(runner, skill, pool)


def learn(runner: Runner, skill: str, pool: str) -> Event:
    runner.skills = runner.skills | {skill: Training.of(pool)}
    return Event(EventKind.LEARNED, who=runner.who, detail=skill)
