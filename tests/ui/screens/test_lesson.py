from itertools import islice

from racetui.ui.screens.lesson.tips import SEED, start_lesson, tip_for
from tests.ui.support import running, screen_text, until


def teaches(seed):
    """Whether a pupil who follows the coach meets every idea, is led to no long shot, and wins."""
    game, steps = start_lesson(seed).game, []
    game.run()
    while not game.result:
        tip, prompt = tip_for(game), game.prompt()
        option = prompt.default if tip.option is None else tip.option
        steps += [(tip.title, each) for each in prompt.offers if each.option == option]
        game.choose(option)
        game.run()
    spending = [offer for title, offer in steps if title == "Bonus Dice"]
    return (
        {"Drafting", "Passing", "Bonus Dice", "Fighting"} <= {title for title, _ in steps}
        and {"hold", "pass", "shoot:twin-50s"} <= {offer.option for _, offer in steps}
        and spending[0].option > 0
        and all(offer.chance > 0.5 for offer in spending)
        and game.result.standings[0].who == "A"
        and len(steps) <= 20
    )


def test_a_pupil_who_follows_the_coach_drafts_spends_passes_shoots_and_wins():
    assert teaches(SEED), f"These seeds would do: {list(islice(filter(teaches, range(500)), 3))}"


async def test_the_lesson_is_played_with_enter_and_leads_to_a_full_race(home):
    async with running() as pilot:
        await pilot.press("3")
        await until(pilot, "You drive the yellow car")
        await pilot.press("enter")
        await until(pilot, "Coach: Drafting")
        for _ in range(40):
            if "a full race" in screen_text(pilot.app):
                break
            await pilot.press("enter")
        assert "Drifter wins" in screen_text(pilot.app)
        assert not home.saves.exists()
        await pilot.press("r")
        await until(pilot, "Lap 1/3")
