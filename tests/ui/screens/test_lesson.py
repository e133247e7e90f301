from random import Random

from racetui.storage.settings import load_settings
from racetui.ui.screens.lesson.race import PUPIL, start_lesson
from racetui.ui.screens.lesson.steps import STEPS
from tests.ui.support import burst, click_on, running, screen_text, until


def play(choose, seed=0):
    """The finished lesson, and the card that was highlighted in each turn."""
    game, highlighted = start_lesson().game, []
    game.seed = seed
    game.run()
    while not game.result:
        prompt = game.prompt()
        if prompt.parts:
            prompt = STEPS[game.turn - 1].shown(prompt)
            highlighted += [o.parts[0] for o in prompt.offers if o.option == prompt.default]
        game.choose(choose(prompt))
        game.run()
    return game, highlighted


def test_whatever_the_seed_enter_plays_each_steps_card_and_takes_the_lead_at_the_flag():
    for seed in (1, 2):
        game, highlighted = play(lambda prompt: prompt.default, seed)
        assert highlighted == [step.cards[-1] for step in STEPS]
        leaders = [point.state.pack[0] for point in game.journal.checkpoints()]
        assert leaders.index(PUPIL) == len(leaders) - 1


def test_a_pupil_who_ignores_the_coach_still_sees_the_race_won():
    random = Random(1)
    for _ in range(3):
        game, _ = play(lambda prompt: random.choice(prompt.offers).option)
        assert game.result.standings[0].won


async def test_the_lesson_is_played_with_enter_on_a_phone_and_leads_to_a_season(home):
    async with running(size=(44, 24), briefed=()) as pilot:
        await burst(pilot, "enter", "enter")
        lesson = pilot.app.screen
        while not lesson.game.result:
            await until(pilot, lambda: lesson.questions.question or lesson.game.result)
            if lesson.questions.question:
                shown = " ".join(screen_text(pilot.app).split())
                assert STEPS[lesson.game.turn - 1].text in shown or "Checkpoint!" in shown
                await pilot.press("enter")
        await until(pilot, "You win")
        assert not home.saves.exists()
        await burst(pilot, "r")
        await until(pilot, "Season")
    assert load_settings(home)[0].briefed == ("lesson",)


async def test_skipping_the_lesson_leads_to_a_quick_race_and_it_is_not_offered_first_again():
    async with running(briefed=()) as pilot:
        await burst(pilot, "enter")
        await click_on(pilot, "s skip")
        await until(pilot, "Pick your car")
        await burst(pilot, "escape")
        await until(pilot, "Table tools")
        assert "Learn to race" not in screen_text(pilot.app)
