"""S13."""

from racetui.games.staged.ai.npc import drive
from racetui.games.staged.rules.exchanges import end_exchange
from tests.games.staged.situations import DOCK, LANE, ROOF, chase_of, complete, lock, question
from tests.support import script

EVEN = {"skills": {"running": 13, "climbing": 13, "fighting": 12}}


def decision(chase, choice):
    played = script(drive(chase, choice))
    assert [reason.rule for reason in played.reasons] == ["S13"]
    return played.value


def action(chase, runner, *answers):
    return decision(chase, question(chase, runner, *answers))


def test_the_pursued_take_the_quickest_way_out_and_leave_at_once():
    chase, hare, _ = chase_of()
    assert action(chase, hare) == "run:2"
    complete(hare, 1)
    assert action(chase, hare) == "leave:2"


def test_the_pursued_split_up_where_the_track_forks():
    chase, hare, friend, _ = chase_of(pursued=2, sheet=EVEN)
    friend.totals = [3, 0]
    assert action(chase, hare) == "run:2"
    friend.totals = [0, 3]
    assert action(chase, hare) == "run:1"


def test_the_pursued_cross_again_a_stage_that_favours_them():
    stages = [
        {"name": "Cliff", "skill": "climbing", "exits": ["Field"]},
        {"name": "Field", "exits": ["Road", "Cliff"]},
        {"name": "Road", "exits": ["Field"]},
    ]
    chase, hare, _ = chase_of(stages=stages, start="Field")
    hare.skills = {"running": 13, "climbing": 14}

    assert action(chase, hare) == "run:2"


def test_the_pursued_shun_a_stage_that_will_fall_before_they_are_across():
    countdown = {"goal": "Dock", "exchanges": 4}
    for falls, way in (("Roof", "run:2"), ("Lane", "run:1")):
        chase, hare = chase_of(1, 0, EVEN, countdown={**countdown, "collapse": [[falls]]})
        assert action(chase, hare) == way


def test_with_time_in_hand_the_quick_help_the_slow():
    chase, hare, _ = chase_of(2, 0, countdown={"goal": "Dock", "exchanges": 3})
    complete(hare, 1)
    assert action(chase, hare) == "help"
    chase.exchange = 3
    assert action(chase, hare) == "leave:2"


def test_a_pursuer_stays_to_lock_its_target_and_follows_once_that_has_left():
    chase, hare, hound = chase_of()
    hound.totals = [0, 11]

    assert action(chase, hound, "run:2", 5) == "stay"
    assert action(chase, hound) == "lock"
    chase.place(hare, LANE)
    assert action(chase, hound) == "leave:2"


def test_a_pursuer_who_would_lose_a_fight_hinders_instead():
    chase, hare, hound = chase_of()
    hare.totals, hare.skills = [0, 6], {"fighting": 16}
    complete(hound, 1)

    assert action(chase, hound) == "hinder"


def test_a_pursuer_does_not_leave_by_an_exit_that_its_target_did_not_take():
    chase, hare, hound = chase_of(sheet=EVEN)
    complete(hound, 1)
    chase.place(hare, ROOF)

    assert action(chase, hound) == "run:1"


def test_pursuers_share_out_the_pursued():
    chase, hare, friend, first, second = chase_of(2, 2, EVEN)
    chase.place(hare, ROOF)
    chase.place(friend, LANE)

    assert [action(chase, first), action(chase, second)] == ["run:1", "run:2"]


def test_a_pursuer_keeps_its_lock_and_takes_a_stalled_captive():
    chase, hare, hound = chase_of(start="Dock")
    complete(hound, 1)
    lock(hound, hare)
    steps = end_exchange(chase)
    next(steps)

    assert (hare.stage, action(chase, hound)) == (DOCK, "harm")
    assert decision(chase, next(steps)) == "capture"


def test_a_lock_is_always_screened_and_a_blow_only_if_it_could_be_the_last():
    chase, hare, hound = chase_of()
    complete(hound, 1)

    assert [action(chase, hound, "lock"), action(chase, hound, "harm")] == ["screen", "take-it"]
    hare.harm = 8
    assert action(chase, hound, "harm") == "screen"


def test_a_failure_is_made_to_cost_its_whole_margin():
    chase, hare, _ = chase_of()
    hare.totals = [0, 3]

    assert action(chase, hare, "run:2", 16) == "lower"
    assert action(chase, hare, "run:2", 17) == "raise:2"
