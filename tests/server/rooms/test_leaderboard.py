"""Nicknames, standings and stored races, and `racetui leaderboard`."""

import json
import sqlite3
from datetime import date

import pytest
from typer.testing import CliRunner

from racetui.server import names
from racetui.server.database import Database
from racetui.server.leaderboard.board import Finisher, Leaderboard
from racetui.server.leaderboard.tables import Placing, Score
from racetui.server.rooms import messages as m
from racetui.server.rooms.public_journal import JournalReader
from racetui.storage.errors import FileError
from tests.server.rooms.support import Rooms

TODAY = str(date.today())


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (" [b]Ann  Lee", "[b]Ann Lee"),
        ("Zoe\u0308", "Zoë"),
        ("'; DROP--", "'; DROP--"),
        ("车" * 6, "车" * 6),
    ],
)
def test_a_nickname_stays_text(rooms, typed, name):
    ann, bob = rooms.person("a", m.Join("x")), rooms.person("b", m.Join("x"))
    ann.send(m.Rename(typed))
    assert bob.lobby.players[0].name == name


@pytest.mark.parametrize(
    "typed",
    ["", "  ", "---", "a" * 13, "车" * 7, "a\x1b[2J", "a\u202eb", "a\u200b", "a" + "\u0323" * 40],
)
def test_a_nickname_that_is_empty_long_or_not_plain_text_is_refused(typed):
    with pytest.raises(names.RefusedError, match="nickname"):
        names.nickname(typed)


@pytest.mark.parametrize("typed", ["", "a" * 21, "../x", "$(x)", "a\x1b", "[b]", "a@b", "{}"])
def test_a_room_name_that_a_shell_or_a_screen_could_misread_is_refused(typed):
    with pytest.raises(names.RefusedError, match="1 to 20 letters"):
        names.room_name(typed)


def test_a_room_name_has_one_spelling():
    assert {names.room_name(each) for each in ("Café Night", "cafe\u0301-night")} == {"café-night"}


def test_made_up_nicknames_are_all_allowed():
    made_up = names.made_up_nicknames("a")
    assert all(names.nickname(name) == name for name, _ in zip(made_up, range(500), strict=False))


def test_a_nickname_belongs_to_one_key_through_a_restart(rooms):
    rooms.person("a").send(m.Rename("Ann"))
    rooms.restart()
    assert rooms.person("a", m.Browse()).nickname == "Ann"
    guest = rooms.person("guest", has_key=False)
    assert "taken" in guest.refused(m.Rename("A-n-ń"))
    guest.send(m.Rename("Gus"))
    assert "taken" in rooms.person("b").refused(m.Rename("gus"))
    guest.drop()
    assert not rooms.person("b").refused(m.Rename("gus"))


def record(board, game, *results, daily=""):
    """Each result is a key, a place of six, and a mean position."""
    finishers = [
        Finisher(key, Placing(key.title(), place, 6 - place), place == 1, mean)
        for key, place, mean in results
    ]
    if daily:
        board._database.write(board.beginning_try(daily, results[0][0], game))
    board.record(game, "friday", "Dust Bowl", daily, finishers)


@pytest.fixture
def board(home):
    database = Database(home.root / "ssh")
    board = Leaderboard(database, home.root / "ssh")
    for key in ("ann", "bob", "cy"):
        board.nicknames.set(key, key.title())
    yield board
    database.close()


def test_standings_are_for_the_day_and_for_all_time_and_only_for_keys(board):
    record(board, "1", ("ann", 1, 1), ("bob", 3, 3), ("guest", 2, 2))
    board._database.write(("UPDATE scores SET day = '2001-01-01'", []))
    record(board, "2", ("ann", 6, 1), ("bob", 2, 3))
    tables = board.tables(TODAY)
    assert tables.today == [Score("Bob", 4, 0, 1), Score("Ann", 0, 0, 1)]
    assert tables.all_time == [Score("Bob", 7, 0, 2), Score("Ann", 5, 1, 2)]
    assert [each.name for each in tables.games[1].players] == ["Ann", "Guest", "Bob"]


def test_the_daily_race_is_ranked_by_place_and_then_by_average_spot(board):
    for result in (("ann", 2, 1.5), ("bob", 1, 4.0), ("cy", 1, 2.5)):
        record(board, result[0], result, daily=TODAY)
    assert [each.name for each in board.tables(TODAY).daily] == ["Cy", "Bob", "Ann"]


def test_a_try_that_ends_after_midnight_is_on_its_own_days_board(board):
    record(board, "1", ("ann", 2, 1.5), daily="2001-01-01")
    today = board.tables(TODAY)
    assert (today.daily, today.earlier, today.later) == ([], "2001-01-01", "")
    that_day = board.tables(today.earlier)
    assert ([each.name for each in that_day.daily], that_day.earlier) == (["Ann"], "")
    assert that_day.later == TODAY
    assert "1st   Ann   2nd" in leaderboard("--day", "2001-01-01").stdout


def test_a_rename_reaches_the_list_of_races_and_the_old_name_can_still_be_removed(board):
    record(board, "1", ("ann", 1, 1), ("guest", 2, 2))
    board.nicknames.set("ann", "Anna")
    board.nicknames.set("guest", "Gus", has_key=False)
    assert [each.name for each in board.tables(TODAY).games[0].players] == ["Anna", "Gus"]
    assert board.remove("Ann"), "Its replay shows that name."
    assert board.tables(TODAY).games == []


def test_with_no_server_of_ones_own_the_command_reads_the_services(board, home, monkeypatch):
    record(board, "1", ("ann", 1, 1))
    monkeypatch.delenv("RACETUI_HOME")
    monkeypatch.setattr("racetui.storage.paths.Home.default", lambda: type(home)(home.root / "x"))
    assert "Ann" in leaderboard("--home", str(home.root)).stdout
    monkeypatch.setattr("racetui.cli.server_folder.SERVICE_HOME", home.root)
    assert "Ann" in leaderboard().stdout


def test_a_listed_race_replays_and_the_oldest_makes_way_but_keeps_its_points(make_rooms):
    rooms, games = make_rooms(stored_races=1), []
    for _ in range(2):
        ann, bob = rooms.race(track="lantern-market")
        rooms.finish([ann, bob])
        games.append(ann.race.game)
    assert [each.id for each in ann.tables().games] == games[1:]
    assert [each.stem for each in (rooms.folder / "races").iterdir()] == games[1:]
    assert [each.races for each in ann.tables().all_time] == [2, 2]
    assert "no replay" in ann.refused(m.AskReplay(games[0]))
    ann.send(m.AskReplay(games[1]))
    replay = ann.latest(m.Replay)
    assert JournalReader(replay.header, replay.entries).journal == ann.race.journal


def leaderboard(*flags):
    import typer

    from racetui.cli.leaderboard import command

    app = typer.Typer()
    app.command()(command)
    return CliRunner().invoke(app, flags)


def test_the_command_prints_nothing_much_and_makes_nothing_where_no_server_has_run(home):
    assert "Nobody has raced" in leaderboard().stdout
    assert json.loads(leaderboard("--json").stdout)["games"] == []
    assert leaderboard("--remove", "Ann").exit_code == 1
    assert not (home.root / "ssh").exists()


def test_the_command_prints_the_tables_and_json(board):
    record(board, "1", ("bob", 3, 3), ("ann", 1, 1))
    printed = leaderboard().stdout
    assert "All time\nRank  Name  Points  Wins  Races\n1st   Ann   5       1     1\n" in printed
    [game] = json.loads(leaderboard("--json").stdout)["games"]
    places = [(each["name"], each["place"]) for each in game["players"]]
    assert (game["room"], places) == ("friday", [("Ann", 1), ("Bob", 3)])


def test_a_removed_name_is_gone_from_a_running_server_and_cannot_be_taken_again(home):
    rooms = Rooms(home.root / "ssh")
    rude, bob = rooms.race(["rude", "bob"], track="lantern-market")
    rooms.finish([rude, bob])
    for each in (rude, bob):
        each.send(m.Ready(True))
    assert leaderboard("--remove", "Rude").exit_code == 0
    rooms.finish([rude, bob])
    assert "RUDE" not in leaderboard("--json").stdout
    assert "RUDE" not in [each.name for each in bob.lobby.players]
    assert list((rooms.folder / "races").iterdir()) == []
    assert [(each.name, each.races) for each in bob.tables().all_time] == [("BOB", 2)]
    assert "taken" in rude.refused(m.Rename("r.u.d.e"))
    rooms.stop()


def test_a_damaged_or_newer_database_is_named_and_left_alone(tmp_path):
    path = tmp_path / "server.sqlite"
    path.write_bytes(b"not a database" * 100)
    with pytest.raises(FileError, match="left as it is"):
        Database(tmp_path)
    assert path.read_bytes() == b"not a database" * 100
    path.unlink()
    newer = sqlite3.connect(path)
    newer.execute("PRAGMA user_version = 99")
    newer.close()
    with pytest.raises(FileError, match="newer racetui"):
        Database(tmp_path)
