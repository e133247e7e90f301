"""Seats, secrets, permissions and stale answers."""

import io

import pytest

from racetui import api
from racetui.engine.drivers import IllegalAnswerError
from racetui.engine.journal import Chosen
from racetui.session.local import LocalSession
from racetui.session.session import Permission, StaleAnswerError
from racetui.storage.saves.open_game import start
from racetui.text.play import TextPlay
from tests.support import SHIPPED, prepared


def everyone_human():
    return start(prepared(other_seats="human"), 1)


def run(session):
    while session.step():
        pass
    return session


def amounts_shown(session):
    return [each.option for each in session.journal.entries if isinstance(each, Chosen)]


def test_an_answer_given_twice_does_not_land_on_the_next_question():
    session = run(LocalSession(everyone_human()))
    key = session.question.key
    session.answer(key, 1)
    with pytest.raises(StaleAnswerError):
        run(session).answer(key, 1)
    assert session.question.who == "B"


def test_an_answer_from_before_an_undo_is_stale():
    session = run(LocalSession(everyone_human()))
    before = session.question
    session.answer(before.key, 1)
    session.history.undo()
    assert session.question.prompt == before.prompt
    with pytest.raises(StaleAnswerError):
        session.answer(before.key, 0)


def test_each_session_is_asked_only_for_its_own_seat_and_all_at_once():
    opened = everyone_human()
    second, fifth, nobody = (run(LocalSession(opened, seats)) for seats in ("B", "E", ""))
    assert (second.question.who, fifth.question.who, nobody.question) == ("B", "E", None)
    for other in (fifth, nobody):
        with pytest.raises(StaleAnswerError):
            other.answer(second.question.key, 0)
    fifth.answer(fifth.question.key, 2)
    assert (run(fifth).question, run(second).question.who) == (None, "B")


def test_start_dice_are_in_no_journal_or_label_until_all_are_committed():
    session = run(LocalSession(everyone_human()))
    for amount in (2, 1, 0, 0, 0):
        session.answer(run(session).question.key, amount)
        assert amounts_shown(session) == []
        assert session.history.undo_label().endswith(", a secret choice")
    session.history.undo()
    assert session.history.redo_label().endswith(", a secret choice")
    session.history.redo()
    session.answer(run(session).question.key, 1)
    assert amounts_shown(session) == [2, 1, 0, 0, 0, 1]


def test_why_at_the_second_start_question_does_not_tell_the_first_answer(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("2\nw\nback\n\n"))
    TextPlay(everyone_human()).run()
    assert "Bonus Dice: 2" not in capsys.readouterr().out


def test_a_viewer_without_permissions_gets_no_hint_undo_edit_or_seed():
    allowed = run(LocalSession(start(prepared(), 1)))
    barred = run(LocalSession(start(prepared(), 1), permissions=Permission.NONE))
    for session, is_allowed in ((allowed, True), (barred, False)):
        offered = [session.advice(), session.history, session.editor(SHIPPED), session.seed_note]
        assert [bool(each) for each in offered] == [is_allowed] * 4
    assert (allowed.journal.marks, barred.journal.marks) == (["hint"], [])


def test_the_api_refuses_an_answer_to_an_earlier_question():
    game = api.new_game(seed=1)
    first = game.question
    game.choose("hold", first)
    with pytest.raises(IllegalAnswerError):
        game.choose(game.question.default, first)


def test_the_api_gives_the_coachs_chance_for_each_option():
    question = api.new_game(seed=1).question
    assert set(question.advice) == set(question.options)
    assert all(0 < chance < 1 for chance in question.advice.values())
