"""A locked database, a full disk and a full server stop no race, and lose no result."""

import errno
import shutil
import sqlite3
from contextlib import closing, contextmanager

import pytest

from racetui.server.rooms import messages as m
from racetui.storage.saves.appending import SaveFile
from racetui.storage.saves.compression import is_compressed

CHASE = "lantern-market"


@contextmanager
def lock_on(rooms):
    with closing(sqlite3.connect(rooms.folder / "server.sqlite")) as backup:
        backup.execute("BEGIN EXCLUSIVE")
        yield


def scores_in(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT key, races FROM scores ORDER BY key").fetchall()


def notices(person):
    return [each.text for each in person.updates if isinstance(each, m.Notice)]


def test_a_race_under_a_lock_starts_ends_and_is_written_when_the_lock_goes(rooms):
    assert rooms.directory._database.query("PRAGMA busy_timeout") == [(0,)]
    with lock_on(rooms):
        ann, bob = rooms.race(track=CHASE)
        rooms.finish([ann, bob])
        assert {each.name for each in ann.tables().all_time} == {"A", "B"}
        assert notices(ann) == []
    assert scores_in(rooms.folder / "server.sqlite") == []
    rooms.settle()
    assert scores_in(rooms.folder / "server.sqlite") == [("a", 1), ("b", 1)]


def test_a_lock_gives_nobody_a_second_ranked_try(rooms):
    with lock_on(rooms):
        ann = rooms.person("a", m.JoinDaily())
        ann.send(m.Ready(True))
        rooms.finish([ann])
        assert "You have had" in ann.refused(m.Ready(True))


@pytest.mark.parametrize("was_written", [False, True])
def test_a_result_that_was_queued_at_a_kill_is_entered_once(rooms, was_written):
    queue = rooms.folder / "unwritten.json"
    with lock_on(rooms):
        rooms.finish(rooms.race(track=CHASE))
    queued = queue.read_bytes()
    if was_written:
        rooms.settle()
        queue.write_bytes(queued)
    rooms.restart()
    assert scores_in(rooms.folder / "server.sqlite") == [("a", 1), ("b", 1)]
    assert not queue.exists()


def test_a_queue_that_was_written_already_is_dropped_under_a_lock_too(rooms):
    queue = rooms.folder / "unwritten.json"
    with lock_on(rooms):
        rooms.finish(rooms.race(track=CHASE))
    queued = queue.read_bytes()
    rooms.settle()
    queue.write_bytes(queued)
    with lock_on(rooms):
        rooms.restart()
    rooms.finish(rooms.race(track=CHASE))
    assert [each.races for each in rooms.person("a").tables().all_time] == [2, 2]


def test_after_a_clean_stop_the_one_file_holds_everything(rooms, tmp_path):
    rooms.finish(rooms.race(track=CHASE))
    with closing(sqlite3.connect(rooms.folder / "server.sqlite")) as other_program:
        other_program.execute("SELECT * FROM scores").fetchall()
        rooms.directory.close()
        shutil.copy(rooms.folder / "server.sqlite", tmp_path / "copy")
    assert scores_in(tmp_path / "copy") == [("a", 1), ("b", 1)]


def test_a_race_that_cannot_be_saved_says_so_once_and_catches_up(rooms, monkeypatch, caplog):
    def no_space(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def play_a_turn():
        turn = len(ann.race.journal.checkpoints())
        while len(ann.race.journal.checkpoints()) == turn:
            for each in (ann, bob):
                if each.race.question:
                    each.answer()

    ann, bob = rooms.race()
    with monkeypatch.context() as patch:
        patch.setattr(SaveFile, "_is_in_place", no_space)
        play_a_turn()
        play_a_turn()
    assert [text[:32] for text in notices(bob)] == ["The server cannot save this race"]
    assert caplog.text.count("space left on device") == 1
    play_a_turn()
    assert notices(bob)[1:] == ["This race is being saved again."]
    assert len(rooms.save(ann).journal.checkpoints()) == len(ann.race.journal.checkpoints())


def test_a_full_server_warns_the_lobby_counts_the_points_and_stores_no_new_replay(rooms, caplog):
    ann, bob = rooms.race(track=CHASE)
    kept, rooms.load.is_full = ann.race.game, True
    rooms.finish([ann, bob])
    assert ann.lobby.is_server_full
    for each in (ann, bob):
        each.send(m.Ready(True))
    rooms.finish([ann, bob])
    assert [each.races for each in ann.tables().all_time] == [2, 2]
    assert [each.id for each in ann.tables().games] == [kept], "It began before the warning."
    [save] = rooms.folder.glob("races/*")
    assert is_compressed(save.read_bytes())
    assert "has no replay: the server is full" in caplog.text
