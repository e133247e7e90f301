from itertools import pairwise
from types import SimpleNamespace

from racetui.games.modes import MODES
from racetui.storage.saves import open_game
from racetui.storage.saves.listing import saved_games
from racetui.ui.screens.quick_race import CIRCUITS, STYLES, Draw, QuickRaceScreen
from racetui.ui.screens.quick_start import quick_race
from tests.support import SHIPPED
from tests.ui.support import click_on, running, screen_text, until


def test_every_shipped_car_and_circuit_can_be_drawn():
    circuits = [each.id for each in SHIPPED.tracks().items if each.info.kind == "circuit"]
    cars = [each.id for each in SHIPPED.runners(MODES["circuit"]).items]
    assert sorted(CIRCUITS) == sorted(circuits)
    assert sorted(car for style in STYLES for car in style) == sorted(cars)


def test_a_draw_repeats_no_car_and_differs_from_the_last_in_circuit_and_cars_on_offer():
    draws = [Draw.at_random(seed=0)]
    for seed in range(1, 100):
        draws.append(Draw.at_random(draws[-1], seed))
    for last, draw in pairwise(draws):
        assert len({*draw.offered, *draw.rivals}) == 3 + 5
        assert draw.circuit != last.circuit
        assert not set(draw.offered) & set(last.offered)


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
        await pilot.press("r")
        await until(pilot, "Pick your car")
        assert race.game.setup.track.name not in screen_text(pilot.app)
    assert [each.finished for each in saved_games(home)] == [True]


async def test_at_80x24_every_item_of_a_well_equipped_car_is_in_sight(monkeypatch):
    draw = Draw("salt-flats", ("mule", "gnat", "cinder"), STYLES[2][3:] + STYLES[0][:2])
    monkeypatch.setattr(Draw, "at_random", lambda last: draw)
    async with running(QuickRaceScreen) as pilot:
        assert "Gas Guzzler -3" in screen_text(pilot.app)


async def test_a_click_shows_a_car_and_a_second_starts_the_race():
    async with running() as pilot:
        await pilot.press("1")
        name = pilot.app.screen._views[2].cars["A"].name
        await click_on(pilot, f"3  {name}")
        await click_on(pilot, f"3  {name}")
        assert pilot.app.screen.game.name_of("A") == name
