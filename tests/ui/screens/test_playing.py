"""The play screen, by key presses."""

import re

import pytest
from textual import events

from racetui.engine.journal import Chosen, Rollers
from racetui.engine.lineup import Slot
from racetui.engine.prompts import percent
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.saves.listing import saved_games
from racetui.storage.saves.loading import load_save
from racetui.storage.saves.open_game import TABLE_TAG, start
from racetui.storage.settings import Speed, load_settings
from racetui.text.markdown_report import report_lines
from racetui.text.narration import result_lines
from racetui.ui.screens.carry_on import under_way
from racetui.ui.screens.play.screen import PlayScreen
from tests.support import SHIPPED, play_to_the_end, prepared
from tests.ui.support import burst, click_on, playing, running, screen_text, until


def own_answers(game):
    return [e.option for e in game.journal.entries if isinstance(e, Chosen) and e.by == "human"]


async def question(pilot):
    await until(
        pilot, lambda: isinstance(pilot.app.screen, PlayScreen) and pilot.app.screen.asked()
    )


async def test_enter_alone_plays_from_the_menu_to_the_podium_and_another_race(home, monkeypatch):
    monkeypatch.setattr("racetui.storage.saves.open_game.new_seed", lambda: 4)
    async with running() as pilot:
        app, presses = pilot.app, 2
        await pilot.press("enter", "enter")
        race = app.screen
        while not race.game.result:
            await until(pilot, lambda: race.questions.prompt_view or race.game.result)
            if race.questions.prompt_view:
                await pilot.press("enter")
                presses += 1
        await until(pilot, "Result")

        assert race.game.result.headline in screen_text(app)
        assert presses <= 60
        await pilot.press("r")
        await until(pilot, "Pick your car")
        await pilot.press("enter")
        await until(pilot, "Enter go")
    assert sorted(each.finished for each in saved_games(home)) == [False, True]


async def test_the_odds_on_screen_are_the_prompts_and_a_digit_answers():
    async with running(playing()) as pilot:
        await question(pilot)
        game = pilot.app.screen.game
        row = [percent(offer.chance) for offer in game.prompt().offers]
        assert any(
            re.findall(r"[<>]?\d+%", line) == row for line in screen_text(pilot.app).split("\n")
        )

        await pilot.press("3")
        assert own_answers(game) == [3]


async def test_arrows_and_the_mouse_choose_too():
    async with running(playing()) as pilot:
        await question(pilot)
        game = pilot.app.screen.game
        await pilot.press("right", "right", "enter")
        await question(pilot)
        await click_on(pilot, "1 Hold")
        assert own_answers(game) == [2]
        await click_on(pilot, "Enter go")
        assert own_answers(game) == [2, "hold"]


async def test_a_key_during_an_animation_finishes_it_and_answers_nothing():
    async with running(playing(), animation=Speed.SLOW) as pilot:
        screen = pilot.app.screen
        screen.game.choose(0)
        screen.play_on()
        assert screen.questions.prompt_view is None

        await pilot.press("1")
        await question(pilot)
        assert own_answers(screen.game) == [0]


async def test_undo_and_redo_restore_the_screen():
    async with running(playing()) as pilot:
        await question(pilot)
        first = screen_text(pilot.app)
        await pilot.press("2")
        await question(pilot)
        second = screen_text(pilot.app)

        await pilot.press("u")
        await until(pilot, lambda: screen_text(pilot.app) == first)
        await pilot.press("ctrl+y")
        await question(pilot)
        assert screen_text(pilot.app) == second != first


async def test_quitting_and_continuing_comes_back_to_the_same_question():
    async with running() as pilot:
        await pilot.press("enter", "enter")
        await question(pilot)
        await pilot.press("enter")
        await question(pilot)
        asked = pilot.app.screen.questions.prompt_view.prompt
        await pilot.press("q")
        await until(pilot, "Quick race")
        await pilot.press("enter")
        await question(pilot)
        assert pilot.app.screen.questions.prompt_view.prompt == asked


async def test_a_small_terminal_gets_a_notice_and_loses_nothing():
    async with running(playing()) as pilot:
        await question(pilot)
        before = screen_text(pilot.app)
        await pilot.resize_terminal(30, 6)
        await until(pilot, "44x24")
        await pilot.press("1")
        await pilot.resize_terminal(80, 24)
        await until(pilot, lambda: screen_text(pilot.app) == before)


async def test_watching_can_be_paused_and_skipped_to_the_result():
    npcs = start(prepared(first_seat="npc"), 1)
    async with running(lambda: PlayScreen(npcs), animation=Speed.SLOW) as pilot:
        await pilot.press("space")
        await until(pilot, "Paused")
        await pilot.press("space", "s")
        await until(pilot, "Result")


async def test_help_leads_to_a_rulebook_that_can_be_searched():
    async with running(playing()) as pilot:
        await pilot.press("question_mark")
        await until(pilot, "Be in front")
        await pilot.press("r", *"n7")
        await until(pilot, lambda: screen_text(pilot.app).count("N7. Dropping Back") == 2)


async def test_settings_apply_at_once_and_last(home):
    async with running() as pilot:
        await pilot.press("x", "right", "down", "down", "right")
        assert not pilot.app.palette.is_dark
        assert screen_text(pilot.app).isascii()
    settings, _ = load_settings(home)
    assert (settings.theme, settings.ascii) == ("light", True)


async def test_a_first_chase_is_taught_a_line_at_a_time_and_a_second_is_not(home):
    async with running(playing("fish-market"), briefed=()) as pilot:
        screen, tips = pilot.app.screen, []
        while not screen.game.result:
            await question(pilot)
            if screen.tip:
                assert screen.tip[1][:40] in screen_text(pilot.app)
                tips.append(screen.tip[1])
            await pilot.press("enter")
        await until(pilot, "Result")
    assert len(set(tips)) == len(tips) > 1
    assert load_settings(home)[0].briefed == ("staged",)
    async with running(playing("fish-market"), briefed=("staged",)) as pilot:
        await question(pilot)
        assert pilot.app.screen.tip is None


@pytest.mark.parametrize(
    "name", ["[b]Red[/] {0}", "\x1b[2JBell\x07", "東京ドリフト車両番号九十九", "Zoë"]
)
async def test_a_name_stays_text_and_keeps_the_columns_straight(name, tmp_path):
    from rich.cells import cell_len

    sheet = SHIPPED.runner(SHIPPED.track("dust-bowl").info, "drifter").sheet
    odd = type(sheet).model_validate(sheet.model_dump() | {"name": name})
    ready = prepare(SHIPPED, Request(slots=[Slot(odd), Slot(odd), Slot("wasp")]))
    async with running(lambda: PlayScreen(start(ready, 1, tags={TABLE_TAG: "yes"}))) as pilot:
        for _ in range(4):
            await question(pilot)
            await pilot.press("enter")
        lines = screen_text(pilot.app).split("\n")

    assert all(line.isprintable() and cell_len(line) == 80 for line in lines)
    assert any(odd.name[:4] in line for line in lines)


async def test_at_a_table_every_tactic_is_in_sight_at_80x24():
    async with running(playing("lantern-market", tags={TABLE_TAG: "yes"})) as pilot:
        await question(pilot)
        labels = [offer.label for offer in pilot.app.screen.questions.question.prompt.offers]
        assert len(labels) > 10
        assert [each for each in labels if each not in screen_text(pilot.app)] == []


async def test_the_result_admits_to_a_correction(home):
    async with running(playing(save_to=home)) as pilot:
        await question(pilot)
        screen = pilot.app.screen
        await pilot.press("e", "down", "down", "down", "down", "left", "escape")
        play_to_the_end(screen.game)
        screen.session.step()
        screen.after_going_back(True)
        await until(pilot, "Played with edits")
    save = load_save(next(saved_games(home)).path)
    assert any(line.endswith("Played with edits.") for line in report_lines([save]))
    assert "Played with: edits." in result_lines(save.journal)


@pytest.mark.parametrize("keys", [["1", "1"], ["2", "enter"]], ids=["game", "season"])
async def test_what_is_left_can_be_continued_by_the_very_next_key(keys):
    async with running() as pilot:
        await pilot.press(*keys)
        left = pilot.app.screen
        left.leave()
        pilot.app.push_screen(under_way(pilot.app)[0].open())
        await pilot.pause()
        assert isinstance(left, type(pilot.app.screen))


@pytest.mark.parametrize("rollers", list(Rollers))
async def test_escape_asks_before_leaving_a_game(rollers):
    async with running(playing(rollers=rollers)) as pilot:
        await question(pilot)
        game = pilot.app.screen
        await pilot.press("0", "escape")
        await until(pilot, "Leave this game?")
        await pilot.press("escape")
        assert (pilot.app.screen, pilot.app.is_running) == (game, True)
        await pilot.press("escape", "y")
        await until(pilot, lambda: pilot.app.return_code == 0)


async def test_a_pasted_dice_entry_is_typed_and_waits_for_enter():
    async with running(playing(rollers=Rollers.OWN)) as pilot:
        await question(pilot)
        await pilot.press("0")
        await until(pilot, "Roll for")
        blank = pilot.app.screen.questions.dice_form.blank
        await burst(pilot, events.Paste("1 2 6\r\n"))
        assert (blank.typed, blank.summary) == ("1 2 6", "")


async def test_a_click_on_a_key_of_the_footer_presses_it():
    async with running(playing()) as pilot:
        await question(pilot)
        await click_on(pilot, "hint")
        assert pilot.app.screen.game.journal.marks == ["hint"]


async def test_the_wheel_scrolls_the_log_back_and_stops_at_its_start():
    async with running(playing(tags={TABLE_TAG: "yes"}), size=(80, 30)) as pilot:
        screen = pilot.app.screen
        while screen.game.turn < 4:
            await question(pilot)
            await pilot.press("enter")
        await question(pilot)
        latest = screen_text(pilot.app)
        x, y = screen.query_one("#log").region.offset + (3, 1)  # noqa: RUF005

        async def turn_wheel(kind):
            await burst(pilot, *(kind(None, x, y, 0, 0, 0, False, False, False) for _ in range(99)))

        await turn_wheel(events.MouseScrollUp)
        first = next(each for each in screen.playback.story.paragraphs if each.weight)
        assert first.sentences[0][:25] in screen_text(pilot.app)
        assert first.sentences[0][:25] not in latest
        await turn_wheel(events.MouseScrollDown)
        assert screen_text(pilot.app) == latest


async def test_the_picture_shrinks_before_the_roster_hides_anyone():
    cars = [Slot(name) for name in ["drifter", "wasp", "magpie"] * 4]
    opened = start(prepare(SHIPPED, Request(slots=cars, edition=1)), 1, tags={TABLE_TAG: "yes"})
    async with running(lambda: PlayScreen(opened), size=(100, 30)) as pilot:
        await question(pilot)
        roster = pilot.app.screen.query_one("#roster").region
        lines = screen_text(pilot.app).splitlines()[roster.y : roster.bottom]
        assert len([line for line in lines if re.search("Drif|Wasp|Magp", line[:30])]) == 12


async def test_a_tick_that_arrives_after_the_clock_has_stopped_changes_nothing():
    async with running(playing()) as pilot:
        await question(pilot)
        screen = pilot.app.screen
        await until(pilot, lambda: screen._clock is None)
        before = screen_text(pilot.app)
        screen._on_tick()
        assert (screen._clock, screen_text(pilot.app)) == (None, before)
