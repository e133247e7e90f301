import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from racetui.cli import app


def ask(arguments):
    return CliRunner().invoke(app, ["npc", *arguments.split()])


def answer(arguments):
    return json.loads(ask(f"{arguments} --json").stdout)


@pytest.mark.parametrize(
    ("arguments", "choice", "rule", "rolls"),
    [
        ("bonus --pool 3 --rolls 2,3,1,1", 2, "N1", [2, 3, 1]),
        ("bonus --pool 3 --last-section", 3, "N1", []),
        ("bonus --pool 0", 0, "N1", []),
        ("defend --pool 2 --passer 2 --auto 3 --dice 4 --rolls 1,1", 0, "N2", []),
        ("defend --pool 2 --passer 5 --auto 3 --dice 5 --rolls 1,2", 1, "N2", [1, 2]),
        ("defend --pool 2 --passer 5 --auto 3 --dice 4 --rolls 1,2", 2, "N2", [1, 2]),
        ("won --behaviours pass/shoot/bash --rolls 4", "shoot", "N3", [4]),
        ("won --behaviors PASS,Shoot,bash --unarmed --rolls 4", "pass", "N3", [4]),
        ("won --behaviours bash/bash/bash --wide", "pass", "N3", []),
        ("held --behaviours pass/shoot/bash --rolls 4", "hold-off", "N4", [4]),
        ("held --behaviours pass/shoot/bash --tail-gun --rolls 1", "shoot", "N4", [1]),
        ("held --behaviours bash/bash/bash --wide", "hold-off", "N4", []),
        ("expendable --uses 2 --sections 3 --rolls 4", False, "N5", [4]),
        ("expendable --uses 2 --sections 2", True, "N5", []),
        ("expendable --uses 1 --road", True, "N5", []),
        ("expendable --uses 0 --road", False, "N5", []),
        ("special --rolls 5", True, "N6", [5]),
        ("drop-back --behaviours pass/bash/bash --rolls 5", False, "N7", [5]),
        ("lane --rolls 6", True, "N8", [6]),
        ("side --rolls 5", "outside", "N9", [5]),
        ("position --loner --rolls 3", "wide", "N10", [3]),
        ("position --rolls 3", "pass", "B2", [3]),
        ("press-on --rolls 4", False, "B3", [4]),
    ],
)
def test_each_decision(arguments, choice, rule, rolls):
    given = answer(arguments)
    assert (given["choice"], given["rule"], given["rolls"]) == (choice, rule, rolls)
    assert type(given["choice"]) is type(choice)


def test_it_rolls_for_itself():
    given = answer("bonus --pool 12")
    assert len(given["rolls"]) == 12
    assert given["choice"] == sum(face <= 2 for face in given["rolls"])


def test_an_answer_that_rests_on_a_base_rule_says_so():
    assert "B1, which is racetui's own" in ask("bonus --pool 2").stdout
    assert ask("side --rolls 2").stdout == "Inside\nDice: 2\nN9: Rolled 2: inside.\n"


def test_house_rules_replace_the_numbers(tmp_path):
    (tmp_path / "book.toml").write_text('[npc]\nusual = "1-3"\n')
    assert answer(f"bonus --pool 2 --rolls 3,4 --rules {tmp_path / 'book.toml'}")["choice"] == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("bonus", "needs --pool"),
        ("bonus --pool 3 --rolls 1,2", "takes 3 faces"),
        ("expendable --uses 1 --sections 5 --last-section", "1 left, not 5"),
        ("drop-back --wide", "needs --behaviours"),
        ("side --rolls 7", "1 to 6"),
        ("won --behaviours pass/ram/bash", "three of pass, bash and shoot"),
        ("position --road --last-section", "no last section"),
    ],
)
def test_bad_usage_names_its_cause(arguments, cause):
    result = ask(arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_it_answers_without_importing_textual_or_the_rest_of_the_game():
    command = [sys.executable, "-X", "importtime", "-c", "import racetui.cli as c; c.main()"]
    done = subprocess.run([*command, "npc", "side"], capture_output=True, text=True, check=True)
    assert "racetui.games.car.ai.npc_rules" in done.stderr
    assert "textual" not in done.stderr
    assert "racetui.games.car.ai.ace" not in done.stderr
