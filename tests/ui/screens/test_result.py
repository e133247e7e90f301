import pytest

from racetui.engine.lineup import Side
from racetui.engine.views import Result, Standing
from racetui.session.local import LocalSession
from racetui.storage.saves.open_game import TABLE_TAG, start
from racetui.ui.screens.result import screen as result_screen
from racetui.ui.screens.result.podium import verdict
from racetui.ui.screens.result.review_screen import luck_in_words
from racetui.ui.screens.result.screen import Next, ResultScreen
from tests.support import prepared
from tests.ui.support import burst, click_on, running, screen_text, until

RACE = Result(
    "",
    [Standing("B", "Wasp", 1, won=True), Standing("A", "Mule", 2), Standing("C", "", 3, out=True)],
)
CHASE = Result(
    "",
    [
        Standing("A", "Ann", 1, Side.PURSUED, won=True),
        Standing("B", "Bo", 1, Side.PURSUED, won=True),
        Standing("C", "Guard", 2, Side.PURSUER),
    ],
)


@pytest.mark.parametrize(
    ("result", "seats", "words"),
    [
        (RACE, "B", "You win"),
        (RACE, "A", "2nd of 3"),
        (RACE, "C", "Wrecked"),
        (RACE, "AB", "Wasp wins"),
        (RACE, "", "Wasp wins"),
        (CHASE, "AB", "You win"),
        (CHASE, "C", "You lose"),
        (CHASE, "ABC", "Got away"),
    ],
)
def test_the_verdict_is_the_players_own_if_all_their_seats_share_it(result, seats, words):
    assert verdict(result, list(seats)) == words


def test_luck_is_told_in_whole_successes():
    assert "6 more successes" in luck_in_words(6.2)
    assert "1 fewer success than" in luck_in_words(-1.4)
    assert "as many" in luck_in_words(0.4)


def finished(**options):
    opened = start(prepared(), 1, **options)
    opened.game.run()
    opened.game.choose(opened.game.prompt().default)
    opened.game.undo()
    opened.game.run()
    while not opened.game.result:
        opened.game.choose(opened.game.prompt().default)
        opened.game.run()
    return LocalSession(opened)


@pytest.mark.parametrize("at_table", [False, True])
async def test_a_table_gets_no_rematch_from_enter_and_no_word_of_undo_or_luck(
    at_table, monkeypatch
):
    monkeypatch.setattr(result_screen, "TIME_TO_LOOK", -1)
    session, went = finished(tags={TABLE_TAG: "yes"} if at_table else {}), []
    async with running() as pilot:
        pilot.app.push_screen(ResultScreen(session), went.append)
        await until(pilot, "Result")
        assert ("undo" in screen_text(pilot.app)) != at_table
        await pilot.resize_terminal(44, 24)
        await click_on(pilot, "c review")
        await until(pilot, "Turn by turn")
        assert ("Your dice rolled" in screen_text(pilot.app)) != at_table
        await burst(pilot, "escape", "enter")
        assert went == [Next.BOARD if at_table else Next.AGAIN]
