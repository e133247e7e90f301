"""What the menu and the welcome screen offer to open."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from textual.screen import Screen


@dataclass(frozen=True, slots=True)
class UnderWay:
    """Something unfinished to go back to. `label` says what it is and how far it has got."""

    label: str
    open: Callable[[], Screen[Any]]


@dataclass(frozen=True, slots=True)
class MenuItem:
    """One line of the menu. It `opens` a screen, given the app, or else has `items` of its own.

    A letter's `key` works from anywhere in the menu, and a digit's where the line is in sight.
    """

    key: str
    label: str
    blurb: str
    opens: Callable[[Any], Screen[Any]] | None = None
    items: Sequence["MenuItem"] = ()


def routes(items: Sequence[MenuItem]) -> Iterator[tuple[list[str], MenuItem]]:
    """Each item at any level that opens a screen, with the keys that lead to it."""
    for item in items:
        if item.opens:
            yield [item.key], item
        for keys, inner in routes(item.items):
            yield keys if inner.key.isalpha() else [item.key, *keys], inner
