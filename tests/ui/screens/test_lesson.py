from racetui.engine.review import Review
from racetui.games.car.rules.plans import plan_of
from racetui.ui.screens.lesson import tips
from racetui.ui.screens.lesson.coached import coached_prompt
from racetui.ui.screens.lesson.race import PUPIL, start_lesson
from tests.ui.support import running, screen_text, until


def follow_the_coach(seed=0):
    """The finished lesson, and the tip and the highlighted option at each of its questions."""
    game, picker, steps = start_lesson().game, tips.TipPicker(), []
    game.seed = seed
    game.run()
    while not game.result:
        option = coached_prompt(game).default
        steps.append((picker.tip_for(game.choice, option, game.view), option))
        game.choose(option)
        game.run()
    return game, steps


def test_a_pupil_who_follows_the_coach_hears_every_tip_wins_and_is_not_blamed():
    game, steps = follow_the_coach()

    assert {tips.FIRST, *tips.ON_PLANS, tips.OTHERS["prize"]} <= {tip for tip, _ in steps}
    assert game.result.standings[0].who == PUPIL
    assert not any(Review(game, PUPIL).blunders())
    assert len(steps) <= 12


def test_the_coach_stakes_dice_and_plays_a_manoeuvre_as_it_explains_them():
    plans = {tip.title: option for tip, option in follow_the_coach()[1]}
    assert plan_of(plans["The stake"]).stake > 0
    assert plan_of(plans["Manoeuvres"]).play


def test_the_pupil_takes_the_lead_only_at_the_flag_and_by_an_uncertain_pass():
    game = follow_the_coach()[0]
    assert all(point.state.pack[0] != PUPIL for point in game.journal.checkpoints()[:-1])
    index = game.last_by_person()
    plan = game.journal.entries[index].option
    (offer,) = [each for each in game.fork_at(index).prompt().offers if each.option == plan]
    assert 0.4 < offer.chance < 0.75


def test_no_seed_changes_the_lesson():
    assert follow_the_coach(seed=1)[1] == follow_the_coach(seed=2)[1]


async def test_the_lesson_is_played_with_enter_at_80x24_and_leads_to_a_full_race(home):
    async with running() as pilot:
        await pilot.press("e")
        await until(pilot, "You drive the yellow car")
        await pilot.press("enter")
        lesson = pilot.app.screen
        while not lesson.game.result:
            await until(pilot, lambda: lesson.questions.question or lesson.game.result)
            if lesson.questions.question:
                assert lesson.tip[1] in " ".join(screen_text(pilot.app).split())
                await pilot.press("enter")
        await until(pilot, "no decision that cost you")
        assert "Drifter wins" in screen_text(pilot.app)
        assert not home.saves.exists()
        await pilot.press("r")
        await until(pilot, "Pick your car")
