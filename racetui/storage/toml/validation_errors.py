"""Turning pydantic's validation errors into plain messages with line numbers."""

import re
from collections.abc import Iterator
from typing import get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from racetui.schema import FileModel, did_you_mean, find_word
from racetui.schema.model import RepeatedKey, UnknownKey
from racetui.schema.words import nearest_word
from racetui.storage.errors import Mistake
from racetui.storage.toml.line_numbers import Lines, Place, in_words, line_with

MOST_MISTAKES = 50
MISSING = "this is required, and is missing"

_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "string": "text in quotes",
    "bool": "true or false",
    "list": "a list in [brackets]",
    "tuple": "a list in [brackets]",
    "dict": "a table",
    "model": "a table",
}
_BOUNDS = {
    "greater_than_equal": "expected at least {ge}, not {found}",
    "less_than_equal": "expected at most {le}, not {found}",
    "greater_than": "expected more than {gt}, not {found}",
    "less_than": "expected less than {lt}, not {found}",
    "too_short": "expected at least {min_length}, but there are {actual_length}",
    "too_long": "the limit is {max_length}, and there are more",
    "string_too_short": "this may not be empty",
    "string_too_long": "the limit is {max_length} characters",
    "int_parsing_size": "this number is far too long",
}
_NEW_COMPLAINT = re.compile(r'(?<=[a-z0-9"\]][.?]) (?!Did you|Expected)(?=[A-Z"])')

Complaints = list[tuple[Place, ErrorDetails]]


def mistakes_in(
    error: ValidationError, data: object, text: str = "", model_type: type[FileModel] = FileModel
) -> list[Mistake]:
    """Every mistake that validating `data` found, in the order of the `text` it came from."""
    complaints = [(_place(each, data), each) for each in error.errors()[: 10 * MOST_MISTAKES]]
    lines = Lines(text)
    mistakes: list[Mistake] = []
    for place, complaint in complaints:
        if _follows_from_another(place, complaint, complaints):
            continue
        cause = _cause(complaint, place, model_type)
        found = [Mistake(cause, lines.of(place), in_words(place))] if place else _split(cause, text)
        mistakes += [each for each in found if each not in mistakes]
    mistakes.sort(key=lambda mistake: mistake.line or 0)
    if len(mistakes) > MOST_MISTAKES:
        mistakes[MOST_MISTAKES:] = [Mistake("and more mistakes after these")]
    return mistakes


def _split(causes: str, text: str) -> list[Mistake]:
    """Splits an error about a whole file into mistakes.

    Each is placed on the first line that has the last name that it quotes.
    """
    mistakes: list[Mistake] = []
    for cause in _NEW_COMPLAINT.split(causes):
        if mistakes and mistakes[-1].cause.count('"') % 2:
            cause = f"{mistakes.pop().cause} {cause}"
        names = re.findall('"([^"]+)"', cause.partition(" Did you")[0])
        mistakes.append(Mistake(cause, line_with(text, names[-1]) if names else None))
    return mistakes


def _place(complaint: ErrorDetails, data: object) -> Place:
    """The complaint's place in the file, without the names that pydantic gives to union members."""
    place: Place = ()
    for part in complaint["loc"]:
        if isinstance(data, dict) and (key := find_word(str(part), data)) is not None:
            place, data = (*place, part), data[key]
        elif isinstance(part, int) and isinstance(data, list):
            place = (*place, part)
            data = data[part] if part < len(data) else None
    if complaint["type"] == "missing" and place[-1:] != complaint["loc"][-1:]:
        place += complaint["loc"][-1:]
    return place


def _follows_from_another(place: Place, complaint: ErrorDetails, found: Complaints) -> bool:
    """Whether a complaint only follows from another.

    A misspelled key leaves the right one missing. A list whose bad items were dropped is then too
    short, and a value that may take two forms fails as the form that was never meant.
    """

    def is_vague(each: ErrorDetails) -> bool:
        return each["type"].endswith("_type") or each["type"] == "too_short"

    if complaint["type"] == "missing":
        return any(
            there[:-1] == place[:-1]
            and isinstance(other["input"], UnknownKey)
            and nearest_word(str(there[-1]), other["input"].known) == place[-1]
            for there, other in found
            if there
        )
    return is_vague(complaint) and any(
        there[: len(place)] == place and (len(there) > len(place) or not is_vague(other))
        for there, other in found
    )


def _cause(complaint: ErrorDetails, place: Place, model_type: type[FileModel]) -> str:
    kind, value, facts = complaint["type"], complaint["input"], complaint.get("ctx", {})
    if kind == "missing":
        return MISSING
    if isinstance(value, UnknownKey):
        key = str(complaint["loc"][-1])
        return (
            _misplaced(key, place, model_type) or f"unknown key. {did_you_mean(key, value.known)}"
        )
    if isinstance(value, RepeatedKey):
        return "this is given twice"
    if kind in ("enum", "literal_error"):
        known = re.findall("'([^']*)'", facts["expected"]) or [facts["expected"]]
        return f"{_shown(value)} is not known here. {did_you_mean(str(value)[:80], known)}"
    if kind in _BOUNDS:
        return _BOUNDS[kind].format(found=_shown(value), **facts)
    if kind in ("list_type", "tuple_type") and isinstance(value, dict) and len(place) == 1:
        return f"expected a list, not one table: give each its own [[{place[0]}]] heading"
    if expected := _EXPECTED.get(kind.split("_")[0]):
        return f"expected {expected}, not {_shown(value)}"
    return complaint["msg"].removeprefix("Value error, ")


def _misplaced(key: str, place: Place, model_type: type[FileModel]) -> str:
    """Where an unknown key belongs, if it is right but under the wrong heading or under none."""
    if len(place) > 1 and find_word(key, model_type.model_fields):
        return "this key belongs at the top of the file, above the first [heading]"
    homes = [
        name
        for name, field in model_type.model_fields.items()
        for table in _models_in(field.annotation)
        if find_word(key, table.model_fields) and name not in place
    ]
    return f"unknown key here. It belongs under: {', '.join(homes)}" if homes else ""


def _models_in(annotation: object) -> Iterator[type[FileModel]]:
    if parts := get_args(annotation):
        for part in parts:
            yield from _models_in(part)
    elif isinstance(annotation, type) and issubclass(annotation, FileModel):
        yield annotation


def _shown(value: object) -> str:
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    text = str(value).lower() if isinstance(value, bool) else str(value)
    text = text if len(text) <= 40 else f"{text[:37]}..."
    return f'"{text}"' if isinstance(value, str) else text
