import pytest

from racetui.engine.corrections import Correction, EditableField
from racetui.engine.drivers import IllegalAnswerError
from racetui.engine.events import Event
from racetui.engine.game import Game
from racetui.engine.journal import Chosen, LoggedReason, Rolled, Rollers, Seating
from racetui.engine.pools import ImpossibleRollError, Throw
from racetui.engine.questions import Choice
from racetui.engine.story import Story
from tests.engine.toy import Dice, Toy, toy_game


def throw(game, *outcomes):
    for outcome in outcomes:
        game.roll(game.rolls[0], Throw(outcome))
        game.run()


def entries(game, kind):
    return [entry for entry in game.journal.entries if isinstance(entry, kind)]


def reopened(game, mode=None):
    again = Game(mode or game.mode, None, game.seed, game.journal)
    again.run()
    return again


def test_an_illegal_answer_names_the_options_and_changes_nothing():
    game = toy_game()
    with pytest.raises(IllegalAnswerError, match="the options are 1, 2"):
        game.choose(3)
    assert len(game.journal.entries) == 1


def test_an_impossible_throw_is_refused_and_can_be_thrown_again():
    game = toy_game("own")
    game.choose(1)
    with pytest.raises(ImpossibleRollError):
        throw(game, 7)
    throw(game, 6)
    assert game.state.points["A"] == 6


def test_a_drivers_roll_is_journalled_under_its_choice_with_its_grounds():
    game = toy_game("all")
    game.choose(1)
    throw(game, 2, 5)

    decision = entries(game, Chosen)[-1]
    assert (decision.option, decision.by) == (2, "npc")
    assert decision.grounds == (LoggedReason("X1", "Rolled 5."),)
    assert entries(game, Rolled)[-1].under == decision.key


def test_people_who_roll_their_own_dice_are_asked_for_no_others():
    game = toy_game("own")
    game.choose(1)
    throw(game, 3)
    assert [(each.roll.who, each.roll.purpose) for each in game.rolls] == [("A", "Wind")]


def test_rolls_made_together_can_be_answered_in_any_order():
    game = toy_game("all")
    game.choose(1)
    throw(game, 1, 1, 1)
    game.roll(game.rolls[1], Throw(6))
    game.roll(game.rolls[0], Throw(2))
    assert game.state.points == {"A": 3, "B": 7}


def test_undo_gives_the_same_dice_and_one_more_die_extends_them():
    game = toy_game()
    game.choose(1)
    game.run()
    (one,) = entries(game, Rolled)[0].faces
    game.undo()
    game.choose(2)
    game.run()

    assert entries(game, Rolled)[0].faces[0] == one
    assert game.journal.marks == ["undo"]
    assert not game.redo()


def test_each_turn_has_its_own_dice():
    game = toy_game(A="npc")
    winds = [each.faces for each in entries(game, Rolled) if each.key == "A/Wind/1"]
    assert len(set(winds)) > 1


def test_there_is_nothing_to_undo_before_a_person_has_answered():
    game = toy_game(A="npc", B="human")
    assert not game.undo()
    assert game.journal.marks == []


def test_overruling_is_going_back_to_a_drivers_choice_and_answering_it():
    game = toy_game("all")
    game.choose(1)
    throw(game, 2, 5)
    game.rewind(len(game.journal.entries) - 1)
    game.choose(1)

    assert entries(game, Chosen)[-1].overruled
    assert game.rolls[0].roll.pool.describe() == "1d6"


def test_a_correction_at_a_rest_is_made_at_once_and_can_be_undone():
    game = toy_game()
    assert not game.correct(Correction("A", "points", 5)).waits
    assert game.state.points["A"] == reopened(game).state.points["A"] == 5
    game.undo()
    assert game.state.points["A"] == 0


def test_a_correction_in_mid_contest_waits_for_its_end_even_across_a_reload():
    game = toy_game("all")
    game.choose(1)
    assert game.correct(Correction("A", "points", 9)).waits
    assert game.state.points["A"] == 0

    game = reopened(game)
    throw(game, 4)
    assert game.state.points["A"] == 9


def test_a_correction_waits_once_a_driver_has_rolled_for_its_choice():
    game = toy_game("all")
    game.choose(1)
    throw(game, 4)
    assert game.between_actions

    game.roll(game.rolls[0], Throw(6))
    assert game.correct(Correction("B", "points", 9)).waits


def test_a_correction_waits_once_something_has_been_reported():
    class Announced(Toy):
        def turn(self, state):
            yield Event("announced")
            yield Choice("A", "dice", (1, 2))

    game = Game(Announced(), None, 1, Seating({"A": "human"}))
    assert game.correct(Correction("A", "points", 9)).waits


def test_a_waiting_correction_lapses_if_it_no_longer_applies():
    game = toy_game("all")
    game.choose(2)
    game.correct(Correction("A", "points", 1))
    throw(game, 12)

    assert game.state.points["A"] == 12
    assert "no longer applies" in game.journal.entries[-1].beats[-1].text


def test_a_correction_that_no_dial_accepts_is_refused():
    with pytest.raises(IllegalAnswerError):
        toy_game().correct(Correction("A", "points", 100))


def test_a_seat_handed_to_a_driver_comes_back_on_undo():
    game = toy_game()
    game.reseat({"A": "npc"}, Rollers.PROGRAM)
    game.run()
    assert game.result

    game.undo()
    assert (game.people, game.turn) == (["A"], 0)


def test_a_turn_whose_events_have_changed_starts_again():
    game = toy_game("all")
    game.choose(1)
    throw(game, 4, 1, 2)
    changed = Toy()
    changed.bonus = 1

    game = reopened(game, changed)

    assert [entry.is_restarted for entry in game.journal.entries] == [True]
    assert game.choice.who == "A"
    assert game.state.points == {"A": 0, "B": 0}


def test_the_story_tells_each_action_as_one_paragraph():
    game = toy_game("all")
    game.choose(1)
    throw(game, 4, 1, 2, 3, 5)

    story = Story.of(game.journal, "Turn")
    told = ["The start", "A scored 4.", "B scored 2.", "A blown 3. B blown 5.", "Turn 1"]
    assert [story.text(each) for each in story.paragraphs] == told
    assert story.paragraphs[2].decision_dice() == ["X1 rolled 1"]
    assert story.paragraphs[2].rules == ["X1", "X2"]


class Loaded(Dice):
    """Dice that a table may add to, or hand to the other runner, while their roll is open."""

    def editable_fields(self):
        return [
            EditableField("", "count", "Dice", range(1, 5)),
            EditableField("", "roller", "Who rolls", {"A": "A", "B": "B"}),
        ]

    def correct(self, field, value):
        if field == "count":
            self.__init__(value)


def test_an_open_roll_is_corrected_at_once_and_the_correction_is_replayed(monkeypatch):
    monkeypatch.setattr("tests.engine.toy.Dice", Loaded)
    game = toy_game("own")
    game.choose(1)
    (asked,) = game.rolls
    with pytest.raises(IllegalAnswerError):
        game.correct_roll(asked, Correction("", "count", 5))
    game.correct_roll(asked, Correction("", "count", 3))
    game.correct_roll(asked, Correction("", "roller", "B"))
    game.roll(asked, Throw(15))
    assert (game.journal.entries[-1].who, game.state.points["A"]) == ("B", 15)
    game.undo()
    assert (game.dropped, game.rolls[0].roll.who) == (0, "B")
    assert game.rolls[0].roll.pool.groups == ((3, 6),)
    game.undo()
    game.undo()
    assert (game.rolls[0].roll.who, game.rolls[0].roll.pool.groups) == ("A", ((1, 6),))
