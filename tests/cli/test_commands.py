"""The installed program, as a shell runs it."""

import json
import os
import re
import subprocess

import pytest
from typer.testing import CliRunner

from racetui import __version__
from racetui.cli import COMMANDS, app
from tests.support import RACETUI


def racetui(*arguments, typed="", **environment):
    command = [RACETUI, *map(str, arguments)]
    env = {**os.environ, **environment}
    return subprocess.run(
        command, input=typed, capture_output=True, text=True, env=env, timeout=120
    )


def test_version():
    assert racetui("--version").stdout == f"racetui {__version__}\n"


def help_of(*command):
    return CliRunner().invoke(app, [*command, "--help"], env={"COLUMNS": "80"}, prog_name="racetui")


def test_help_gives_every_commands_summary_whole():
    printed = help_of().output
    for command in COMMANDS:
        summary = re.search(rf"^  {command} +(.+)$", printed, re.MULTILINE)[1]
        assert summary in help_of(command).output
        assert not summary.endswith("...")


@pytest.mark.parametrize("command", COMMANDS)
def test_a_commands_help_fits_80_columns_with_an_example_and_no_raw_type(command):
    printed = help_of(command).output
    assert max(map(len, printed.splitlines())) <= 80
    assert f"Examples:\n    racetui {command}" in printed
    assert not re.search(r"[<>]=|<\w|\b(INTEGER|TEXT\.\.\.|PATH)\b", printed)


def test_the_help_of_sim_offers_no_seat_to_a_person():
    assert "human" not in help_of("sim").output


def test_the_shell_completes_commands_tracks_entrants_and_difficulties():
    def complete(words):
        asked = {"COMP_WORDS": words, "COMP_CWORD": str(words.count(" "))}
        return racetui(_RACETUI_COMPLETE="complete_bash", **asked).stdout.split()

    assert complete("racetui re") == ["resume", "replay"]
    assert complete("racetui play dus") == ["dust-bowl"]
    assert complete("racetui play --car wa") == ["wasp"]
    assert complete("racetui sim --pursuer doc") == ["dock-guard"]
    assert complete("racetui play --pursued ja") == ["jackal"]
    assert complete("racetui season --car do") == []
    assert complete("racetui season --car ma") == ["magpie"]


@pytest.mark.parametrize("arguments", [[], ["play"]])
def test_with_no_terminal_it_says_so_at_once_and_saves_nothing(arguments, home):
    done = racetui(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert "needs a terminal" in done.stderr
    assert not home.saves.exists()


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["play", "dustbol", "--text"], 1, 'Did you mean "dust-bowl"?'),
        (["play", "--car", "wasp:acee", "--car", "wasp", "--text"], 2, 'no driver called "acee"'),
        (["sim", "tanker-run", "--car", "wasp"], 2, "pursued and pursuers"),
        (["sim", "tanker-run", "--laps", "2"], 2, "no laps"),
        (["sim", *["--car", "wasp"] * 27], 2, "at most 26"),
        (["sim", "pier-nine", "--pursuer", "dock-guard*21"], 2, "1 to 20 members"),
        (["sim", "pier-nine", "--pursuer", "dock-guard*100"], 2, "1 to 20 members"),
        (["plya"], 2, 'Did you mean "play"?'),
        (["odds", "yy", "--versus", "x"], 2, "for --versus"),
        (["resume", "--text"], 1, "no saved game"),
    ],
)
def test_a_mistake_gets_its_cause_and_no_traceback(arguments, status, message):
    done = racetui(*arguments)
    assert (done.returncode, done.stdout) == (status, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_a_game_left_in_text_mode_resumes_at_the_very_question_and_ends_as_it_would_have():
    straight = racetui("play", "--text", "--seed", 3, "--laps", 1, typed="\n" * 200).stdout
    left = racetui("play", "--text", "--seed", 3, "--laps", 1, typed="\n" * 2).stdout
    resumed = racetui("resume", "--text", typed="\n" * 200).stdout

    question = left.rsplit("\n> ", 1)[0].rsplit("\n\n", 1)[1]
    assert resumed.split("\n> ")[0].endswith(question)
    assert resumed.split("\nResult\n")[1] == straight.split("\nResult\n")[1]


def test_watching_finishes_a_table_game_with_nobody_to_press_enter():
    racetui("play", "--table", "--text", "--seed", 3, "--laps", 1)
    assert "\nResult\n" in racetui("resume", "--watch", "--text").stdout


def test_a_single_bonus_die_is_not_called_dice():
    told = racetui("play", "--text", "--seed", 3, "--edition", 1, typed="8\n").stdout
    assert "hull 4/4, 1 Bonus Die" in told


def test_a_damaged_season_is_refused_with_a_way_forward(home):
    racetui("season", "--text")
    (home.root / "seasons/1/season.json").write_text("{")

    refused = racetui("season", "--text")

    assert refused.returncode == 1
    assert "is damaged" in refused.stderr
    assert "`racetui season --new`" in refused.stderr
    assert "`racetui season 2`" in racetui("season", "--new", "--text").stdout


def test_watching_in_text_tells_each_npc_decision_with_its_rule():
    told = racetui("play", "--watch", "--text", "--ascii", "--seed", 1).stdout
    assert all(f": {rule} " in told for rule in ("B2", "N2", "N3", "N4", "N9"))
    assert told.isascii()


def test_sim_prints_the_promised_keys_with_entrants_in_the_order_given():
    arguments = ["--car", "wasp:random", "--car", "tin-saint", "--car", "wasp", "--games", 5]
    found = json.loads(racetui("sim", "dust-bowl", *arguments, "--json").stdout)

    assert {"games", "choices", "mean_turns", "entrants", "rules"} <= found.keys()
    assert [(each["name"], each["driver"], each["side"]) for each in found["entrants"]] == [
        ("Wasp", "random", None),
        ("Tin Saint", "npc", None),
        ("Wasp 2", "npc", None),
    ]
    assert found["rules"]["N1"] > 0


def test_entrants_keep_their_order_across_the_two_sides():
    arguments = ["--pursuer", "jackal", "--pursued=wasp", "--pursuer", "cinder", "--games", 1]
    found = json.loads(racetui("sim", "widow-pass", *arguments, "--json").stdout)

    assert [(each["name"], each["side"]) for each in found["entrants"]] == [
        ("Jackal", "pursuer"),
        ("Wasp", "pursued"),
        ("Cinder", "pursuer"),
    ]


@pytest.mark.parametrize("arguments", [["list"], ["play", "--watch", "--text"]])
def test_a_closed_pipe_is_not_reported_as_a_bad_file(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [RACETUI, *arguments], stdout=writing, stderr=subprocess.PIPE, timeout=120
    )
    os.close(writing)

    assert (done.returncode, done.stderr) == (141, b"")


def test_accented_names_are_kept_where_file_names_must_be_ascii(tmp_path, home):
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    adversaries, track = tmp_path / "adversaries.json", tmp_path / "track.toml"
    adversaries.write_text(json.dumps([{"name": "Zoë", "characteristics": {}}]))
    track.write_text('kind = "road"\nname = "Côte"\n', encoding="utf-8")

    imported = racetui("import", adversaries, "--json", **ascii_only)
    played = racetui("play", track, "--text", **ascii_only)

    assert json.loads(imported.stdout)["characters"][0]["name"] == "Zoë"
    assert (played.returncode, len(list(home.saves.iterdir()))) == (0, 1)
