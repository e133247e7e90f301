from racetui.engine.journal import Chosen
from racetui.ui.lesson.tips import start_lesson, tip_for
from tests.ui.support import running, screen_text, until


def follow_the_coach(game):
    titles = []
    game.run()
    while not game.result:
        tip = tip_for(game)
        titles.append(tip.title)
        game.choose(game.prompt().default if tip.option is None else tip.option)
        game.run()
    return titles


def test_a_pupil_who_follows_the_coach_drafts_spends_passes_shoots_and_wins():
    game = start_lesson().game

    titles = follow_the_coach(game)

    own = [e for e in game.journal.entries if isinstance(e, Chosen) and e.by == "human"]
    assert {"Drafting", "Passing", "Bonus Dice", "Fighting"} <= set(titles)
    assert {"hold", "pass", "shoot:twin-50s"} <= {entry.option for entry in own}
    assert any(isinstance(entry.option, int) and entry.option > 0 for entry in own)
    assert game.result.standings[0].who == "A"
    assert len(own) <= 20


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
