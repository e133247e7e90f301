"""Building a staged chase from its plan."""

import re

from pydantic import ValidationError

from racetui.engine.lineup import SetupError
from racetui.games.staged.schema.course import skill_name
from racetui.games.staged.schema.models import FIGHTING, RUNNING, SCORES, RunnerSheet, Scenery
from racetui.games.staged.schema.scenario import Scenario
from racetui.schema import find_word, slug
from racetui.session.chase_setup.people import Directory, Member
from racetui.session.chase_setup.people_line import Typed, as_entry, entries, read_entry
from racetui.session.chase_setup.plan import StagedPlan
from racetui.session.chase_setup.three_roll import first_cause

USUAL_SCORE = 13

_STAGE = re.compile(r"([^(]*)(?:\(([^)]*)\)?)?\s*")
_SCENERY = {
    Scenery.STREET: "street alley lane road square bridge",
    Scenery.CROWD: "market crowd bazaar fair",
    Scenery.ROOFS: "roof",
    Scenery.INDOORS: "hall house kitchen tavern cellar warehouse",
    Scenery.WATER: "river canal dock harbour harbor lake sewer",
    Scenery.WOODS: "wood forest jungle garden park",
    Scenery.ROCK: "cave cliff mine tunnel quarry",
    Scenery.SAND: "beach desert dune",
}


def scenario(plan: StagedPlan) -> Scenario:
    """A line of stages that ends in safety or, with a countdown, in the goal.

    Raises `SetupError` for one that cannot be played.
    """
    stages = [_stage(each) for each in entries(plan.stages)]
    names = [str(stage["name"]) for stage in stages]
    needed = 1 + bool(plan.countdown) + plan.has_head_start
    if len(stages) < needed:
        raise SetupError(f"Name at least {needed} of the stages, with commas between them.")
    for stage, following in zip(stages, [*names[1:], None], strict=True):
        stage["exits"] = [{"to": following} if following else {"safe": True}]
    values: dict[str, object] = {
        "name": names[0],
        "stages": stages,
        "two_way": True,
        "pursuit": plan.pursuit,
        "order": plan.order,
        "start": names[plan.has_head_start],
        "pursuers_start": names[0],
    }
    if plan.countdown:
        stages[-1]["exits"] = []
        values["countdown"] = {"goal": names[-1], "exchanges": plan.countdown, "name": "Countdown"}
    try:
        return Scenario.model_validate(values)
    except ValidationError as error:
        raise SetupError(f"Stages: {first_cause(error)}") from None


def _stage(entry: str) -> dict[str, object]:
    """A name, and in brackets perhaps a skill, a target and the word "hidden"."""
    parts = _STAGE.fullmatch(entry)
    if parts is None or not slug(parts[1]):
        raise SetupError(f'"{entry[:30]}" should be like Rooftops, or Rooftops (climbing, 10).')
    name = parts[1].strip()
    stage: dict[str, object] = {"name": name.title() if name.islower() else name}
    words = name.lower().split()
    for scenery, beginnings in _SCENERY.items():
        if any(word.startswith(tuple(beginnings.split())) for word in words):
            stage.setdefault("scenery", scenery)
    for fact in entries(parts[2] or ""):
        if find_word(fact, ["hidden"]):
            stage["hidden"] = True
        else:
            stage["target" if fact.isdecimal() else "skill"] = fact
    return stage


def runner(entry: str, directory: Directory, is_player: bool) -> Member:
    """A runner who is known, or a new one with a name and a score."""
    typed = Typed(entry) if directory.find(entry) else read_entry(entry)
    if typed.pool or (typed.number and typed.number not in SCORES):
        scores = f"{SCORES[0]} to {SCORES[-1]}"
        raise SetupError(f'"{entry}": a runner needs a name and a score from {scores}.')
    item = directory.find_typed(typed)
    is_known = item is not None and not (typed.number and item.is_shipped)
    sheet = (
        item.sheet
        if item and is_known
        else RunnerSheet(name=typed.name, skills={RUNNING: USUAL_SCORE})
    )
    if typed.number:
        sheet = sheet.model_copy(update={"skills": {**sheet.skills, RUNNING: typed.number}})
    is_new = is_player and not is_known
    skill, score = max(sheet.skills.items(), key=lambda each: each[1], default=("", 0))
    note = f"{skill_name(skill)} {score}" + ", new" * is_new
    again = as_entry(sheet.name) if is_new and not typed.count else entry
    return Member(sheet, sheet.name, again, note, max(typed.count, 1), is_new)


def in_every_skill(sheet: RunnerSheet, track: Scenario) -> RunnerSheet:
    """A sheet that has only a Running score, given that score in every skill that is tested."""
    if list(sheet.skills) != [RUNNING]:
        return sheet
    skills = [RUNNING, FIGHTING, *(stage.skill for stage in track.stages)]
    return sheet.model_copy(update={"skills": dict.fromkeys(skills, sheet.skills[RUNNING])})
