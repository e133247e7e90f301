"""What a player is told before the chase starts."""

from collections.abc import Iterator

from racetui.engine.lineup import Side
from racetui.engine.prompts import counted, percent
from racetui.games.staged.rules.scores import chance_to_open
from racetui.games.staged.schema.course import FAR, Setup, Stage, depths, skill_name
from racetui.games.staged.schema.models import FIGHTING
from racetui.games.staged.state import Chase, Runner
from racetui.schema import did_you_mean

HOPELESS = 0.05
"""Under this chance of completing a stage in an exchange, a runner can hardly move."""


def briefing(setup: Setup) -> list[str]:
    course, rules = setup.course, setup.rules
    lines = [
        "Each round, pick an exit and roll 3d6 at or under your skill. "
        "The margin adds to that exit's total, and at its target you may leave."
    ]
    if course.zone:
        lines = [
            "Make for the far edge. On open ground you move your Speed in areas, three to a tile. "
            "A rough tile takes checks: 3d6 at or under your skill, until the margins add up."
        ]
    if countdown := course.countdown:
        lines.append(
            f"{countdown.name}: reach {countdown.goal or 'safety'} within "
            f"{counted(countdown.exchanges, 'exchange')} of {counted(rules.rounds, 'round')}, "
            f"or be {countdown.consequence}."
        )
    if Side.PURSUER in [entry.side for entry in setup.entrants]:
        lines.append(_what_ends_it(setup))
    several = sum(entry.side is Side.PURSUED for entry in setup.entrants) > 1
    stay = "Once a stage is completed, you may stay to help, hinder, strike or lock."
    return [*lines, stay + " The pursued win if half of them get away." * several]


def _what_ends_it(setup: Setup) -> str:
    course, rules = setup.course, setup.rules
    rounds, stages = counted(rules.rounds, "round"), counted(rules.lead, "stage")
    if course.long:
        lead = "" if course.countdown else f", and a lead of {stages} an escape"
        return f"Long pursuit: after every {rounds}, a lock is a capture{lead}."
    alone = "" if course.countdown else ", and one with no pursuer in its stage escapes"
    return f"After every {rounds}, one who has not changed stage can be caught{alone}."


def warnings(setup: Setup) -> list[str]:
    chase = Chase.starting(setup)
    return [*_who_cannot_move(chase), *_unknown_skills(setup), *_unreachable(setup)]


def _best_chance(chase: Chase, runner: Runner, stage: Stage) -> float:
    course = chase.course
    chances = [
        chance_to_open(course, runner, stage, index, 0, course.rules.rounds)
        for index, way in enumerate(stage.exits)
        if chase.can_use(runner, way)
    ]
    return max(chances, default=0.0)


def _who_cannot_move(chase: Chase) -> Iterator[str]:
    runners = chase.running()
    chances = [_best_chance(chase, runner, chase.stage_of(runner)) for runner in runners]
    if max(chances) < HOPELESS:
        yield (
            f"Nobody can move: the best chance of leaving the start in an exchange is "
            f"{percent(max(chances))}. Runners want scores of 12 to 15."
        )
        return
    for runner, chance in zip(runners, chances, strict=True):
        if chance < HOPELESS:
            yield (
                f"{runner.name} can hardly move: the chance of leaving "
                f"{chase.stage_of(runner).name} in an exchange is {percent(chance)}."
            )
    for stage in chase.course.stages:
        if stage.exits and max(_best_chance(chase, each, stage) for each in runners) < HOPELESS:
            yield f"Nobody has much chance of crossing {stage.name}."


def _unknown_skills(setup: Setup) -> Iterator[str]:
    known = list(dict.fromkeys(skill for entry in setup.entrants for skill in entry.sheet.skills))
    for skill in setup.course.skills:
        if skill not in known and skill != FIGHTING:
            score = setup.rules.untrained
            hint = did_you_mean(skill, known)
            hint = hint if hint.endswith("?") else ""
            yield f"No runner has {skill_name(skill)}, so all will use {score}. {hint}".strip()


def _unreachable(setup: Setup) -> Iterator[str]:
    stages, starts = setup.course.stages, setup.course.starts.values()
    distances = [depths(stages, start, going_back=True) for start in starts]
    for index, stage in enumerate(stages):
        if all(each[index] == FAR for each in distances):
            yield f"No way leads to {stage.name}."
