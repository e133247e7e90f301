"""The numbers and tactics that house rules may change, and a chase that is ready to start."""

from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import Field, model_validator

from racetui.engine.lineup import Side
from racetui.games.three_roll.schema.character import Character, Rating, Threshold
from racetui.games.three_roll.schema.scenario import (
    MAX_ROUNDS,
    Difficulty,
    Scenario,
    Skills,
    Travel,
)
from racetui.schema import FileModel, Id, Name, Word, number

IMPROVISE = "improvise"


class Feature(Word):
    """Something in an environment that sets a tactic's difficulty."""

    EQUIPMENT = "equipment"
    CROWD = "crowd"


class Tactic(FileModel):
    """T2: one approach that a runner may try.

    It is rolled `against` skills, or a feature that it `needs`, or a fixed `difficulty`.
    `tells` follows the roller's name in the commentary. `only` keeps a tactic to one side.
    """

    name: Name
    tells: Name = "tries something"
    skills: Skills = Field(min_length=1)
    against: Skills = ()
    needs: Feature | None = None
    difficulty: Difficulty | None = None
    only: Side | None = None

    @model_validator(mode="after")
    def _one_opposition(self) -> Self:
        if [bool(self.against), bool(self.needs), self.difficulty is not None].count(True) != 1:
            raise ValueError("A tactic takes exactly one of against, needs and difficulty.")
        return self


class Rules(FileModel):
    """The numbers and tactics in `data/rules.toml`, which explains each."""

    last_round: Annotated[int, Field(ge=1, le=MAX_ROUNDS), number]
    chase_difficulty: Difficulty
    chase_skills: dict[Travel, Annotated[Skills, Field(min_length=1)]]
    hardest_resilience: Annotated[Difficulty, Field(ge=1)]
    strain_for_failure: Annotated[int, Field(ge=0, le=20), number]
    symbols_for_a_die: Annotated[int, Field(ge=1, le=5), number]
    vehicle_threshold: Threshold
    assumed_characteristic: Annotated[Rating, Field(ge=1)]
    most_wary: Difficulty
    guards: Skills = Field(min_length=1)
    tactics: dict[Id, Tactic] = Field(min_length=1, max_length=40)

    @model_validator(mode="after")
    def _keeps_improvising(self) -> Self:
        if IMPROVISE in self.tactics:
            raise ValueError(f'"{IMPROVISE}" is always offered, so no tactic can have that id.')
        return self


@dataclass(frozen=True, slots=True)
class Starter:
    """A character, or a group of them, entered in a chase."""

    who: str
    name: str
    sheet: Character
    side: Side
    count: int = 1


class Setup(FileModel):
    """All that is fixed before a chase starts."""

    track: Scenario
    entrants: tuple[Starter, ...]
    rules: Rules

    @property
    def last_round(self) -> int:
        """T1: the fleer wins by lasting this long."""
        return self.track.rounds or self.rules.last_round
