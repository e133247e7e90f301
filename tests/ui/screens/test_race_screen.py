"""A race under the full rules: the road, the recap and the hand."""

import re

import pytest

from racetui.engine.prompts import percent
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.saves.open_game import start
from racetui.storage.settings import Speed
from racetui.ui.screens.play.screen import PlayScreen
from tests.support import SHIPPED
from tests.ui.screens.test_playing import own_answers, question
from tests.ui.support import burst, click_on, running, screen_text, until

SIZES = [(44, 24), (44, 40), (80, 24), (120, 38)]


def full_rules(track="dust-bowl", seed=3):
    return lambda: PlayScreen(start(prepare(SHIPPED, Request(track, edition=2)), seed))


def hand_of(pilot):
    return pilot.app.screen.questions.prompt_view.hand


@pytest.mark.parametrize(
    ("track", "size"), [*(("dust-bowl", size) for size in SIZES), ("tanker-run", (80, 24))]
)
async def test_each_plan_shows_its_cards_in_one_measure_and_no_rule_id(track, size):
    async with running(full_rules(track), size) as pilot:
        screen = pilot.app.screen
        while not screen.game.result and screen.game.turn < 4:
            await question(pilot)
            text, hand = screen_text(pilot.app), hand_of(pilot)
            for prospect in (offer.prospect for offer in hand.offers if offer.parts):
                assert percent(prospect.chance) in text
            assert text.count("%") <= 11
            assert not re.search(r"\b[RNB]\d+\b|seed", text)
            await burst(pilot, "right", "down", "enter")


async def test_arrows_choose_the_card_and_the_dice_and_the_board_is_given_its_prospect():
    async with running(full_rules()) as pilot:
        await question(pilot)
        screen, hand = pilot.app.screen, hand_of(pilot)
        await burst(pilot, "2", *["down"] * 5, "up")
        chosen = hand.offers[1]
        assert (own_answers(screen.game), int(chosen.parts[2])) == ([], hand.stakes[1])
        assert screen.preview() is chosen.prospect
        await pilot.press("enter")
        assert own_answers(screen.game) == [chosen.option]


@pytest.mark.parametrize("size", [(44, 24), (80, 24)])
async def test_clicks_only_select_until_the_button_is_clicked(size):
    async with running(full_rules(), size) as pilot:
        await question(pilot)
        game, hand = pilot.app.screen.game, hand_of(pilot)
        fewer = hand.stakes[max(hand.stakes.index(hand.stake) - 1, 0)]
        title = f"2 {hand.offers[1].parts[0]}"
        for text in (title, " - ", title):
            await click_on(pilot, text)
        assert (own_answers(game), hand.cursor, hand.stake) == ([], 1, fewer)
        await click_on(pilot, "Enter go")
        assert own_answers(game) == [hand.offers[1].option]


async def test_a_click_on_the_road_finishes_the_animation_and_answers_nothing():
    async with running(full_rules(), animation=Speed.SLOW) as pilot:
        screen = pilot.app.screen
        assert not screen.asked()
        await pilot.click("#board")
        await burst(pilot)
        await until(pilot, screen.asked, seconds=2)
        await pilot.click("#board")
        assert own_answers(screen.game) == []


async def test_the_roster_the_log_and_the_seed_are_one_key_away():
    async with running(full_rules()) as pilot:
        await question(pilot)
        await pilot.press("i")
        await until(pilot, "Savvy")
        await pilot.press("escape", "w")
        await until(pilot, "Seed 3")


async def test_leaving_an_unsaved_game_asks_first():
    async with running(full_rules()) as pilot:
        await question(pilot)
        await pilot.press("enter", "q")
        await until(pilot, "It is not saved")
