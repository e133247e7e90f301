"""A save outlasts a killed program, a full disk, a second program and changed files."""

import gc
import os
import shutil
import signal
import time
from contextlib import contextmanager
from itertools import count
from random import Random

import pytest

from racetui.engine.journal import Checkpoint, Chosen
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library
from racetui.storage.errors import FileError
from racetui.storage.saves.listing import saved_games
from racetui.storage.saves.loading import load_save
from racetui.storage.saves.open_game import resume, start
from tests.support import ROOT, answer_at_random, new_game, prepared

resource = pytest.importorskip("resource", reason="These tests need fork and limits on files.")

TRACKS = ("dust-bowl", "tanker-run", "lantern-market", "fish-market")


def finish(game, seed=0):
    random = Random(seed)
    game.run()
    while not game.result:
        answer_at_random(game, random)


def play_until_killed(path, track, seed, pipe):
    """Starts or resumes a save, and reports the journal's length after every step."""
    os.write(pipe, b"0\n")
    opened = resume(path) if path.exists() else start(prepared(track), seed, path)
    game, random = opened.game, Random(seed)
    while not game.result:
        if not game.step():
            game.choose(random.choice(game.choice.options))
        os.write(pipe, b"%d\n" % len(game.journal.entries))
    signal.pause()


def kill_after(delay, steps, *game):
    """Kills a child `delay` after it has made `steps`. Gives the last length that it reported."""
    reading, writing = os.pipe()
    child = os.fork()
    if not child:
        try:
            gc.disable()
            signal.alarm(30)
            play_until_killed(*game, writing)
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb") as reports:
        heard = [reports.readline() for _ in range(1 + steps)]
        time.sleep(delay)
        os.kill(child, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
        return int([*heard, *reports][-1])


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("track", TRACKS)
def test_fifty_kills_lose_no_answer_and_leave_no_save_that_will_not_open(track, tmp_path, saved):
    load_save(saved(track)[0])
    random, seeds, lengths = Random(track), count(), set()
    for kill in range(50):
        if kill % 3 == 0:
            seed = next(seeds)
            path, before = tmp_path / f"killed-{seed}.jsonl", []
        is_over = bool(before) and isinstance(before[-1], Checkpoint) and before[-1].result
        steps = 0 if is_over else random.choice((0, 1))
        reported = kill_after(random.random() * 0.012, steps, path, track, seed)
        if reported or before or path.exists():
            with resume(path) as opened:
                entries = opened.game.journal.entries
            assert not opened.notices
            assert len(entries) >= reported
            assert entries[: len(before)] == before
            before = entries
        lengths.add(reported)
    assert len(lengths) > 2


@contextmanager
def disk_with_room_for(size):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("room", [0, 500, 45_001])
def test_a_full_disk_warns_and_play_goes_on_and_is_saved_once_there_is_room(room, tmp_path):
    path, random = tmp_path / "full" / "game.jsonl", Random(1)
    with disk_with_room_for(room):
        opened = start(prepared(), 1, path)
        opened.game.run()
        for _ in range(8):
            answer_at_random(opened.game, random)
    assert "not being saved to game.jsonl: file too large" in opened.save_error
    assert [len(load_save(each).journal.entries) > 0 for each in path.parent.glob("[!.]*")] == (
        [True] if room > 500 else []
    )
    answer_at_random(opened.game, random)
    opened.close()
    assert not opened.save_error
    assert load_save(path).journal.entries == opened.game.journal.entries


def test_an_upgrade_that_has_no_room_leaves_the_old_file_whole(tmp_path):
    path = shutil.copyfile(ROOT / "saves" / "race-unfinished.jsonl", tmp_path / "old.jsonl")
    original = path.read_bytes()
    with disk_with_room_for(len(original) // 2):
        opened = resume(path)
        answer_at_random(opened.game, Random(1))
    assert "not being saved" in opened.save_error
    assert path.read_bytes() == original
    opened.close()
    assert load_save(path).journal.entries == opened.game.journal.entries
    assert list(tmp_path.iterdir()) == [path]


def test_a_finished_game_that_has_no_room_to_be_compressed_stays_plain(tmp_path):
    opened = start(prepared(), 1, tmp_path / "game.jsonl")
    finish(opened.game)
    lines = opened.file.path.read_bytes()
    with disk_with_room_for(100):
        opened.close()
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [lines]


def test_a_folder_that_cannot_be_written_warns_and_play_goes_on(home):
    home.root.mkdir()
    home.saves.write_text("a file where the folder should be")
    with start(prepared(), 1, home) as opened:
        finish(opened.game)
        assert opened.save_error.endswith("not a directory.")
    assert list(saved_games(home)) == []


def test_a_read_only_save_resumes_with_a_warning(saved, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    path, _ = saved()
    before = path.read_bytes()
    monkeypatch.setattr("racetui.storage.saves.appending.FileIO", refuse)
    with resume(path) as opened:
        finish(opened.game)
        assert opened.save_error.endswith("permission denied.")
    assert path.read_bytes() == before


def test_a_disk_with_no_links_is_saved_to(saved, monkeypatch):
    def refuse(*_):
        raise PermissionError(1, "Operation not permitted")

    monkeypatch.setattr(os, "link", refuse)
    path, entries = saved()
    assert (load_save(path).journal.entries, list(path.parent.iterdir())) == (entries, [path])


def test_a_new_game_never_replaces_a_file(saved):
    path, entries = saved()
    with pytest.raises(FileError, match="exists already"):
        start(prepared(), 2, path)
    assert load_save(path).journal.entries == entries


def test_a_second_resume_is_refused_until_the_first_ends(saved):
    path, _ = saved()
    with resume(path) as first:
        with pytest.raises(FileError, match="open in another racetui"):
            resume(path)
        answer_at_random(first.game, Random(1))
    with resume(path) as second:
        assert second.game.journal.entries == first.game.journal.entries


def test_a_game_still_being_started_cannot_be_resumed(tmp_path):
    with start(prepared(), 1, tmp_path / "game.jsonl"), pytest.raises(FileError, match="another"):
        resume(tmp_path / "game.jsonl")


def test_a_save_needs_none_of_the_files_that_it_was_made_from(tmp_path):
    folder, path = tmp_path / "mine", tmp_path / "game.jsonl"
    folder.mkdir()
    shutil.copy(ROOT / "tracks" / "dust-bowl.toml", folder / "oval.toml")
    (folder / "rules.toml").write_text("[gear.harpoon]\nname = 'Harpoon'\nweapon = 'forward'")
    car = "name = 'Ahab'\nsavvy = 3\ntech = 3\nspeed = 3\ngear = 'harpoon'"
    (folder / "drifter.toml").write_text(car)
    ready = prepare(Library(), Request(str(folder / "oval.toml"), rules=folder / "rules.toml"))
    with start(ready, 1, path) as first:
        first.game.run()
    (folder / "oval.toml").write_text("kind = 'road'")
    (folder / "drifter.toml").unlink()
    (folder / "rules.toml").unlink()
    first.game.sink = None
    with resume(path) as second:
        assert second.game.state.cars["A"].items == ("harpoon",)
        finish(first.game)
        finish(second.game)
    assert second.game.journal.entries == first.game.journal.entries


def test_a_finished_game_replays_with_no_rules_at_all(saved, monkeypatch):
    path, entries = saved(answers=999)
    monkeypatch.setattr(type(new_game().mode), "turn", None)
    assert load_save(path).journal.entries == entries
    assert any(isinstance(entry, Chosen) for entry in entries)
