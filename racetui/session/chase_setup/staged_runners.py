"""The runners of a staged chase on the spot, from entries such as `Ann 13 speed 4`."""

import re
from dataclasses import replace

from racetui.engine.lineup import SetupError
from racetui.games.staged.schema import models
from racetui.games.staged.schema.course import skill_name
from racetui.games.staged.schema.models import FIGHTING, RUNNING, SCORES, RunnerSheet
from racetui.games.staged.schema.scenario import Scenario
from racetui.session.chase_setup.people import Directory, Member
from racetui.session.chase_setup.people_line import Typed, as_entry, read_entry
from racetui.session.chase_setup.stages_line import COMMON_SKILLS

USUAL_SCORE = 13

_COUNTERS = {
    "speed": range(models.TOP_SPEED + 1),
    "toughness": range(1, models.MOST_TOUGHNESS + 1),
    "pushes": range(models.MOST_PUSHES + 1),
}
_LABELLED = re.compile(
    rf"\b({'|'.join((*_COUNTERS, *COMMON_SKILLS))})[ :=]*(-?[0-9]+)\b(?!\.)", re.IGNORECASE
)


def runner(entry: str, directory: Directory, is_player: bool) -> Member:
    """A runner who is known or new. A player is filed only if its score was typed."""
    rest, numbers = (entry, {}) if directory.find(entry) else _labelled_numbers(entry)
    typed = Typed(rest) if directory.find(rest) else read_entry(rest)
    if typed.pool or (typed.number and typed.number not in SCORES):
        scores = f"{SCORES[0]} to {SCORES[-1]}"
        raise SetupError(f'"{entry}": a runner needs a name and a score from {scores}.')
    item = directory.find_typed(typed)
    is_known = item is not None and not (typed.number and item.is_shipped)
    usual = RunnerSheet(name=typed.name, skills={RUNNING: USUAL_SCORE})
    sheet: RunnerSheet = item.sheet if item and is_known else usual
    skills = {**sheet.skills, RUNNING: typed.number} if typed.number else sheet.skills
    counters = {key: value for key, value in numbers.items() if key in _COUNTERS}
    sheet = sheet.model_copy(update={"skills": skills, **counters})
    is_new = is_player and not is_known and bool(typed.number)
    own_skills = [f"{key} {value}" for key, value in numbers.items() if key not in _COUNTERS]
    again = " ".join([as_entry(sheet.name), *own_skills]) if is_new and not typed.count else entry
    skill, score = max(sheet.skills.items(), key=lambda each: each[1], default=("", 0))
    speed = [f"speed {sheet.speed}"] if sheet.speed != usual.speed or "speed" in counters else []
    others = [f"{key} {value}" for key, value in numbers.items() if key != "speed"]
    note = ", ".join([f"{skill_name(skill)} {score}", *speed, *others, *["new"] * is_new])
    return Member(sheet, sheet.name, again, note, max(typed.count, 1), is_new)


def _labelled_numbers(entry: str) -> tuple[str, dict[str, int]]:
    """An entry without its parts such as `speed 4` and `climbing 15`, and what those give."""
    numbers: dict[str, int] = {}
    for match in _LABELLED.finditer(entry):
        label, number = match[1].lower(), int(match[2])
        allowed = _COUNTERS.get(label, SCORES)
        if match.start() == 0:
            raise SetupError(f'"{match[0][:20]}" goes after a name, with no comma between them.')
        if number not in allowed or label in numbers:
            limits = f"one number from {allowed[0]} to {allowed[-1]}"
            raise SetupError(f'"{entry[:30]}": {label} is {limits}.')
        numbers[label] = number
    rest = re.sub(r"\([ ,]*\)", "", _LABELLED.sub("", entry))
    return " ".join(rest.split()), numbers


def one_by_one(members: list[Member], track: Scenario) -> list[Member]:
    """Each member as single runners, since a staged chase has no groups, with all their scores.

    One who has only a Running score has it in every skill that is tested.
    """
    tested = [RUNNING, FIGHTING, *(stage.skill for stage in track.stages)]
    runners = []
    for member in members:
        assert isinstance(member.sheet, RunnerSheet)
        skills = member.sheet.skills
        if list(skills) == [RUNNING]:
            skills = dict.fromkeys(tested, skills[RUNNING])
        typed = _labelled_numbers(member.entry)[1] if member.entry != member.name else {}
        skills = skills | {key: value for key, value in typed.items() if key not in _COUNTERS}
        sheet = member.sheet.model_copy(update={"skills": skills})
        runners += [replace(member, sheet=sheet, count=1)] * member.count
    return runners
