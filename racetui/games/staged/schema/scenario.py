"""A scenario's file, and the checks that its map makes sense."""

from collections.abc import Iterator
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

    With `two_way`, a runner may go back through any exit that is not marked one-way.
    """

    kind: Literal["staged"] = "staged"
    name: Name
    blurb: Prose = ""
    pursuit: Pursuit = Pursuit.STANDARD
    exchanges: Exchanges = 8
    two_way: bool = False
    order: Order = Order.DRAWN
    speed: tuple[Speed, Speed] | None = None
    start: Name | None = None
    pursuers_start: Name | None = None
    countdown: Countdown | None = None
    stages: Annotated[list[StageSheet], Field(min_length=1, max_length=MOST_STAGES)]
    field: Annotated[list[Place], Field(max_length=len(LETTERS))] = Field(default_factory=list)

    def index(self, name: str | None) -> int:
        """Which stage a name means. No name means the first."""
        names = [stage.name for stage in self.stages]
        return 0 if name is None else names.index(find_word(name, names) or name)

    def reachable(self, start: int) -> list[int]:
        """The stages that can be reached from one, itself included. Nobody goes on from a goal."""
        goal = self.index(self.countdown.goal) if self.countdown else None
        found = [start]
        for here in found:
            for way in self.stages[here].exits if here != goal else ():
                if way.to and (there := self.index(way.to)) not in found:
                    found.append(there)
        return found

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        mistakes = [*self._repeats(), *self._unknown_names()] or [*self._map_mistakes()]
        if self.speed and self.speed[0] > self.speed[1]:
            mistakes.append("The speed range must give the lower speed first.")
        if mistakes:
            raise ValueError(" ".join(mistakes[:12]))
        return self

    def _repeats(self) -> Iterator[str]:
        for index, stage in enumerate(self.stages):
            earlier = self.stages[:index]
            if find_word(stage.name, [each.name for each in earlier]):
                yield f'Two stages are called "{stage.name}".'
            called = [way.name or way.to or "Safety" for way in stage.exits]
            for place, name in enumerate(called):
                if find_word(name, called[:place]):
                    yield f'Two exits of "{stage.name}" are called "{name}": give one a name.'
            for other in earlier:
                if stage.at and stage.at == other.at:
                    yield f'"{other.name}" and "{stage.name}" are both at {list(stage.at)}.'

    def _unknown_names(self) -> Iterator[str]:
        mentions = [("The start is", self.start), ("The pursuers start at", self.pursuers_start)]
        for stage in self.stages:
            mentions += [(f'An exit of "{stage.name}" leads to', way.to) for way in stage.exits]
        if self.countdown:
            mentions.append(("The goal is", self.countdown.goal))
            for line in self.countdown.collapse:
                mentions += [("The collapse takes", name) for name in line]
        names = [stage.name for stage in self.stages]
        for place, name in mentions:
            if name and not find_word(name, names):
                yield f'{place} "{name}", which is not a stage. {did_you_mean(name, names)}'

    def _map_mistakes(self) -> Iterator[str]:
        start = self.index(self.start)
        goal = self.index(self.countdown.goal) if self.countdown else None
        reached = self.reachable(start)
        out_of_reach = f'cannot be reached from "{self.stages[start].name}".'
        for index, stage in enumerate(self.stages):
            if index != goal and not stage.exits:
                yield f'"{stage.name}" has no exit.'
            if index == goal and index not in reached:
                yield f'The goal "{stage.name}" {out_of_reach}'
            if index not in reached and any(way.safe for way in stage.exits):
                yield f'The safe exit of "{stage.name}" {out_of_reach}'
        if self.countdown:
            yield from self._countdown_mistakes(self.countdown)

    def _countdown_mistakes(self, countdown: Countdown) -> Iterator[str]:
        goal = self.index(countdown.goal)
        if goal in (self.index(self.start), self.index(self.pursuers_start or self.start)):
            yield f'Nobody may start at the goal, "{countdown.goal}".'
        if any(self.index(name) == goal for line in countdown.collapse for name in line):
            yield f'The goal "{countdown.goal}" cannot collapse.'
        if len(countdown.collapse) > countdown.exchanges:
            yield (
                f"The collapse lists {len(countdown.collapse)} exchanges, "
                f"but the countdown has only {countdown.exchanges}."
            )
