"""Being caught is not the end: a referee may fight it out (S9), and an ally break a lock (S8)."""

import pytest

from racetui.engine.game import Game
from racetui.engine.journal import Rollers, Seating
from racetui.games.staged.ai.npc import drive
from racetui.games.staged.rules.exchanges import end_exchange
from racetui.games.staged.state import Status
from tests.games.staged.situations import MODE, chase_of, complete, lock, question, setup_of, turn
from tests.support import script

RUNNING, CAUGHT, DOWN = Status.RUNNING, Status.CAUGHT, Status.DOWN


@pytest.mark.parametrize(
    ("ending", "after"),
    [
        ("take-out", [CAUGHT, Status.CAPTOR]),
        ("put-back", [RUNNING, RUNNING]),
        ("turn-tables", [RUNNING, DOWN]),
    ],
)
def test_s9_the_table_says_how_a_capture_ends(ending, after):
    chase, hare, hound = chase_of(referee=True)

    played = script(end_exchange(chase), "capture", ending)

    assert played.choices[1].who == ""
    assert [hare.status, hound.status] == after


def test_s9_one_who_was_put_back_is_not_caught_again_at_once():
    chase, hare, *_ = chase_of(1, 2, referee=True)

    script(end_exchange(chase), "capture", "put-back")

    assert hare.running


def test_s15_one_who_is_put_back_from_a_lock_is_free_of_it():
    chase, hare, hound = chase_of(referee=True, pursuit="long")
    lock(hound, hare)

    script(end_exchange(chase), "put-back")

    assert (hare.status, hare.held_by, hound.holds) == (RUNNING, "", "")


@pytest.mark.parametrize(
    ("ending", "after"), [("take-out", (CAUGHT, 3)), ("put-back", (RUNNING, 2))]
)
def test_s7_one_who_is_struck_down_may_be_put_back_with_one_harm_to_spare(ending, after):
    chase, hare, hound = chase_of(referee=True, sheet={"toughness": 3})
    complete(hound, 1)

    turn(chase, hound, "harm", "take-it", 3, ending)

    assert (hare.status, hare.harm) == after


def test_the_table_is_asked_even_about_an_npc_and_with_no_people_nobody_fights():
    setup = setup_of(sheet={"skills": {"running": 7, "climbing": 7}}, referee=True)
    game = Game(MODE, setup, 1, Seating({"A": "npc", "B": "human"}, Rollers.PROGRAM))
    game.run()
    while game.choice.purpose != "fight":
        game.choose(game.prompt().default)
        game.run()
    prompt = game.prompt()
    assert prompt.title == "B has caught A. What comes of it?"
    assert [each.label for each in prompt.offers] == ["Take A out", "Put A back", "Take B out"]

    game.reseat({"B": "ace"})
    game.run()
    assert game.result.headline == "A is caught."


@pytest.mark.parametrize(
    ("has_completed", "total", "is_freed"),
    [(True, 9, True), (True, 10, False), (False, 7, True), (False, 8, False)],
)
def test_s8_an_ally_breaks_a_lock_by_a_contest_with_the_penalty_of_helping(
    has_completed, total, is_freed
):
    chase, hare, friend, hound = chase_of(2, 1)
    lock(hound, hare)
    if has_completed:
        complete(friend, 1)

    turn(chase, friend, "free", total, 10)

    assert (hare.held_by, hound.holds) == (("", "") if is_freed else ("C", "A"))


def test_s13_an_npc_whose_way_is_open_stays_to_free_an_ally():
    chase, hare, friend, hound = chase_of(2, 1)
    lock(hound, hare)
    complete(friend, 1)

    assert script(drive(chase, question(chase, friend))).value == "free"
