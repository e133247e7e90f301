"""What goes into each check (S1), and the exact chances that follow."""

from racetui.dice.checks import Check, Part, contest_chance, mean_checks, reach_chance
from racetui.games.staged.schema.course import Course, Exit, Stage, skill_name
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
    return _check(chase, runner, chase.stage_of(runner).skill, _distraction(chase, runner))


def struggle_check(chase: Chase, runner: Runner, held: Runner) -> Check:
    """S8: breaking a lock tests Fighting. Breaking an ally's has the penalty that helping has."""
    return _check(chase, runner, FIGHTING, [] if held is runner else _distraction(chase, runner))


def struggle_chance(chase: Chase, runner: Runner, held: Runner) -> float:
    hold = fighting_check(chase, chase.runners[held.held_by])
    return contest_chance(struggle_check(chase, runner, held).score, hold.score)


def fighting_check(chase: Chase, runner: Runner) -> Check:
    return _check(chase, runner, FIGHTING, [])


def one_off(chase: Chase, runner: Runner) -> int:
    """What is added to the runner's next check alone."""
    return runner.modifier + runner.pushing * chase.setup.rules.push


def chance_in_time(chase: Chase, runner: Runner, index: int) -> float:
    """The chance of completing an exit in this exchange, by running for it undisturbed."""
    if runner.opened[index]:
        return 1.0
    stage, checks = chase.stage_of(runner), chase.checks_left(runner)
    total, first = runner.totals[index], one_off(chase, runner)
    return chance_to_open(chase.course, runner, stage, index, total, checks, first)


def chance_to_open(
    course: Course, runner: Runner, stage: Stage, way: int, total: int, checks: int, first: int = 0
) -> float:
    """The chance of opening an exit from a total. `first` is added to the first check's score."""
    if stage.is_open:
        return float(total + checks * runner.speed * course.rules.area >= stage.target_of(way))
    score = exit_score(course, runner, stage.exits[way])
    return reach_chance(score, total, stage.target_of(way), checks, first)


def checks_to_cross(course: Course, runner: Runner, stage: Stage, way: int) -> tuple[float, ...]:
    """From each total, the mean number of rounds that it takes to open an exit."""
    target = stage.target_of(way)
    if not stage.is_open:
        return mean_checks(exit_score(course, runner, stage.exits[way]), target)
    stride = runner.speed * course.rules.area or 1
    return tuple((target - total) / stride for total in range(target))


def _distraction(chase: Chase, runner: Runner) -> list[Part]:
    return [] if runner.completed else [("stage not completed", -chase.setup.rules.bonus)]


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
