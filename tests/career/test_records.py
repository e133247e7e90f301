import shutil
from datetime import date, timedelta

import pytest

from racetui.career.content import shipped_tracks
from racetui.career.daily import line_to_share, open_daily, prepare_daily, results_to_share
from racetui.career.records import GameRecord, Records, keep_records, retire_season
from racetui.career.season.folders import saved_seasons
from racetui.career.season.rules import Kind
from racetui.career.season.storage import OpenSeason
from racetui.games.modes import MODES
from racetui.storage.errors import FileError
from racetui.storage.saves.open_game import resume, start
from tests.career.season.situations import at
from tests.support import play_to_the_end, prepared


def finished(home, track="dust-bowl", seat="human", seed=1):
    with start(prepared(track, seat), seed, home) as opened:
        play_to_the_end(opened.game)
    return opened


@pytest.mark.parametrize("kind", MODES)
def test_a_finished_game_of_any_mode_outlives_its_save(home, kind):
    opened = finished(home, shipped_tracks(kind)[0].id)
    (mine,) = [each for each in opened.game.result.standings if each.who == "A"]
    Records.up_to_date(home)
    opened.file.path.unlink()
    (game,) = Records.up_to_date(home).games
    assert (game.mode, game.runner, game.won, game.marks) == (kind, mine.name, mine.won, ())


def test_watched_unfinished_and_damaged_games_are_no_records(home):
    finished(home, seat="npc")
    with start(prepared(), 2, home) as unfinished:
        unfinished.game.run()
    with start(prepared(), 3, home) as handed_over:
        handed_over.game.run()
        handed_over.game.reseat({"A": "npc"})
        handed_over.game.run()
    (home.saves / "spoiled.jsonl").write_text("{")
    assert Records.up_to_date(home).games == []


def test_a_game_undone_finished_again_and_copied_is_one_marked_record(home):
    path = finished(home).file.path
    assert Records.up_to_date(home).games[0].marks == ()
    before_the_undo = path.read_bytes()
    with resume(path) as opened:
        opened.game.undo()
        opened.game.mark("hint")
        assert len(Records.up_to_date(home).games) == 1
        play_to_the_end(opened.game)
    Records.up_to_date(home)
    (home.saves / "copy.jsonl").write_bytes(before_the_undo)
    assert [game.marks for game in Records.up_to_date(home).games] == [("undo", "hint")]


def test_a_game_that_the_npc_rules_finished_says_so(home):
    with start(prepared(), 1, home) as opened:
        opened.game.run()
        opened.game.choose(0)
        opened.game.reseat({"A": "npc"})
        opened.game.run()
    assert Records.up_to_date(home).games[0].marks == ("autopilot",)


def test_a_save_kept_elsewhere_counts_when_it_is_named(home, tmp_path):
    path = finished(tmp_path / "friday.jsonl").file.path
    keep_records(home, path)
    assert len(Records.up_to_date(home).games) == 1


def test_two_programs_add_to_one_ledger(home):
    slow = Records(home)
    path = finished(home).file.path
    Records.up_to_date(home)
    path.unlink()
    finished(home, seed=2)
    list(slow.catch_up())
    assert len(Records(home).games) == 2


def test_a_damaged_ledger_is_left_alone_and_the_saves_still_count(home):
    finished(home)
    (home.root / "records.json").write_text("spoiled")
    records = Records.up_to_date(home)
    assert (len(records.games), "damaged" in records.save_error) == (1, True)
    assert (home.root / "records.json").read_text() == "spoiled"


def test_a_season_is_deleted_only_once_its_records_are_safe(home):
    with OpenSeason.begin(home, at(Kind.FINAL)) as open_season:
        opened = open_season.open_round()
        opened.game.mark("hint")
        play_to_the_end(opened.game)
        open_season.close_round(opened)
    (home.root / "records.json").mkdir()
    with pytest.raises(FileError, match="lose no record"):
        retire_season(home, open_season.folder)
    shutil.rmtree(home.root / "records.json")
    retire_season(home, open_season.folder)
    records = Records.up_to_date(home)
    assert (list(saved_seasons(home)), len(records.games)) == ([], 1)
    assert [(s.place, s.marks) for s in records.seasons] == [
        (open_season.season.position("A"), ("hint",))
    ]


def test_the_daily_race_depends_on_the_date_alone(home):
    days = [date(2027, 3, 1) + timedelta(n) for n in range(12)]
    setups = [prepare_daily(day).setup for day in days]
    assert len({setup.track.name for setup in setups}) > 3
    assert len({tuple(entry.name for entry in setup.entries) for setup in setups}) == 12
    home.tracks.mkdir(parents=True)
    for track in shipped_tracks("circuit"):
        mine = 'kind = "circuit"\nname = "Mine"\n[[sections]]\nshape = "curve"'
        (home.tracks / f"{track.id}.toml").write_text(mine)
    with open_daily(home, days[0]) as opened:
        assert (opened.game.setup, opened.game.seed) == (setups[0], 20270301)


def test_an_unfinished_daily_race_is_resumed_and_then_shared(home):
    today = date.today()
    with open_daily(home, today) as first:
        first.game.run()
    assert results_to_share(home, today) == []
    with open_daily(home, today) as again:
        assert again.file.path == first.file.path
        play_to_the_end(again.game)
    (line,) = results_to_share(home, today)
    assert line.startswith(f"racetui {today} {again.header.title}: ")
    assert results_to_share(home, today - timedelta(1)) == []


def test_the_line_to_share_owns_up():
    game = GameRecord(
        started="",
        mode="circuit",
        track="Oval",
        runner="Wasp",
        place=2,
        field=6,
        won=False,
        out=False,
        levels=(5, 3, 2),
        marks=(),
        tags={"daily": "2027-03-01"},
        edition=2,
    )
    assert line_to_share(game, 1) == "racetui 2027-03-01 Oval: 2nd of 6 [532]"
    wreck = game.model_copy(update={"out": True, "marks": ("undo", "hint")})
    assert line_to_share(wreck, 3) == "racetui 2027-03-01 Oval: wrecked [532x] (try 3, undo, hints)"
