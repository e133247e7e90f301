"""A hand of cards: painted in whatever room there is, and as a widget to choose from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from rich.cells import cell_len
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.message import Message

from racetui.ui.app import app_of
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Span, wrapped, write
from racetui.ui.key_labels import KeyLabels
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.cards.boxes import (
    BORDER_ROWS,
    fit_side_by_side,
    paint_row,
    paint_stack,
    rows_wanted,
)
from racetui.ui.widgets.cards.card import Card, Painted
from racetui.ui.widgets.cards.lines import paint_list


def paint_cards(canvas: Canvas, area: Region, cards: Sequence[Card], cursor: int) -> Painted:
    """Paints a hand in the best way that `area` has room for."""
    facts = max(len(card.facts) for card in cards)
    if fit_side_by_side(cards, area.width) and area.height >= BORDER_ROWS + max(facts, 1):
        return paint_row(canvas, area, cards, cursor)
    if area.height >= len(cards) * (BORDER_ROWS + 1):
        return paint_stack(canvas, area, cards, cursor)
    return paint_list(canvas, area, cards, cursor)


def paint_button(canvas: Canvas, right: int, y: int, label: str) -> Region:
    """Paints the button that Enter presses, ending before column `right`. Returns its place."""
    words = f" Enter {label} "
    place = Region(right - cell_len(words), y, cell_len(words), 1)
    canvas.badge(place.x, y, words, canvas.palette.accent)
    return place


class CardHand(CanvasWidget, can_focus=True):
    """Cards to choose from, over a `button` that takes the one at the cursor.

    Arrows and a click move the cursor. Enter, the button or a card's own key takes it. The hand is
    as tall as its cards, unless its style gives it less.
    """

    DEFAULT_CSS = "CardHand { height: auto; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,up", "move(-1)", "card"),
        Binding("right,down", "move(1)", "card"),
        Binding("enter", "choose", "choose"),
    ]

    @dataclass
    class Highlighted(Message):
        """The cursor has moved to the card at `index`."""

        index: int

    @dataclass
    class Chosen(Message):
        """The card at `index` has been taken."""

        index: int

    def __init__(
        self,
        cards: Callable[[Palette], Sequence[Card]],
        button: str = "choose",
        cursor: int = 0,
        id: str | None = None,  # noqa: A002 - Textual's name for it
    ) -> None:
        super().__init__(id=id)
        self._cards = cards
        self.button_label = button
        self.cursor = cursor

    @property
    def cards(self) -> Sequence[Card]:
        return self._cards(app_of(self).palette)

    def update(self, cursor: int | None = None) -> None:
        """Shows the cards, and the button's label, as they are now."""
        self.cursor = max(min(self.cursor if cursor is None else cursor, len(self.cards) - 1), 0)
        self.repaint()
        self.refresh(layout=True)
        self.refresh_bindings()

    def key_labels(self) -> KeyLabels:
        return {"choose": self.button_label}

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return rows_wanted(cards, width) + 1 if (cards := self.cards) else 0

    def action_move(self, by: int) -> None:
        if cards := self.cards:
            self._point_at((self.cursor + by) % len(cards))

    def action_choose(self) -> None:
        if self.cards:
            self.post_message(self.Chosen(self.cursor))

    def on_key(self, event: events.Key) -> None:
        keys = [card.key for card in self.cards]
        if event.key in keys:
            event.stop()
            self._point_at(keys.index(event.key))
            self.action_choose()

    def _point_at(self, index: int) -> None:
        self.cursor = index
        self.repaint()
        self.post_message(self.Highlighted(index))

    def paint(self, canvas: Canvas) -> None:
        if not (cards := self.cards):
            return
        rows = min(rows_wanted(cards, canvas.width), canvas.height - 1)
        painted = paint_cards(canvas, Region(0, 0, canvas.width, rows), cards, self.cursor)
        for index, place in painted.places.items():
            self.button(place, partial(self._point_at, index))
        last = Region.from_union(list(painted.places.values()))
        lines = (
            []
            if painted.is_whole
            else [[Span(" ".join(cards[self.cursor].text.split()), canvas.palette.text)]]
        )
        words = [row for line in lines for row in wrapped(line, canvas.width - 2)]
        words = words[: canvas.height - 1 - last.bottom]
        for y, line in enumerate(words, last.bottom):
            write(canvas, 1, y, line)
        y = last.bottom + len(words)
        self.button(paint_button(canvas, last.right - 1, y, self.button_label), "enter")
