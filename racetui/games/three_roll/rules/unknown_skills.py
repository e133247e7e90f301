"""Asking for a skill the first time that it is needed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from racetui.engine.events import Event
from racetui.engine.lineup import Side
from racetui.engine.questions import TABLE, Choice, Steps
from racetui.games.three_roll.choices import ChoiceKind
from racetui.games.three_roll.events import EventKind
from racetui.games.three_roll.rules.pools import opposers
from racetui.games.three_roll.schema.pools import SKILL_POOLS
from racetui.games.three_roll.schema.skills import Training
from racetui.games.three_roll.state import Chase, Runner

MOST_ASKED = 7


@dataclass(slots=True)
class Unknown:
    """A runner's skill that is being asked for."""

    who: str
    skill: str


def learn_to_roll(chase: Chase, runners: Sequence[Runner], skills: Sequence[str]) -> Steps[None]:
    """Asks for what these runners need to roll one of these skills. A player knows their own."""
    if not chase.setup.track.own_pools:
        yield from _ask_for_all(runners, skills)
        return
    for runner in runners:
        if not (runner.own_pool or runner.knows_any(skills)):
            yield from _ask_for_pool(runner, skills[0])


def learn_to_oppose(chase: Chase, side: Side, skills: Sequence[str]) -> Steps[None]:
    """Asks for what a side needs to oppose a tactic. With `own_pools`, one pool is enough."""
    members = opposers(chase, side)
    if not chase.setup.track.own_pools:
        yield from _ask_for_all(members, skills)
    elif skills and not any(each.knows_any(skills) for each in members):
        plan = chase.teams[side].plan
        tactician = (each for each in members if plan and each.who == plan.who)
        yield from _ask_for_pool(next(tactician, members[0]), skills[0])


def _ask_for_pool(runner: Runner, skill: str) -> Steps[None]:
    pool = yield Choice(TABLE, ChoiceKind.POOL, SKILL_POOLS, Unknown(runner.who, skill))
    runner.skills = runner.skills | {skill: Training.of(pool)}
    yield Event(EventKind.LEARNED, who=runner.who, detail=skill)


def _ask_for_all(runners: Iterable[Runner], skills: Sequence[str]) -> Steps[None]:
    """Asks for each of these skills that a runner lacks.

    A minion's file lists all that it is trained in, so its other skills have no yellow dice.
    """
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
