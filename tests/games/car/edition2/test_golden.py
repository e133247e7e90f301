"""Games of edition 2 whose whole course is pinned. Add to the results; never change one."""

import json
from zlib import crc32

import pytest

from tests.golden.games import outcome
from tests.support import ROOT, new_game

RESULTS = json.loads((ROOT / "tests/golden/edition-2.json").read_text())


def play(name):
    """Plays "TRACK SEED PLAYER", where the player is `ace`, `enter` or `any`, as in edition 1."""
    track, seed, player = name.split()
    game = new_game(track, int(seed), "ace" if player == "ace" else "human", edition=2)
    game.run()
    while game.choice:
        options = game.choice.options
        arbitrary = options[crc32(f"{name} {len(game.journal.entries)}".encode()) % len(options)]
        game.choose(game.prompt().default if player == "enter" else arbitrary)
        game.run()
    return outcome(game)


@pytest.mark.parametrize("name", RESULTS)
def test_a_seed_and_answers_give_the_same_game(name):
    assert play(name) == RESULTS[name]
