"""S1 to S5, S10 and S11. A number in a script is the total of three dice."""

import pytest

from racetui.engine.pools import ImpossibleRollError
from racetui.engine.seeded import throw
from racetui.games.staged.rules.round_order import RoundOrder
from racetui.games.staged.rules.rounds import play_round
from racetui.games.staged.rules.scores import exit_check, fighting_check, meddling_check
from racetui.games.staged.state import Status
from tests.games.staged.situations import (
    DOCK,
    LANE,
    MODE,
    ROOF,
    YARD,
    chase_of,
    complete,
    question,
    turn,
)
from tests.support import script


def test_s1_a_round_is_one_check_each_in_the_diced_order():
    chase, hare, hound = chase_of()

    played = script(play_round(chase), (1, 0), "run:2", 10, "run:2", 9)

    assert [roll.who for roll in played.rolls[1:]] == ["B", "A"]
    assert (hound.totals, hare.totals, chase.round) == ([0, 3], [0, 4], 2)


def test_s1_an_exchange_is_five_rounds():
    chase, *_ = chase_of(pursuit="long")
    clock = []
    for _ in range(6):
        clock.append((chase.exchange, chase.round))
        script(play_round(chase), (0, 1), "run:2", 13, "run:2", 13)

    assert clock == [(1, 1), (1, 2), (1, 3), (1, 4), (1, 5), (2, 1)]


def test_s1_nobody_types_the_order_and_every_order_is_as_likely():
    pool = RoundOrder("ABC")
    orders = [pool.read(throw(str(seed), pool)) for seed in range(3000)]

    assert not pool.by_hand
    assert len(set(orders)) == 6
    assert all(430 < orders.count(order) < 570 for order in set(orders))
    with pytest.raises(ImpossibleRollError):
        pool.parse("1")


def test_s1_a_margin_of_0_succeeds_and_adds_nothing():
    chase, hare, _ = chase_of()
    hare.totals = [2, 5]

    assert turn(chase, hare, "run:2", 13).kinds == ["progress"]
    assert hare.totals == [2, 5]


@pytest.mark.parametrize(
    ("speed", "going", "score"),
    [
        (2, "fair", 13),
        (3, "fair", 13),
        (1, "fair", 11),
        (4, "fair", 15),
        (4, "easy", 15),
        (1, "hard", 11),
        (4, "hard", 13),
        (1, "easy", 13),
        (3, "hard", 11),
    ],
)
def test_s1_s11_bonuses_and_penalties_cancel_and_never_stack(speed, going, score):
    stages = [{"name": "Yard", "exits": [{"safe": True, "going": going}]}]
    chase, hare, _ = chase_of(sheet={"speed": speed}, speed=[2, 3], stages=stages)

    assert exit_check(chase, hare, 0).score == score


def test_s11_speed_tells_on_no_other_check_and_only_where_a_range_is_set():
    chase, hare, _ = chase_of(sheet={"speed": 9}, speed=[2, 3])
    complete(hare, 0)
    unranged, other, _ = chase_of(sheet={"speed": 9})

    assert (meddling_check(chase, hare).score, fighting_check(chase, hare).score) == (13, 12)
    assert exit_check(unranged, other, 1).score == 13
    assert "S11" in [event.rule for event in turn(chase, hare, "run:2", 10).events]


def test_s2_a_runner_may_go_back_and_starts_that_stage_afresh():
    chase, hare, _ = chase_of()
    chase.place(hare, ROOF)
    hare.totals[0] = 7
    complete(hare, 1)

    turn(chase, hare, "leave:2", "run:2", 12)

    assert (hare.stage, hare.totals, hare.opened) == (YARD, [0, 1], [False, False])


def test_s2_an_unlisted_skill_is_10():
    chase, hare, _ = chase_of(sheet={"skills": {}})

    assert exit_check(chase, hare, 0).score == 10


def test_s3_a_success_adds_to_one_exit_and_takes_as_much_off_the_others():
    chase, hare, _ = chase_of()
    hare.totals = [6, 1]

    turn(chase, hare, "run:2", 9)
    assert hare.totals == [2, 5]
    turn(chase, hare, "run:2", 9)
    assert hare.totals == [0, 9]


def test_s3_an_exit_may_test_its_own_skill():
    chase, hare, _ = chase_of()

    turn(chase, hare, "run:1", 9)

    assert hare.totals == [2, 0]


def test_s3_reaching_the_target_opens_that_exit_alone_for_now_or_later():
    chase, hare, _ = chase_of()
    hare.totals = [0, 9]

    played = turn(chase, hare, "run:2", 10, "stay")
    assert played.choices[-1].options == ["leave:2", "stay"]
    assert (hare.stage, hare.opened) == (YARD, [False, True])

    turn(chase, hare, "leave:2", "run:1", 8)
    assert (hare.stage, hare.totals) == (LANE, [5, 0])


def test_s3_a_runner_leaves_at_most_once_in_a_round():
    chase, hare, _ = chase_of(house={"target": 5})
    hare.totals[1], hare.opened[1] = 5, True

    turn(chase, hare, "leave:2", "run:1", 3)

    assert (hare.stage, hare.opened) == (LANE, [True, False])


def test_s3_completion_survives_a_lower_total():
    chase, hare, hound = chase_of()
    complete(hare, 1)

    assert "hinder" not in question(chase, hound).options
    turn(chase, hare, "run:1", 5)
    assert hare.totals == [6, 6]
    assert "leave:2" in question(chase, hare).options


@pytest.mark.parametrize(
    ("dice", "told"),
    [(9, "Lane 0→4"), (8, "to area 1 towards Lane, Lane 0→5"), (3, "to area 2 towards Lane")],
)
def test_s4_a_runner_stands_one_area_nearer_for_each_full_5(dice, told):
    chase, hare, _ = chase_of()
    before = MODE.view(chase)

    turn(chase, hare, "run:2", dice)

    assert MODE.view(chase).moves_since(before)[0].startswith(f"A A: {told}")


def test_s5_an_opponent_may_lower_the_total_attempted_but_not_below_0():
    chase, hare, _ = chase_of()
    hare.totals = [4, 5]

    assert turn(chase, hare, "run:2", 16, "lower").choices[-1].who == "B"
    assert hare.totals == [4, 2]
    turn(chase, hare, "run:2", 18, "lower")
    assert hare.totals == [4, 0]


def test_s5_or_raise_a_total_of_its_own_side_even_to_the_target():
    chase, hare, first, second = chase_of(pursuers=2)
    hare.totals, second.totals, chase.order = [0, 5], [3, 10], ("A", "B", "C")

    turn(chase, hare, "run:2", 16, "raise:1")
    turn(chase, hare, "run:2", 15, "raise", "C:2")

    assert (hare.totals, first.totals, second.totals) == ([0, 5], [3, 0], [3, 12])
    assert second.opened == [False, True]


def test_s5_the_first_opponent_in_the_order_chooses():
    chase, hare, *_ = chase_of(pursuers=2)
    chase.order = ("C", "A", "B")

    assert question(chase, hare, "run:2", 16).who == "C"


@pytest.mark.parametrize(("stage", "house"), [(LANE, {}), (YARD, {"opponents_choose": False})])
def test_s5_with_nobody_to_choose_the_total_is_lowered(stage, house):
    chase, hare, hound = chase_of(house=house)
    chase.place(hound, stage)
    hare.totals = [0, 5]

    turn(chase, hare, "run:2", 15)

    assert hare.totals == [0, 3]


def test_s10_a_safe_exit_frees_the_pursued_at_once_and_is_not_for_pursuers():
    chase, hare, hound = chase_of(start="Dock")
    hare.totals[0] = 11

    assert "run:1" not in question(chase, hound).options
    turn(chase, hare, "run:1", 12, "leave:1")
    assert (hare.status, hare.stage) == (Status.ESCAPED, DOCK)


def test_s15_a_push_adds_4_to_one_check():
    chase, hare, _ = chase_of(sheet={"pushes": 1})

    turn(chase, hare, "push", "run:2", 12)
    played = turn(chase, hare, "run:2", 12)

    assert hare.totals == [0, 6]
    assert "push" not in played.choices[0].options


def test_running_on_asks_nothing_until_the_exit_opens():
    chase, hare, _ = chase_of()

    turn(chase, hare, "run-on:2", 9)
    assert turn(chase, hare, 9).choices == []
    turn(chase, hare, 9, "leave:2")
    assert (hare.stage, hare.order) == (LANE, None)


@pytest.mark.parametrize(
    "change",
    [
        lambda chase, hound: complete(hound, 0),
        lambda chase, hound: chase.place(hound, LANE),
        lambda chase, hound: turn(chase, hound, "hinder", 10),
        lambda chase, hound: setattr(chase, "exchange", 2),
    ],
)
def test_running_on_stops_when_something_changes(change):
    chase, hare, hound = chase_of()
    turn(chase, hare, "run-on:2", 9)

    change(chase, hound)

    assert question(chase, hare).purpose == "action"


def test_one_who_runs_on_takes_the_whole_margin_of_an_opponents_failure_unasked():
    chase, hare, hound = chase_of()
    turn(chase, hare, "run-on:2", 9)
    hound.totals = [0, 3]

    turn(chase, hound, "run:2", 15)
    turn(chase, hound, "run:2", 15)

    assert (hound.totals, hare.totals) == ([0, 1], [0, 6])


def test_one_who_ran_on_is_asked_about_a_failure_once_someone_has_arrived():
    chase, hare, hound = chase_of()
    chase.place(hound, ROOF)
    complete(hound, 1)
    turn(chase, hare, "run-on:2", 9)

    asked = question(chase, hound, "leave:2", "run:2", 15)

    assert (asked.who, asked.purpose) == ("A", "failure")
