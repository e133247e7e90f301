"""`odds` and `roll`."""

import json

import pytest
from typer.testing import CliRunner

from racetui.cli import app
from racetui.dice.narrative import Symbols


def run(*arguments, **environment):
    return CliRunner().invoke(app, arguments, env=environment)


def test_odds_are_exact_fractions():
    assert json.loads(run("odds", "2y", "1g", "2p", "--json").stdout) == {
        "success": "6455/9216",
        "triumph": "23/144",
        "despair": "0",
        "mean_advantage": "11/24",
        "pool": "yygpp",
    }


def test_two_chase_rolls_are_compared():
    figures = json.loads(run("odds", "ggpp", "--versus", "ggpp", "--json").stdout)
    assert figures["win"] == figures["lose"] == "3990869/8388608"
    assert figures["tie"] == "203435/4194304"


def test_the_pool_is_echoed_in_words_and_its_spread_is_charted():
    lines = run("odds", "g", "--ascii").stdout.splitlines()
    assert lines[0] == "g: 1 ability (green)"
    top = lines.index("Net Successes (1 or more succeeds)")
    assert [line.split() for line in lines[top + 1 : top + 4]] == [
        ["0", "50.0%", "#" * 40],
        ["1", "37.5%", "#" * 30],
        ["2", "12.5%", "#" * 10],
    ]


@pytest.mark.parametrize("command", ["odds", "roll"])
@pytest.mark.parametrize(("pool", "why"), [("ygx", "'ygx' is not"), ("apdd", "--p"), ("41g", "40")])
def test_a_bad_pool_is_bad_usage(command, pool, why):
    result = run(command, pool)
    assert (result.exit_code, result.stdout) == (2, "")
    assert why in result.stderr


def test_a_flag_settles_what_p_means():
    assert json.loads(run("odds", "apdd", "--p", "proficiency", "--json").stdout)["pool"] == "ygpp"


def test_a_roll_adds_up_its_faces_and_repeats_with_its_seed():
    one, again, other = (run("roll", "9y9r", "--seed", seed, "--json").stdout for seed in "112")
    roll = json.loads(one)
    symbols = Symbols.of("".join(die[2:] for die in roll["dice"]))
    assert one == again != other
    assert roll.items() >= symbols._asdict().items()
    assert run("roll", "9y9r", "--seed", "1").stdout.count("<- rolled") == 2


@pytest.mark.parametrize(
    ("arguments", "pool", "success"),
    [(["2da+1dc"], "ggr", "187/384"), (["2y", "1g", "2d", "2sb"], "yygppkk", "5573/10368")],
)
def test_the_pools_of_other_tools_have_their_own_odds(arguments, pool, success):
    figures = json.loads(run("odds", *arguments, "--json").stdout)
    assert (figures["pool"], figures["success"]) == (pool, success)


def test_the_flag_for_p_applies_to_both_pools_with_no_initials_beside_it():
    result = run("odds", "3p2b", "--versus", "pp", "--p", "proficiency", "--json")
    assert json.loads(result.stdout).items() >= {"pool": "yyybb", "versus": "yy"}.items()


def test_force_dice_and_added_symbols_leave_the_other_dice_of_a_roll_alone():
    plain, full = (
        json.loads(run("roll", pool, "--seed", "3", "--json").stdout)
        for pool in ("yygpp", "yygpp 9w 2 success 1 dark")
    )
    force = "".join(full["dice"][5:])
    assert (full["dice"][:5], full["successes"]) == (plain["dice"], plain["successes"] + 2)
    assert (force.count("w:"), full["light"]) == (9, force.count("L"))
    assert full["dark"] == force.count("N") + 1
    assert json.loads(run("odds", "www", "--json").stdout)["mean_light"] == "2"
    assert run("roll", "yw", "1 success").stdout.count("<- rolled") == 4
