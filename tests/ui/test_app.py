"""What the app does for every screen: the order of input, odd keys, small sizes, the palette."""

import pytest
from textual._xterm_parser import XTermParser
from textual.widgets import OptionList

from racetui.storage.content.library import Library
from racetui.storage.settings import Theme
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.menu import MenuScreen
from racetui.ui.screens.message_card import MessageCard, confirm
from racetui.ui.widgets.canvas_widget import CanvasWidget
from tests.ui.support import burst, click_on, playing, running, screen_text, until


class Probe(BaseScreen):
    BINDINGS = (("plus", "add(1)"), ("minus", "add(-1)"), ("d", "ask"))

    def __init__(self):
        super().__init__()
        self.total, self.sizes = 0, set()

    def compose(self):
        yield CanvasWidget(lambda it: self.sizes.add((it.width, it.height))).add_class("fill")

    def action_add(self, by):
        self.total += by

    def action_ask(self):
        confirm(self, "Add ten?", ["Really?"], lambda: self.action_add(10), yes="add")


def sent(sequences):
    """The events that Textual makes of what a terminal sends."""
    return list(XTermParser().feed(sequences))


async def test_keys_in_one_read_go_each_to_the_screen_that_the_last_one_left():
    async with running(playing()) as pilot:
        game = pilot.app.screen
        await burst(pilot, "?")
        await burst(pilot, "q", "r")
        assert pilot.app.screen is game
    async with running() as pilot:
        await burst(pilot, "x", "right", "q", "b", *"N4", "escape", "x", "down", "q")
        assert isinstance(pilot.app.screen, MenuScreen)
        assert pilot.app.settings.theme is Theme.LIGHT


async def test_a_modifier_or_a_lock_alone_is_not_a_key():
    async with running(Probe) as pilot:
        await burst(pilot, "d", *sent("\x1b[57443;3u\x1b[57441;2u\x1b[57442;5u\x1b[57358;69u"))
        assert isinstance(pilot.app.screen, MessageCard)


async def test_the_keypads_plus_and_minus_are_plus_and_minus():
    async with running(Probe) as pilot:
        await burst(pilot, *sent("\x1b[57413u\x1b[57413;129;43u\x1b[57413u\x1b[57412u"))
        assert pilot.app.screen.total == 2


@pytest.mark.parametrize(("answer", "total"), [("y", 11), ("enter", 1), ("escape", 1)])
async def test_only_y_confirms(answer, total):
    async with running(Probe) as pilot:
        await burst(pilot, "d", answer, "+")
        assert pilot.app.screen.total == total


async def test_the_keys_on_a_card_can_be_clicked():
    async with running(Probe) as pilot:
        await burst(pilot, "d")
        await click_on(pilot, "y add")
        await burst(pilot, "+")
        assert pilot.app.screen.total == 11


async def test_below_the_least_size_nothing_is_painted_and_keys_are_ignored():
    async with running(Probe) as pilot:
        for width, height in (80, 3), (1, 1), (79, 30):
            await pilot.resize_terminal(width, height)
            await burst(pilot, "+")
        await until(pilot, "Enlarge to 80x24; this is 79x30.")
        await pilot.resize_terminal(90, 25)
        await until(pilot, lambda: (90, 25) in pilot.app.screen.sizes)
        assert (pilot.app.screen.sizes, pilot.app.screen.total) == ({(80, 24), (90, 25)}, 0)


async def test_the_palette_offers_the_screens_keys_and_nothing_that_reaches_the_host(home):
    async with running(library=Library(home, allow_paths=False)) as pilot:
        await burst(pilot, "ctrl+p", *"garage", "enter")
        await until(pilot, "marks your own")
        await burst(pilot, "ctrl+p")
        await until(pilot, "Quit")
        assert [each.hit.text for each in pilot.app.screen.query_one(OptionList).options] == [
            "Back  (esc)",
            "Edit  (e)",
            "New  (n)",
            "Quit  (ctrl+c)",
            "Race it  (g)",
            "Theme: high contrast",
            "Theme: light",
        ]
        await burst(pilot, *"new", "enter")
        await until(pilot, "A new car")


async def test_page_keys_may_come_before_a_list_is_laid_out():
    async with running() as pilot:
        await burst(pilot, "ctrl+p", "e", "e", "pageup", "pagedown", "escape")
        await burst(pilot, "g", "pagedown", "pageup", "home", "enter")
        await until(pilot, "A new car")


async def test_the_menu_and_the_settings_can_be_clicked():
    async with running() as pilot:
        await click_on(pilot, "Settings")
        await click_on(pilot, "high contrast")
        assert pilot.app.settings.theme is Theme.HIGH_CONTRAST
        await click_on(pilot, "esc back")
        assert "Quick race" in screen_text(pilot.app)
