"""The screen for a chase on the spot, by key presses."""

from racetui.session.chase_setup.planner import ChasePlanner
from racetui.storage.content.library import Library
from racetui.ui.screens.chase.rows import rows
from racetui.ui.screens.chase.screen import ChaseScreen
from tests.ui.support import burst, running, screen_text, until


def chase_screen(home):
    return lambda: ChaseScreen(ChasePlanner(Library(home)), seed=1)


async def test_two_typed_lines_start_a_chase_whose_rolls_take_two_keys(home):
    async with running(chase_screen(home)) as pilot:
        await burst(pilot, *"Ann 12", "enter", *"4 guards ggg")
        await until(pilot, "Guard ×4 (Athletics yyy")
        await burst(pilot, "enter", "enter")
        await until(pilot, "Pick a tactic")
        assert "i Improvise" in screen_text(pilot.app)
        labels = [offer.label for offer in pilot.app.screen.game.prompt().offers]
        assert "Athletics/Coordination" in labels
        await burst(pilot, "8")
        await until(pilot, "v 2 purple?")
        await burst(pilot, "enter", "enter")
        await until(pilot, "your Stealth v 3 purple")
        await burst(pilot, "+", "k", "enter")
        await until(pilot, "3 purple 1 black")
        await burst(pilot, "0", "2")
        await until(pilot, "Chase rolls")
        assert pilot.app.screen.game.state.teams["pursued"].rolled[0].symbols == (0, 2, 0, 0)
    assert "vigilance" not in (home.root / "characters" / "ann.toml").read_text()


async def test_someone_from_the_library_is_added_to_what_has_been_typed(home):
    async with running(chase_screen(home)) as pilot:
        await burst(pilot, *"Ann", "ctrl+o", *"juno", "enter")
        await until(pilot, "Ann, Juno Vex")
        await burst(pilot, *", Bo", "ctrl+s")
        assert pilot.app.screen.planner.plan.party == "Ann, Juno Vex, Bo"
        assert "Say who is against them." in screen_text(pilot.app)


def test_no_chase_skill_is_listed_twice(home):
    (row,) = [each for each in rows(ChasePlanner(Library(home))) if each.label == "Chase skill"]
    labels = [each.label for each in row.choices]
    assert (labels[0], len(labels)) == ("Athletics", len(set(labels)))
