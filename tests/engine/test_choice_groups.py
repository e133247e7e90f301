"""Choices that are made at the same time."""

import pytest

from racetui.engine.drivers import IllegalAnswerError
from racetui.engine.game import Game
from racetui.engine.journal import Chosen, Journal
from tests.support import new_game


def at_the_start(**options):
    game = new_game(**{"other_seats": "human", **options})
    game.run()
    return game


def test_people_answer_in_any_order_and_the_game_is_the_same():
    forwards, backwards = at_the_start(), at_the_start()
    keys = [each.key for each in forwards.choices]
    amounts = dict(zip(keys, [0, 1, 2, 0, 1, 2], strict=True))
    for game, order in ((forwards, keys), (backwards, keys[::-1])):
        for key in order:
            game.choose(amounts[key], key)
        game.run()
    assert forwards.state == backwards.state


def test_a_choice_of_a_group_is_answered_once():
    game = at_the_start()
    key = game.choices[2].key
    game.choose(1, key)
    with pytest.raises(IllegalAnswerError):
        game.choose(0, key)


def test_a_half_answered_group_is_found_again_from_its_journal():
    game = at_the_start()
    game.choose(1, game.choices[3].key)
    again = Game(game.mode, game.setup, game.seed, Journal(list(game.journal.entries)))
    assert [each.choice.who for each in again.choices] == list("ABCEF")
    assert (again.dropped, again.revealed) == (0, 1)


def test_answers_and_the_dice_behind_them_are_revealed_only_with_the_last():
    game = new_game(first_seat="npc")
    game.reseat({"F": "human"})
    game.run()
    entries = game.journal.entries
    assert [each.who for each in entries if isinstance(each, Chosen)] == list("ABCDE")
    assert game.revealed == 2
    game.choose(0)
    assert game.revealed == len(entries)
