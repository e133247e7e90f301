from random import Random

import pytest

from racetui.engine.corrections import Correction
from racetui.engine.drivers import drivers_of
from racetui.engine.simulation import play_out
from racetui.games.staged.state import Status
from tests.games.staged.situations import LANE, MODE, SKILLS, chase_of, lock, question, turn
from tests.support import prepared

NEWCOMER = {"name": "B", "skills": SKILLS}


def correct(chase, who, field, value, sheet=None):
    correction = Correction(who, field, value, sheet)
    assert any(editable.accepts(correction) for editable in MODE.editable_fields(chase))
    MODE.correct(chase, correction)
    assert MODE.broken_invariants(chase) == []


def test_a_total_set_to_the_target_opens_the_exit_and_a_lower_one_shuts_it():
    chase, hare, _ = chase_of()

    correct(chase, "A", "total:2", 12)
    assert "leave:2" in question(chase, hare).options
    correct(chase, "A", "total:2", 7)
    assert "leave:2" not in question(chase, hare).options


def test_moving_a_runner_ends_its_lock_and_brings_back_one_who_was_out():
    chase, hare, hound = chase_of()
    lock(hound, hare)

    correct(chase, "B", "stage", "3")
    assert (hound.stage, hare.held_by) == (LANE, "")
    correct(chase, "A", "harm", 10)
    assert hare.status is Status.CAUGHT
    correct(chase, "A", "stage", "3")
    assert (hare.status, hare.harm) == (Status.RUNNING, 9)


def test_a_one_off_modifier_is_named_counted_in_the_odds_and_used_once():
    chase, hare, _ = chase_of()
    correct(chase, "A", "modifier", -3)

    assert MODE.prompt(chase, question(chase, hare)).offers[1].chance == 0.5
    pools = [turn(chase, hare, "run:2", 10).rolls[0].pool.describe() for _ in range(2)]
    assert pools == ["3d6, 10 or less (Running 13, one-off -3)", "3d6, 13 or less (Running 13)"]


def test_a_newcomer_joins_its_side_under_a_name_of_its_own():
    chase, _, hound = chase_of()
    chase.place(hound, LANE)

    correct(chase, "", "add", "pursuer", NEWCOMER)

    assert (chase.runners["C"].name, chase.runners["C"].stage) == ("B 2", LANE)


def test_a_removed_runner_counts_for_neither_side_but_the_last_pursued_cannot_be_removed():
    chase, *_ = chase_of(pursued=3)
    correct(chase, "A", "remove", "removed")
    correct(chase, "B", "remove", "caught")
    correct(chase, "C", "remove", "escaped")
    alone, *_ = chase_of()

    assert MODE.result(chase).headline == "1 of 2 got away: the pursued win."
    assert not any(
        editable.accepts(Correction("A", "remove", "removed"))
        for editable in MODE.editable_fields(alone)
    )


@pytest.mark.parametrize("track", ["deep-seam", "last-bridge", "fish-market"])
def test_any_mix_of_corrections_leaves_a_game_that_can_be_shown_and_ended(track):
    setup, at_random = prepared(track).setup, drivers_of(MODE)["random"]
    for seed in range(10):
        random, chase = Random(seed), MODE.start(setup)
        for _ in range(40):
            editable = random.choice(MODE.editable_fields(chase))
            sheet = NEWCOMER if editable.adds_runner else None
            correct(
                chase, editable.who, editable.field, random.choice(list(editable.values)), sheet
            )
        assert MODE.view(chase).in_words()
        assert 0 <= MODE.chance(chase, "A") <= 1
        assert play_out(MODE, chase, seed, {}, at_random).result
        assert MODE.broken_invariants(chase) == []
