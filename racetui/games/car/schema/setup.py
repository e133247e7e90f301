"""All that is fixed before a race starts: the track, the cars and the rules."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from racetui.engine.lineup import LETTERS, Side
from racetui.games.car.schema.cars import CarSheet
from racetui.games.car.schema.field_types import Lane
from racetui.games.car.schema.rules import RaceRules
from racetui.games.car.schema.tracks import MOST_LAPS, CircuitSheet, RoadSheet
from racetui.schema import FileModel

_Count = Annotated[int, Field(ge=0, le=999)]


class Entry(FileModel):
    """A car in a race.

    It may carry `damage` and `spent` uses in from an earlier race, though never so much damage
    that it cannot start. `grudge` is the letter of a car that once wrecked it.
    """

    who: Annotated[str, Field(pattern="^[A-Z]$")]
    name: str
    car: CarSheet
    side: Side | None = None
    reserve: bool = False
    damage: _Count = 0
    spent: dict[str, _Count] = Field(default_factory=dict)
    grudge: str = ""


class Opening(FileModel):
    """A circuit joined part-way, with no start roll.

    `order` is every car's letter, from the front. `lanes` and the Bonus `dice` in hand go with it,
    and default to the grid and to full. `to_go` includes the section that the pack is in.
    """

    order: tuple[str, ...]
    to_go: Annotated[int, Field(ge=1)]
    lanes: tuple[Lane, ...] = ()
    dice: tuple[_Count, ...] = ()


class RaceSetup(FileModel):
    """The track, cars and rules of a race. On the Road `laps` is 0, and the track has a table."""

    track: Annotated[CircuitSheet | RoadSheet, Field(discriminator="kind")]
    entries: Annotated[tuple[Entry, ...], Field(min_length=2, max_length=len(LETTERS))]
    rules: RaceRules
    laps: Annotated[int, Field(ge=0, le=MOST_LAPS)] = 0
    opening: Opening | None = None

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if not self.track.sections or bool(self.laps) != isinstance(self.track, CircuitSheet):
            raise ValueError("a circuit needs laps, and a road needs sections and no laps")
        known = self.rules.items()
        for entry in self.entries:
            for item in entry.car.gear + entry.car.signatures:
                if item not in known:
                    raise ValueError(f'{entry.name} has "{item}", which these rules do not know')
        return self

    @model_validator(mode="after")
    def _opening_fits(self) -> Self:
        opening = self.opening
        if opening is None:
            return self
        if sorted(opening.order) != sorted(entry.who for entry in self.entries):
            raise ValueError("an opening's order must name every car once")
        if any(each and len(each) != len(opening.order) for each in (opening.lanes, opening.dice)):
            raise ValueError("an opening's lanes and dice must have one number for each car")
        if opening.to_go > self.laps * len(self.track.sections):
            raise ValueError("an opening must be on a circuit, and within its laps")
        return self
