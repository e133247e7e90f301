"""The table tool by key presses."""

from random import Random

import pytest
from textual.geometry import Region

from racetui.engine.journal import Chosen, Corrected, Rolled, Rollers
from racetui.engine.lineup import Side, Slot
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.saves.open_game import TABLE_TAG, resume, start
from racetui.ui.screens.play.moves_layout import lay_out_moves
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.screens.table import enter_guard
from racetui.ui.theme.palette import Palette
from tests.support import SHIPPED, prepared
from tests.ui.support import burst, playing, running, screen_text, until

AT_TABLE = {"rollers": Rollers.OWN, "tags": {TABLE_TAG: "yes"}}


async def test_dice_are_typed_beneath_the_moves_which_the_answer_acknowledges():
    async with running(playing(**AT_TABLE)) as pilot:
        game = pilot.app.screen.game
        await pilot.press("2")
        await until(pilot, f"Roll for {game.name_of('A')}: Start roll")
        assert "On the table" in screen_text(pilot.app)
        await pilot.press("9", "enter")
        text = screen_text(pilot.app)
        assert "9 of 5 dice cannot show" in text
        assert f"A {game.name_of('A')}: Bonus Dice 9→7" in text
        await pilot.press("4")
        await until(pilot, pilot.app.screen.is_waiting)
        typed = [e for e in game.journal.entries if isinstance(e, Rolled) and e.by == "human"]
        assert [each.outcome for each in typed] == [4]
        assert f"A {game.name_of('A')}: Bonus Dice 9→7" not in screen_text(pilot.app)


async def test_an_entry_that_is_begun_takes_the_shared_keys():
    async with running(playing("lantern-market", **AT_TABLE)) as pilot:
        screen = pilot.app.screen
        while not screen.questions.dice_form:
            await pilot.press("enter")
        await pilot.press(*"suhewq")
        assert (pilot.app.screen, screen.questions.dice_form.blank.typed) == (screen, "suhewq")
        await pilot.press("escape", "e")
        assert "The table is the truth" in screen_text(pilot.app)


async def test_stepping_a_number_twice_is_one_correction_in_a_solo_game():
    async with running(playing()) as pilot:
        game = pilot.app.screen.game
        await pilot.press("e", "B", *["down"] * 5, "left", "left", "escape")
        made = [each.label for each in game.journal.entries if isinstance(each, Corrected)]
        assert made == [f"{game.name_of('B')}, Bonus Dice: 7"]
        await pilot.press("u")
        assert game.view.cars["B"].dice == 9


async def test_a_typed_number_may_begin_too_low_but_not_end_too_high():
    async with running(playing("fish-market")) as pilot:
        game = pilot.app.screen.game
        await pilot.press("e", "end", "up", "up", "1", "6", "up", "1", "9")
        assert "◂ 19 ▸  only 7 to 16" in screen_text(pilot.app)
        await pilot.press("up")
        assert "◂ 19 ▸" not in screen_text(pilot.app)
        made = [each.correction for each in game.journal.entries if isinstance(each, Corrected)]
        assert [each.value for each in made] == [16]


async def test_going_back_to_an_npc_step_holds_even_after_resuming(tmp_path):
    path = tmp_path / "game.jsonl"
    with start(prepared(first_seat="npc"), 1, path) as opened:
        opened.game.run()
        whole = list(opened.game.journal.entries)
    async with running(lambda: PlayScreen(resume(path))) as pilot:
        await until(pilot, "back to the board")
        await pilot.press("b", "w", "pageup", "g")
        await until(pilot, "Held here")
        held = len(pilot.app.screen.game.journal.entries)
    async with running(lambda: PlayScreen(resume(path))) as pilot:
        game = pilot.app.screen.game
        await until(pilot, "Held here")
        assert len(game.journal.entries) == held < len(whole)
        await pilot.press("ctrl+y")
        assert game.journal.entries == whole


async def test_an_npc_decision_is_overruled_from_the_edit_screen():
    async with running(playing()) as pilot:
        game = pilot.app.screen.game
        await pilot.press("0")
        await until(pilot, pilot.app.screen.is_waiting)
        await pilot.press("e", "o", "enter")
        await until(pilot, "Overruling. ")
        await until(pilot, lambda: isinstance(pilot.app.screen, PlayScreen))
        who = game.choice.who
        await pilot.press("1")
        overruled = [e for e in game.journal.entries if isinstance(e, Chosen) and e.overruled]
        assert [each.who for each in overruled] == [who] != ["A"]


@pytest.mark.parametrize(
    "track",
    [pytest.param("tanker-run", marks=pytest.mark.exhaustive), "lantern-market", "fish-market"],
)
async def test_a_table_where_people_roll_everything_plays_to_its_result(track):
    options = AT_TABLE | {"rollers": Rollers.ALL}
    async with running(playing(track, **options)) as pilot:
        screen, random = pilot.app.screen, Random(1)
        while pilot.app.screen is screen:
            keys = random.choices(["enter", "enter", "r", "r", "down", "1", "backspace"], k=20)
            await burst(pilot, *keys)
        assert screen.game.result


def test_moves_that_leave_no_room_for_the_question_get_pages_of_their_own():
    moves, room = [f"Move number {n} {'far ' * 10}" for n in range(10)], Region(0, 0, 76, 8)
    few = lay_out_moves(moves[:3], {}, Palette(), room, question_rows=4)
    many = lay_out_moves(moves, {}, Palette(), room, question_rows=4)
    assert (few.alone, few.count) == (False, 3)
    assert (many.alone, many.count, len(many.lines)) == (True, 8, 8)


def two_people():
    slots = [
        Slot("juno-vex", Side.PURSUED, driver="human"),
        Slot("marshal-dray", Side.PURSUER, driver="human"),
    ]
    return PlayScreen(start(prepare(SHIPPED, Request("open-table", slots)), 1, **AT_TABLE))


async def reach_the_dice(pilot):
    while not pilot.app.screen.questions.dice_form:
        await burst(pilot, "enter")


@pytest.mark.parametrize("keys", ["00 10", "00 enter 10 enter"])
async def test_real_dice_are_taken_as_meant_with_or_without_enter_after_each(keys, monkeypatch):
    monkeypatch.setattr(enter_guard, "USUAL_SECONDS", 600)
    async with running(two_people, dice_as_numbers=True) as pilot:
        game = pilot.app.screen.game
        await reach_the_dice(pilot)
        for word in keys.split():
            await burst(pilot, *([word] if word == "enter" else word))
        rolls = [each for each in game.journal.entries if isinstance(each, Rolled)]
        typed = [(each.who, each.outcome, each.faces) for each in rolls]
        assert typed == [("A", (0, 0, 0, 0), None), ("B", (1, 0, 0, 0), None)]


async def test_the_enter_after_a_total_does_not_pick_the_next_action(monkeypatch):
    monkeypatch.setattr(enter_guard, "SHORT_SECONDS", 600)
    async with running(playing("fish-market", **AT_TABLE)) as pilot:
        screen = pilot.app.screen
        await burst(pilot, "1")
        await burst(pilot, "9")
        asked = screen.questions.question
        await burst(pilot, "enter")
        assert screen.questions.question is asked is not None


def test_an_enter_long_after_an_entry_is_an_answer_unless_it_would_roll_the_dice():
    def swallows(seconds, would_roll):
        guard = enter_guard.EnterGuard()
        guard.entry_taken(0)
        return [guard.swallows("enter", seconds, would_roll) for _ in range(2)]

    assert swallows(1, would_roll=False) == swallows(60, would_roll=True) == [True, False]
    assert swallows(60, would_roll=False) == [False, False]


async def test_the_edit_screen_changes_the_roll_that_is_open():
    async with running(two_people) as pilot:
        game = pilot.app.screen.game
        await reach_the_dice(pilot)
        for key in ["e", "down", "down", "right", "escape"]:
            await burst(pilot, key)
        assert game.rolls[0].roll.pool.dice.black == 1
        await until(pilot, "1 black")
