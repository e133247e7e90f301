from datetime import date

import pytest

from racetui.career.records import Records
from racetui.storage.saves.open_game import start
from racetui.ui.screens.daily import DailyScreen
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.screens.records import RecordsScreen
from racetui.ui.screens.result import screen as result_screen
from tests.support import play_to_the_end, prepared
from tests.ui.support import running, until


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


async def test_the_daily_race_ends_at_its_line_and_starts_no_other(home, monkeypatch):
    monkeypatch.setattr("racetui.career.daily.par", lambda day: 1)
    async with running(lambda: DailyScreen(home, date.today())) as pilot:
        await pilot.press("enter")
        await finish(pilot)
        await until(pilot, f"racetui {date.today()}")
        assert len(list(home.saves.iterdir())) == 1


async def test_the_records_mark_a_game_that_used_a_hint(home):
    with start(prepared(), 1, home) as opened:
        opened.game.mark("hint")
        play_to_the_end(opened.game)
    async with running(lambda: RecordsScreen(Records(home))) as pilot:
        await until(pilot, "* hints")
