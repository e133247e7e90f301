"""The attract screen, and the finish that it leads to."""

import statistics

from racetui.storage.settings import Speed
from racetui.ui.screens.menu import MenuScreen
from racetui.ui.screens.welcome.races import WelcomeRaces, for_a_newcomer
from racetui.ui.screens.welcome.screen import WelcomeScreen
from tests.support import SHIPPED
from tests.ui.support import running, screen_text, until

RACES = WelcomeRaces(SHIPPED)


def test_the_finish_starts_in_third_place_with_two_sections_to_go_and_full_dice():
    game = RACES.finish_to_drive().game
    [you] = game.people
    assert (game.state.pack.index(you), game.state.to_go) == (2, 2)
    assert game.state.cars[you].dice == game.state.cars[you].max_dice


def test_enter_alone_wins_more_often_than_not_in_about_two_prompts():
    wins, prompts = 0, []
    for seed in range(20):
        game = RACES.finish_to_drive(seed).game
        game.run()
        prompts.append(0)
        while not game.result:
            prompts[-1] += 1
            game.choose(for_a_newcomer(game.prompt()).default)
            game.run()
        wins += game.result.standings[0].who in game.people
    assert 0.55 <= wins / len(prompts) < 1
    assert 1.5 <= statistics.mean(prompts) <= 3


async def test_the_race_stands_still_and_a_key_still_takes_the_wheel(monkeypatch):
    monkeypatch.setattr("racetui.ui.screens.welcome.screen.STOPS_AFTER", 0.2)
    async with running(lambda: WelcomeScreen(RACES), animation=Speed.SLOW) as pilot:
        screen = pilot.app.screen
        await until(pilot, lambda: screen._clock is None)
        assert screen.playback.journal.result is None
        await pilot.press("enter", "space")
        await until(pilot, "Enter go")


async def test_undo_works_and_the_flag_leads_to_a_race_and_the_menu(
    monkeypatch,
):
    monkeypatch.setattr("racetui.ui.screens.result.screen.TIME_TO_LOOK", 0)
    monkeypatch.setattr("racetui.storage.saves.open_game.new_seed", lambda: 1)
    async with running(lambda: WelcomeScreen(RACES)) as pilot:
        app = pilot.app
        await pilot.press("enter")
        finish, asked = app.screen, []
        while app.screen is finish:
            await until(pilot, lambda: finish.questions.prompt_view)
            asked.append(finish.questions.prompt_view.prompt.title)
            if len(asked) == 2:
                await pilot.press("u")
                assert finish.questions.prompt_view.prompt.title == asked[0]
                await pilot.press("enter")
                await until(pilot, lambda: finish.questions.prompt_view)
            await pilot.press("enter")
            await until(pilot, lambda: finish.questions.prompt_view or app.screen is not finish)
        assert "a whole race" in screen_text(app)
        await pilot.press("enter")
        await until(pilot, "Pick your car")
        await pilot.press("q")
        await until(pilot, lambda: isinstance(app.screen, MenuScreen))
