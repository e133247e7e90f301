"""A running game notices what is done to its save, and works with any disk's locks."""

import errno
import os
import shutil
import threading
from pathlib import Path
from random import Random

import portalocker
import pytest

from racetui.career.records import Records
from racetui.storage.errors import FileError
from racetui.storage.saves.loading import load_save
from racetui.storage.saves.open_game import resume, start
from tests.support import answer_at_random, prepared


def play(opened, answers=2, seed=0):
    random = Random(seed)
    opened.game.run()
    for _ in range(answers):
        answer_at_random(opened.game, random)


def assert_saved_whole(opened):
    assert opened.save_error == ""
    assert load_save(opened.file.path).journal.entries == opened.game.journal.entries


@pytest.fixture
def path(tmp_path):
    return tmp_path / "saves" / "game.jsonl"


@pytest.fixture
def opened(path):
    with start(prepared(), 1, path) as opened:
        play(opened)
        yield opened


@pytest.mark.parametrize("put_back", [os.replace, shutil.copyfile])
@pytest.mark.parametrize("answers_since", [0, 2])
def test_a_save_replaced_by_its_own_copy_is_caught_up(opened, path, put_back, answers_since):
    copy = shutil.copyfile(path, path.parent.with_name("copy"))
    play(opened, answers_since)
    put_back(copy, path)
    play(opened)
    assert load_save(path).journal.entries == opened.game.journal.entries
    assert (opened.take_file_notices(), list(path.parent.glob("[!.]*"))) == ([], [path])


@pytest.mark.parametrize("remove", [Path.unlink, lambda path: shutil.rmtree(path.parent)])
def test_a_removed_save_is_written_again_before_it_is_called_saved(opened, path, remove):
    remove(path)
    assert_saved_whole(opened)
    assert opened.take_file_notices() == [
        "game.jsonl was removed, so the game has been saved there again."
    ]
    assert opened.take_file_notices() == []


def test_a_resumed_save_that_is_removed_is_written_again_on_closing(saved):
    path, entries = saved()
    with resume(path):
        path.unlink()
    assert load_save(path).journal.entries == entries


def test_a_removed_save_that_cannot_be_written_again_is_not_called_saved(opened, path):
    shutil.rmtree(path.parent)
    path.parent.write_text("a file where the folder was")
    assert "not being saved" in opened.save_error


@pytest.mark.parametrize("put_back", [os.replace, shutil.copyfile])
def test_another_game_in_its_place_is_left_alone(opened, path, put_back, saved):
    other, _ = saved(seed=2)
    theirs = other.read_bytes()
    put_back(other, path)
    play(opened)
    assert_saved_whole(opened)
    assert (path.read_bytes(), opened.file.path.name) == (theirs, "game-2.jsonl")
    assert "now saved as game-2.jsonl" in opened.take_file_notices()[0]


def test_a_replacement_that_another_program_has_resumed_is_left_to_it(opened, path):
    copy = shutil.copyfile(path, path.parent.with_name("copy"))
    shutil.rmtree(path.parent)
    path.parent.mkdir()
    copy.replace(path)
    with resume(path) as second:
        play(second, seed=2)
        play(opened, seed=1)
        assert_saved_whole(opened)
        assert_saved_whole(second)
        assert second.file.path == path


def test_a_change_of_working_folder_does_not_move_the_save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "elsewhere").mkdir()
    with start(prepared(), 1, Path("game.jsonl")) as opened:
        monkeypatch.chdir("elsewhere")
        play(opened)
    assert load_save(tmp_path / "game.jsonl").journal.entries == opened.game.journal.entries


def test_an_open_save_is_not_itself_locked(opened, path):
    """Where locks are mandatory, nobody could watch a locked file."""
    with path.open("rb") as file:
        portalocker.lock(file, portalocker.LOCK_EX | portalocker.LOCK_NB)


@pytest.fixture
def no_locks(monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(portalocker.portalocker, "LOCKER", refuse)


def test_a_disk_without_locks_keeps_games_and_records(no_locks, home):
    with start(prepared(), 1, home) as first:
        play(first)
    with resume(first.file.path) as second:
        while not second.game.result:
            play(second, 1)
        assert_saved_whole(second)
    assert Records.up_to_date(home).save_error == ""
    assert len(Records(home).games) == 1


def test_without_locks_a_second_program_is_still_refused(no_locks, opened, path):
    with pytest.raises(FileError, match="open in another racetui"):
        resume(path)


def test_each_turn_is_flushed_and_play_does_not_wait_for_the_disk(path, monkeypatch):
    disk_is_ready, flushed = threading.Event(), threading.Condition()
    sizes = []

    def slow_fsync(descriptor):
        size = os.fstat(descriptor).st_size
        assert disk_is_ready.wait(20)
        with flushed:
            sizes.append(size)
            flushed.notify()

    monkeypatch.setattr(os, "fsync", slow_fsync)
    with start(prepared(first_seat="npc"), 1, path) as opened:
        for turn in (2, 3, 4):
            while opened.game.turn < turn:
                opened.game.step()
            turn_start = path.read_bytes().rindex(b'{"record":"checkpoint"')
            assert disk_is_ready.is_set() or not sizes
            disk_is_ready.set()
            with flushed:
                assert flushed.wait_for(lambda at=turn_start: max(sizes, default=0) > at, 20)
    assert "flush" not in [thread.name for thread in threading.enumerate()]


def test_a_failed_flush_is_reported(path, monkeypatch):
    def fail(_):
        raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(os, "fsync", fail)
    with start(prepared(), 1, path) as opened:
        play(opened)
    assert opened.save_error.endswith("input/output error.")
