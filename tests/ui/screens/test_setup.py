import pytest
from textual import events

from racetui.storage.content.library import Library
from racetui.ui.screens.play.screen import PlayScreen
from tests.ui.support import burst, click_on, running, screen_text, until


async def test_a_game_is_set_up_by_keys_and_enter_starts_it_again():
    async with running() as pilot:
        await pilot.press("n", *["down"] * 4, "1", "down", "down", "down", "4", "2")
        await pilot.press("down", "enter", "m", "u", "enter", "down", "x", "escape")
        await pilot.press("n", "enter")
        await until(pilot, lambda: isinstance(pilot.app.screen, PlayScreen))
        game = pilot.app.screen.game
        assert (game.seed, game.setup.laps) == (42, 1)
        assert [each.name for each in game.setup.entries[:2]] == ["Mule", "Ironside"]


async def test_a_chase_shows_its_outlook_and_why_it_cannot_start():
    async with running(size=(120, 40)) as pilot:
        await pilot.press("t", "down", "right", "right")
        await until(pilot, "Expect about")
        assert "Who rolls" in screen_text(pilot.app)
        await pilot.press(*["down"] * 7, "plus")
        await until(pilot, "2× ")
        await pilot.press("s", "g")
        await until(pilot, "Nobody is on the pursued side")
        assert not isinstance(pilot.app.screen, PlayScreen)


async def test_a_visitor_sees_no_path_and_no_test_drive(home):
    (home.root / "cars").mkdir(parents=True)
    (home.root / "cars" / "bad.toml").write_text("oops = [")
    async with running(library=Library(home, allow_paths=False), size=(200, 24)) as pilot:
        await pilot.press("n", *["down"] * 7, "enter")
        await until(pilot, "bad.toml, line 1")
        assert str(home.root) not in screen_text(pilot.app)
        await pilot.press("escape", "escape", "g")
        await until(pilot, "Mend bad.toml")
        await pilot.press("down", "t")
        assert "Garage" in screen_text(pilot.app)
        assert "test-drive" not in screen_text(pilot.app)


@pytest.mark.parametrize(("menu_key", "usual", "other"), [("n", 2, 1), ("t", 1, 2)])
async def test_solo_games_begin_on_the_newest_edition_and_tables_on_the_first_until_told(
    menu_key, usual, other
):
    async def edition_after(*keys):
        async with running() as pilot:
            await burst(pilot, menu_key, *keys, "g")
            await until(pilot, lambda: isinstance(pilot.app.screen, PlayScreen))
            return pilot.app.screen.session.header.edition

    assert await edition_after() == usual
    assert await edition_after("down", "down", "right") == other
    assert await edition_after() == other


async def test_a_seed_can_be_pasted():
    async with running() as pilot:
        await burst(pilot, "n")
        await click_on(pilot, "new each game")
        await burst(pilot, events.Paste("20261225\n"), "g")
        await until(pilot, "Enter go")
        await burst(pilot, "w")
        await until(pilot, "Seed 20261225")
