"""A scenario and its rules, worked out into the map that play uses. Stages go by their index."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Final

from racetui.engine.lineup import Side, distinct_name
from racetui.games.staged.schema.models import (
    FIGHTING,
    Going,
    Rules,
    RunnerSheet,
    Scenery,
    StageSheet,
)
from racetui.games.staged.schema.scenario import Pursuit, Scenario
from racetui.schema import FileModel

if TYPE_CHECKING:
    from racetui.games.staged.ai.routes import Pace

FAR: Final = 99
"""The distance between stages that no way joins."""
NO_REASON: Final = "one way"
"""What the map says of a one-way exit whose file gives no reason."""
AREAS_ACROSS: Final = 3
"""S16: how many areas it is from the centre of an open tile to the centre of the next."""


@dataclass(frozen=True, slots=True)
class Exit:
    """A way out of a stage.

    `to` is None for a safe exit (S10), and `target` is 0 where it is the stage's. One that
    `is_back` is the far end of another stage's exit. `one_way` is the reason that the map gives
    for there being no way back.
    """

    name: str
    to: int | None
    skill: str
    going: Going = Going.FAIR
    target: int = 0
    is_back: bool = False
    one_way: str = ""

    @property
    def one_way_note(self) -> str:
        """Words to add to what is said of the exit, if nobody can come back."""
        reason = "" if self.one_way == NO_REASON else f": {self.one_way}"
        return f" (one way{reason})" if self.one_way else ""


@dataclass(frozen=True, slots=True)
class Stage:
    """A stage of the map. `falls` is the exchange after which it collapses, or 0 (S12)."""

    name: str
    skill: str
    target: int
    exits: tuple[Exit, ...]
    scenery: Scenery = Scenery.PLAIN
    at: tuple[int, int] | None = None
    falls: int = 0
    is_goal: bool = False
    hidden: bool = False
    is_open: bool = False

    def target_of(self, way: int) -> int:
        """S3: the total that opens one of its exits."""
        return self.exits[way].target or self.target


class Course:
    """The map and the fixed settings of a chase. It never changes, so it caches its results."""

    def __init__(self, track: Scenario, rules: Rules) -> None:
        self.rules = rules
        self.countdown = track.countdown
        self.long = track.pursuit is Pursuit.LONG
        self.speed = track.speed
        self.zone = track.zone
        self.limit = track.countdown.exchanges if track.countdown else track.exchanges
        self.stages = _stages(track, rules)
        if track.two_way:
            self.stages = _with_ways_back(track, self.stages)
        tested = [way.skill for stage in self.stages if not stage.is_open for way in stage.exits]
        meddling = [stage.skill for stage in self.stages if stage.exits]
        self.skills = list(dict.fromkeys([*tested, *meddling, FIGHTING]))
        self.starts = {
            Side.PURSUED: track.index(track.start),
            Side.PURSUER: track.index(track.pursuers_start or track.start),
        }
        self.paces: dict[tuple[object, ...], Pace] = {}
        """Runners' paces that have been worked out, by what they depend on."""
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
    """A runner who is entered in a chase."""

    who: str
    name: str
    side: Side
    sheet: RunnerSheet


class Setup(FileModel):
    """All that is fixed before a chase starts."""

    track: Scenario
    entrants: list[Entry]
    rules: Rules

    @cached_property
    def course(self) -> Course:
        return Course(self.track, self.rules)


def depths(stages: tuple[Stage, ...], start: int, going_back: bool = False) -> list[int]:
    """How many exits it takes to reach each stage from `start`."""
    onward = [
        [way.to for way in stage.exits if way.to is not None and (going_back or not way.is_back)]
        for stage in stages
    ]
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
    goal, falls = track.goal, _falls(track)
    return tuple(
        Stage(
            name=sheet.name,
            skill=sheet.skill,
            target=sheet.target or (AREAS_ACROSS * rules.area if sheet.open else rules.target),
            exits=() if index == goal else _exits(track, sheet),
            scenery=sheet.scenery,
            at=sheet.at,
            falls=falls.get(index, 0),
            is_goal=index == goal,
            hidden=sheet.hidden,
            is_open=sheet.open,
        )
        for index, sheet in enumerate(track.map)
    )


def _falls(track: Scenario) -> dict[int, int]:
    """S12, S16: the exchange after which each stage collapses. A zone loses its nearest line."""
    if not track.countdown:
        return {}
    if track.zone and not track.countdown.collapse:
        lines = {index: tile.at[0] for index, tile in enumerate(track.map) if tile.at}
        return {index: line for index, line in lines.items() if line <= track.countdown.exchanges}
    falls: dict[int, int] = {}
    for exchange, line in enumerate(track.countdown.collapse, 1):
        for name in line:
            falls.setdefault(track.index(name), exchange)
    return falls


def _exits(track: Scenario, stage: StageSheet) -> tuple[Exit, ...]:
    exits: list[Exit] = []
    for way in stage.exits:
        to = None if way.safe else track.index(way.to)
        name = way.name or _exit_name(track, to, exits)
        reason = NO_REASON if way.one_way is True else way.one_way or ""
        skill = way.skill or stage.skill
        exits.append(Exit(name, to, skill, way.going, way.target or 0, one_way=reason))
    return tuple(exits)


def _exit_name(track: Scenario, to: int | None, others: list[Exit]) -> str:
    """An exit's default name: that of the stage that it leads to, unless that is hidden."""
    if to is None:
        return "Safety"
    name = "Unknown way" if track.map[to].hidden else track.map[to].name
    return distinct_name(name, (each.name for each in others))


def _with_ways_back(track: Scenario, stages: tuple[Stage, ...]) -> tuple[Stage, ...]:
    """S2: each exit also leads back, with its own skill and going, unless another already does."""
    exits = [list(stage.exits) for stage in stages]
    for here, stage in enumerate(stages):
        for way in stage.exits:
            if way.to is None or way.to == here or way.one_way or stages[way.to].is_goal:
                continue
            if all(each.to != here for each in exits[way.to]):
                name = _exit_name(track, here, exits[way.to])
                exits[way.to].append(replace(way, name=name, to=here, is_back=True))
    return tuple(replace(stage, exits=tuple(own)) for stage, own in zip(stages, exits, strict=True))
