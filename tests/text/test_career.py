import subprocess
import sys

import pytest
from typer.testing import CliRunner

from racetui.career.season.shop import team_now
from racetui.career.season.storage import OpenSeason, saved_seasons
from racetui.cli import app
from racetui.engine.lineup import SetupError
from racetui.storage.errors import FileError
from tests.career.situations import short_season


def season(*arguments, typed=""):
    return CliRunner().invoke(app, ["season", *arguments], typed, catch_exceptions=False).output


def keep(home):
    with OpenSeason.begin(home, short_season()) as opened:
        return opened.folder


def test_a_watched_season_is_the_same_for_the_same_seed_and_leaves_yours_alone(home):
    folder = keep(home)
    yours = (folder / "season.json").read_bytes()
    told = season("--watch", "--text", "--seed", "7")
    assert told == season("--watch", "--text", "--seed", "7")
    assert told.count("=== Race") == 5
    assert "=== Ambush" in told
    chart = told.split("Standings by round\n")[1].splitlines()[1:9]
    assert [row.split()[5] for row in chart] == list(next(saved_seasons(home)).season.table())
    assert (folder / "season.json").read_bytes() == yours


def test_shopping_in_plain_lines_is_saved_when_input_ends(home):
    keep(home)
    told = season("--text", typed="2\nu\nbuy blower\n4\n3\n99\n-1\n")
    assert "You are $300 short." in told
    assert told.count("is not one of the deals") == 2
    assert team_now(next(saved_seasons(home)).season, "A").car.gear == (
        "rockets",
        "blower",
        "frame",
    )
    assert "You have $200." in season("1", "--text", typed="q\n")


def test_a_season_played_in_plain_lines_reaches_the_records(home):
    keep(home)
    assert "Standings by round" in season("--text", typed="\n" * 500)
    assert "Seasons: played 1" in season("--records")
    assert "Race: played 3" in season("--records")
    assert "  1  " in season("--list")


def test_the_daily_race_in_plain_lines_ends_with_its_line():
    assert season("--daily", "--text", typed="\n" * 500).splitlines()[-1].startswith("racetui 2")


def test_a_damaged_season_is_reported_rather_than_passed_over(home):
    (keep(home) / "season.json").write_text("{")
    with pytest.raises(FileError, match="damaged"):
        season("--text")
    assert "Race 1 of 5" in season("--text", "--new")


@pytest.mark.parametrize("arguments", ["9", "1 --new", "--list --daily", "--difficulty brutal"])
def test_a_request_that_cannot_be_met_starts_nothing(home, arguments):
    with pytest.raises(SetupError):
        season("--text", *arguments.split())
    assert not home.root.exists()


def test_text_mode_imports_no_textual():
    code = "import sys, racetui.text.career.play; sys.exit('textual' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
