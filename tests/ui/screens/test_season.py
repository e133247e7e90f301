import pytest

from racetui.career.season.folders import saved_seasons
from racetui.career.season.generate import new_season
from racetui.career.season.rules import Kind
from racetui.career.season.storage import OpenSeason
from racetui.ui.screens.result import screen as result_screen
from racetui.ui.screens.season import end_screen
from racetui.ui.screens.season.map_screen import MapScreen
from tests.career.season.situations import SIX, at, facing, finished, hit
from tests.ui.screens.test_daily_and_records import finish
from tests.ui.support import burst, running, screen_text, until


@pytest.fixture(autouse=True)
def _no_waiting_at_the_end(monkeypatch):
    for module in (result_screen, end_screen):
        monkeypatch.setattr(module, "TIME_TO_LOOK", -1)


async def test_the_menu_starts_a_season_whose_race_shows_the_stakes_and_leads_to_a_prize(home):
    async with running() as pilot:
        await burst(pilot, "2", "enter")
        await until(pilot, "Where next?")
        assert "final" in screen_text(pilot.app)
        await burst(pilot, "enter", "enter")
        await until(pilot, "pts now")
        await finish(pilot)
        await until(pilot, "Take one")
        await burst(pilot, "m")
        await until(pilot, "final")
    assert len(next(saved_seasons(home)).season.reports) == 1


async def test_a_scrapyard_shows_what_a_part_does_refuses_sells_and_takes_back(home):
    season = at(Kind.SCRAPYARD, new_season(1).with_team("A", money=300, name="[b]竜巻"))
    opened, part = OpenSeason.begin(home, season), season.deals[1]
    async with running(lambda: MapScreen(opened)) as pilot:
        assert "[b]竜巻" in screen_text(pilot.app)
        await burst(pilot, "down", "enter")
        await until(pilot, "You are $200 short.")
        await burst(pilot, "down")
        await until(pilot, f"+ {part.label}")
        await burst(pilot, "enter")
        assert opened.season.player.parts == (part.part,)
        await burst(pilot, "u")
        assert opened.season == season


async def test_a_part_too_many_fits_the_smallest_screen_with_or_without_the_map(home):
    season = at(Kind.SCRAPYARD).with_team("A", parts=(*SIX, "flywheel"))
    async with running(lambda: MapScreen(OpenSeason.begin(home, season))) as pilot:
        await until(pilot, "Which one goes?")
        assert "enter choose" in screen_text(pilot.app)
        await burst(pilot, "m")
        await until(pilot, "final")
        assert "enter choose" in screen_text(pilot.app)


async def test_the_drivers_screen_tells_what_a_rival_remembers(home):
    season = finished(at(Kind.CLUB), "ABCDEF", [hit("B", "A", 2)])
    async with running(lambda: MapScreen(OpenSeason.begin(home, season))) as pilot:
        await burst(pilot, "c", "down")
        await until(pilot, "being mauled at Dust Bowl")


async def test_a_title_tells_what_it_opened_and_enter_offers_the_next_rung(home):
    season = finished(at(Kind.FINAL).with_team("B", grudge="A"), "AGBCDE")
    async with running(lambda: MapScreen(OpenSeason.begin(home, season)), size=(120, 40)) as pilot:
        await until(pilot, "Rung 2 is open")
        assert "A new car, the Heirloom" in screen_text(pilot.app)
        assert "grudge" not in screen_text(pilot.app)
        assert "enter another season" in screen_text(pilot.app)
        await burst(pilot, "enter")
        await until(pilot, "2 Contender ▸")


async def test_retiring_asks_first(home):
    opened = OpenSeason.begin(home, facing(Kind.CLUB))
    async with running(lambda: MapScreen(opened)) as pilot:
        await burst(pilot, "x", "enter")
        assert not opened.season.is_over
        await burst(pilot, "x", "y")
        await until(pilot, "Drifter retires")


async def test_the_car_shows_the_hull_that_a_patch_would_leave(home):
    season = finished(at(Kind.CLUB), "ABCDEF", hull=1)
    async with running(lambda: MapScreen(OpenSeason.begin(home, season))) as pilot:
        await until(pilot, "crippled")
        await burst(pilot, "end", "up")
        await until(pilot, "Hull 1→3 ■■■·")
        assert "crippled" not in screen_text(pilot.app)


async def test_the_list_of_cars_has_their_numbers_and_gear(home):
    async with running() as pilot:
        await burst(pilot, "2", "up", "up", "enter")
        await until(pilot, "Twin 50s, Roll Cage. An honest saloon")
        assert "Savvy 3  Tech 2  Speed 4  Hull 3" in screen_text(pilot.app)
