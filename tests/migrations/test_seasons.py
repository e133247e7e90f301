"""Seasons and records that the releases wrote.

Each archive in `stored/` is a player's whole folder, with as-it-was.json: what that release itself
read from the folder. Never make them again.
"""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest
from typer.testing import CliRunner

from racetui.career.daily import results_to_share
from racetui.career.records import Records
from racetui.career.season.choices import options
from racetui.career.season.folders import saved_seasons
from racetui.career.season.progress import Progress
from racetui.career.season.rules import Kind
from racetui.career.season.simulation import play_season
from racetui.career.season.storage import OpenSeason
from racetui.cli import app
from racetui.storage.saves.loading import load_recording
from tests.support import play_to_the_end

RELEASES = ["a55f866", "f245b17"]
UNFINISHED = [
    pytest.param("a55f866", "2", id="classic, in the shop"),
    pytest.param("a55f866", "3", id="classic, in an ambush"),
    pytest.param("a55f866", "4", id="classic, hard, in a race"),
    pytest.param("f245b17", "2", id="classic, in a later shop"),
    pytest.param("f245b17", "3", id="classic, in the last race"),
    pytest.param("f245b17", "5", id="run, in a race"),
    pytest.param("f245b17", "6", id="run, at a prize"),
]


def unpack(release, home):
    """Puts a release's folder in the player's home, and returns what that release read from it."""
    shutil.unpack_archive(
        Path(__file__).with_name("stored") / f"seasons-{release}.tar.xz",
        home.root.parent / "unpacked",
    )
    (home.root.parent / "unpacked" / "home").rename(home.root)
    return json.loads((home.root.parent / "unpacked" / "as-it-was.json").read_text())


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def sentences(journal):
    return [beat.text for entry in journal.entries for beat in entry.beats if beat.text]


@pytest.mark.parametrize("release", RELEASES)
def test_every_season_reads_as_it_was_and_reading_changes_nothing(release, home):
    before, files = unpack(release, home)["seasons"], contents(home.root)
    seasons = {saved.folder.name: saved.season for saved in saved_seasons(home)}
    assert seasons.keys() == before.keys()
    for number, was in before.items():
        season = seasons[number]
        assert [[team.who, team.points] for team in season.table()] == was["table"]
        assert (season.is_over, season.player.money) == (was["is_over"], was["money"])
        assert [[each.who for each in r.finishes] for r in season.reports] == was["places"]
        for who, car in was["cars"].items():
            team = season.teams[who]
            assert (team.name, season.build(team).hull - team.damage) == (car["name"], car["hull"])
            assert team.fitted.model_dump(mode="json", include=set(car["car"])) == car["car"]
        if was["kind"] == "classic":
            ahead = season.columns[len(season.path) - was["under_way"] :]
            assert [season.place_name(s) for (s,) in ahead if s.course] == was["tracks_left"]
        else:
            assert [deal.label for deal in season.deals] == was["offers"]
    assert contents(home.root) == files


@pytest.mark.parametrize("release", RELEASES)
def test_the_rounds_of_a_finished_classic_season_replay(release, home):
    history = unpack(release, home)["seasons"]["1"]["history"]
    paths = sorted((home.root / "seasons" / "1").glob("round-*.jsonl"))
    assert [sentences(load_recording(path).journal) for path in paths] == history
    assert "is 6th, 36 points behind" in CliRunner().invoke(app, ["season", "1", "--text"]).output


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("has_records_file", [True, False])
def test_the_records_are_the_same_from_their_file_or_from_the_saves(
    release, has_records_file, home
):
    was = unpack(release, home)
    if has_records_file:
        records = Records(home)
    else:
        (home.root / "records.json").unlink()
        records = Records.up_to_date(home)
    assert not records.save_error
    games = [game.model_dump(mode="json") for game in records.games]
    assert len(games) == len(was["games"])
    assert all({"edition": 1} | game in games for game in was["games"])
    assert [(s.started, s.place, s.points, s.rung, s.tallies) for s in records.seasons] == [
        (s["started"], s["place"], s["points"], s.get("rung", 0), s.get("tallies", {}))
        for s in was["titles"]
    ]
    if not has_records_file:
        assert results_to_share(home, date(2027, 1, 1)) == was["daily"]


@pytest.mark.parametrize(("release", "number"), UNFINISHED)
def test_an_unfinished_season_plays_on_to_its_end_and_its_old_file_is_kept(release, number, home):
    was, folder = unpack(release, home)["seasons"][number], home.root / "seasons" / number
    (old,) = folder.glob("*.json")
    original = old.read_bytes()
    with OpenSeason.carry_on(home, folder) as opened:
        if was["under_way"]:
            with opened.open_round() as round_:
                told = sentences(round_.game.journal)
                assert len(told) > 3
                assert told[:3] == was["history"][-1][:3]
                play_to_the_end(round_.game)
            assert opened.close_round(round_)
        else:
            opened.take(options(opened.season)[0])
    assert [path.name for path in folder.glob("*.json")] == ["season.json"]
    assert old.with_name(f"{old.name}.original").read_bytes() == original
    assert next(saved_seasons(home)).season == opened.season
    end = play_season(opened.season.but(driver="npc"))
    assert end.reports[-1].stop.kind is Kind.FINAL
    assert [[each.who for each in r.finishes] for r in end.reports][: len(was["places"])] == (
        was["places"]
    )


def test_a_title_in_a_classic_season_opens_no_rung(home):
    unpack("a55f866", home)
    with OpenSeason.carry_on(home, home.root / "seasons" / "2") as opened:
        won = play_season(opened.season.with_team("A", points=99).but(driver="npc"))
    OpenSeason.begin(home, won.but(driver="human")).close()
    progress = Progress.of(home)
    assert (progress.seasons[0].place, progress.top_rung, progress.feats_done()) == (1, 1, [])
