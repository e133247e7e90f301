"""A card, and the parts of it that look the same however a hand is laid out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual.geometry import Region

from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, length
from racetui.ui.theme.palette import Colour, Palette

NARROWEST = 16
"""The least columns of a card that has words on it."""
SHORTEST_BAR, _LONGEST_BAR = 4, 16


class Bar(NamedTuple):
    """A bar as wide as its card: a `good` share from the left, and a `bad` one from the right."""

    good: float
    bad: float = 0.0

    def line(self, width: int, palette: Palette) -> Line:
        good = round(self.good * width)
        bad = min(round(self.bad * width), width - good)
        rest = "▆" if palette.blocks and not palette.few_colours else "·"
        return [
            Span("▆" * good, palette.good),
            Span(rest * (width - good - bad), palette.line),
            Span("×" * bad, palette.bad, bold=True),
        ]


@dataclass(frozen=True, slots=True)
class Card:
    """One thing to choose.

    `facts` are short rows, by which cards are compared. `text` is wrapped under them, and `tag` is
    a word or two in the bottom border. `picture` is given a canvas of `picture_rows`, and is left
    out where there is no room. `colour` is the border's.
    """

    title: str
    facts: Sequence[Line | Bar] = ()
    text: str = ""
    tag: str = ""
    key: str = ""
    colour: Colour | None = None
    picture: Callable[[Canvas], None] | None = None
    picture_rows: int = 0

    @property
    def heading(self) -> str:
        return f"{self.key} {self.title}".strip()


class Painted(NamedTuple):
    """Where each card in view is, by its index, and whether the chosen one's words are whole."""

    places: dict[int, Region]
    is_whole: bool


def ground_of(palette: Palette, is_chosen: bool) -> Colour:
    return palette.panel if is_chosen else palette.page


def fact_columns(cards: Sequence[Card]) -> list[int]:
    """The width of each column of facts, with the gap after it. A bar's is its least."""
    widths = [0] * max(len(card.facts) for card in cards)
    for card in cards:
        for column, fact in enumerate(card.facts):
            width = SHORTEST_BAR if isinstance(fact, Bar) else length(fact)
            widths[column] = max(widths[column], width and width + 1)
    return widths


def facts_width(cards: Sequence[Card]) -> int:
    return max(sum(fact_columns(cards)) - 1, 0)


def facts_in_a_line(cards: Sequence[Card], card: Card, width: int, palette: Palette) -> Line:
    """A card's facts, lined up with the others'. A bar takes up the slack, or is left out."""
    slack, line = min(width - facts_width(cards), _LONGEST_BAR - SHORTEST_BAR), []
    for column, columns in enumerate(fact_columns(cards)):
        fact = card.facts[column] if column < len(card.facts) else []
        if any(isinstance(each.facts[column], Bar) for each in cards if len(each.facts) > column):
            if slack < 0:
                continue
            columns, slack = columns + slack, 0
        spans = fact.line(columns - 1, palette) if isinstance(fact, Bar) else fact
        line += [*spans, Span(" " * (columns - length(spans)), palette.text)]
    return line
