"""Building a staged chase's map from its plan."""

import re

from pydantic import ValidationError

from racetui.engine.lineup import SetupError
from racetui.games.staged.schema.models import MOST_EXITS, RUNNING, TOP_SPEED, Going
from racetui.games.staged.schema.scenario import Scenario
from racetui.games.staged.schema.zone import Zone
from racetui.session.chase_setup.plan import StagedPlan
from racetui.session.chase_setup.stages_line import (
    BLOCKED,
    HIDDEN,
    ONE_WAY,
    OPEN,
    SAFE,
    TypedStage,
    read_stages,
    read_tiles,
)
from racetui.session.chase_setup.three_roll import first_cause

Values = dict[str, object]


def scenario(plan: StagedPlan) -> Scenario:
    """The scenario of a plan. Raises `SetupError` for one that cannot be played."""
    terms = {"pursuit": plan.pursuit, "order": plan.order, "speed": _speeds(plan.speeds)}
    try:
        ground = _zone(plan) if plan.is_zone else _line(plan)
        return Scenario.model_validate({**ground, **terms, "referee": True})
    except ValidationError as error:
        raise SetupError(first_cause(error)) from None


def _speeds(typed: str) -> tuple[int, int] | None:
    """S11: the range of ordinary speeds, from "2-3" or "8". With none, speed gives no bonus."""
    if typed.strip().lower() in ("", "none", "any"):
        return None
    parts = re.fullmatch(r"([0-9]+)(?: *(?:[-–, ]|to) *([0-9]+))?", typed.strip())
    speeds = sorted(map(int, parts.groups(parts[1]))) if parts else []
    if not speeds or speeds[1] > TOP_SPEED:
        raise SetupError(f'The usual speed is like 2-3, up to {TOP_SPEED}, not "{typed[:20]}".')
    return speeds[0], speeds[1]


def _line(plan: StagedPlan) -> Values:
    """Stages that lead on to safety or, with a countdown, to the last of them as the goal."""
    steps = read_stages(plan.stages)
    needed = 1 + plan.has_countdown + plan.has_head_start
    if len(steps) < needed:
        raise SetupError(f"Name at least {needed} of the stages, with commas between them.")
    if len(steps[0]) > 1:
        raise SetupError(f"Name a stage to start in, before the fork at {steps[0][0].name}.")
    if plan.has_countdown and len(steps[-1]) > 1:
        raise SetupError(f"Name one stage as the goal, after the fork at {steps[-1][0].name}.")
    if wide := [step for step in steps if len(step) >= MOST_EXITS]:
        raise SetupError(f"The fork at {wide[0][0].name} has more than {MOST_EXITS - 1} ways.")
    stages = [
        {**_sheet(stage), "exits": _exits(stage, following)}
        for step, following in zip(steps, [*steps[1:], []], strict=True)
        for stage in step
    ]
    first, last = steps[0][0].name, steps[-1][0].name
    values: Values = {"name": first, "stages": stages, "pursuers_start": first}
    values["start"] = steps[plan.has_head_start][0].name
    if plan.has_countdown:
        stages[-1]["exits"] = []
        exchanges = plan.countdown or len(steps) - 1
        lines = [[stage.name for stage in step] for step in steps[:-1]]
        values["countdown"] = {
            "name": "Collapse" if plan.collapses else "Countdown",
            "goal": last,
            "exchanges": exchanges,
            "collapse": lines[:exchanges] if plan.collapses else [],
        }
    return values


def _sheet(stage: TypedStage) -> Values:
    return {
        "name": stage.name,
        "skill": stage.skill or RUNNING,
        "target": stage.target,
        "scenery": stage.scenery,
        "hidden": HIDDEN in stage.marks,
        "open": OPEN in stage.marks,
    }


def _exits(stage: TypedStage, following: list[TypedStage]) -> list[Values]:
    """An exit to each stage that follows, and a safe one if none does or the stage is marked."""
    going = next((each for each in Going if each in stage.marks), Going.FAIR)
    onward: list[Values] = [
        {"to": each.name, "going": going, "one_way": ONE_WAY in each.marks} for each in following
    ]
    return onward + [{"safe": True, "going": going}] * (SAFE in stage.marks or not following)


def _zone(plan: StagedPlan) -> Values:
    """S16: a grid of tiles. With a head start, the pursued begin in its second line."""
    tiles = read_tiles(plan.tiles)
    blocked = [tile.at for tile in tiles if BLOCKED in tile.marks]
    values: Values = {
        "name": "Encounter",
        "zone": Zone.model_validate({"size": plan.zone or "3x3", "blocked": blocked}),
        "stages": [{**_sheet(each), "at": each.at} for each in tiles if BLOCKED not in each.marks],
    }
    if plan.countdown:
        values["countdown"] = {"name": "Collapse", "exchanges": plan.countdown}
    if plan.has_head_start:
        first, *others = Scenario.model_validate(values).map
        ahead = [tile for tile in others if tile.at and tile.at[0] > 1]
        if not ahead:
            raise SetupError("A head start needs a zone that is at least 2 tiles long.")
        values |= {"pursuers_start": first.name, "start": ahead[0].name}
    return values
