"""What the app does for every screen: the order of input, odd keys, small sizes, the palette."""

import pytest
from textual._xterm_parser import XTermParser
from textual.geometry import Region
from textual.widgets import OptionList

from racetui.storage.content.library import Library
from racetui.storage.settings import Theme
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.menu import MenuScreen
from racetui.ui.screens.message_card import MessageCard, confirm
from racetui.ui.screens.picker import Pickable, Picker
from racetui.ui.widgets.canvas_widget import CanvasWidget
from tests.ui.support import burst, click_on, playing, running, screen_text, until


class Probe(BaseScreen):
    BINDINGS = (("plus", "add(1)"), ("minus", "add(-1)"), ("d", "ask"))

    def __init__(self):
        super().__init__()
        self.total, self.sizes = 0, set()

    def compose(self):
        yield CanvasWidget(self.paint).add_class("fill")

    def paint(self, canvas):
        self.sizes.add((canvas.width, canvas.height))
        self.query_one(CanvasWidget).button(Region(0, 0, 5, 5), "plus")

    def action_add(self, by):
        self.total += by

    def action_ask(self):
        confirm(self, "Add ten?", ["Really?"], lambda: self.action_add(10), yes="add")


def sent(sequences):
    """The events that Textual makes of what a terminal sends."""
    return list(XTermParser().feed(sequences))


def clicks(x, y, after=0):
    """A press and a release of the mouse, so many seconds from now."""
    halves = sent(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")
    for each in halves:
        each.time += after
    return halves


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


async def test_arrows_and_enter_answer_a_question_and_blank_space_does_not():
    async with running(Probe) as pilot:
        await burst(pilot, "d", *clicks(2, 2), *clicks(40, 11), "left", "enter", "+")
        assert pilot.app.screen.total == 11


@pytest.mark.parametrize("keys", ["DY", "вн", "ВН", "δυ"])
async def test_letter_keys_work_with_caps_lock_and_in_cyrillic_and_greek_layouts(keys):
    async with running(Probe) as pilot:
        await burst(pilot, *sent(keys), "+")
        assert pilot.app.screen.total == 11


async def test_a_letter_of_another_layout_says_why_it_does_nothing():
    async with running(Probe) as pilot:
        await burst(pilot, *sent("ש"))
        assert ["Latin layout" in each.message for each in pilot.app._notifications] == [True]


async def test_a_search_keeps_its_letters_and_ignores_accents():
    names = [Pickable(name, name) for name in ("Ann", "Zoé", "Юля")]
    for typed, found in (("ZOE", "Zoé"), ("юл", "Юля")):
        async with running(lambda: Picker("Who", names)) as pilot:
            await burst(pilot, *sent(typed))
            assert [each.label for each in names if each.label in screen_text(pilot.app)] == [found]


async def test_the_second_half_of_a_double_click_is_dropped_but_a_later_click_is_not():
    async with running(Probe) as pilot:
        await burst(pilot, *clicks(1, 0), *clicks(2, 0), *clicks(20, 0))
        assert pilot.app.screen.total == 1
        await burst(pilot, *clicks(1, 0), *clicks(1, 0, after=0.5))
        assert pilot.app.screen.total == 3


async def test_a_double_click_picks_from_a_list_and_goes_no_further():
    async with running(Probe) as pilot:
        picked = []
        pilot.app.push_screen(Picker("Who", [Pickable(n, n) for n in "ab"]), picked.append)
        await burst(pilot, *clicks(2, 3), *clicks(2, 3), *clicks(2, 3))
        assert ([each.value for each in picked], pilot.app.screen.total) == (["b"], 0)


async def test_ctrl_l_sends_the_whole_screen_again():
    async with running(Probe) as pilot:
        frames = []
        pilot.app.before_frame = frames.append
        await burst(pilot, "ctrl+l")
        await until(pilot, lambda: any(frames), seconds=10)


async def test_a_screen_that_needs_more_room_can_be_left_on_a_phone():
    async with running(lambda: MessageCard("Hello", ["It fits."]), size=(44, 24)) as pilot:
        pilot.app.push_screen(Probe())
        await click_on(pilot, "esc back")
        await until(pilot, "It fits.")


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
            "Redraw the screen  (ctrl+l)",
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
        await click_on(pilot, "More")
        await click_on(pilot, "Settings")
        await click_on(pilot, "◂ dark")
        assert pilot.app.settings.theme is Theme.HIGH_CONTRAST
        await click_on(pilot, "esc back")
        assert "Saved games" in screen_text(pilot.app)
