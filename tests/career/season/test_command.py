"""A season in its folder and in the records, from the command line."""

import json
import subprocess
import sys
from datetime import date, timedelta
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from racetui.career import daily
from racetui.career.records import Records, retire_season
from racetui.career.season.choices import RefusedError, options
from racetui.career.season.folders import saved_seasons
from racetui.career.season.generate import new_season
from racetui.career.season.progress import Progress
from racetui.career.season.rules import Kind
from racetui.career.season.simulation import play_season
from racetui.career.season.storage import OpenSeason
from racetui.cli import app
from racetui.engine.journal import Rollers
from racetui.engine.lineup import SetupError
from racetui.storage.errors import FileError
from tests.career.season.situations import at, facing, finished
from tests.support import play_to_the_end


def command(*arguments, typed=""):
    return CliRunner().invoke(app, ["season", *arguments], typed, catch_exceptions=False).output


def kept(home):
    return next(saved_seasons(home)).season


def keep_a_title(home, **choices):
    with OpenSeason.begin(
        home, finished(at(Kind.FINAL, new_season(1, **choices)), "AGBCDE")
    ) as opened:
        return opened.folder


@pytest.mark.parametrize("kind", [Kind.ELIMINATION, Kind.HANDICAP, Kind.DUEL, Kind.CONVOY])
def test_a_race_resumes_where_it_stopped_and_its_result_is_entered_once(home, kind):
    season = at(kind, new_season(1).with_team("A", parts=("dynamo", "afterburner", "rocket-rack")))
    with OpenSeason.begin(home, season) as opened, opened.open_round() as first:
        first.game.run()
        first.game.choose(first.game.choice.options[-1])
    with OpenSeason.carry_on(home, opened.folder) as opened:
        assert opened.season == season
        again = opened.open_round()
        assert again.game.journal.entries == first.game.journal.entries
        play_to_the_end(again.game)
        assert [opened.close_round(again), opened.close_round(again)] == [True, False]
    assert len(kept(home).reports) == 1


def test_a_deal_can_be_taken_back_until_the_next_stop(home):
    with OpenSeason.begin(
        home, facing(Kind.SCRAPYARD, new_season(1).with_team("A", money=900))
    ) as opened:
        opened.take(options(opened.season)[0])
        arrived = opened.season
        opened.take(options(arrived)[1])
        opened.take_back()
        assert kept(home) == arrived
        with pytest.raises(RefusedError):
            opened.take_back()


def test_a_watched_season_is_the_one_that_the_benchmark_plays_and_earns_nothing(home):
    told = command("--watch", "--text", "--seed", "5")
    assert kept(home) == play_season(new_season(5, driver="npc"))
    assert "=== The final" in told
    assert Records.up_to_date(home).seasons == []


def test_text_mode_takes_choices_tells_the_stakes_and_carries_on(home):
    told = command("--text", "--seed", "5", typed="9\nm\nr\nc\nu\n2\nq\n")
    assert '"9" is not one of the options' in told
    assert "As it stands" in told
    assert kept(home).path == (1,)
    assert "As it stands" in command("--text", typed="q\n")
    assert "Drifter, Rookie: race 1 of 5" in command("--list")


def test_retiring_is_recorded_and_opens_nothing(home):
    assert "Drifter retires" in command("--text", typed="retire\n")
    assert "Drifter, retired" in command("--records")
    assert Progress.of(home).top_rung == 1


def test_a_title_opens_a_rung_and_a_car_which_outlast_the_run(home):
    for flags in (["--rung", "2"], ["--car", "heirloom"]):
        with pytest.raises(SetupError, match=r"not (open|unlocked) yet"):
            command(*flags, "--text")
    folder = keep_a_title(home)
    assert "Rung 2 is open" in command("1", "--text")
    retire_season(home, folder)
    command("--rung", "2", "--car", "heirloom", "--text")
    assert (kept(home).rung, kept(home).player.parts) == (2, ("launch-control",))
    with pytest.raises(SetupError, match="title on rung 2"):
        command("--rung", "3", "--text")
    assert "Undertaker (0 of 3): Wreck 3 cars" in command("--records")


def test_a_season_from_a_newer_racetui_is_refused_and_left_alone(home):
    path = keep_a_title(home) / "season.json"
    newer = json.dumps(json.loads(path.read_text()) | {"version": 3})
    path.write_text(newer)
    with pytest.raises(FileError, match="Upgrade racetui"):
        command("1", "--text")
    assert path.read_text() == newer


def test_a_streak_counts_back_from_today_or_yesterday():
    today = date(2027, 3, 2)

    def streak(*days_ago):
        games = [SimpleNamespace(tags={"daily": str(today - timedelta(n))}) for n in days_ago]
        return daily.streak(games, today)

    assert [streak(), streak(0, 0), streak(1, 2), streak(0, 1, 2, 4), streak(2)] == [0, 1, 2, 3, 0]


@pytest.mark.exhaustive
def test_par_is_what_the_ace_does_in_the_days_own_game(home):
    today = date.today()
    with daily.open_daily(home, today) as opened:
        opened.game.reseat({"A": "ace"}, Rollers.PROGRAM)
        opened.game.run()
    assert [each.who for each in opened.game.result.standings][daily.par(today) - 1] == "A"


def test_a_season_played_in_plain_lines_reaches_the_records(home):
    OpenSeason.begin(home, at(Kind.FINAL)).close()
    assert "Standings" in command("--text", typed="\n" * 500)
    assert "Seasons: played 1" in command("--records")
    assert "Race: played 1" in command("--records")
    assert "  1  " in command("--list")


def test_the_daily_race_in_plain_lines_ends_with_its_line(monkeypatch):
    monkeypatch.setattr(daily, "par", lambda day: 1)
    assert command("--daily", "--text", typed="\n" * 500).splitlines()[-1].startswith("racetui 2")


def test_a_damaged_season_is_reported_rather_than_passed_over(home):
    (keep_a_title(home) / "season.json").write_text("{")
    with pytest.raises(FileError, match="damaged"):
        command("--text")
    assert "Race 1 of 5" in command("--text", "--new")


@pytest.mark.parametrize("arguments", ["9", "1 --new", "--list --daily", "--rung 9"])
def test_a_request_that_cannot_be_met_starts_nothing(home, arguments):
    with pytest.raises(SetupError):
        command("--text", *arguments.split())
    assert not home.root.exists()


def test_text_mode_imports_no_textual():
    code = "import sys, racetui.text.season.play; sys.exit('textual' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_watching_leaves_your_own_season_alone(home):
    with OpenSeason.begin(home, new_season(1)) as yours:
        before = (yours.folder / "season.json").read_bytes()
    OpenSeason.begin(home, at(Kind.FINAL, new_season(2, driver="npc"))).close()
    assert "seed 2" in command("--watch", "--text")
    assert (yours.folder / "season.json").read_bytes() == before
