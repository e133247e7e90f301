import re

import pytest

from racetui.career.season.folders import saved_seasons
from racetui.career.season.generate import new_season
from racetui.career.season.rules import Kind, parts_file, roadside_events
from racetui.career.season.state import Phase
from racetui.career.season.storage import OpenSeason
from racetui.text.season.options import describe
from racetui.ui.screens.result import screen as result_screen
from racetui.ui.screens.season import end_screen
from racetui.ui.screens.season.offers import offered
from racetui.ui.screens.season.screen import season_screen
from tests.career.season.situations import SIX, at, facing, finished, hit
from tests.ui.screens.test_daily_and_records import finish
from tests.ui.support import burst, click_on, running, screen_text, until

PHONE, SMALL, LARGE = (44, 24), (80, 24), (120, 40)


@pytest.fixture(autouse=True)
def _no_waiting_at_the_end(monkeypatch):
    for module in (result_screen, end_screen):
        monkeypatch.setattr(module, "TIME_TO_LOOK", -1)


def showing(opened, size=SMALL):
    return running(lambda: season_screen(opened), size=size)


async def test_the_menu_starts_a_season_whose_race_shows_the_stakes_and_leads_to_a_prize(home):
    async with running() as pilot:
        await burst(pilot, "2", "enter")
        await until(pilot, "Where next?")
        await burst(pilot, "enter")
        await until(pilot, "Points by place")
        await burst(pilot, "enter")
        await until(pilot, "As it stands")
        await finish(pilot)
        await until(pilot, "Take one")
        await burst(pilot, "m")
        await until(pilot, "ahead ▶")
    assert len(next(saved_seasons(home)).season.reports) == 1


async def test_a_click_on_the_map_points_at_a_stop_and_only_the_button_goes_there(home):
    opened = OpenSeason.begin(home, new_season(1))
    stop = opened.season.next_stops()[2]
    async with showing(opened) as pilot:
        for _ in range(2):
            await click_on(pilot, opened.season.rules_of(stop).name)
        assert opened.season.path == ()
        await click_on(pilot, "Enter race")
        assert opened.season.stop == stop


async def test_the_map_can_be_followed_to_the_final_on_a_phone(home):
    async with showing(OpenSeason.begin(home, new_season(1)), PHONE) as pilot:
        for _ in range(9):
            assert "The final" not in screen_text(pilot.app)
            await click_on(pilot, "ahead ▶")
        assert "The final" in screen_text(pilot.app)


async def test_a_scrapyard_refuses_sells_and_takes_back(home):
    season = at(Kind.SCRAPYARD, new_season(1).with_team("A", money=300))
    opened, part = OpenSeason.begin(home, season), season.deals[1]
    async with showing(opened) as pilot:
        await burst(pilot, "1")
        await until(pilot, "You are $200 short.")
        await click_on(pilot, part.label)
        await until(pilot, f"+ {part.label}")
        await click_on(pilot, "Enter buy")
        assert opened.season.player.parts == (part.part,)
        await until(pilot, "Enter drive on")
        await click_on(pilot, "take back")
        assert opened.season == season


@pytest.mark.parametrize("size", [PHONE, SMALL])
async def test_every_card_can_be_read_whole(home, size):
    wordy = sorted(parts_file().parts, key=lambda p: len(new_season(1).race_rules.item_card(p)))
    wordy = [part for part in wordy if parts_file().parts[part].family][-7:]
    rich = new_season(1).with_team("A", money=2000, damage=1, parts=SIX[:3])
    situations = [
        rich,
        at(Kind.SCRAPYARD, rich),
        at(Kind.SCRAPYARD).with_team("A", parts=tuple(wordy)),
        at(Kind.EVENT, rich, event=roadside_events()[8]),
        finished(at(Kind.RICH, rich), "ABCDEF", hull=1),
        facing(Kind.DUEL, finished(at(Kind.CLUB, rich), "ABCDEF")),
    ]
    for season in situations:
        async with showing(OpenSeason.begin(home, season), size) as pilot:
            options = offered(season)
            start = (
                len(options) - 1
                if season.phase is Phase.SCRAPYARD and season.deals[0] in options
                else 0
            )
            for option in options[start:] + options[:start]:
                told, shown = describe(season, option), screen_text(pilot.app)
                assert all(fact in shown for fact in (told.title, *told.gives, *told.costs))
                assert set(told.text.split()) <= set(shown.replace("┃", " ").split())
                assert " Enter " in shown
                await burst(pilot, "right")


async def test_the_drivers_screen_tells_what_a_rival_remembers_and_keeps_names_as_text(home):
    season = finished(at(Kind.CLUB), "ABCDEF", [hit("B", "A", 2)]).with_team("B", name="[b]竜巻")
    async with showing(OpenSeason.begin(home, season)) as pilot:
        await burst(pilot, "c", "down")
        await until(pilot, "being mauled at Dust Bowl")
        assert "[b]竜巻. " in screen_text(pilot.app)


@pytest.mark.parametrize("size", [PHONE, LARGE])
async def test_a_title_tells_what_it_opened_and_enter_leads_to_the_next_rung(home, size):
    OpenSeason.begin(home, finished(at(Kind.FINAL), "AGBCDE")).close()
    async with running(size=size) as pilot:
        await burst(pilot, "2", "end", "enter")
        await until(pilot, "Rung 2 is open")
        assert "the Heirloom" in screen_text(pilot.app)
        await click_on(pilot, "Enter on to rung 2")
        await until(pilot, "2 Contender")
        await burst(pilot, "enter")
        await until(pilot, "Where next?")
    assert next(saved_seasons(home)).season.rung == 2


async def test_retiring_asks_first(home):
    opened = OpenSeason.begin(home, facing(Kind.CLUB))
    async with showing(opened) as pilot:
        await burst(pilot, "x", "enter")
        assert not opened.season.is_over
        await burst(pilot, "x", "y")
        await until(pilot, "Enter another season")
    assert opened.season.retired


async def test_the_car_shows_the_hull_that_a_patch_would_leave(home):
    season = finished(at(Kind.CLUB), "ABCDEF", hull=1)
    async with showing(OpenSeason.begin(home, season), LARGE) as pilot:
        await until(pilot, "crippled")
        await click_on(pilot, "Patch the car")
        await until(pilot, "Hull 1→3")
        assert "crippled" not in screen_text(pilot.app)


async def test_a_kept_season_is_deleted_only_after_a_question(home):
    with OpenSeason.begin(home, new_season(1)) as opened:
        pass
    async with running() as pilot:
        await burst(pilot, "2", "d", "escape")
        assert opened.folder.exists()
        await burst(pilot, "d", "y")
        await until(pilot, lambda: not opened.folder.exists())


async def test_a_visitor_with_no_key_is_told_before_a_season_starts(home):
    async with running() as pilot:
        pilot.app.keeps_files = False
        await burst(pilot, "2", "enter")
        await until(pilot, "This season will not be kept")
        await burst(pilot, "escape")
        assert list(saved_seasons(home)) == []
        await burst(pilot, "enter", "enter")
        await until(pilot, "Where next?")


async def test_the_way_to_start_stays_in_sight_above_many_kept_seasons(home):
    for seed in range(8):
        OpenSeason.begin(home, new_season(seed)).close()
    async with running() as pilot:
        await burst(pilot, "2")
        await until(pilot, "▶ Season 8")
        assert "Start a season" in screen_text(pilot.app)


@pytest.mark.exhaustive
@pytest.mark.parametrize("size", [PHONE, SMALL])
async def test_a_whole_season_is_played_by_clicking_the_button_on_each_screen(
    home, size, monkeypatch
):
    def button():
        found = re.findall(r" ([Ee]nter \w+)", screen_text(pilot.app))
        return found[0] if found else ""

    monkeypatch.setattr("racetui.ui.screens.season.screen.new_seed", lambda: size[0])
    async with running(size=size) as pilot:
        await click_on(pilot, "Season")
        await click_on(pilot, "Start a season")
        await until(pilot, "Where next?")
        while not isinstance(pilot.app.screen, end_screen.EndScreen):
            await until(pilot, button)
            await click_on(pilot, button())
    (saved,) = saved_seasons(home)
    assert (saved.season.is_over, len(saved.season.races_run())) == (True, 6)


async def test_the_wordiest_start_of_a_final_fits_a_phone(home):
    sore = new_season(301).with_team("B", grudge="A")
    assert sore.champion.name == "Nobody's Fool"
    async with showing(OpenSeason.begin(home, facing(Kind.FINAL, sore)), PHONE) as pilot:
        await burst(pilot, "enter")
        await until(pilot, "Points by place")
        assert "carry on" in screen_text(pilot.app)
