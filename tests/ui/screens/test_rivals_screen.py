from tests.ui.screens.test_plan_view import second_edition
from tests.ui.support import playing, running, screen_text, until


async def test_one_key_shows_every_cars_gear_and_the_list_leads_to_hands_habits_and_prizes():
    async with running(second_edition) as pilot:
        await until(pilot, "Your plan?")
        race = pilot.app.screen
        view = race.playback.view
        await pilot.press("i")
        assert "Nitro ×2" in screen_text(pilot.app)

        await pilot.press("home")
        assert all(prize.name in screen_text(pilot.app) for prize in view.prizes)
        await pilot.press(*["down"] * (view.pack.index("C") + 1))
        assert "Bash on 1-3, Pass on 4-5, Bash on 6" in " ".join(screen_text(pilot.app).split())
        assert all(card in screen_text(pilot.app) for card in view.cars["C"].hand)

        await pilot.press("i")
        assert pilot.app.screen is race


async def test_a_click_on_the_roster_opens_that_car_in_edition_1_too():
    async with running(playing()) as pilot:
        await until(pilot, "Bonus Dice?")
        await pilot.click("#roster", offset=(9, 2))
        await until(pilot, "Magpie  Savvy 3  Tech 2  Speed 4")
