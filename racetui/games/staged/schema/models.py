"""The files of the staged chase: its rules, its runners, and the parts of a scenario."""

import re
from string import ascii_uppercase
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from racetui.engine.lineup import Side
from racetui.schema import FileModel, Id, Name, Prose, Word, listed, number, slug

FIGHTING = "fighting"
RUNNING = "running"

SCORES = range(7, 17)
MOST_EXITS = 6
MOST_STAGES = 40
MOST_EXCHANGES = 30
MOST_PUSHES = 9
MOST_TARGET = 40
MOST_TOUGHNESS = 40
TOP_SPEED = 30

Score = Annotated[int, Field(ge=SCORES[0], le=SCORES[-1]), number]
Speed = Annotated[int, Field(ge=0, le=TOP_SPEED), number]
Target = Annotated[int, Field(ge=1, le=MOST_TARGET), number]
Exchanges = Annotated[int, Field(ge=1, le=MOST_EXCHANGES), number]
Line = Annotated[int, Field(ge=1, le=MOST_STAGES), number]


def read_square(value: object) -> object:
    """A square typed as on a chessboard, such as "B3", as its column and row."""
    if not isinstance(value, str):
        return value
    if parts := re.fullmatch("([A-Z])([0-9]{1,2})", value.strip().upper()):
        return ascii_uppercase.index(parts[1]) + 1, int(parts[2])
    raise ValueError(f'"{value[:20]}" is not a square, such as "B2" or [2, 2]')


Square = Annotated[
    tuple[Line, Line], BeforeValidator(read_square, json_schema_input_type=tuple[Line, Line] | str)
]


class Rules(FileModel):
    """The numbers in `data/rules.toml`, which explains each."""

    rounds: Annotated[int, Field(ge=1, le=10), number]
    bonus: Annotated[int, Field(ge=0, le=6), number]
    untrained: Score
    target: Target
    area: Annotated[int, Field(ge=1, le=40), number]
    opponents_choose: bool
    lead: Annotated[int, Field(ge=1, le=10), number]
    push: Annotated[int, Field(ge=1, le=8), number]


class RunnerSheet(FileModel):
    """Someone on foot, or with the `vehicle` that they drive or ride."""

    kind: Literal["runner"] = "runner"
    name: Name
    blurb: Prose = ""
    skills: Annotated[dict[Id, Score], Field(max_length=30)]
    speed: Speed = 2
    toughness: Annotated[int, Field(ge=1, le=MOST_TOUGHNESS), number] = 10
    pushes: Annotated[int, Field(ge=0, le=MOST_PUSHES), number] = 0
    vehicle: Name | None = None

    @field_validator("skills", mode="before")
    @classmethod
    def _each_skill_once(cls, skills: object) -> object:
        seen: list[str] = []
        for typed in list(skills)[:31] if isinstance(skills, dict) else ():
            skill = _named(str(typed))
            if skill in seen:
                raise ValueError(f'the skill "{skill}" is given twice')
            seen.append(skill)
        return skills


class Going(Word):
    """S1: whether an exit gives the bonus, the penalty or neither."""

    EASY = "easy"
    FAIR = "fair"
    HARD = "hard"


class Scenery(Word):
    """How the board draws a stage."""

    PLAIN = "plain"
    STREET = "street"
    CROWD = "crowd"
    ROOFS = "roofs"
    INDOORS = "indoors"
    WATER = "water"
    WOODS = "woods"
    ROCK = "rock"
    SAND = "sand"


class ExitSheet(FileModel):
    """A way `to` another stage, or a `safe` way out of the chase.

    Its `target` replaces its stage's. Nobody comes back through one that is `one_way`, which
    may be the reason, such as "a drop".
    """

    to: Name | None = None
    name: Name | None = None
    safe: bool = False
    skill: Id | None = None
    going: Going = Going.FAIR
    target: Target | None = None
    one_way: bool | Name = False

    @model_validator(mode="after")
    def _leads_somewhere(self) -> Self:
        called = f'the exit "{self.name}"' if self.name else "this exit"
        if self.safe and self.to:
            raise ValueError(f'{called} is safe, so it cannot also lead to "{self.to}"')
        if not self.safe and not self.to:
            raise ValueError(f'{called} leads nowhere: give it "to", or "safe = true"')
        if self.skill is not None:
            _named(self.skill)
        return self


def _exit_by_name(value: object) -> object:
    return {"to": value} if isinstance(value, str | int) else value


class StageSheet(FileModel):
    """S2: one stage of a map. The players are not shown a `hidden` one until it is reached.

    An `open` one is crossed without checks (S16).
    """

    name: Name
    skill: Id = RUNNING
    target: Target | None = None
    exits: Annotated[
        list[Annotated[ExitSheet, BeforeValidator(_exit_by_name)]],
        Field(max_length=MOST_EXITS),
        listed,
    ] = Field(default_factory=list)
    scenery: Scenery = Scenery.PLAIN
    at: Square | None = None
    hidden: bool = False
    open: bool = False

    @field_validator("name", "skill")
    @classmethod
    def _can_be_referred_to(cls, name: str) -> str:
        _named(name)
        return name


class Countdown(FileModel):
    """S12: a disaster to outrun. `collapse` lists the stages that fall after each exchange.

    With no `goal`, the way out is a safe exit.
    """

    name: Name = "The disaster"
    goal: Name | None = None
    exchanges: Exchanges
    consequence: Name = "lost"
    collapse: Annotated[
        list[Annotated[list[Name], Field(max_length=MOST_STAGES), listed]],
        Field(max_length=MOST_EXCHANGES),
    ] = Field(default_factory=list)


class Place(FileModel):
    """A place in a scenario's field: a runner by its id or path, or written out."""

    side: Side
    runner: Annotated[str, Field(min_length=1, max_length=400)] | RunnerSheet

    @field_validator("runner", mode="before")
    @classmethod
    def _named_or_written_out(cls, runner: object, info: ValidationInfo) -> object:
        if isinstance(runner, dict):
            return RunnerSheet.model_validate(runner, context=info.context)
        if not isinstance(runner, str | RunnerSheet) or not runner:
            raise ValueError("expected a runner's id or path, or a table with its name and skills")
        return runner


def _named(name: str) -> str:
    if not slug(name):
        raise ValueError("a name needs at least one letter or digit")
    return slug(name)
