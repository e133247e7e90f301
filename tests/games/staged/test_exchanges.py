"""S9, S12, S14 and S15: the end of an exchange, and every ending."""

import pytest

from racetui.games.staged.rules.exchanges import end_exchange, fates
from racetui.games.staged.rules.rounds import play_round
from racetui.games.staged.state import Status
from tests.games.staged.situations import (
    DOCK,
    LANE,
    MODE,
    ROOF,
    YARD,
    chase_of,
    complete,
    lock,
    question,
    turn,
)
from tests.support import script

RUNNING, ESCAPED, CAUGHT, DROPPED = Status.RUNNING, Status.ESCAPED, Status.CAUGHT, Status.DROPPED
CAPTOR = Status.CAPTOR
FLOOD = {"name": "Flood", "goal": "Dock", "exchanges": 3, "consequence": "drowned"}
STATUS_AFTER = {
    "stays": [RUNNING],
    "escapes": [ESCAPED],
    "caught": [CAUGHT, ESCAPED],
    "captures": [CAPTOR, DROPPED],
    "drops": [DROPPED],
    "struck": [Status.STRUCK],
}


def end(chase, *answers):
    """Everyone's status after the exchange. If no capture is declined, it is as was forecast."""
    forecast = fates(chase)
    script(end_exchange(chase), *answers)
    assert MODE.broken_invariants(chase) == []
    if "carry-on" not in answers:
        assert all(chase.runners[who].status in STATUS_AFTER[f] for who, f in forecast.items())
    return [runner.status for runner in chase.runners.values()]


def last_round(chase, *answers):
    """Plays the last round of an exchange, in which everyone has lost their check."""
    chase.round = 5
    running = chase.running()
    for runner in running:
        runner.owes_check = True
    order = [tuple(range(len(running)))] if len(running) > 1 else []
    script(play_round(chase), *order, *answers)
    result = MODE.result(chase)
    return result and (result.headline, [each.who for each in result.standings if each.won])


def test_s9_those_who_have_moved_and_share_a_stage_go_on():
    chase, hare, hound = chase_of()
    chase.place(hare, LANE)
    chase.place(hound, LANE)

    assert end(chase) == [RUNNING, RUNNING]


def test_s9_with_no_opponent_in_its_stage_a_runner_drops_out_even_a_pursuer_who_is_ahead():
    chase, _, hound = chase_of()
    chase.place(hound, LANE)

    assert end(chase) == [ESCAPED, DROPPED]


@pytest.mark.parametrize(
    ("answer", "after"), [("capture", [CAUGHT, CAPTOR]), ("carry-on", [ESCAPED, DROPPED])]
)
def test_s9_a_stalled_runner_is_caught_only_if_a_pursuer_chooses_even_a_stalled_one(answer, after):
    chase, *_ = chase_of()

    assert end(chase, answer) == after


def test_s9_one_pursuer_takes_one_captive():
    chase, *_ = chase_of(pursued=2)

    assert end(chase, "capture", "A") == [CAUGHT, ESCAPED, CAPTOR]


def test_s9_pursuers_are_offered_a_captive_in_the_order_of_the_round():
    chase, *_ = chase_of(pursuers=2)
    chase.order = ("C", "A", "B")

    script(end_exchange(chase), "capture")

    assert [each.status for each in chase.runners.values()] == [CAUGHT, DROPPED, CAPTOR]


def test_s9_everyone_is_judged_from_the_same_moment():
    chase, _, moved, hound = chase_of(pursued=2)
    moved.moved = hound.moved = True

    assert end(chase, "capture") == [CAUGHT, RUNNING, CAPTOR]


def test_s9_leaving_and_returning_is_not_stalling():
    chase, hare, hound = chase_of()
    for runner in (hare, hound):
        chase.place(runner, ROOF)
        chase.place(runner, YARD)

    assert end(chase) == [RUNNING, RUNNING]


def test_s8_a_lock_outlasts_the_exchange_and_the_next_is_judged_afresh():
    chase, hare, hound = chase_of()
    hare.moved = hound.moved = True
    lock(hound, hare)

    assert last_round(chase, "wait") is None
    assert (hare.held_by, hare.moved, chase.exchange) == ("B", False, 2)


@pytest.mark.parametrize(("stage", "fate"), [(YARD, RUNNING), (LANE, RUNNING), (DOCK, ESCAPED)])
def test_s15_nobody_stalls_and_it_takes_a_lead_of_two_to_escape(stage, fate):
    chase, hare, _ = chase_of(pursuit="long")
    chase.place(hare, stage)
    hare.moved = False

    assert end(chase) == [fate, RUNNING]


def test_s15_the_lead_is_over_the_nearest_pursuer():
    chase, hare, _, near = chase_of(pursuers=2, pursuit="long")
    chase.place(hare, DOCK)
    chase.place(near, ROOF)

    assert end(chase) == [RUNNING] * 3


def test_s15_only_a_pursuers_lock_is_a_capture():
    chase, hare, friend, first, second = chase_of(2, 2, pursuit="long")
    lock(first, hare)
    lock(friend, second)

    assert end(chase) == [CAUGHT, RUNNING, RUNNING, RUNNING]


@pytest.mark.parametrize(("pursuit", "pursuer"), [("standard", DROPPED), ("long", RUNNING)])
def test_s12_in_a_countdown_nobody_escapes_by_getting_clear(pursuit, pursuer):
    chase, *_ = chase_of(countdown=FLOOD, pursuit=pursuit, start="Roof", pursuers_start="Lane")

    assert end(chase) == [RUNNING, pursuer]


def test_s12_a_stalled_runner_can_still_be_caught():
    chase, *_ = chase_of(countdown=FLOOD)

    assert end(chase, "capture") == [CAUGHT, CAPTOR]


def test_s9_s12_captures_come_before_a_collapse():
    chase, *_ = chase_of(countdown={**FLOOD, "collapse": [["Yard"]]})

    assert end(chase, "capture") == [CAUGHT, CAPTOR]


def test_s12_a_pursuer_who_enters_the_goal_is_out_of_the_chase():
    chase, _, hound = chase_of(countdown=FLOOD, start="Lane")
    complete(hound, 0)

    turn(chase, hound, "leave:1")

    assert (hound.status, MODE.result(chase)) == (DROPPED, None)


def test_s12_entering_the_goal_is_an_escape():
    chase, hare = chase_of(pursuers=0, countdown=FLOOD, start="Lane")
    complete(hare, 0)

    turn(chase, hare, "leave:1")

    assert MODE.result(chase).headline == "A gets away."


def test_s12_a_collapse_takes_whoever_is_there_and_closes_the_exits_into_it():
    countdown = {**FLOOD, "collapse": [["Roof"]]}
    chase, hare, friend, hound = chase_of(2, countdown=countdown, pursuit="long")
    chase.place(friend, ROOF)
    chase.place(hound, ROOF)
    complete(hare, 0)

    assert end(chase) == [RUNNING, Status.STRUCK, Status.STRUCK]
    assert question(chase, hare).options == ["run:2", "wait", "run-on:2"]


def test_s12_when_time_runs_out_it_strikes_everyone_left():
    chase, hare, hound = chase_of(countdown=FLOOD, pursuit="long")
    chase.exchange = 2

    assert last_round(chase) is None
    assert last_round(chase) == ("A is drowned.", ["B"])
    assert hare.status is hound.status is Status.STRUCK


def test_s14_with_a_countdown_the_chase_goes_on_without_pursuers():
    chase, _ = chase_of(pursuers=0, countdown=FLOOD)

    assert last_round(chase) is None


def test_s14_it_ends_when_no_pursued_runner_is_left():
    chase, *_ = chase_of()

    assert last_round(chase, "capture") == ("A is caught.", ["B"])


def test_s14_it_ends_at_once_when_no_pursuer_is_left():
    chase, hare, friend, _ = chase_of(pursued=2, sheet={"toughness": 1})
    complete(hare, 1)

    script(play_round(chase), (0, 1, 2), "harm", "take-it", 5)

    assert hare.status is friend.status is ESCAPED
    assert MODE.result(chase).headline == "All 2 got away: the pursued win."


def test_s14_at_the_limit_those_still_free_escape():
    chase, hare, _ = chase_of(pursuit="long", exchanges=1)

    assert last_round(chase) == ("A gets away.", ["A"])
    assert hare.status is ESCAPED
    assert MODE.view(chase).status() == ["Exchange 1/1", "Round 5 (5 of 5)", "Long pursuit"]


@pytest.mark.parametrize(
    ("escaped", "pursued", "win"),
    [(1, 2, True), (1, 3, False), (2, 3, True), (2, 4, True), (0, 2, False)],
)
def test_s14_the_pursued_win_if_at_least_half_escape(escaped, pursued, win):
    chase, *runners, hound = chase_of(pursued)
    for index, runner in enumerate(runners):
        chase.retire(runner, ESCAPED if index < escaped else CAUGHT)

    winners = {each.who for each in MODE.result(chase).standings if each.won}

    assert winners == ({runner.who for runner in runners} if win else {hound.who})


def test_s14_a_runner_that_the_table_removed_neither_counts_nor_wins():
    chase, away, caught, removed, _ = chase_of(pursued=3)
    for runner, status in ((away, ESCAPED), (caught, CAUGHT), (removed, Status.REMOVED)):
        chase.retire(runner, status)

    result = MODE.result(chase)

    assert result.headline == "1 of 2 got away: the pursued win."
    assert [each.who for each in result.standings if each.won] == ["A", "B"]
