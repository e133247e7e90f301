"""Typed pools, in every notation that is read."""

from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from racetui.cli import app
from racetui.dice.narrative import (
    AmbiguousPoolError,
    Dice,
    FullPool,
    PoolError,
    Symbols,
    read_full_pool,
    read_pool,
)
from racetui.dice.narrative.full_pool import DARK, LIGHT


@pytest.mark.parametrize(
    ("typed", "letters"),
    [
        *((typed, "yygpp") for typed in ("YYG PP", "2y+g+2p", "2Y1G2P", "2yg2p", "yyadd", "ddyyg")),
        ("2 yellow, 1 green and 2 purple dice", "yygpp"),
        ("2da+1dc", "ggr"),
        ("/r 2dp + da + 2di + 1df", "yygppw"),
        ("[[/r 2da+2dd]]", "ggpp"),
        ("2y 1g 2d 2sb", "yygppkk"),
        ("!roll 2pro 1boo 1dif 1blk 2p", "yybpppk"),
        ("aa ds", "ggpk"),
        ("2a2ds", "ggppk"),
        ("3g dd", "gggpp"),
        ("aasb", "ggbk"),
        ("add", "gpp"),
        ("3p2b", "bbppp"),
        ("yygww", "yygww"),
        ("2 force dice", "ww"),
        ("gg 3 upgrades", "yyg"),
        ("yg pp 1 ability upgrade, upgrade difficulty", "yyrp"),
        ("g 2ua 2ud", "ygr"),
        ("yy rr 1 difficulty downgrade 3 ability downgrades", "ggrp"),
        ("yg 2 successes 1 failure 1 threat", "yg + 1 success + 1 threat"),
        ("2y 1* 2v 1$ 1l 1-", "yy + 2 advantage + 1 despair + 1 light"),
        ("yyg**", "yyg + 2 success"),
        ("1y 2 dark", "y + 2 dark"),
    ],
)
def test_a_pool_is_read_as_players_write_it(typed, letters):
    assert read_full_pool(typed).letters() == letters


def test_p_beside_initials_must_be_settled_and_a_setting_always_applies():
    with pytest.raises(AmbiguousPoolError):
        read_pool("ppadd")
    assert read_pool("ppacs", p_is_proficiency=True).letters() == "yygrk"
    assert read_pool("ppacs", p_is_proficiency=False).letters() == "grppk"
    assert read_pool("3p2b", p_is_proficiency=True).letters() == "yyybb"
    assert read_pool("1dp 1 purple", p_is_proficiency=False).letters() == "yp"


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("", "needs dice"),
        *((typed, "40") for typed in ("41g", "g" * 9999, "20g 21w", "40y 1ua", "g 41 success")),
        *((typed, "before") for typed in ("y2", "y2 g", "2d6")),
        *((f"2y {word}", f"'{word}' is not") for word in ("gray", "cards", "vs", "yelow", "ygé")),
        ("2y 1 bad", "'bad' is not"),
        ("2y 1f", "'f' could be"),
        ("yyg sb", "'sb' could be"),
        ("yyg add 1b", "'add' could be"),
        ("da", "'da' could be"),
        ("2y 2dd", "'2dd' could be"),
        ("2a 2ds", "'2ds' could be"),
        ("2dy", "'2dy' could be"),
        ("yyg pp 1 upgrade", "'upgrade' could be"),
        ("pp upgrade 2 difficulty", "'upgrade' could be"),
        ("2 ability upgrade difficulty", "'upgrade' could be"),
        *((typed, "is not a die") for typed in ("2*y", "2 * y", "2y - 1g", "yyg-pp", "2y-1g")),
    ],
)
def test_a_term_that_is_unknown_or_ambiguous_is_refused_by_name(typed, why):
    with pytest.raises(PoolError, match=why):
        read_full_pool(typed)


@pytest.mark.parametrize("typed", ["yyw", "yy 1 success"])
def test_a_field_for_plain_dice_drops_nothing_in_silence(typed):
    with pytest.raises(PoolError, match="cannot have"):
        read_pool(typed)


# Each row names the yellow, green, blue, red, purple, black and white dice.
NOTATIONS = {
    "colour letters": ("y g b r p k w", "{name}", "", None),
    "counted colours": ("y g b r p k w", "{count}{name}", "", None),
    "initials": ("p a b c d s w", "{count}{name}", " ", True),
    "colours": ("yellow green blue red purple black white", "{count} {name}", ", ", None),
    "names": (
        "proficiency ability boost challenge difficulty setback force",
        "{count} {name}",
        " ",
        None,
    ),
    "Foundry": ("dp da db dc di ds df", "{count}{name}", "+", None),
    "Discord": ("pro a boo c dif sb w", "{count}{name}", " ", None),
    "Discord colours": ("y g b r p blk white", "{count}{name}", " ", None),
}
few = st.integers(0, 4)


@pytest.mark.parametrize("notation", NOTATIONS)
@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    counts=st.lists(few, min_size=7, max_size=7).filter(any),
    order=st.permutations(range(7)),
    successes=few,
    threats=few,
    is_upgraded=st.booleans(),
)
def test_a_random_pool_reads_back(notation, counts, order, successes, threats, is_upgraded):
    names, form, separator, p_is_proficiency = NOTATIONS[notation]
    terms = []
    for index in order:
        term = form.format(count=counts[index], name=names.split()[index])
        terms += [term] * (min(counts[index], 1) if "count" in form else counts[index])
    typed = f"{separator.join(terms)} {successes} success {threats}thr"
    yellow, green, *others, force = counts
    if is_upgraded:
        typed += " 1 ability upgrade"
        yellow, green = (yellow + 1, green - 1) if green else (yellow, 1)
    pool = FullPool(Dice(yellow, green, *others), Symbols(successes, -threats), force)
    assert read_full_pool(typed, p_is_proficiency) == pool
    assert read_full_pool(pool.letters()) == pool


def test_added_symbols_count_in_the_odds():
    # A purple die has no Failure on 5 faces of 8, and a green one no Success on 4.
    assert read_full_pool("p 1 success").success() == Fraction(5, 8)
    assert read_full_pool("p 1 triumph").triumph() == 1
    assert read_full_pool("g 1 failure").success() == Fraction(1, 8)
    # Against one Success, a green die wins with SS or SA and ties with S.
    contest = read_full_pool("g").contest(read_full_pool("1 success"))
    assert contest == (Fraction(2, 8), Fraction(2, 8), Fraction(4, 8))


@pytest.mark.parametrize(
    ("side", "faces"), [(LIGHT, {0: 7, 1: 2, 2: 3}), (DARK, {0: 5, 1: 6, 2: 1})]
)
def test_force_points_agree_with_icepool(side, faces):
    expected = 3 @ icepool.Die(faces) + 1
    chances = read_full_pool("www 1 light 1 dark").force_points(side)
    assert chances == {points: expected.probability(points) for points in expected}


@pytest.mark.parametrize(
    ("typed", "letters"),
    [
        ("ggppkk -1k", "ggppk"),
        ("ggppkk-1k", "ggppk"),
        ("ggppkk -k", "ggppk"),
        ("2g 2p 2k, -2 setback dice", "ggpp"),
        ("ggppk -2k", "ggpp"),
    ],
)
def test_a_talent_removes_the_setback_dice_that_are_there(typed, letters):
    assert read_full_pool(typed).letters() == letters


@pytest.mark.parametrize("command", ["odds", "roll"])
def test_a_removal_needs_no_quotes_on_the_command_line(command):
    assert "ggppk: " in CliRunner().invoke(app, [command, "ggppkk", "-1k"]).output
    mistyped = CliRunner().invoke(app, [command, "gg", "--jsn"])
    assert (mistyped.exit_code, "no option called '--jsn'" in mistyped.output) == (2, True)
