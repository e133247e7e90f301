"""S6 to S8: helping, hindering, attacks and locks. A number is the total of three dice."""

import pytest

from racetui.games.staged.state import Status
from tests.games.staged.situations import LANE, YARD, chase_of, complete, lock, question, turn


@pytest.mark.parametrize(("completed", "margin"), [(True, 4), (False, 2)])
def test_s6_helping_and_hindering_take_the_penalty_until_the_stage_is_completed(completed, margin):
    chase, hare, friend, hound = chase_of(pursued=2)
    friend.totals, hound.totals = [1, 1], [0, 8]
    if completed:
        complete(hare, 0)

    turn(chase, hare, "help", "B:1", 9)
    turn(chase, hare, "hinder", 9)

    assert (friend.totals, hound.totals) == ([1 + margin, 1], [0, 8 - margin])


def test_s6_helping_and_hindering_test_the_skill_of_the_stage():
    chase, hare, hound = chase_of(start="Roof")
    complete(hare, 0)
    hound.totals = [8, 0]

    turn(chase, hare, "hinder", 9)

    assert hound.totals == [8 - (11 - 9), 0]


def test_s6_a_failed_attempt_to_hinder_only_wastes_the_check():
    chase, hare, hound = chase_of()
    hare.totals, hound.totals = [0, 4], [0, 8]

    turn(chase, hare, "hinder", 17)

    assert (hare.totals, hound.totals) == ([0, 4], [0, 8])


def test_s6_attacking_needs_the_stage_completed_and_the_target_in_it():
    chase, hare, hound = chase_of()
    assert not {"lock", "harm"} & set(question(chase, hound).options)
    complete(hound, 1)
    assert {"lock", "harm"} <= set(question(chase, hound).options)
    chase.place(hare, LANE)
    assert not {"lock", "harm"} & set(question(chase, hound).options)


def test_s7_harm_is_the_margin_and_at_its_toughness_a_runner_is_out():
    chase, hare, hound = chase_of()
    complete(hound, 1)

    turn(chase, hound, "harm", "take-it", 3)
    turn(chase, hound, "harm", "take-it", 13)
    assert (hare.harm, hare.status) == (9, Status.RUNNING)
    turn(chase, hound, "harm", "take-it", 11)
    assert hare.status is Status.CAUGHT


@pytest.mark.parametrize(
    ("attack", "screen", "lands"), [(8, 9, True), (9, 9, False), (10, 9, False), (13, 18, False)]
)
def test_s7_a_screened_attack_must_succeed_by_the_better_margin(attack, screen, lands):
    chase, hare, hound = chase_of()
    complete(hound, 1)

    turn(chase, hound, "lock", "screen", attack, screen)

    assert (hare.held_by == "B") == lands


@pytest.mark.parametrize("answers", [("take-it", 12), ("screen", 12, 13)])
def test_s1_s7_an_attack_that_is_just_made_lands(answers):
    chase, hare, hound = chase_of()
    complete(hound, 1)

    turn(chase, hound, "lock", *answers)

    assert hare.held_by == "B"


def test_s7_a_screen_costs_the_next_check_and_one_who_owes_cannot_screen():
    chase, hare, hound = chase_of()
    complete(hound, 1)

    turn(chase, hound, "harm", "screen", 10, 3)
    turn(chase, hound, "harm", 10)
    assert hare.harm == 2
    assert turn(chase, hare).kinds == ["recovered"]
    assert "run:2" in question(chase, hare).options


def test_s8_a_locked_runner_can_only_try_to_break_free_and_the_holder_takes_ties():
    chase, hare, hound = chase_of()
    complete(hare, 1)
    lock(hound, hare)

    assert turn(chase, hare, "break-free", 10, 10).choices[0].options == ["break-free", "wait"]
    assert hare.held_by == "B"
    turn(chase, hare, "break-free", 14, 15)
    assert (hare.held_by, hound.holds, hare.stage) == ("", "", YARD)


def test_s8_a_holder_makes_no_progress_and_lets_go_to_leave():
    chase, hare, hound = chase_of()
    complete(hound, 1)
    lock(hound, hare)

    assert question(chase, hound).options == ["leave:2", "harm", "let-go", "wait"]
    turn(chase, hound, "leave:2", "run:1", 13)
    assert hare.held_by == ""


def test_s8_a_holder_cannot_lock_a_second_runner():
    chase, hare, _, hound = chase_of(pursued=2)
    complete(hound, 1)
    lock(hound, hare)

    assert "lock" not in question(chase, hound).options


def test_s8_nobody_else_can_lock_or_help_a_locked_runner():
    chase, hare, friend, first, second = chase_of(pursued=2, pursuers=2)
    lock(first, hare)
    complete(second, 1)

    assert "help" not in question(chase, friend).options
    turn(chase, second, "lock", "take-it", 10)
    assert (hare.held_by, friend.held_by) == ("C", "D")


def test_s8_a_lock_ends_when_its_holder_is_brought_down():
    chase, hare, friend, hound = chase_of(pursued=2, sheet={"toughness": 3})
    lock(hound, hare)
    complete(friend, 1)

    turn(chase, friend, "harm", "take-it", 9)

    assert (hound.status, hare.held_by) == (Status.DOWN, "")
