from random import Random

import pytest

from racetui.storage.saves.open_game import start
from tests.support import answer_at_random, prepared


@pytest.fixture
def saved(tmp_path):
    """Plays some answers of a game, and gives its save and the entries that stood at the end."""

    def play(track="dust-bowl", answers=3, seed=1):
        path, random = tmp_path / f"{track}-{answers}-{seed}.jsonl", Random(seed)
        with start(prepared(track), seed, path) as opened:
            game = opened.game
            game.run()
            for _ in range(answers):
                if not game.result:
                    answer_at_random(game, random)
        return path, game.journal.entries

    return play
