from fractions import Fraction
from itertools import product

import icepool
import pytest

from racetui.dice.checks import Check, contest_chance, mean_checks, reach_chance, success_chance
from racetui.engine.pools import ImpossibleRollError, Throw

THREE_DICE = 3 @ icepool.d6
CHECK = Check(("Climbing", 13), ("slow", -2))


@pytest.mark.parametrize(
    ("score", "chance"),
    [
        (8, 0.0002),
        (10, 0.0281),
        (11, 0.1225),
        (12, 0.3316),
        (13, 0.6120),
        (14, 0.8433),
        (15, 0.9594),
    ],
)
def test_the_chance_of_reaching_12_in_an_exchange_is_the_rulebooks(score, chance):
    assert round(reach_chance(score, 0, 12, 5), 4) == chance


@pytest.mark.parametrize(
    ("score", "total", "target", "checks", "first"),
    [(13, 0, 12, 5, 0), (9, 7, 12, 3, 0), (12, 3, 20, 6, 4), (16, 0, 1, 1, -6), (11, 11, 12, 2, 2)],
)
def test_reaching_a_target_agrees_with_icepool(score, total, target, checks, first):
    def after(bonus):
        return lambda now, dice: now if now >= target else max(now + score + bonus - dice, 0)

    totals = icepool.Die([total])
    for check in range(checks):
        totals = icepool.map(after(first if check == 0 else 0), totals, THREE_DICE)

    expected = float(totals.probability(">=", target))
    assert reach_chance(score, total, target, checks, first) == pytest.approx(expected, abs=1e-12)


def test_with_no_checks_left_only_a_reached_target_counts():
    assert (reach_chance(16, 11, 12, 0), reach_chance(7, 12, 12, 0)) == (0, 1)


def test_the_mean_wait_for_a_single_point_is_geometric():
    # At score 11 a total of 10 or less gains a point: half of all throws.
    assert mean_checks(11, 1)[0] == pytest.approx(2, abs=1e-5)


@pytest.mark.parametrize("score", range(1, 21))
def test_success_is_counted_from_all_216_throws(score):
    throws = [sum(faces) <= score for faces in product(range(1, 7), repeat=3)]
    assert success_chance(score) == float(Fraction(sum(throws), 216))


@pytest.mark.parametrize(("ours", "theirs"), [(12, 12), (14, 9), (8, 15)])
def test_contests_agree_with_icepool(ours, theirs):
    better = icepool.map(lambda a, b: ours - a > theirs - b, THREE_DICE, THREE_DICE)
    lands = icepool.map(lambda a, b: ours - a > theirs - b and a <= ours, THREE_DICE, THREE_DICE)

    assert contest_chance(ours, theirs) == pytest.approx(float(better.probability(True)))
    assert contest_chance(ours, theirs, True) == pytest.approx(float(lands.probability(True)))


@pytest.mark.parametrize(
    ("typed", "throw"),
    [
        ("3", Throw(3)),
        (" 11 ", Throw(11)),
        ("１８", Throw(18)),
        ("452", Throw(11, (4, 5, 2))),
        ("4 5 2", Throw(11, (4, 5, 2))),
        ("1,1, 1", Throw(3, (1, 1, 1))),
        ("6+6+5", Throw(17, (6, 6, 5))),
    ],
)
def test_a_total_or_three_faces_may_be_typed(typed, throw):
    assert CHECK.parse(typed) == throw


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("2", "3 to 18, not 2"),
        ("45", "3 to 18, not 45"),
        ("4 5", "three dice, not 2"),
        ("4444", "three dice, not 4"),
        ("407", "1 to 6, not 0"),
        ("-5", "Type the total"),
        ("", "Type the total"),
        ("9" * 5000, "Type the total"),
    ],
)
def test_an_impossible_entry_is_refused_with_the_reason(typed, reason):
    with pytest.raises(ImpossibleRollError, match=reason):
        CHECK.parse(typed)


def test_an_entry_is_complete_only_when_nothing_could_follow():
    entries = [*map(str, range(3, 19)), *map("".join, product("123456", repeat=3))]
    for typed in entries:
        could_go_on = any(other != typed and other.startswith(typed) for other in entries)
        assert CHECK.is_complete(typed) != could_go_on, typed


def test_a_check_names_its_parts_and_its_margin():
    assert CHECK.describe() == "3d6, 11 or less (Climbing 13, slow -2)"
    assert [CHECK.summary(total) for total in (8, 11, 12)] == [
        "8, made by 3",
        "11, just made",
        "12, missed by 1",
    ]
