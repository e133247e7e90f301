from random import Random

import pytest

from racetui.dice.narrative.dice import Symbols
from racetui.engine import seeded
from racetui.engine.journal import Rolled
from racetui.session.dice_form import DiceForm
from tests.support import answer_at_random, new_game

EVERY_MODE = ["dust-bowl", "tanker-run", "lantern-market", "fish-market"]


def form_at(purpose, track="dust-bowl", rollers="all"):
    game, random = new_game(track, rollers=rollers), Random(1)
    game.run()
    while not (game.rolls and game.rolls[0].roll.purpose == purpose):
        answer_at_random(game, random)
    return DiceForm(game, game.roll)


def press(form, *keys):
    for key in keys:
        form.press(key, key if len(key) == 1 else None)


def rolled(form):
    """The outcome of each of the form's rolls that has been answered, by runner."""
    entries = form.game.journal.entries
    keys = [blank.asked.key for blank in form.blanks]
    found = [each for each in entries[-len(keys) - 1 :] if getattr(each, "key", "") in keys]
    return {each.who: each.outcome for each in found}


def test_a_count_of_successes_is_one_key():
    form = form_at("Start roll", rollers="own")
    press(form, "2")
    assert rolled(form) == {"A": 2}


def test_rolls_made_together_are_filled_in_any_order():
    form = form_at("Start roll")
    press(form, "down", "down", "1", "up", "0")
    assert rolled(form) == {"C": 1, "B": 0}
    assert form.blank.asked.roll.who == "D"


def test_enter_alone_gives_the_dice_that_the_program_would_have_rolled():
    form = form_at("Start roll")
    asked = form.blank.asked
    press(form, "enter")
    faces = form.game.journal.entries[-1].faces
    assert faces == tuple(seeded.throw(f"1/0/{asked.key}", asked.roll.pool))


def test_an_impossible_entry_is_refused_with_its_reason_and_can_be_retyped():
    form = form_at("Event roll", rollers="own")
    press(form, "1", "enter")
    assert (form.refusal, len(form.unanswered)) == ("2d6 cannot come to 1.", 1)
    press(form, "1", "1")
    assert (form.refusal, form.blank.summary) == ("", "11")


def test_one_key_says_that_nobody_rolled_an_event():
    form = form_at("Event roll")
    assert form.hint().startswith("Did anyone roll one?")
    press(form, "n")
    assert list(rolled(form).values()) == [7] * len(form.blanks)


def test_the_one_car_with_an_event_is_named_by_its_letter():
    form = form_at("Event roll")
    press(form, "C", "4", "n")
    assert {who: total for who, total in rolled(form).items() if total != 7} == {"C": 4}


def test_nothing_is_no_answer_to_a_roll_that_always_matters():
    form = form_at("Start roll")
    press(form, "n", "enter")
    assert (form.refusal, rolled(form)) == ("Type numbers only.", {})


@pytest.mark.parametrize("track", EVERY_MODE)
def test_typing_every_result_gives_the_game_that_the_program_rolls(track):
    automatic, typed = new_game(track, 6, "npc"), new_game(track, 6, "npc", rollers="all")
    automatic.run()
    typed.run()
    while not typed.result:
        form = DiceForm(typed, typed.roll)
        press(form, "up")
        while form.unanswered:
            asked = form.blank.asked
            pool = asked.roll.pool
            outcome = pool.read(seeded.throw(f"6/{typed.turn}/{asked.key}", pool))
            entry = str(outcome) if isinstance(outcome, int) else Symbols(*outcome).letters()
            press(form, *entry.lower())
            if form.blank.typed:
                press(form, "enter")
            assert not form.refusal
        typed.run()
    assert (typed.state, typed.result) == (automatic.state, automatic.result)
    assert any(isinstance(e, Rolled) and e.by == "human" for e in typed.journal.entries)


@pytest.mark.parametrize(
    ("keys", "outcome"), [("21", (2, 1, 0, 0)), ("00", (0, 0, 0, 0)), ("-1-2", (-1, -2, 0, 0))]
)
def test_narrative_dice_can_be_typed_as_two_numbers_with_no_enter(keys, outcome):
    form = form_at("Chase roll", "lantern-market")
    press(form, "#", *keys)
    assert rolled(form) == {"A": outcome}


def test_a_check_takes_a_modifier_while_it_is_open():
    game = form_at("Check to leave", "fish-market").game
    form, check = DiceForm(game, game.roll, game.correct_roll), game.rolls[0].roll.pool
    score = check.score
    press(form, *"+1+1+1-1")
    assert (check.score, check.describe().endswith("referee +2)")) == (score + 2, True)
