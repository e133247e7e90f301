"""A scenario and its rules, worked out into the map that play uses. Stages go by their index."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Final

from racetui.engine.lineup import Side
from racetui.games.staged.schema.models import (
    FIGHTING,
    ExitSheet,
    Going,
    Rules,
    RunnerSheet,
    Scenery,
    StageSheet,
)
from racetui.games.staged.schema.scenario import Pursuit, Scenario
from racetui.schema import FileModel

FAR: Final = 99
"""The distance between stages that no way joins."""


@dataclass(frozen=True, slots=True)
class Exit:
    """`to` is None for a safe exit (S10)."""

    name: str
    to: int | None
    skill: str
    going: Going = Going.FAIR


@dataclass(frozen=True, slots=True)
class Stage:
    """`falls` is the exchange after which it collapses, or 0 if it never does (S12)."""

    name: str
    skill: str
    target: int
    exits: tuple[Exit, ...]
    scenery: Scenery = Scenery.PLAIN
    at: tuple[int, int] | None = None
    falls: int = 0
    is_goal: bool = False


class Course:
    """The map and the terms of a chase. It never changes, so it can remember what it works out."""

    def __init__(self, track: Scenario, rules: Rules) -> None:
        self.rules = rules
        self.countdown = track.countdown
        self.long = track.pursuit is Pursuit.LONG
        self.speed = track.speed
        self.limit = track.countdown.exchanges if track.countdown else track.exchanges
        self.stages = _stages(track, rules)
        tested = [way.skill for stage in self.stages for way in stage.exits]
        meddling = [stage.skill for stage in self.stages if stage.exits]
        self.skills = list(dict.fromkeys([*tested, *meddling, FIGHTING]))
        self.starts = {
            Side.PURSUED: track.index(track.start),
            Side.PURSUER: track.index(track.pursuers_start or track.start),
        }
        self.plans: dict[tuple[Any, ...], Any] = {}
        """Routes that have been worked out, by what they depend on."""
        self._gaps: dict[tuple[int, ...], list[list[int]]] = {}

    def gaps(self, collapsed: tuple[int, ...] = ()) -> list[list[int]]:
        """S15: how many stages apart any two stages are, whichever way the exits run."""
        if collapsed not in self._gaps:
            beside: list[list[int]] = [[] for _ in self.stages]
            for here, stage in enumerate(self.stages):
                for way in stage.exits:
                    if way.to is not None and here not in collapsed and way.to not in collapsed:
                        beside[here].append(way.to)
                        beside[way.to].append(here)
            self._gaps[collapsed] = [_steps_from(start, beside) for start in range(len(beside))]
        return self._gaps[collapsed]


class Entry(FileModel):
    who: str
    name: str
    side: Side
    sheet: RunnerSheet


class Setup(FileModel):
    track: Scenario
    entrants: list[Entry]
    rules: Rules

    @cached_property
    def course(self) -> Course:
        return Course(self.track, self.rules)


def depths(stages: tuple[Stage, ...], start: int) -> list[int]:
    """How many exits it takes to reach each stage from `start`."""
    onward = [[way.to for way in stage.exits if way.to is not None] for stage in stages]
    return _steps_from(start, onward)


def skill_name(skill: str) -> str:
    return skill.replace("-", " ").capitalize()


def _steps_from(start: int, neighbours: list[list[int]]) -> list[int]:
    steps = [FAR] * len(neighbours)
    steps[start] = 0
    found = [start]
    for here in found:
        for there in neighbours[here]:
            if steps[there] == FAR:
                steps[there] = steps[here] + 1
                found.append(there)
    return steps


def _stages(track: Scenario, rules: Rules) -> tuple[Stage, ...]:
    countdown = track.countdown
    goal = track.index(countdown.goal) if countdown else None
    falls: dict[int, int] = {}
    for exchange, line in enumerate(countdown.collapse if countdown else (), 1):
        for name in line:
            falls.setdefault(track.index(name), exchange)
    return tuple(
        Stage(
            name=sheet.name,
            skill=sheet.skill,
            target=sheet.target or rules.target,
            exits=() if index == goal else tuple(_exit(track, sheet, way) for way in sheet.exits),
            scenery=sheet.scenery,
            at=sheet.at,
            falls=falls.get(index, 0),
            is_goal=index == goal,
        )
        for index, sheet in enumerate(track.stages)
    )


def _exit(track: Scenario, stage: StageSheet, way: ExitSheet) -> Exit:
    to = None if way.safe else track.index(way.to)
    name = way.name or ("Safety" if to is None else track.stages[to].name)
    return Exit(name, to, way.skill or stage.skill, way.going)
