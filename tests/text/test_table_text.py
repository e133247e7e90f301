"""The table tool in plain lines."""

import io

import pytest

from racetui.engine.journal import Chosen, Corrected, Rolled, Rollers
from racetui.storage.saves.open_game import TABLE_TAG, start
from racetui.text.play import TextPlay
from tests.support import prepared


@pytest.fixture
def play(monkeypatch, capsys):
    def play(opened, *lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        TextPlay(opened).run()
        return capsys.readouterr().out

    return play


def test_rolls_are_typed_out_of_order_and_refused_with_a_reason(play):
    opened = start(prepared(), 1, rollers=Rollers.ALL, tags={TABLE_TAG: "yes"})
    game = opened.game
    game.run()
    game.choose(0)
    game.run()
    while game.rolls[0].under:
        game.roll(game.rolls[0])
        game.run()
    out = play(opened, "c: 2", "Z: 1", "9", "1")
    rolled = [(e.who, e.outcome) for e in game.journal.entries[-2:] if isinstance(e, Rolled)]
    assert rolled == [("C", 2), ("A", 1)]
    assert "Z has no roll to make now." in out
    assert "9 of 3 dice cannot show" in out


def test_a_correction_is_picked_from_numbered_lists(play):
    opened = start(prepared(), 1)
    out = play(opened, "e", "nobody", "3", "4", "0", "1")
    assert opened.game.view.cars["B"].hull == 1
    assert '"nobody" is not one of these' in out
    assert 'Hull cannot be "0"' in out


def test_a_correction_that_is_typed_out_is_asked_for_until_it_can_be_read(play):
    opened = start(prepared("pier-nine"), 1)
    play(opened, "e", "2", "12", "nonsense", "8 green")
    [correction] = [e.correction for e in opened.game.journal.entries if isinstance(e, Corrected)]
    assert (correction.field, correction.value) == ("skill athletics", "gggggggg")


def test_going_back_holds_and_a_decision_can_be_overruled(play):
    opened = start(prepared(), 1)
    out = play(opened, "0", "o", "1", "1", "u")
    assert "Held. Next:" in out
    assert opened.game.redo()
    assert any(isinstance(e, Chosen) and e.overruled for e in opened.game.journal.entries)


def test_back_goes_to_a_line_of_the_log(play):
    opened = start(prepared(), 1)
    play(opened, "", "", "", "back 999", "1")
    assert len(opened.game.journal.entries) == 1
    assert opened.game.journal.undone


def test_back_numbers_a_secret_choice_without_telling_it(play):
    opened = start(prepared(other_seats="human"), 1)
    out = play(opened, "3", "back", "2")
    assert "  1. The start\n  2. A secret choice.\nGo back" in out
    assert len(opened.game.journal.entries) == 1


def test_a_table_of_npcs_waits_for_each_turn_to_be_acknowledged(play):
    opened = start(prepared(first_seat="npc"), 1, tags={TABLE_TAG: "yes"})
    out = play(opened, "", "")
    assert (opened.game.turn, out.count("On the table:")) == (3, 3)


def test_a_table_of_npcs_still_waits_for_enter_after_a_correction(play):
    opened = start(prepared(first_seat="npc"), 1, tags={TABLE_TAG: "yes"})
    play(opened, "", "e", "3", "4", "1")
    assert (opened.game.turn, opened.game.view.cars["B"].hull) == (2, 1)


def test_a_turn_that_is_begun_again_stops_for_its_moves(play):
    opened = start(prepared(first_seat="npc"), 1, tags={TABLE_TAG: "yes"})
    play(opened, "", "turn", "")
    assert opened.game.turn == 2


@pytest.mark.parametrize("track", ["lantern-market", "fish-market"])
def test_overruling_names_the_npc_once_and_says_who_you_are(play, track):
    opened = start(prepared(track), 1)
    question = play(opened, "", "o", "1").split("Back to that decision.")[1]
    name = opened.game.name_of(opened.game.choice.who)

    [title] = [line for line in question.splitlines() if line.startswith("Overruling. ")]
    assert title.count(name) == 1
    assert f'Here "you" means {name}.' in question
