"""What goes into each check (S1), and the exact chances that follow."""

from racetui.dice.checks import Check, Part, reach_chance
from racetui.games.staged.schema.course import Course, Exit, skill_name
from racetui.games.staged.schema.models import FIGHTING, Going
from racetui.games.staged.state import Chase, Runner


def skill_score(course: Course, runner: Runner, skill: str) -> int:
    return runner.skills.get(skill, course.rules.untrained)


def exit_score(course: Course, runner: Runner, way: Exit) -> int:
    """The score for an exit, leaving out whatever lasts for one check only."""
    edge = _edge(course, runner, way)
    return skill_score(course, runner, way.skill) + (edge[0][1] if edge else 0)


def exit_check(chase: Chase, runner: Runner, index: int) -> Check:
    way = chase.stage_of(runner).exits[index]
    return _check(chase, runner, way.skill, _edge(chase.course, runner, way))


def meddling_check(chase: Chase, runner: Runner) -> Check:
    """S6: helping and hindering test the stage's skill, with the penalty until it is completed."""
    penalty = [] if runner.completed else [("stage not completed", -chase.setup.rules.bonus)]
    return _check(chase, runner, chase.stage_of(runner).skill, penalty)


def fighting_check(chase: Chase, runner: Runner) -> Check:
    return _check(chase, runner, FIGHTING, [])


def one_off(chase: Chase, runner: Runner) -> int:
    """What is added to the runner's next check alone."""
    return runner.modifier + runner.pushing * chase.setup.rules.push


def chance_in_time(chase: Chase, runner: Runner, index: int) -> float:
    """The chance of completing an exit in this exchange, by running for it undisturbed."""
    if runner.opened[index]:
        return 1.0
    stage = chase.stage_of(runner)
    score = exit_score(chase.course, runner, stage.exits[index])
    checks = chase.checks_left(runner)
    return reach_chance(
        score, runner.totals[index], stage.target_of(index), checks, one_off(chase, runner)
    )


def _edge(course: Course, runner: Runner, way: Exit) -> list[Part]:
    """S1, S11: bonuses and penalties for an exit cancel one for one, and never stack."""
    bonuses = ["easy going"] if way.going is Going.EASY else []
    penalties = ["hard going"] if way.going is Going.HARD else []
    if course.speed and runner.speed > course.speed[1]:
        bonuses.append("fast")
    elif course.speed and runner.speed < course.speed[0]:
        penalties.append("slow")
    if len(bonuses) > len(penalties):
        return [(" and ".join(bonuses), course.rules.bonus)]
    if len(penalties) > len(bonuses):
        return [(" and ".join(penalties), -course.rules.bonus)]
    return []


def _check(chase: Chase, runner: Runner, skill: str, modifiers: list[Part]) -> Check:
    parts = [(skill_name(skill), skill_score(chase.course, runner, skill)), *modifiers]
    if runner.pushing:
        parts.append(("push", chase.setup.rules.push))
    if runner.modifier:
        parts.append(("one-off", runner.modifier))
    return Check(*parts)
