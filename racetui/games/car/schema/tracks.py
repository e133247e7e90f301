"""The schemas of circuit and road files."""

from typing import Annotated, Any, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from racetui.engine.lineup import LETTERS, Side
from racetui.games.car.schema.cars import CarSheet
from racetui.games.car.schema.field_types import (
    MOST_LANES,
    Attribute,
    Lane,
    Modifier,
    OnFaces,
    check_table,
)
from racetui.games.car.schema.gear import Shape
from racetui.schema import FileModel, Name, Prose, listed, number

MOST_LAPS = 99
MOST_SECTIONS = 200

Laps = Annotated[int, Field(ge=1, le=MOST_LAPS), number]


class Hazard(FileModel):
    """R8: something in a lane. A car that meets it takes Control equal to its severity."""

    lane: Lane
    kind: Name = "rubble"
    severity: Attribute = 1


class Section(FileModel):
    """R4: a straight or a curve."""

    shape: Shape
    name: Name | None = None
    lanes: Annotated[int, Field(ge=2, le=MOST_LANES), number] = 4
    hazards: Annotated[tuple[Hazard, ...], Field(max_length=2 * MOST_LANES)] = ()

    @model_validator(mode="after")
    def _hazards_are_on_the_track(self) -> Self:
        for hazard in self.hazards:
            if hazard.lane > self.lanes:
                raise ValueError(
                    f"the {hazard.kind} is in lane {hazard.lane}, "
                    f"but this section has only {self.lanes} lanes"
                )
        return self


class DicedSection(Section):
    """A row of a road's table: the section that comes next `on` these faces."""

    on: Annotated[OnFaces, Field(min_length=1)]


def _how_given(car: Any) -> str:
    return "car" if isinstance(car, dict | CarSheet) else "name"


_Named = Annotated[str, Field(min_length=1, max_length=400), Tag("name")]
_Car = Annotated[_Named | Annotated[CarSheet, Tag("car")], Discriminator(_how_given)]
_Cars = Annotated[tuple[_Car, ...], Field(max_length=len(LETTERS)), listed]
"""Cars by shipped id or path, or written out in place."""


class CircuitSheet(FileModel):
    """A circuit's file: the sections of one lap, and the cars that race there by default."""

    kind: Literal["circuit"] = "circuit"
    name: Name
    blurb: Prose = ""
    laps: Laps = 3
    field: _Cars = ()
    sections: Annotated[tuple[Section, ...], Field(min_length=1, max_length=MOST_SECTIONS)]


class RoadSheet(FileModel):
    """A road's file. With no `sections`, they are diced from the table in the rules."""

    kind: Literal["road"] = "road"
    name: Name
    blurb: Prose = ""
    pursued: _Cars = ()
    pursuers: _Cars = ()
    reserves: _Cars = ()
    play_as: Side = Side.PURSUED
    patience: Modifier = 0
    distance: Annotated[int, Field(ge=0, le=MOST_SECTIONS), number] = 0
    """R26: the sections to the destination. 0 leaves it to the rules."""
    sections: Annotated[tuple[DicedSection, ...], Field(max_length=6)] = ()

    @model_validator(mode="after")
    def _table_covers_the_die(self) -> Self:
        if self.sections:
            check_table({f"section {n}": each.on for n, each in enumerate(self.sections, 1)})
        return self
