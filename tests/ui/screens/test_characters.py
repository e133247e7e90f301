from textual import events

from racetui.games.modes import MODES
from racetui.storage.content.library import Library
from racetui.storage.content.user_content import UserContent
from racetui.ui.screens.characters.editor_spec import CharacterEditorSpec, change_type
from tests.ui.support import burst, running, screen_text, until

CHASE = MODES["three-roll"]


async def test_a_game_master_makes_a_character_and_a_party_and_loads_it(home):
    async with running() as pilot:
        await pilot.press("p", "n")
        # All at once, as they come from a quick typist over a slow line.
        for key in [*"Bo", "enter", *"yyg", "down", *"ggg", "enter", *"14"]:
            pilot.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await until(pilot, "0 of 14")
        await pilot.press("ctrl+s")
        await until(pilot, "★ Bo")
        bo = Library(home).runner(CHASE, "bo").sheet
        assert (bo.skills, bo.threshold) == ({"athletics": "yyg", "resilience": "ggg"}, 14)

        await pilot.press("p", "n", *"Us", "ctrl+s", "escape", "escape")
        await pilot.press("n", "down", "right", "right", "end", "up", "enter", "enter")
        await until(pilot, " Bo  ")
        assert "PURSUERS" in screen_text(pilot.app).split(" Bo  ")[0]


async def test_a_pool_that_is_no_pool_is_explained_and_not_saved(home):
    async with running() as pilot:
        await pilot.press("p", "n", "A", "down", "z", "ctrl+s")
        await until(pilot, "'z' is not a")
        assert not home.runners(CHASE).exists()


def test_every_type_can_be_reached_with_its_threshold(home):
    spec = CharacterEditorSpec(UserContent.of_runners(Library(home), CHASE))
    values = spec.blank() | {"name": "Bo", "strain_threshold": 9}
    for kind in ("rival", "minion", "nemesis", "player"):
        change_type(values, kind)
        sheet = spec.files.check(values)
        assert (sheet.type, sheet.threshold) == (kind, 9)


async def test_the_form_fills_its_pane_and_the_text_box_sits_on_its_row():
    async with running() as pilot:
        await burst(pilot, "p", "n", "down", "down", *"yg")
        await until(pilot, "▶ Resilience        yg   ")
        assert "  Strain threshold  ◂ 12 ▸" in screen_text(pilot.app)


async def test_delete_removes_an_optional_skill_and_its_typing_reaches_no_other():
    async with running() as pilot:
        await burst(pilot, "p", "n", *["down"] * 8, "enter", *"brawl", "enter")
        await burst(pilot, "down", "enter", *"cool", "enter", "up", *"yy", "delete", "y")
        skills = pilot.app.screen.draft.values["skills"]
        assert skills == {"athletics": "gg", "resilience": "gg", "cool": "y"}
