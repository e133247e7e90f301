"""A run in its folder and in the records, from the command line."""

import json
import shutil
from datetime import date, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from racetui.career import daily
from racetui.career.records import Records, retire_season
from racetui.career.run.choices import options
from racetui.career.run.generate import new_run
from racetui.career.run.progress import Progress
from racetui.career.run.rules import Kind
from racetui.career.run.simulation import play_run
from racetui.career.run.storage import OpenRun
from racetui.career.season.shop import RefusedError
from racetui.cli import app
from racetui.engine.journal import Rollers
from racetui.engine.lineup import SetupError
from racetui.storage.errors import FileError
from tests.career.run.situations import at, facing, finished
from tests.career.situations import play_to_the_end


def season(*arguments, typed=""):
    return CliRunner().invoke(app, ["season", *arguments], typed, catch_exceptions=False).output


def kept(home):
    return next(OpenRun.saved(home)).season


def keep_a_title(home, **choices):
    with OpenRun.begin(home, finished(at(Kind.FINAL, new_run(1, **choices)), "AGBCDE")) as opened:
        return opened.folder


@pytest.mark.parametrize("kind", [Kind.ELIMINATION, Kind.HANDICAP, Kind.DUEL, Kind.CONVOY])
def test_a_race_resumes_where_it_stopped_and_its_result_is_entered_once(home, kind):
    run = at(kind, new_run(1).with_team("A", parts=("dynamo", "afterburner", "rocket-rack")))
    with OpenRun.begin(home, run) as opened, opened.open_round() as first:
        first.game.run()
        first.game.choose(first.game.choice.options[-1])
    with OpenRun.carry_on(home, opened.folder) as opened:
        assert opened.season == run
        again = opened.open_round()
        assert again.game.journal.entries == first.game.journal.entries
        play_to_the_end(again.game)
        assert [opened.close_round(again), opened.close_round(again)] == [True, False]
    assert len(kept(home).reports) == 1


def test_a_deal_can_be_taken_back_until_the_next_stop(home):
    with OpenRun.begin(
        home, facing(Kind.SCRAPYARD, new_run(1).with_team("A", money=900))
    ) as opened:
        opened.take(options(opened.season)[0])
        arrived = opened.season
        opened.take(options(arrived)[1])
        opened.take_back()
        assert kept(home) == arrived
        with pytest.raises(RefusedError):
            opened.take_back()


def test_a_watched_run_is_the_one_that_the_benchmark_plays_and_earns_nothing(home):
    told = season("--edition", "2", "--watch", "--text", "--seed", "5")
    assert kept(home) == play_run(new_run(5, driver="npc"))
    assert "=== The final" in told
    assert Records.up_to_date(home).seasons == []


def test_text_mode_takes_choices_tells_the_stakes_and_carries_on(home):
    told = season("--edition", "2", "--text", "--seed", "5", typed="9\nm\nr\nc\nu\n2\nq\n")
    assert '"9" is not one of the options' in told
    assert "pts now" in told
    assert kept(home).path == (1,)
    assert "pts now" in season("--text", typed="q\n")
    assert "Drifter, rung 1: race 1 of 5" in season("--list")


def test_retiring_is_recorded_and_opens_nothing(home):
    assert "Drifter retires" in season("--edition", "2", "--text", typed="retire\n")
    assert "Drifter, retired" in season("--records")
    assert Progress.of(home).top_rung == 1


def test_a_title_opens_a_rung_and_a_car_which_outlast_the_run(home):
    for flags in (["--rung", "2"], ["--edition", "2", "--car", "heirloom"]):
        with pytest.raises(SetupError, match=r"not (open|unlocked) yet"):
            season(*flags, "--text")
    folder = keep_a_title(home)
    assert "Rung 2 is open" in season("1", "--text")
    retire_season(home, folder)
    season("--rung", "2", "--car", "heirloom", "--text")
    assert (kept(home).rung, kept(home).player.parts) == (2, ("launch-control",))
    with pytest.raises(SetupError, match="title on rung 2"):
        season("--rung", "3", "--text")
    assert "Undertaker (0 of 3): Wreck 3 cars" in season("--records")


def test_flags_of_both_kinds_of_season_are_refused(home):
    for flags in (["--rung", "1", "--edition", "1"], ["--edition", "2", "--difficulty", "easy"]):
        with pytest.raises(SetupError, match="A run"):
            season(*flags, "--text")


def test_a_run_from_a_newer_racetui_is_refused_and_left_alone(home):
    path = keep_a_title(home) / "run.json"
    newer = json.dumps(json.loads(path.read_text()) | {"version": 2})
    path.write_text(newer)
    with pytest.raises(FileError, match="Upgrade racetui"):
        season("1", "--text")
    assert path.read_text() == newer


def test_a_streak_counts_back_from_today_or_yesterday():
    today = date(2027, 3, 2)

    def streak(*days_ago):
        games = [SimpleNamespace(tags={"daily": str(today - timedelta(n))}) for n in days_ago]
        return daily.streak(games, today)

    assert [streak(), streak(0, 0), streak(1, 2), streak(0, 1, 2, 4), streak(2)] == [0, 1, 2, 3, 0]


def test_par_is_what_the_ace_does_in_the_days_own_game(home):
    today = date.today()
    with daily.open_daily(home, today) as opened:
        opened.game.reseat({"A": "ace"}, Rollers.PROGRAM)
        opened.game.run()
    assert [each.who for each in opened.game.result.standings][daily.par(today) - 1] == "A"


def test_a_stored_run_of_format_1_opens_whole_and_plays_to_its_end(home):
    """format-1.json is a run after a club race: second place, and 2 hull off B. Never redo it."""
    folder = home.root / "seasons" / "1"
    folder.mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("format-1.json"), folder / "run.json")
    run = kept(home)
    assert (run.player.money, run.player.parts) == (200 + 150, ("dynamo",))
    assert [team.who for team in run.rivals() if team.grudge] == ["B"]
    assert play_run(run.but(driver="npc")).reports[0] == run.reports[0]
