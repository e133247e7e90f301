from tests.ui.screens.test_race_screen import full_rules
from tests.ui.support import running, screen_text, until


async def test_one_key_shows_every_cars_gear_and_the_list_leads_to_hands_habits_and_prizes():
    async with running(full_rules()) as pilot:
        await until(pilot, "Enter go")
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
