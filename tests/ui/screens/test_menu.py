from racetui.games.modes import MODES
from racetui.storage.saves.open_game import start
from racetui.ui.offers import routes
from racetui.ui.screens.menu import MenuScreen
from racetui.ui.screens.menu_items import ITEMS
from racetui.ui.screens.play.screen import PlayScreen
from tests.support import prepared
from tests.ui.support import burst, click_on, running, screen_text, until


def test_no_letter_opens_two_things():
    lettered = {(item.key, item.label) for _, item in routes(ITEMS) if item.key.isalpha()}
    keys = [key for key, _ in lettered]
    assert len(keys) == len(set(keys) - {"c", "q"})


async def test_enter_takes_a_newcomer_to_the_lesson_and_anyone_else_to_a_quick_race():
    async with running(briefed=()) as pilot:
        await burst(pilot, "enter")
        assert "Learn to race" in screen_text(pilot.app)
        assert not isinstance(pilot.app.screen, MenuScreen)
    async with running() as pilot:
        assert "Learn to race" not in screen_text(pilot.app)
        await burst(pilot, "enter")
        await until(pilot, "Pick your car")


async def test_carrying_on_comes_first_as_soon_as_there_is_something_to_carry_on(home):
    async with running() as pilot:
        assert "Carry on" not in screen_text(pilot.app)
        await burst(pilot, "x")
        with start(prepared("corkscrew"), 7, home) as opened:
            opened.game.step()
        await burst(pilot, "escape")
        await until(pilot, "Corkscrew")
        await burst(pilot, "enter")
        assert pilot.app.screen.session.header.seed == 7


async def test_a_solo_chase_is_three_keys_away_and_escape_goes_up_one_level():
    async with running(size=(44, 24)) as pilot:
        await click_on(pilot, "Table tools")
        await until(pilot, "NPC oracle")
        await burst(pilot, "escape", "4", "3", "enter")
        assert isinstance(pilot.app.screen, PlayScreen)
        assert pilot.app.screen.session.info is MODES["staged"]
