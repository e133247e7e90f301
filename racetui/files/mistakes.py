"""Pydantic's complaints, put into plain words."""

import re
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from racetui.files.errors import Mistake
from racetui.files.places import Lines, Place, in_words
from racetui.sheets import did_you_mean, find_word
from racetui.sheets.sheet import RepeatedKey, UnknownKey

MOST_MISTAKES = 50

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
}


def mistakes_in(error: ValidationError, data: Any, text: str = "") -> list[Mistake]:
    """Every mistake that validating `data` found, in the order of the `text` it came from."""
    complaints = [(_place(each, data), each) for each in error.errors()[: 10 * MOST_MISTAKES]]
    lines = Lines(text)
    mistakes: list[Mistake] = []
    for place, complaint in complaints:
        mistake = Mistake(_cause(complaint), lines.of(place), in_words(place))
        if mistake not in mistakes and not _is_echo(place, complaint, complaints):
            mistakes.append(mistake)
    mistakes.sort(key=lambda mistake: mistake.line or 0)
    if len(mistakes) > MOST_MISTAKES:
        mistakes[MOST_MISTAKES:] = [Mistake("and more mistakes after these")]
    return mistakes


def _place(complaint: ErrorDetails, data: Any) -> Place:
    """The complaint's place in the file, without the names that pydantic gives to union members."""
    place: Place = ()
    for part in complaint["loc"]:
        if isinstance(data, dict) and (key := find_word(str(part), data)) is not None:
            place, data = (*place, part), data[key]
        elif isinstance(part, int):
            place = (*place, part)
            data = data[part] if isinstance(data, list) and part < len(data) else None
    if complaint["type"] == "missing" and place[-1:] != complaint["loc"][-1:]:
        place += complaint["loc"][-1:]
    return place


def _is_echo(
    place: Place, complaint: ErrorDetails, found: list[tuple[Place, ErrorDetails]]
) -> bool:
    """Whether a complaint only follows from another.

    A list whose bad items were dropped is then too short, and a value that may take two forms
    fails as the form that was never meant.
    """

    def is_vague(each: ErrorDetails) -> bool:
        return each["type"].endswith("_type") or each["type"] == "too_short"

    return is_vague(complaint) and any(
        there[: len(place)] == place and (len(there) > len(place) or not is_vague(other))
        for there, other in found
    )


def _cause(complaint: ErrorDetails) -> str:
    kind, value, facts = complaint["type"], complaint["input"], complaint.get("ctx", {})
    if kind == "missing":
        return "this is required, and is missing"
    if isinstance(value, UnknownKey):
        return f"unknown key. {did_you_mean(str(complaint['loc'][-1]), value.known)}"
    if isinstance(value, RepeatedKey):
        return "this is given twice"
    if kind in ("enum", "literal_error"):
        known = re.findall("'([^']*)'", facts["expected"]) or [facts["expected"]]
        return f"{_shown(value)} is not known here. {did_you_mean(str(value)[:80], known)}"
    if kind in _BOUNDS:
        return _BOUNDS[kind].format(found=_shown(value), **facts)
    if expected := _EXPECTED.get(kind.split("_")[0]):
        return f"expected {expected}, not {_shown(value)}"
    return complaint["msg"].removeprefix("Value error, ")


def _shown(value: Any) -> str:
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    text = str(value).lower() if isinstance(value, bool) else str(value)
    text = text if len(text) <= 40 else f"{text[:37]}..."
    return f'"{text}"' if isinstance(value, str) else text
