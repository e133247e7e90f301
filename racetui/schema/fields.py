"""The field types and annotations that file models share."""

import re
import unicodedata
from enum import StrEnum
from typing import Annotated, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from racetui.schema.words import find_word, printable, slug


class SpeltNumber(int):
    """A number that was not typed as plain digits. Where text is wanted, it is its `spelling`."""

    spelling: str


def _tidy(value: object) -> object:
    if isinstance(value, SpeltNumber):
        return value.spelling
    if isinstance(value, int) and not isinstance(value, bool):
        return str(value)
    if isinstance(value, str):
        return " ".join(printable(unicodedata.normalize("NFC", value)).split())
    return value


def _split(value: object) -> object:
    if isinstance(value, str):
        return [part.strip() for part in re.split("[/,;]", value) if part.strip()]
    return value


class _Listed(BeforeValidator):
    """A `BeforeValidator` for a list, whose JSON Schema also allows a single string."""

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return {"anyOf": [handler(schema), {"type": "string"}]}


def _no_booleans(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"expected a whole number, not {str(value).lower()}")
    return value


class _Number:
    """A validator that refuses booleans for a number.

    It does what `BeforeValidator(_no_booleans)` does, without inspecting the function anew for
    every field.
    """

    def __get_pydantic_core_schema__(
        self, source: type, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        return core_schema.no_info_before_validator_function(_no_booleans, handler(source))


Name = Annotated[str, Field(min_length=1, max_length=60), BeforeValidator(_tidy)]
"""A name to show: one line, with no control characters."""

Prose = Annotated[str, Field(max_length=400), BeforeValidator(_tidy)]
"""A sentence or two to show."""

Id = Annotated[str, Field(min_length=1, max_length=60), AfterValidator(slug)]
"""A reference to something by its id or its name."""

listed = _Listed(_split)
"""Annotates a list that may also be typed as one string: "Pass/Shoot/Bash"."""

number = _Number()
"""Annotates an `int`, after its bounds, so that `true` is not taken for 1."""


class Word(StrEnum):
    """An enum whose members match typed words in any case, spacing or spelling."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        found = find_word(value, [each.value for each in cls]) if isinstance(value, str) else None
        return None if found is None else cls(found)
