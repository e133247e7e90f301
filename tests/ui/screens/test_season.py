import re
from datetime import date

import pytest

from racetui.career.season.shop import team_now
from racetui.career.season.storage import OpenSeason, saved_seasons
from racetui.storage.saves.open_game import start
from racetui.storage.settings import Theme
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.screens.result import screen as result_screen
from racetui.ui.screens.season import pictures
from racetui.ui.screens.season.daily import DailyScreen
from racetui.ui.screens.season.paddock import PaddockScreen
from racetui.ui.theme.palette import palette_for
from tests.career.situations import after_round, play_to_the_end, short_season, with_team
from tests.support import prepared
from tests.ui.support import burst, running, screen_text, until


@pytest.fixture(autouse=True)
def _no_waiting_at_the_result(monkeypatch):
    monkeypatch.setattr(result_screen, "TIME_TO_LOOK", -1)


async def finish(pilot):
    """Plays the game on screen to its end, and leaves its result by Enter."""
    await until(
        pilot, lambda: isinstance(pilot.app.screen, PlayScreen) and pilot.app.screen.asked()
    )
    play_to_the_end(pilot.app.screen.game)
    pilot.app.screen.after_going_back(True)
    await until(pilot, "back to the board")
    await pilot.press("enter")


async def test_the_shop_shows_the_catch_sells_and_takes_back(home):
    open_season = OpenSeason.begin(home, with_team(short_season(), "A", name="[b]竜巻[/b]"))
    async with running(lambda: PaddockScreen(open_season)) as pilot:
        assert "[b]竜巻" in screen_text(pilot.app)
        await pilot.press("enter", "down")
        assert "Too heavy: -2 Speed." in screen_text(pilot.app)
        assert "Speed 3→1" in screen_text(pilot.app)
        assert team_now(next(saved_seasons(home)).season, "A").money == 500
        await pilot.press("u", "tab", "down")
        assert "You have  $1,000" in screen_text(pilot.app)
        assert "Ma Gasket, the brawler" in screen_text(pilot.app)


async def test_the_last_round_leads_to_the_report_the_chart_and_back_to_the_list(home):
    OpenSeason.begin(home, after_round(after_round(after_round(short_season())))).close()
    async with running() as pilot:
        await burst(pilot, "4", "down", "enter")
        await until(pilot, "race 3 of 3, lying 1st")
        await pilot.press("enter")
        await until(pilot, "WANTED")
        await pilot.press("g")
        await until(pilot, "Bounty on you")
        await pilot.press("enter")
        await finish(pilot)
        await until(pilot, "After race 3 of 3")
        await pilot.press("enter")
        await until(pilot, "is champion")
        await pilot.press("enter")
        await until(pilot, "KEPT SEASONS")
        (kept,) = saved_seasons(home)
        assert len(kept.season.reports) == 4
        await pilot.press("end", "d", "y")
        await until(pilot, lambda: not kept.folder.exists())
        await burst(pilot, "escape", "escape", "r", "left", "left")
        await until(pilot, f"Easy, {kept.season.table()['A']} points")


async def test_continue_enters_once_a_result_that_was_left_waiting(home):
    with OpenSeason.begin(home, short_season()) as open_season, open_season.open_round() as opened:
        play_to_the_end(opened.game)
    async with running() as pilot:
        await pilot.press("s")
        await until(pilot, "There are no saved games")
        await pilot.press("escape", "2", "g")
        await until(pilot, "back to the board")
        await pilot.press("enter")
        await until(pilot, "After race 1 of 3")
        await pilot.press("enter", "q", "2")
        await until(pilot, "Race 2 of 3")
    (kept,) = saved_seasons(home)
    assert len(kept.season.reports) == 1


async def test_the_daily_race_ends_at_its_line_and_starts_no_other(home):
    async with running(lambda: DailyScreen(home, date.today())) as pilot:
        await pilot.press("enter")
        await finish(pilot)
        await until(pilot, f"racetui {date.today()}")
        assert len(list(home.saves.iterdir())) == 1


async def test_the_records_mark_a_game_that_used_a_hint(home):
    with start(prepared(), 1, home) as opened:
        opened.game.mark("hint")
        play_to_the_end(opened.game)
    async with running() as pilot:
        await pilot.press("r")
        await until(pilot, "* hints")


@pytest.mark.parametrize("size", [(80, 5), (200, 7)])
@pytest.mark.parametrize("is_plain", [False, True])
def test_the_pit_lane_names_every_team_and_the_leader_without_colour(size, is_plain):
    season = after_round(short_season(), "CABDEFGH")
    canvas = Canvas(*size, palette_for(Theme.DARK, is_plain, is_plain, is_plain))
    pictures.paint_pit_lane(canvas, season)
    awnings, *_, names = canvas.lines()
    columns = [names.index(season.teams[who].name) for who in "CABDEFGH"]
    assert columns == sorted(columns)
    assert awnings.index("WANTED") < columns[1]


async def test_an_item_that_the_car_has_already_is_not_tried_on(home):
    season = short_season()
    car = season.teams["A"].car.model_copy(update={"gear": (season.round.stock[0].item,)})
    open_season = OpenSeason.begin(home, with_team(season, "A", car=car))
    async with running(lambda: PaddockScreen(open_season)) as pilot:
        await until(pilot, "You have one already.")
        assert not re.search(r"\d→\d", screen_text(pilot.app))


async def test_a_visitor_with_no_key_is_told_before_a_season_starts(home):
    async with running() as pilot:
        pilot.app.keeps_files = False
        await burst(pilot, "4", "down", "enter", "enter")
        await until(pilot, "This season will not be kept")
        await burst(pilot, "escape")
        assert list(saved_seasons(home)) == []
        await burst(pilot, "enter", "enter")
        await until(pilot, lambda: isinstance(pilot.app.screen, PaddockScreen))
