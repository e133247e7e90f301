"""`odds`, `roll` and `import`."""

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
@pytest.mark.parametrize(("pool", "why"), [("ygx", "'x' is not"), ("apdd", "--p"), ("41g", "40")])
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


def test_import_lists_each_character_with_its_pools(tmp_path):
    path = tmp_path / "thugs.json"
    thug = {"name": "Thug", "type": "Rival", "characteristics": {"Brawn": 3}}
    path.write_text(json.dumps([thug | {"derived": {"wounds": 9}, "skills": {"Athletics": 2}}]))
    done = json.loads(run("import", str(path), "--json", RACETUI_HOME=str(tmp_path)).stdout)
    (character,) = done["characters"]
    assert (character["id"], character["name"], character["pools"]["Athletics"]) == (
        "thug",
        "Thug",
        "yyg",
    )
    assert len(done["warnings"]) == 5
    assert (tmp_path / "characters" / "thug.toml").is_file()
