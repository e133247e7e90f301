from collections import Counter
from itertools import product

import pytest

from racetui.dice.d6 import D6, FACES, Count, Successes, Total, Watched, chance_below
from racetui.engine.pools import ImpossibleRollError, Throw

LOW = (1, 2, 3)
FOUR = Successes((("Savvy", 3), ("inside", 1), ("gear", 0)), (("Speed", 3),), LOW)


def test_a_pool_names_its_parts_and_leaves_autos_out_of_its_outcome():
    assert FOUR.describe() == "3 auto (Speed) + 4 dice (Savvy 3, inside 1)"
    assert FOUR.read([1, 3, 4, 6]) == 2
    assert FOUR.summary(2) == "2 + 3 auto = 5"
    assert FOUR.luck(3) == 1
    assert [die.tone for die in FOUR.show([3, 4])] == ["hit", "miss"]


def test_a_pool_has_at_least_one_die_and_no_fewer_than_no_autos():
    pool = Successes((("Savvy", 1), ("size", -2)), (("Speed", 1), ("crippled", -2)), LOW)
    assert (pool.dice, pool.auto, pool.plus("Bonus", 2).dice) == (1, 0, 3)


@pytest.mark.parametrize("hits", [(), (1,), (1, 2), LOW, FACES])
def test_chances_and_allowed_outcomes_match_a_count_of_every_throw(hits):
    pool = Count(4, hits)
    counts = Counter(sum(f in hits for f in faces) for faces in product(FACES, repeat=4))
    assert pool.chances() == pytest.approx([counts[n] / 6**4 for n in range(5)])
    assert [n for n in range(-1, 7) if pool.allows(n)] == sorted(counts)


@pytest.mark.parametrize(
    ("pool", "typed", "throw"),
    [
        (FOUR, "0", Throw(0)),
        (FOUR, " 3 ", Throw(3)),
        (FOUR, "1456", Throw(1, (1, 4, 5, 6))),
        (FOUR, "f 1, 2, 5, 6", Throw(2, (1, 2, 5, 6))),
        (Count(1, LOW), "1", Throw(1)),
        (Count(1, LOW), "5", Throw(0, (5,))),
        (Count(2, LOW), "12", Throw(2, (1, 2))),
        (Count(12, LOW), "11", Throw(11)),
        (D6, "4", Throw(4, (4,))),
        (Total(2), "11", Throw(11)),
        (Total(2), "1 1", Throw(2, (1, 1))),
        (Total(2), "56", Throw(11, (5, 6))),
        (Watched(FOUR, 2), "1526", Throw((2, 2, 6), (1, 5, 2, 6))),
    ],
)
def test_people_type_faces_or_just_the_result(pool, typed, throw):
    assert pool.parse(typed) == throw
    assert pool.allows(throw.outcome)


@pytest.mark.parametrize(
    ("pool", "typed", "reason"),
    [
        (FOUR, "5", "5 of 4 dice"),
        (FOUR, "123", "4 dice, not 3"),
        (FOUR, "1237", "no 7"),
        (FOUR, "two", "numbers only"),
        (FOUR, "²", "numbers only"),
        (FOUR, "-1", "4 dice, not 1"),
        (FOUR, "", "numbers only"),
        (D6, "0", "no 0"),
        (Total(2), "1", "cannot come to 1"),
    ],
)
def test_an_impossible_entry_is_refused_with_the_reason(pool, typed, reason):
    with pytest.raises(ImpossibleRollError, match=reason):
        pool.parse(typed)


def test_a_count_is_one_key_unless_it_could_be_the_start_of_a_longer_one():
    assert all(FOUR.is_complete(key) for key in "01234")
    assert not any(FOUR.is_complete(keys) for keys in ("", "5", "f1", "f123"))
    assert FOUR.is_complete("f1234")
    assert [Count(12, LOW).is_complete(keys) for keys in ("1", "2", "10")] == [False, True, True]
    assert [Total(2).is_complete(keys) for keys in ("1", "7", "12")] == [False, True, True]


def test_watched_faces_must_agree_with_the_count():
    assert not Watched(FOUR, 2).allows((1, 1, 1))
    assert not Watched(FOUR, 2).allows((3, 6, 6))
    assert not Watched(FOUR, 2).allows(2)


def test_the_chance_of_two_dice_falling_below_a_total():
    assert [chance_below(n) * 36 for n in (2, 3, 8, 13)] == pytest.approx([0, 1, 21, 36])
