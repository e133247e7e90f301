"""A save whose first write is put off until the game is on screen."""

from random import Random

import pytest

from racetui.storage.saves.loading import load_save
from racetui.storage.saves.open_game import start
from tests.support import answer_at_random, prepared


@pytest.mark.parametrize("ending", ["catch_up", "close"])
def test_nothing_is_written_at_first_and_then_everything_is(tmp_path, ending):
    path = tmp_path / "game.jsonl"
    with start(prepared(), 1, path, postpone_saving=True) as opened:
        opened.game.run()
        answer_at_random(opened.game, Random(0))
        assert not path.exists()
        getattr(opened.file, ending)()
        assert load_save(path).journal.entries == opened.game.journal.entries


def test_once_caught_up_each_answer_is_written_as_it_comes(tmp_path):
    path = tmp_path / "game.jsonl"
    with start(prepared(), 1, path, postpone_saving=True) as opened:
        opened.file.catch_up()
        opened.game.run()
        answer_at_random(opened.game, Random(0))
        assert load_save(path).journal.entries == opened.game.journal.entries
