"""What becomes of a saved game when a rule changes."""

from random import Random

import pytest

from racetui.dice.d6 import Count
from racetui.engine.journal import Rolled
from racetui.storage.saves.loading import load_save
from racetui.storage.saves.open_game import inspect_save, resume, start
from tests.support import answer_at_random, prepared


def has_rolled_this_turn(game):
    this_turn = game.journal.entries[game.journal.turn_start() :]
    return any(isinstance(entry, Rolled) and not entry.under for entry in this_turn)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.jsonl"


@pytest.fixture
def old(path):
    """A game that was left in the middle of a turn, some turns in."""
    with start(prepared(), 3, path) as opened:
        game, random = opened.game, Random(3)
        game.run()
        while game.turn < 3 or not has_rolled_this_turn(game):
            answer_at_random(game, random)
    return game


@pytest.fixture
def change_the_rules(monkeypatch):
    """Makes every stored roll unfit, and leaves the rolls to come as they are."""
    return lambda: monkeypatch.setattr(Count, "allows", lambda *_: False)


def test_a_half_played_turn_starts_again_and_the_file_is_kept(old, path, change_the_rules):
    original, finished_turns = path.read_bytes(), old.journal.entries[: old.journal.turn_start()]
    change_the_rules()
    assert f"turn {old.turn} starts again" in inspect_save(path)[1][0]
    assert path.read_bytes() == original
    with resume(path) as opened:
        game = opened.game
        assert game.journal.entries[:-1] == finished_turns
        assert game.journal.entries[-1].state == old.journal.checkpoints()[-1].state
        assert f"turn {old.turn} starts again" in opened.notices[0]
    assert path.with_name("game.jsonl.original").read_bytes() == original
    with resume(path) as again:
        assert (again.game.journal.entries, again.notices) == (game.journal.entries, [])


def test_undo_stops_at_the_restart_even_after_resuming(old, path, change_the_rules, monkeypatch):
    change_the_rules()
    with resume(path) as opened:
        restarted = list(opened.game.journal.entries)
        assert not opened.game.redo()
    monkeypatch.undo()
    with resume(path) as opened:
        game = opened.game
        game.run()
        assert not game.undo()
        answer_at_random(game, Random(1))
        assert game.undo()
        assert not game.undo()
        game.rewind(1)
        assert game.journal.entries == restarted


def test_undo_and_redo_enter_no_turn_that_no_longer_fits(old, path, change_the_rules):
    with resume(path) as opened:
        opened.game.rewind(old.journal.turn_start() + 1)
    before = load_save(path).journal.entries
    change_the_rules()
    with resume(path) as opened:
        game = opened.game
        assert (opened.notices, game.redo(), game.undo()) == ([], False, False)
        assert game.last_by_person() is None
    assert load_save(path).journal.entries == before
