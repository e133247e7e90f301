"""Building a staged chase's map from its plan."""

import re
from itertools import pairwise

from pydantic import ValidationError

from racetui.engine.lineup import SetupError
from racetui.games.staged.schema.models import MOST_EXITS, RUNNING, TOP_SPEED, Going
from racetui.games.staged.schema.scenario import Scenario
from racetui.games.staged.schema.zone import Zone
from racetui.schema import find_word
from racetui.session.chase_setup.plan import StagedPlan
from racetui.session.chase_setup.stages_line import (
    BLOCKED,
    HIDDEN,
    ONE_WAY,
    OPEN,
    SAFE,
    Route,
    TypedStage,
    read_routes,
    read_tiles,
)
from racetui.session.chase_setup.three_roll import first_cause

_LONGEST_CONSEQUENCE = 30

Values = dict[str, object]
Onward = dict[str, list[TypedStage]]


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
    steps, *branches = read_routes(plan.stages) or [[]]
    needed = 1 + plan.has_countdown + plan.has_head_start
    if len(steps) < needed:
        raise SetupError(f"Name at least {needed} of the stages, with commas between them.")
    if len(steps[0]) > 1:
        raise SetupError(f"Name a stage to start in, before the fork at {steps[0][0].name}.")
    if plan.has_countdown and len(steps[-1]) > 1:
        raise SetupError(f"Name one stage as the goal, after the fork at {steps[-1][0].name}.")
    stages, onward = _linked(steps, branches)
    first, last = steps[0][0].name, steps[-1][0].name
    ends = [stage.name for stage in steps[-1]]
    values: Values = {
        "name": first,
        "stages": [
            {**_sheet(stage), "exits": _exits(stage, onward[stage.name], stage.name in ends)}
            for stage in stages
        ],
        "start": steps[plan.has_head_start][0].name,
        "pursuers_start": first,
    }
    if plan.has_countdown:
        lines = _lines(first, last, onward)
        exchanges = plan.countdown or len(lines)
        values["countdown"] = {
            **_disaster(plan),
            "goal": last,
            "exchanges": exchanges,
            "collapse": lines[:exchanges] if plan.collapses else [],
        }
    return values


def _linked(main: Route, branches: list[Route]) -> tuple[list[TypedStage], Onward]:
    """Every stage, and those that each leads on to. A branch may name a stage again, to join it."""
    stages = [stage for step in main for stage in step]

    def known(stage: TypedStage) -> TypedStage:
        same = next((each for each in stages if find_word(stage.name, [each.name])), None)
        if same is None:
            stages.append(stage)
        elif stage.skill or stage.target or stage.marks:
            raise SetupError(f"Give {same.name}'s brackets where it is first named.")
        return same or stage

    routes = [main, *([[known(each) for each in step] for step in route] for route in branches)]
    onward: Onward = {stage.name: [] for stage in stages}
    for step, following in (pair for route in routes for pair in pairwise(route)):
        for stage in step:
            onward[stage.name] += [each for each in following if each not in onward[stage.name]]
            if len(onward[stage.name]) >= MOST_EXITS:
                raise SetupError(f"{stage.name} leads on to more than {MOST_EXITS - 1} stages.")
    return stages, onward


def _lines(start: str, goal: str, onward: Onward) -> list[list[str]]:
    """S12: the stages in the order of a collapse, which is by their distance from the start."""
    lines, seen = [[start]], {start, goal}
    while line := [to.name for name in lines[-1] for to in onward[name] if to.name not in seen]:
        lines.append(list(dict.fromkeys(line)))
        seen.update(line)
    return lines


def _disaster(plan: StagedPlan) -> Values:
    """S12: what a countdown is called, and what becomes of those whom it strikes."""
    consequence = plan.consequence.strip() or "lost"
    if len(consequence) > _LONGEST_CONSEQUENCE:
        raise SetupError(f"Say what the late are in {_LONGEST_CONSEQUENCE} letters or fewer.")
    name = "Collapse" if plan.collapses or plan.is_zone else "Countdown"
    return {"name": name, "consequence": consequence}


def _sheet(stage: TypedStage) -> Values:
    return {
        "name": stage.name,
        "skill": stage.skill or RUNNING,
        "target": stage.target,
        "scenery": stage.scenery,
        "hidden": HIDDEN in stage.marks,
        "open": OPEN in stage.marks,
    }


def _exits(stage: TypedStage, following: list[TypedStage], is_end: bool) -> list[Values]:
    """An exit to each stage that follows, and a safe one where a route ends or it is marked."""
    going = next((each for each in Going if each in stage.marks), Going.FAIR)
    onward: list[Values] = [
        {"to": each.name, "going": going, "one_way": ONE_WAY in each.marks} for each in following
    ]
    return onward + [{"safe": True, "going": going}] * (
        is_end or not following or SAFE in stage.marks
    )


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
        values["countdown"] = {**_disaster(plan), "exchanges": plan.countdown}
    if plan.has_head_start:
        first, *others = Scenario.model_validate(values).map
        ahead = [tile for tile in others if tile.at and tile.at[0] > 1]
        if not ahead:
            raise SetupError("A head start needs a zone that is at least 2 tiles long.")
        values |= {"pursuers_start": first.name, "start": ahead[0].name}
    return values
