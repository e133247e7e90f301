"""Finding the line of a TOML file that a value came from, which the parser does not say."""

import re
from collections.abc import Sequence

from racetui.sheets import slug

Place = tuple[str | int, ...]
"""The keys and list indexes that lead to a value."""

_HEADER = re.compile(r"\s*(\[\[?)([^\[\]=,]+)\]\]?\s*(?:#.*)?$")
_KEY = re.compile(r"""\s*([\w"'. -]+)=""")


class Lines:
    """The line on which each table and key of a file begins."""

    def __init__(self, text: str) -> None:
        self._lines: dict[Place, int] = {}
        latest: dict[Place, int] = {}
        table: Place = ()
        for number, line in enumerate(text.split("\n"), 1):
            if header := _HEADER.match(line):
                table = _enter(_keys(header[2]), header[1] == "[[", latest)
                self._lines.setdefault(table, number)
            elif key := _KEY.match(line):
                self._lines.setdefault(table + _keys(key[1]), number)

    def of(self, place: Sequence[str | int]) -> int | None:
        """The line of a value, or of the nearest thing that holds it."""
        loose = tuple(_loose(part) if isinstance(part, str) else part for part in place)
        while loose and loose not in self._lines:
            loose = loose[:-1]
        return self._lines.get(loose)


def in_words(place: Sequence[str | int]) -> str:
    """A place as a person counts: `sections #2, lanes`."""
    words = "".join(f" #{part + 1}" if isinstance(part, int) else f", {part}" for part in place)
    return words.lstrip(", ")


def _loose(key: str) -> str:
    return slug(key).replace("-", "")


def _keys(dotted: str) -> tuple[str, ...]:
    return tuple(_loose(key) for key in dotted.split("."))


def _enter(keys: tuple[str, ...], is_new_item: bool, latest: dict[Place, int]) -> Place:
    """The place that a header opens. `latest` holds the last index of each list of tables."""
    place: Place = ()
    for depth, key in enumerate(keys, 1):
        place += (key,)
        if is_new_item and depth == len(keys):
            latest[place] = latest.get(place, -1) + 1
        if place in latest:
            place += (latest[place],)
    return place
