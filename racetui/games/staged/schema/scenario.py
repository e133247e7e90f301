"""A scenario's file, and the checks that its map makes sense."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from racetui.engine.lineup import LETTERS
from racetui.games.staged.schema.models import (
    MOST_STAGES,
    Countdown,
    Exchanges,
    Place,
    Speed,
    StageSheet,
)
from racetui.games.staged.schema.zone import Zone
from racetui.schema import FileModel, Name, Prose, Word, did_you_mean, find_word


class Pursuit(Word):
    """Which rule ends an exchange: S9, or S15."""

    STANDARD = "standard"
    LONG = "long"


class Order(Word):
    """S1: whether each round's order is drawn by lot, or is that of the field."""

    DRAWN = "drawn"
    LISTED = "listed"


class Scenario(FileModel):
    """S2: a graph of stages. `exchanges` is S14's limit; a countdown has its own instead.

    Unless `two_way` is false, a runner may go back through any exit that is not marked one-way.
    In a `zone`, `stages` are only the tiles that are not plain open ground. A `referee` is asked
    what comes of each capture.
    """

    kind: Literal["staged"] = "staged"
    name: Name
    blurb: Prose = ""
    pursuit: Pursuit = Pursuit.STANDARD
    exchanges: Exchanges = 8
    two_way: bool = True
    referee: bool = False
    order: Order = Order.DRAWN
    speed: tuple[Speed, Speed] | None = None
    start: Name | None = None
    pursuers_start: Name | None = None
    countdown: Countdown | None = None
    zone: Zone | None = None
    stages: Annotated[list[StageSheet], Field(max_length=MOST_STAGES)] = Field(default_factory=list)
    field: Annotated[list[Place], Field(max_length=len(LETTERS))] = Field(default_factory=list)

    @cached_property
    def map(self) -> list[StageSheet]:
        """Every stage, with a zone's open ground and exits filled in."""
        return self.zone.tiles(self.stages) if self.zone else self.stages

    @property
    def goal(self) -> int | None:
        return self.index(self.countdown.goal) if self.countdown and self.countdown.goal else None

    def index(self, name: str | None) -> int:
        """Which stage a name means. No name means the first."""
        names = [stage.name for stage in self.map]
        return 0 if name is None else names.index(find_word(name, names) or name)

    def reachable(self, start: int) -> list[int]:
        """The stages that can be reached from one, itself included. Nobody goes on from a goal."""
        goal, found = self.goal, [start]
        for here in found:
            for way in self.map[here].exits if here != goal else ():
                if way.to and (there := self.index(way.to)) not in found:
                    found.append(there)
        return found

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if not (self.stages or self.zone):
            raise ValueError('A staged chase needs "stages", or a "zone".')
        mistakes = (
            [*self._shared_squares(), *(self.zone.mistakes(self.stages) if self.zone else ())]
            or [*self._repeats(), *self._unknown_names()]
            or [*self._map_mistakes()]
        )
        if self.speed and self.speed[0] > self.speed[1]:
            mistakes.append("The speed range must give the lower speed first.")
        if mistakes:
            raise ValueError(" ".join(mistakes[:12]))
        return self

    def _shared_squares(self) -> Iterator[str]:
        for one, other in combinations(self.stages, 2):
            if one.at and one.at == other.at:
                yield f'"{one.name}" and "{other.name}" are both at {list(one.at)}.'

    def _repeats(self) -> Iterator[str]:
        for index, stage in enumerate(self.map):
            earlier = self.map[:index]
            if find_word(stage.name, [each.name for each in earlier]):
                yield f'Two stages are called "{stage.name}".'
            called = [way.name or way.to or "Safety" for way in stage.exits]
            for place, name in enumerate(called):
                if find_word(name, called[:place]):
                    yield f'Two exits of "{stage.name}" are called "{name}": give one a name.'

    def _unknown_names(self) -> Iterator[str]:
        mentions = [("The start is", self.start), ("The pursuers start at", self.pursuers_start)]
        for stage in self.map:
            mentions += [(f'An exit of "{stage.name}" leads to', way.to) for way in stage.exits]
        if self.countdown:
            mentions.append(("The goal is", self.countdown.goal))
            for line in self.countdown.collapse:
                mentions += [("The collapse takes", name) for name in line]
        names = [stage.name for stage in self.map]
        for place, name in mentions:
            if name and not find_word(name, names):
                yield f'{place} "{name}", which is not a stage. {did_you_mean(name, names)}'

    def _map_mistakes(self) -> Iterator[str]:
        start, goal = self.index(self.start), self.goal
        reached = self.reachable(start)
        out_of_reach = f'cannot be reached from "{self.map[start].name}".'
        for index, stage in enumerate(self.map):
            if index != goal and not stage.exits:
                yield f'"{stage.name}" has no exit.'
            if index == goal and index not in reached:
                yield f'The goal "{stage.name}" {out_of_reach}'
            if index not in reached and any(way.safe for way in stage.exits):
                yield f'The safe exit of "{stage.name}" {out_of_reach}'
        if self.countdown:
            yield from self._countdown_mistakes(self.countdown)

    def _countdown_mistakes(self, countdown: Countdown) -> Iterator[str]:
        goal = self.goal
        if goal is None and not any(way.safe for stage in self.map for way in stage.exits):
            yield "The countdown needs a goal, or the map a safe exit."
        if goal in (self.index(self.start), self.index(self.pursuers_start or self.start)):
            yield f'Nobody may start at the goal, "{countdown.goal}".'
        if any(self.index(name) == goal for line in countdown.collapse for name in line):
            yield f'The goal "{countdown.goal}" cannot collapse.'
        if len(countdown.collapse) > countdown.exchanges:
            yield (
                f"The collapse lists {len(countdown.collapse)} exchanges, "
                f"but the countdown has only {countdown.exchanges}."
            )
