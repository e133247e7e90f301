"""A question as a hand of cards, over the dice gauge and the button that plays the chosen one."""

from dataclasses import replace
from functools import partial

from textual.geometry import Region

from racetui.engine.prompts import REPEAT_KEY, Advice, Prompt, Prospect, percent
from racetui.engine.questions import Option
from racetui.session.hand import Hand
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, length, wrapped, write
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.play.dice_gauge import gauge_in_words, paint_gauge
from racetui.ui.screens.play.offer_cards import card_for, measure_of, other_odds
from racetui.ui.screens.play.prompt_view import AddButton, PromptView
from racetui.ui.theme.palette import Palette, blend
from racetui.ui.widgets.cards.boxes import fit_side_by_side, rows_wanted
from racetui.ui.widgets.cards.card import Card
from racetui.ui.widgets.cards.hand import paint_button, paint_cards
from racetui.ui.widgets.cards.lines import list_rows, paint_list

MORE_KEY = "m"
_ARROWS = {"left": -1, "right": 1, "up": -1, "down": 1}
_TABS = {"tab": 1, "shift+tab": -1}
_LIST_ROWS = 5
"""A table's list goes in columns rather than take more rows than this from its log."""
_LEAST_CARD_ROWS = 5
_ONE_ROW_GAUGE = 70
"""The least columns in which the gauge, its words and the button share a row."""


def foot_rows(width: int) -> int:
    """The rows under the cards, for the button and either the gauge or a note on the card."""
    return 1 if width >= _ONE_ROW_GAUGE else 2


class HandView(PromptView):
    """Shows the cards of a `Hand`. A table, which has less room, gets every move one to a line."""

    def __init__(self, prompt: Prompt, is_on_table: bool = False) -> None:
        super().__init__(prompt)
        self._is_on_table = is_on_table
        self.hand = Hand(prompt, is_unfolded=is_on_table and not prompt.parts)
        self.advice: Advice | None = None
        self._played: Canvas | None = None
        self._is_in_a_row = self._is_whole = True

    @property
    def option(self) -> Option:
        return self.hand.offer.option

    @property
    def preview(self) -> Prospect | None:
        return self.hand.offer.prospect

    def point_at(self, option: Option) -> None:
        """Chooses the offer that is this option, or whose repeat is."""
        for offer in self.prompt.offers:
            if option in (offer.option, offer.repeat):
                self.hand.point_at(offer.option)

    # Keys

    def press(self, key: str, character: str | None) -> Option | None:
        """A card's own key plays it at once, unless it is a plan, whose dice are yet to be set."""
        hand = self.hand
        if key in _ARROWS:
            self._arrow(key)
        elif key in _TABS:
            hand.change_variant(_TABS[key])
        elif key == MORE_KEY and self._can_unfold:
            hand.unfold()
        elif key == REPEAT_KEY and hand.offer.repeat is not None:
            return hand.offer.repeat
        elif self.prompt.parts:
            hand.cursor = self._keys().index(key) if key in self._keys() else hand.cursor
        else:
            keys = dict(zip(self._keys(), hand.offers, strict=True))
            offer = {each.key: each for each in self.prompt.offers}.get(key) or keys.get(key)
            return offer.option if offer else None
        return None

    def takes(self, key: str, character: str | None) -> bool:
        return any(offer.key == key for offer in self.prompt.offers)

    def key_labels(self) -> KeyLabels:
        across, down = ("press('left')", "press('right')"), ("press('up')", "press('down')")
        for_cards, for_dice = (across, down) if self._is_in_a_row else (down, across)
        hand = self.hand
        more = "fewer" if hand.is_unfolded else "all moves"
        return {
            **dict.fromkeys(for_cards, "card"),
            **dict.fromkeys(for_dice, "dice" if len(hand.stakes) > 1 else ""),
            "press('tab')": hand.next_variant.lower() if len(hand.variants) > 1 else "",
            f"press('{MORE_KEY}')": more if self._can_unfold else "",
            f"press('{REPEAT_KEY}')": "" if hand.offer.repeat is None else "run on",
        }

    @property
    def _can_unfold(self) -> bool:
        return self.hand.has_more and bool(self.prompt.parts or not self._is_on_table)

    def _arrow(self, key: str) -> None:
        """The arrows that run along the cards move between them, and the others set the dice."""
        is_along = (key in ("left", "right")) == self._is_in_a_row
        more = 1 if key in ("up", "right") else -1
        if self.prompt.parts and not is_along:
            self.hand.change_stake(more)
        elif self.prompt.is_amount:
            self.hand.cursor = max(min(self.hand.cursor + more, len(self.hand.offers) - 1), 0)
        else:
            self.hand.move(_ARROWS[key])

    def _keys(self) -> list[str]:
        if self.prompt.is_amount:
            return [str(offer.option) for offer in self.hand.offers]
        has_own = any(offer.key for offer in self.prompt.offers)
        numbered = enumerate(self.hand.offers, 1)
        return [offer.key if has_own or n > 9 else str(n) for n, offer in numbered]

    def _select(self, index: int) -> None:
        self.hand.cursor = index

    # Drawing

    def rows_needed(self, room: Region) -> int:
        palette = Palette()
        cards = self._cards(palette)
        around = len(self.detail_lines(room.width, palette)) + foot_rows(room.width)
        if self._is_listed:
            most = _LIST_ROWS if self._is_on_table else room.height - around
            return min(around + list_rows(cards, room.width + 2, most), room.height)
        return min(around + rows_wanted(cards, room.width + 2), room.height)

    def detail_lines(self, width: int, palette: Palette) -> list[Line]:
        """The details. Those of a plan say what the road shows, and a hint's odds are others."""
        is_hidden = self.advice or (self.prompt.parts and not self._is_on_table)
        return [] if is_hidden else super().detail_lines(width, palette)

    def paint(self, canvas: Canvas, area: Region, button: AddButton) -> None:
        palette, hand = canvas.palette, self.hand
        cards, foot = self._cards(palette), foot_rows(area.width)
        is_in_boxes = fit_side_by_side(cards, canvas.width) and not self._is_listed
        least = min(
            _LEAST_CARD_ROWS, rows_wanted(cards, canvas.width) if is_in_boxes else len(cards)
        )
        details = self.detail_lines(area.width, palette)[: max(area.height - foot - least, 0)]
        for y, line in enumerate(details, area.y):
            write(canvas, area.x, y, line, area.width)
        room = area.grow((0, 1, 0, 1)).shrink((len(details), 0, foot, 0))
        painted = (paint_list if self._is_listed else paint_cards)(canvas, room, cards, hand.cursor)
        self._is_whole = painted.is_whole
        self._is_in_a_row = len({place.y for place in painted.places.values()}) == 1
        for index, place in painted.places.items():
            button(place, partial(self._select, index))
        y = area.bottom - 1
        go = paint_button(canvas, area.right, y, "go")
        button(go, "enter")
        last_row = Region(area.x, y, go.x - area.x - 1, 1)
        if self.prompt.parts:
            self._paint_dice(canvas, last_row, foot, button)
        else:
            about = self._about(painted.is_whole, palette)
            first, *rest = wrapped(about, area.width) if foot > 1 else [about]
            write(canvas, area.x, y - foot + 1, first, area.width if foot > 1 else last_row.width)
            write(canvas, area.x, y, [span for line in rest for span in line], last_row.width)

    def has_room(self, area: Region) -> bool:
        """Whether every card is whole in this area."""
        rows = rows_wanted(self._cards(Palette()), area.width + 2) + foot_rows(area.width)
        return rows <= area.height and not self._is_listed

    def paint_played(self, canvas: Canvas, area: Region) -> None:
        """Paints the hand while its chosen card is played, which is the same for a whole turn."""
        look = (canvas.width, area.height - foot_rows(area.width), canvas.palette)
        played = self._played
        if played is None or look != (played.width, played.height, played.palette):
            played = self._played = self._as_played(*look)
        canvas.paste(0, area.y, played)

    def _as_played(self, width: int, height: int, palette: Palette) -> Canvas:
        """The chosen card in its place. The others fade, or go."""
        paint, cursor = paint_list if self._is_listed else paint_cards, self.hand.cursor
        whole, played = Canvas(width, height, palette), Canvas(width, height, palette)
        place = paint(whole, Region(0, 0, width, height), self._cards(palette), cursor).places[
            cursor
        ]
        if palette.blocks and not palette.few_colours:
            grey = blend(palette.page, palette.line, 0.45)
            for y, line in enumerate(whole.lines()):
                played.text(0, y, line, grey)
        for y in place.line_range:
            played.rows[y][place.x : place.right] = whole.rows[y][place.x : place.right]
        return played

    def about_the_card(self, palette: Palette) -> Line:
        """All that the chosen card would say, if it had no room to when it was last painted."""
        return self._about(self._is_whole, palette)

    @property
    def _is_listed(self) -> bool:
        return (self._is_on_table or self.hand.is_unfolded) and not self.prompt.is_amount

    def _cards(self, palette: Palette) -> list[Card]:
        cards = []
        for offer, key in zip(self.hand.offers, self._keys(), strict=True):
            card = card_for(self.prompt, offer, key, self.advice, palette)
            if self._is_listed and offer.parts:
                card = replace(card, title=", ".join(filter(None, offer.parts[:2])))
            elif self._is_listed:
                told = [*other_odds(self.prompt, offer), offer.note]
                card = replace(card, text=" · ".join(filter(None, told)))
            cards.append(card)
        return cards

    def _about(self, is_whole: bool, palette: Palette) -> Line:
        """What is worth saying of the chosen card, besides what is on it."""
        offer = self.hand.offer
        told = [] if self._is_listed and is_whole else other_odds(self.prompt, offer)
        if self.prompt.is_amount:
            measure, chance = measure_of(self.prompt, offer, self.advice)
            told = ["" if chance is None else f"{measure} {percent(chance)}", *told, offer.note]
        elif not is_whole:
            told += [offer.note, offer.tag.lower()]
        elif not told:
            return []
        title = ", ".join(filter(None, offer.parts[:2])) or offer.label
        words = " · ".join(filter(None, told))
        return [Span(f"{title}  ", palette.accent, bold=True), Span(words, palette.text)]

    def _paint_dice(self, canvas: Canvas, row: Region, rows: int, button: AddButton) -> None:
        """Paints the gauge in `row`, with its words beside it or, given two rows, above it."""
        hand = self.hand
        gauge = hand.offer.gauge
        assert gauge is not None
        x = paint_gauge(canvas, row, hand, gauge, button)
        words = gauge_in_words(gauge, hand.stake, hand.offer.parts[0], canvas.palette)
        if rows > 1:
            write(canvas, row.x, row.y - 1, words[length(words) > canvas.width - 2 :])
        else:
            room = row.right - x - 1
            write(canvas, x + 1, row.y, words[length(words) > room :], room)
