"""A finished save is stored compressed, and reads as it did."""

import gzip
import os
from random import Random

import pytest

from racetui import api
from racetui.storage.errors import FileError
from racetui.storage.saves import compression
from racetui.storage.saves.listing import latest_unfinished, saved_games
from racetui.storage.saves.loading import load_save
from racetui.storage.saves.open_game import inspect_save, resume, start
from racetui.storage.saves.tidying import compress_finished, delete_save
from tests.support import answer_at_random, prepared


def play(save_to, answers=999, **options):
    opened, random = start(prepared(), 1, save_to, **options), Random(1)
    opened.game.run()
    for _ in range(answers):
        if not opened.game.result:
            answer_at_random(opened.game, random)
    return opened


def test_closing_a_finished_game_gzips_its_lines_and_leaves_nothing_else(home):
    with play(home) as opened:
        path = opened.file.path
        lines = path.read_bytes()
    assert gzip.decompress(path.read_bytes()) == lines
    assert path.stat().st_size < len(lines) / 5
    assert list(home.saves.iterdir()) == [path]
    assert load_save(path).journal.entries == opened.game.journal.entries
    assert inspect_save(path) == (opened.header.title, [])
    (listed,) = saved_games(home)
    assert (listed.finished, listed.standing) == (True, opened.game.result.headline)
    assert latest_unfinished(home) is None


def test_a_compressed_game_can_be_taken_back_and_played_on(home):
    with play(home) as first:
        path = first.file.path
    with resume(path) as second:
        assert second.game.undo()
    assert latest_unfinished(home).path == path
    assert load_save(path).journal.entries == second.game.journal.entries


def test_a_file_that_a_person_named_stays_plain(tmp_path):
    path = tmp_path / "friday.jsonl"
    with api.new_game(seed=1, laps=1, save=path) as game:
        while game.question:
            game.choose(game.question.default)
    api.resume(path).close()
    assert path.read_text().startswith('{"format":"racetui-save"')


def test_a_folder_is_compressed_but_for_its_open_and_unfinished_games(home):
    with play(home, keep_plain=True) as closed, play(home, answers=1) as unfinished:
        lines = closed.file.path.read_bytes()
    os.utime(closed.file.path, (5, 5))
    with play(home) as still_open:
        compress_finished(home.root)
        for each in (unfinished, still_open):
            assert each.file.path.read_bytes().startswith(b"{")
        with pytest.raises(FileError, match="open in another"):
            delete_save(still_open.file.path)
    assert gzip.decompress(closed.file.path.read_bytes()) == lines
    assert closed.file.path.stat().st_mtime == 5
    for each in (closed, unfinished, still_open):
        delete_save(each.file.path)
    assert list(home.saves.iterdir()) == []


def test_a_damaged_or_endless_compressed_save_is_refused(saved, monkeypatch):
    path, entries = saved(answers=999)
    stored = path.read_bytes()
    path.write_bytes(stored[: len(stored) // 2])
    cut_short = load_save(path).journal.entries
    assert cut_short == entries[: len(cut_short)]
    path.write_bytes(stored[:500] + bytes(20) + stored[520:])
    with pytest.raises(FileError, match="damaged"):
        load_save(path)
    path.write_bytes(stored)
    monkeypatch.setattr(compression, "SAVE_LIMIT", len(stored))
    with pytest.raises(FileError, match="larger than the limit"):
        load_save(path)
