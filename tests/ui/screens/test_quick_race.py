from types import SimpleNamespace

import pytest

from racetui.career.drivers import drivers, with_drivers
from racetui.storage.saves import open_game
from racetui.storage.saves.listing import saved_games
from racetui.storage.settings import Difficulty, load_settings
from racetui.ui.screens.quick_race import QuickRaceScreen
from racetui.ui.screens.quick_race import screen as quick_race
from tests.support import SHIPPED
from tests.ui.support import click_on, running, screen_text, until


def test_the_menu_never_draws_the_circuit_that_was_played_last(home, monkeypatch):
    monkeypatch.setattr(open_game, "new_seed", lambda: 0)
    app = SimpleNamespace(library=SimpleNamespace(home=home))
    first = quick_race(app)._draw
    with open_game.start(first.race(0), save_to=home) as opened:
        opened.game.run()
    assert quick_race(app)._draw.circuit != first.circuit


async def test_one_key_picks_a_car_and_the_result_leads_to_another_circuit(home):
    async with running() as pilot:
        await pilot.press("1")
        draw = pilot.app.screen._draw
        await pilot.press("2")
        race = pilot.app.screen
        assert race.session.header.edition == 2
        assert (
            race.game.setup.entries[0].car
            == SHIPPED.runner(race.session.info, draw.offered[1]).sheet
        )
        race.game.reseat({"A": "npc"})
        race.play_on()
        await until(pilot, "another race")
        assert any(f"{each.name}: “" in screen_text(pilot.app) for each in drivers())
        await pilot.press("r")
        await until(pilot, "Pick your car")
        assert race.game.setup.track.name not in screen_text(pilot.app)
    assert [each.finished for each in saved_games(home)] == [True]


@pytest.mark.parametrize("width", [44, 80])
async def test_a_click_shows_a_car_and_only_the_button_starts_the_race(width):
    async with running(QuickRaceScreen, size=(width, 24)) as pilot:
        pick = pilot.app.screen
        name = pick._views[2].cars["A"].name
        await click_on(pilot, f"3 {name}")
        await click_on(pilot, f"3 {name}")
        await pilot.click(offset=(0, 22))
        assert pilot.app.screen is pick
        await click_on(pilot, f"race {name}")
        assert pilot.app.screen.game.name_of("A") == name


async def test_the_field_is_remembered_and_is_the_one_raced(home):
    async with running(QuickRaceScreen) as pilot:
        draw = pilot.app.screen._draw
        await click_on(pilot, " harder  ")
        await pilot.press("enter")
        assert pilot.app.screen.game.setup == with_drivers(draw.race(0, Difficulty.HARDER)).setup
    assert load_settings(home)[0].field is Difficulty.HARDER


async def test_a_resumed_quick_race_leads_to_another_and_not_to_a_rematch():
    async with running() as pilot:
        await pilot.press("1", "1", "q", "c")
        race = pilot.app.screen
        race.game.reseat({"A": "npc"})
        race.play_on()
        await until(pilot, "another race")
