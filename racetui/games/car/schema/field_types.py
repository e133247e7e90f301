"""The types of field in the car game's files: bounded numbers, and ranges of a die."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from racetui.dice.d6 import FACES
from racetui.schema import number

MOST_LANES = 5
MOST_BONUS_DICE = 99
"""What a car can hold even under a house rule that lifts the cap."""

Attribute = Annotated[int, Field(ge=1, le=6), number]
Amount = Annotated[int, Field(ge=0, le=12), number]
Positive = Annotated[int, Field(ge=1, le=12), number]
Modifier = Annotated[int, Field(ge=-12, le=12), number]
Lane = Annotated[int, Field(ge=1, le=MOST_LANES), number]


def _spread(value: Any) -> Any:
    """Reads a range as a rulebook prints it: 6, "5-6" or "2, 11-12"."""
    if isinstance(value, int):
        return [value]
    if not isinstance(value, str):
        return value
    rolls: list[int] = []
    for part in filter(str.strip, value.split(",")):
        span = re.fullmatch(r"\s*0*([0-9]{1,2})\s*(?:(?:-|–|—|to)\s*0*([0-9]{1,2})\s*)?", part)
        if not span or int(span[1]) > int(span[2] or span[1]):
            raise ValueError('expected a number or a range, such as 6 or "1-3"')
        rolls += range(int(span[1]), int(span[2] or span[1]) + 1)
    return rolls


def _in_order(rolls: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sorted(set(rolls)))


def _spreading(of: Any) -> BeforeValidator:
    return BeforeValidator(_spread, json_schema_input_type=list[of] | of | str)


_Total = Annotated[int, Field(ge=2, le=12), number]

OnFaces = Annotated[
    tuple[Attribute, ...], Field(max_length=36), AfterValidator(_in_order), _spreading(Attribute)
]
"""The faces of a d6 on which something happens."""

OnTotals = Annotated[
    tuple[_Total, ...], Field(max_length=36), AfterValidator(_in_order), _spreading(_Total)
]
"""The totals of 2d6 on which something happens."""


def check_table(rows: Mapping[str, tuple[int, ...]], whole: tuple[int, ...] = FACES) -> None:
    """Refuses a table that gives a roll to two rows, or leaves one of `whole` to none."""
    owners: dict[int, str] = {}
    for name, rolls in rows.items():
        for roll in rolls:
            if owners.setdefault(roll, name) != name:
                raise ValueError(f"a roll of {roll} is given to both {owners[roll]} and {name}")
    if missing := [roll for roll in whole if roll not in owners]:
        raise ValueError(f"a roll of {missing[0]} is given to none of {', '.join(rows)}")
