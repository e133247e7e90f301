"""The choices between races, as cards."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from rich.cells import cell_len
from textual.geometry import Region, Size

from racetui.career.season.choices import DRIVE_ON, Option, is_overloaded, options
from racetui.career.season.state import Phase, Season, Stop
from racetui.text.season.options import describe, part_on_offer
from racetui.ui.app import app_of
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Span, length
from racetui.ui.screens.season import pictures
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.cards.boxes import fit_side_by_side, paint_row, paint_stack, rows_wanted
from racetui.ui.widgets.cards.card import Bar, Card
from racetui.ui.widgets.cards.hand import CardHand, paint_button
from racetui.ui.widgets.cards.lines import paint_list

_EMBLEM_ROWS = 3
_LEAST_ROOM_ABOVE = {Phase.MAP: 8, Phase.PRIZE: 5, Phase.EVENT: 5}
"""The rows that are kept for the map or the story."""


def offered(season: Season) -> list[Option]:
    """The options in the order of their cards: parts first, and leaving a scrapyard last."""
    is_shop = season.phase is Phase.SCRAPYARD
    return sorted(
        options(season), key=lambda o: (not part_on_offer(season, o), is_shop and o == DRIVE_ON)
    )


def card_of(season: Season, option: Option, key: str, palette: Palette) -> Card:
    told = describe(season, option)
    facts = [[Span(told.where, palette.text, bold=True)]] if told.where else []
    facts += [[Span(cost, palette.bad if told.objection else palette.text)] for cost in told.costs]
    facts += [[Span(gain, palette.good)] for gain in told.gives]
    card = Card(told.title, facts, told.text, told.tag, key)
    if isinstance(option, Stop):
        return replace(card, colour=palette.ink(pictures.STOP_LETTERS[option.kind]))
    if not (part := option.part or part_on_offer(season, option)):
        return card
    family = season.parts[part].family
    card = replace(card, colour=pictures.family_colour(family, palette))
    if part_on_offer(season, option) and pictures.has_pictures(palette):
        card = replace(card, picture=partial(_paint_emblem, family), picture_rows=_EMBLEM_ROWS)
    return card


def _paint_emblem(family: str, canvas: Canvas) -> None:
    colour = pictures.family_colour(family, canvas.palette)
    pictures.paint_picture(canvas, canvas.width // 2, 0, family, colour)


def _is_cramped(row: Sequence[Card], width: int) -> bool:
    """Whether cards would go side by side with a title or a fact cut short."""
    facts = (length(fact) for card in row for fact in card.facts if not isinstance(fact, Bar))
    longest = max([*facts, *(cell_len(card.heading) for card in row)])
    return fit_side_by_side(row, width) and longest > width // len(row) - 4


class Offers(CardHand):
    """The parts on offer in a row, over a row of the other choices.

    Where those do not fit, it is a list of them all over the card that is at the cursor.
    """

    def __init__(self, season: Callable[[], Season]) -> None:
        super().__init__(self._all_cards)
        self._season = season

    def _all_cards(self, palette: Palette) -> list[Card]:
        season = self._season()
        if season.phase is Phase.RACE:
            text = f"Your race at {season.place_name(season.stop)} is under way."
            return [Card(season.rules_of(season.stop).name, text=text)]
        choices = enumerate(offered(season), 1)
        return [card_of(season, option, str(key), palette) for key, option in choices]

    def _room(self) -> int:
        """The most rows that the cards may take, which leaves the bars, a heading and a button."""
        season = self._season()
        above = 3 if is_overloaded(season) else _LEAST_ROOM_ABOVE.get(season.phase, 3)
        return app_of(self).size.height - 4 - above

    def _rows_of_cards(self, width: int) -> list[Sequence[Card]]:
        """The cards in one row or two, with pictures if they fit. Empty if no rows fit."""
        season, cards = self._season(), self.cards
        parts = sum(bool(part_on_offer(season, option)) for option in offered(season))
        if parts == len(cards) > 1 and not fit_side_by_side(cards, width):
            parts = (parts + 1) // 2
        for each in (cards, [replace(card, picture=None, picture_rows=0) for card in cards]):
            rows = [row for row in (each[:parts], each[parts:]) if row]
            fits = sum(rows_wanted(row, width) for row in rows) <= self._room()
            if fits and not any(_is_cramped(row, width) for row in rows):
                return rows
        return []

    def _list_and_card(self, width: int) -> tuple[list[Card], int]:
        """The cards without pictures, and the rows that the tallest of them takes by itself."""
        cards = [replace(card, picture=None, picture_rows=0) for card in self.cards]
        return cards, max(rows_wanted([card], width) for card in cards)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        if not self.cards:
            return 0
        if rows := self._rows_of_cards(width):
            return sum(rows_wanted(row, width) for row in rows) + 1
        cards, height = self._list_and_card(width)
        return len(cards) + height + 1

    def paint(self, canvas: Canvas) -> None:
        if not self.cards:
            return
        rows = self._rows_of_cards(canvas.width)
        places = self._paint_rows(canvas, rows) if rows else self._paint_list(canvas)
        for index, place in enumerate(places):
            self.button(place, partial(self._point_at, index))
        right = max(place.right for place in places) - 1
        self.button(paint_button(canvas, right, canvas.height - 1, self.button_label), "enter")

    def _paint_rows(self, canvas: Canvas, rows: list[Sequence[Card]]) -> list[Region]:
        places: list[Region] = []
        for row in rows:
            top = places[-1].bottom if places else 0
            area = Region(0, top, canvas.width, rows_wanted(row, canvas.width))
            paint = paint_row if fit_side_by_side(row, canvas.width) else paint_stack
            places += paint(canvas, area, row, self.cursor - len(places)).places.values()
        return places

    def _paint_list(self, canvas: Canvas) -> list[Region]:
        cards, height = self._list_and_card(canvas.width)
        lines = [replace(card, facts=card.facts[:1], text="") for card in cards]
        painted = paint_list(canvas, Region(0, 0, canvas.width, len(cards)), lines, self.cursor)
        paint_row(canvas, Region(0, len(cards), canvas.width, height), [cards[self.cursor]], 0)
        return list(painted.places.values())
