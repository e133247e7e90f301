"""Estimates of how many checks each route takes a runner, if nobody hinders it."""

from dataclasses import dataclass
from typing import Final

from racetui.engine.lineup import Side
from racetui.games.staged.rules.scores import checks_to_cross
from racetui.games.staged.state import Chase, Runner

NEVER: Final = 200.0
WAY_OUT: Final = -1
"""As a destination: the goal, or any safe exit."""


@dataclass(slots=True)
class Pace:
    """One runner's mean checks for every exit of the map, by stage, exit and present total."""

    checks: list[list[tuple[float, ...]]]
    crossings: list[float]
    """By stage: the checks from its centre to the quickest way on, or else back."""
    onward: dict[int, list[list[float]]]
    """By destination, stage and exit: the checks still needed after taking that exit."""


def pace_of(chase: Chase, runner: Runner) -> Pace:
    course = chase.course
    key = (runner.side, runner.speed, chase.collapsed, *runner.skills.items())
    pace = course.paces.get(key)
    if pace is None:
        pace = course.paces[key] = Pace([], [], {})
        for stage in course.stages:
            row = [checks_to_cross(course, runner, stage, way) for way in range(len(stage.exits))]
            ways = zip(stage.exits, row, strict=True)
            usable = [
                (way.is_back, checks[0]) for way, checks in ways if chase.can_use(runner, way)
            ]
            pace.checks.append(row)
            pace.crossings.append(min(usable, default=(True, NEVER))[1])
    return pace


def checks_to_open(pace: Pace, runner: Runner, way: int) -> float:
    return 0.0 if runner.opened[way] else pace.checks[runner.stage][way][runner.totals[way]]


def checks_beyond(chase: Chase, runner: Runner, pace: Pace, destination: int) -> list[list[float]]:
    """For each stage and exit, the checks that it takes from beyond it to a destination."""
    if destination not in pace.onward:
        pace.onward[destination] = _plan(chase, runner, pace, destination)
    return pace.onward[destination]


def journeys(chase: Chase, runner: Runner, destination: int) -> dict[int, float]:
    """The checks that it takes to a destination by each exit that the runner can use."""
    pace = pace_of(chase, runner)
    beyond = checks_beyond(chase, runner, pace, destination)[runner.stage]
    return {way: checks_to_open(pace, runner, way) + beyond[way] for way in chase.exits_for(runner)}


def _plan(chase: Chase, runner: Runner, pace: Pace, destination: int) -> list[list[float]]:
    stages = chase.course.stages
    leaving = destination == WAY_OUT
    from_centre = [
        0.0 if index == destination or (leaving and stage.is_goal) else NEVER
        for index, stage in enumerate(stages)
    ]

    def beyond(to: int | None) -> float:
        if to is None:
            return 0.0 if leaving and runner.side is Side.PURSUED else NEVER
        return NEVER if to in chase.collapsed else from_centre[to]

    shortened = True
    while shortened:
        shortened = False
        for here in reversed(range(len(stages))):
            for way, checks in zip(stages[here].exits, pace.checks[here], strict=True):
                if checks[0] + beyond(way.to) < from_centre[here]:
                    from_centre[here], shortened = checks[0] + beyond(way.to), True
    return [[beyond(way.to) for way in stage.exits] for stage in stages]
