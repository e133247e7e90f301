"""Finding the line of a TOML file that a value came from, which the parser does not say."""

from collections.abc import Iterator, Sequence

from racetui.schema.words import bare, slug
from racetui.storage.toml.tokens import TOKEN

Place = tuple[str | int, ...]
"""The keys and list indexes that lead to a value."""


class Lines:
    """The line on which each table, key and list item of a valid TOML text begins."""

    def __init__(self, text: str) -> None:
        self._lines: dict[Place, int] = {}
        self._spellings: dict[tuple[Place, str | int], int] = {}
        self._last_items: dict[Place, int] = {}
        self._line = 1
        self._tokens = self._scan(text)
        table: Place = ()
        for token in self._tokens:
            if token == "[":
                table = self._enter_table()
            else:
                self._pair(table, token)

    def of(self, place: Sequence[str | int]) -> int | None:
        """The line of a value, or of the nearest thing that holds it."""
        loose = tuple(bare(part) if isinstance(part, str) else part for part in place)
        if place and (line := self._spellings.get((loose[:-1], place[-1]))):
            return line
        while loose and loose not in self._lines:
            loose = loose[:-1]
        return self._lines.get(loose)

    def _scan(self, text: str) -> Iterator[str]:
        for found in TOKEN.finditer(text):
            if found[0][0] not in "#\n":
                yield found[0]
            self._line += found[0].count("\n")

    def _keys(self, token: str, end: str) -> Iterator[str]:
        while token != end:
            is_quoted = token.startswith(('"', "'"))
            yield from [token[1:-1]] if is_quoted else filter(None, token.split("."))
            token = next(self._tokens, end)

    def _enter_table(self) -> Place:
        token = next(self._tokens, "]")
        is_new_item = token == "["
        keys = list(self._keys(next(self._tokens, "]") if is_new_item else token, "]"))
        place: Place = ()
        for depth, key in enumerate(keys, 1):
            place += (bare(key),)
            self._lines.setdefault(place, self._line)
            if is_new_item and depth == len(keys):
                self._last_items[place] = self._last_items.get(place, -1) + 1
                next(self._tokens, "]")
            if place in self._last_items:
                place += (self._last_items[place],)
        self._lines[place] = self._line
        return place

    def _pair(self, place: Place, token: str) -> None:
        for key in self._keys(token, "="):
            self._spellings.setdefault((place, key), self._line)
            place += (bare(key),)
            self._lines.setdefault(place, self._line)
        self._value(place, next(self._tokens, ""))

    def _value(self, place: Place, token: str) -> None:
        closer = {"[": "]", "{": "}"}.get(token)
        index = 0
        while closer and (token := next(self._tokens, closer)) != closer:
            if token == ",":
                index += 1
            elif closer == "}":
                self._pair(place, token)
            else:
                self._lines.setdefault((*place, index), self._line)
                self._value((*place, index), token)


def line_with(text: str, name: str) -> int | None:
    """The first line that has a name on it, comments and blurbs apart."""
    wanted = f"-{slug(name)}-"
    for number, line in enumerate(text.split("\n"), 1):
        words = f"-{slug(line.partition('#')[0])}-"
        if wanted in words and not words.startswith("-blurb-"):
            return number
    return None


def in_words(place: Sequence[str | int]) -> str:
    """A place as a person counts: `sections #2, lanes`."""
    words = "".join(f" #{p + 1}" if isinstance(p, int) else f", {p[:60]}" for p in place)
    return words.lstrip(", ")
