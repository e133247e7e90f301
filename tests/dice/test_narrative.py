from fractions import Fraction
from itertools import product
from random import Random

import icepool
import pytest

from racetui.dice.narrative import (
    Dice,
    Edge,
    NarrativePool,
    Symbols,
    odds,
    read_pool,
)
from racetui.engine.pools import ImpossibleRollError

# Success, Triumph, Despair and mean Advantage, as icepool gives them.
REFERENCE = {
    "g": "1/2 0 0 5/8",
    "y": "2/3 1/12 0 2/3",
    "gg": "3/4 0 0 5/4",
    "gp": "11/32 0 0 -1/8",
    "ggpp": "891/2048 0 0 -1/4",
    "ygpp": "257/512 1/12 0 -5/24",
    "yygpp": "6455/9216 23/144 0 11/24",
    "yyggbrppk": "1685899/2654208 23/144 1/12 3/4",
    "yyyyyggbbbrrrrppkkk": "50593750963921/80244904034304 87781/248832 6095/20736 17/12",
}

# Each face as Successes, Advantage, Triumphs and Despairs, written out apart from the program's.
FACES = {
    "b": [(0, 0), (0, 0), (1, 0), (1, 1), (0, 2), (0, 1)],
    "k": [(0, 0), (0, 0), (-1, 0), (-1, 0), (0, -1), (0, -1)],
    "g": [(0, 0), (1, 0), (1, 0), (2, 0), (0, 1), (0, 1), (1, 1), (0, 2)],
    "p": [(0, 0), (-1, 0), (-2, 0), (0, -1), (0, -1), (0, -1), (0, -2), (-1, -1)],
    "y": [(0, 0), *[(1, 0)] * 2, *[(2, 0)] * 2, (0, 1), *[(1, 1)] * 3, *[(0, 2)] * 2, (1, 0, 1, 0)],
    "r": [
        (0, 0),
        *[face for face in [(-1, 0), (-2, 0), (0, -1), (-1, -1), (0, -2)] for _ in range(2)],
        (-1, 0, 0, 1),
    ],
}


def pool(letters):
    return NarrativePool(("", read_pool(letters)))


def figures(dice):
    mean = odds.mean(dice, odds.Tally.ADVANTAGE)
    return [odds.success(dice), odds.triumph(dice), odds.despair(dice), mean]


def by_icepool(letters):
    dice = [icepool.Die([icepool.Vector((*f, 0, 0)[:4]) for f in FACES[c]]) for c in letters]
    return sum(dice[1:], dice[0])


@pytest.mark.parametrize("letters", REFERENCE)
def test_odds_equal_the_reference(letters):
    assert figures(read_pool(letters)) == [Fraction(each) for each in REFERENCE[letters].split()]


@pytest.mark.parametrize(
    ("ours", "win", "tie"),
    [
        ("ggpp", "3990869/8388608", "203435/4194304"),
        ("yygpp", "72026083/100663296", "90901/3145728"),
    ],
)
def test_chase_rolls_equal_the_reference(ours, win, tie):
    win, tie = Fraction(win), Fraction(tie)
    assert odds.contest(read_pool(ours), read_pool("ggpp")) == (win, tie, 1 - win - tie)


@pytest.mark.parametrize("seed", range(10))
def test_odds_equal_icepools_on_random_pools(seed):
    random = Random(seed)
    ours, theirs = ("".join(random.choices("ygbrpk", k=k)) for k in (random.randint(1, 5), 2))
    total = by_icepool(ours)
    successes, advantage, triumphs, despairs = (total.marginals[index] for index in range(4))

    chances = [each.probability(">=", 1) for each in (successes, triumphs, despairs)]
    assert figures(read_pool(ours)) == [*chances, advantage.mean()]
    one, other = (
        each.map(lambda v: (v[0], v[1]), star=False) for each in (total, by_icepool(theirs))
    )
    expected = [(one > other).probability(True), (one == other).probability(True)]
    assert list(odds.contest(read_pool(ours), read_pool(theirs))[:2]) == expected


@pytest.mark.parametrize("letter", FACES)
def test_faces_are_in_the_order_of_a_numbered_die(letter):
    read = [pool(letter).read([face]) for face in range(1, len(FACES[letter]) + 1)]
    assert read == [(*face, 0, 0)[:4] for face in FACES[letter]]


def test_a_triumph_is_a_success_and_adds_to_the_others():
    assert Symbols(*pool("y").read([12])).succeeded
    assert pool("yyg").read([12, 12, 4]) == (4, 0, 2, 0)


def test_triumph_and_despair_cancel_as_success_and_failure_but_both_remain():
    symbols = Symbols(*pool("yr").read([12, 12]))
    assert (symbols, symbols.succeeded) == ((0, 0, 1, 1), False)


@pytest.mark.parametrize(("numbers", "letters"), [((3, 2), "yyg"), ((2, 4), "yygg"), ((0, 1), "g")])
def test_a_skill_has_the_higher_number_of_dice_and_the_lower_of_them_yellow(numbers, letters):
    assert Dice.for_skill(*numbers).letters() == letters


def test_an_upgrade_with_no_die_to_turn_adds_one():
    good = [Dice(yellow=2).given(Edge(upgrades=n)).letters() for n in range(4)]
    bad = [Dice(purple=1).given(Edge(harder=n)).letters() for n in range(4)]
    assert (good, bad) == (["yy", "yyg", "yyy", "yyyg"], ["p", "r", "rp", "rr"])


def test_dice_are_added_before_any_is_upgraded():
    built = NarrativePool(("luck", Edge(harder=1)), ("Stealth", Dice(green=1, purple=1)))
    assert built.describe() == "gr (luck: 1 difficulty upgrade, Stealth gp)"


@pytest.mark.parametrize(
    ("typed", "outcome"),
    [
        ("ssat", (2, 0, 0, 0)),
        ("0", (0, 0, 0, 0)),
        ("!", (1, 0, 1, 0)),
        ("!d", (0, 0, 1, 1)),
        ("2s 1t", (2, -1, 0, 0)),
        ("2 successes, 1 despair", (1, 0, 0, 1)),
        ("sa ss - ft", (2, 0, 0, 0)),
        ("12, 4, 1, 7", (3, -2, 1, 0)),
    ],
)
def test_a_table_types_symbols_or_faces(typed, outcome):
    assert pool("ygrp").parse(typed).outcome == outcome


def test_faces_are_kept_only_when_each_die_was_given():
    assert pool("yp").parse("as,tt").faces == (7, 7)
    assert pool("yp").parse("astt").faces is None


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("!", "needs a yellow"),
        ("d", "needs a red"),
        ("sssss", "cannot come to 5 Successes"),
        ("ssssa", "cannot come to"),
        ("sx", "'x' is not a symbol"),
        ("3", "a number for each of ggp"),
        ("1 9 1", "no face 9"),
        ("99a" * 11, "cannot come to"),
    ],
)
def test_an_impossible_entry_is_refused_with_the_reason(typed, why):
    with pytest.raises(ImpossibleRollError, match=why):
        pool("ggp").parse(typed)


def test_exactly_the_results_that_some_faces_give_are_allowed_and_can_be_typed():
    dice = pool("ybr")
    possible = {dice.read(faces) for faces in product(range(1, 13), range(1, 7), range(1, 13))}
    candidates = product(range(-5, 6), range(-5, 6), range(3), range(3))
    assert set(filter(dice.allows, candidates)) == possible
    assert all(dice.parse(Symbols(*each).letters()).outcome == each for each in possible)


def test_a_die_shows_its_colour_letter_and_symbols():
    shown = [(die.tone, die.text) for die in pool("ygk").show([12, 7, 1])]
    assert shown == [("yellow", "y:!"), ("green", "g:SA"), ("black", "k:-")]
