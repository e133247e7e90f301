"""A hand of cards: its layouts, and choosing from it."""

import pytest
from textual.geometry import Region

from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Span
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.cards.card import Bar, Card
from racetui.ui.widgets.cards.hand import CardHand, paint_cards
from tests.ui.support import click_on, running

NAMES = ["Hold", "Pass", "Fire", "Slingshot", "Block"]


def five(palette):
    facts = [[Span("Take 2nd 64%", palette.good)], Bar(0.64, 0.15), [Span("15% rammed", "#ff0000")]]
    return [Card(name, facts, "Go by", key=str(n)) for n, name in enumerate(NAMES, 1)]


class Chooser(BaseScreen):
    def __init__(self):
        super().__init__()
        self.taken = []

    def compose(self):
        yield CardHand(five, "go")

    def on_card_hand_chosen(self, chosen):
        self.taken.append(NAMES[chosen.index])


@pytest.mark.parametrize("size", [(120, 9), (80, 7), (60, 5), (44, 15), (44, 5)])
def test_every_card_shows_its_name_and_facts_within_its_own_place(size):
    canvas = Canvas(*size, Palette())
    places = paint_cards(canvas, Region(0, 0, *size), five(canvas.palette), 3).places
    assert sorted(places) == [0, 1, 2, 3, 4]
    for index, place in places.items():
        words = " ".join(canvas.lines()[y][place.x : place.right] for y in place.line_range)
        assert [name for name in NAMES if name in words] == [NAMES[index]]
        assert "Take 2nd 64%" in words
        assert "15% rammed" in words


def test_a_bar_is_divided_as_its_shares_are():
    assert [len(span.text) for span in Bar(0.5, 0.2).line(10, Palette())] == [5, 3, 2]


async def test_a_click_only_selects_and_the_button_enter_or_a_number_takes():
    async with running(Chooser) as pilot:
        await click_on(pilot, "Fire")
        await click_on(pilot, "Fire")
        assert pilot.app.screen.taken == []
        await click_on(pilot, "Enter go")
        await pilot.press("right", "enter", "1", "left", "enter")
        assert pilot.app.screen.taken == ["Fire", "Slingshot", "Hold", "Block"]
