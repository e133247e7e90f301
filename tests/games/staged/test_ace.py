import pytest

from racetui.engine.simulation import play_out
from racetui.games.staged.ai import npc
from racetui.games.staged.ai.ace import driver as ace
from racetui.games.staged.ai.ace import weights
from racetui.games.staged.ai.ace.escape_chance import win_chance
from racetui.games.staged.ai.ace.features import features
from tests.games.staged.situations import MODE, chase_of, complete, lock, question, setup_of


def advice(chase, runner, *answers):
    return MODE.advise(chase, question(chase, runner, *answers))


@pytest.mark.parametrize("pursuers", [1, 2, 5])
def test_the_fit_is_for_todays_features(pursuers):
    chase, hare, *_ = chase_of(pursuers=pursuers)

    assert len(features(chase, hare)) == weights.SIZES[0]


def test_a_side_wins_if_at_least_half_escape():
    _, hare, hound = chase_of()

    assert win_chance([0.5, 0.2], hare.side) == pytest.approx(1 - 0.5 * 0.8)
    assert win_chance([0.5, 0.5, 0.5], hare.side) == pytest.approx(0.5)
    assert win_chance([0.9], hound.side) == pytest.approx(0.1)


def test_it_takes_an_open_way_to_safety_and_says_why():
    chase, hare, _ = chase_of(start="Dock")
    complete(hare, 0)

    advised = advice(chase, hare)

    assert (advised.option, advised.chances["leave:1"]) == ("leave:1", 1)
    assert advised.reason.startswith("Leave by Boat: ")


def test_it_spends_its_last_push_on_its_last_chance():
    countdown = {"goal": "Dock", "exchanges": 1}
    chase, hare = chase_of(1, 0, {"pushes": 1}, countdown=countdown, start="Lane")
    chase.round, hare.totals = 5, [7, 0]

    assert advice(chase, hare).option == "push"


def test_it_finishes_a_pursuer_who_is_nearly_down_where_the_npc_would_run():
    chase, hare, hound = chase_of(pursuit="long", sheet={"skills": {"running": 13, "fighting": 15}})
    complete(hare, 1)
    hound.harm, hound.owes_check, hound.skills = 9, True, {"running": 16, "fighting": 15}

    assert advice(chase, hare).option == "harm"


def test_it_screens_a_lock_that_would_be_a_capture_and_keeps_one():
    chase, hare, hound = chase_of(pursuit="long")
    complete(hound, 1)
    chase.round, chase.waiting = 5, ["B"]
    assert advice(chase, hound, "lock").option == "screen"

    lock(hound, hare)
    assert advice(chase, hound).option in ("wait", "harm")


def test_the_two_sides_chances_move_apart_with_a_lead():
    chase, hare, _ = chase_of(pursuit="long")
    level = MODE.chance(chase, "A"), MODE.chance(chase, "B")
    chase.place(hare, 3)

    assert MODE.chance(chase, "A") > level[0] + 0.1
    assert MODE.chance(chase, "B") < level[1] - 0.1


@pytest.mark.parametrize(
    "setup",
    [
        {"pursuit": "long", "sheet": {"pushes": 2}, "house": {"rounds": 3, "target": 7}},
        {"pursued": 13, "pursuers": 13, "exchanges": 1},
        {"pursued": 2, "countdown": {"goal": "Dock", "exchanges": 2, "collapse": ["Roof/Lane"]}},
    ],
)
def test_it_rates_every_option_of_a_strange_game_and_changes_nothing(setup):
    def checked(chase, choice):
        before = chase.copy()
        advised = MODE.advise(chase, choice)
        assert list(advised.chances) == list(choice.options)
        assert all(0 <= each <= 1 for each in advised.chances.values())
        assert advised.chances[advised.option] >= max(advised.chances.values()) - 0.02
        assert chase == before
        return (yield from ace.drive(chase, choice))

    chase = MODE.start(setup_of(**setup))
    seats = {"A": checked, list(chase.runners)[-1]: checked}

    assert play_out(MODE, chase, 1, seats, npc.drive).result
