"""Unfinished three-roll chases, as the releases wrote them."""

import shutil
from pathlib import Path

import pytest

from racetui.engine.journal import Rollers
from racetui.engine.lineup import Side
from racetui.games.three_roll.rules.pools import chase_roller, tiring_runners
from racetui.storage.saves.open_game import resume


@pytest.fixture
def saves(tmp_path):
    shutil.unpack_archive(Path(__file__).with_name("stored") / "three-roll-saves.tar.xz", tmp_path)
    return tmp_path


def test_a_party_from_before_the_choice_of_roller_still_has_its_slowest_roll(saves):
    with resume(saves / "party-a55f866.jsonl") as opened:
        chase = opened.game.state
        assert (opened.game.dropped, opened.game.result) == (0, None)
        assert chase.setup.track.chase_roller == "slowest"
        assert chase_roller(chase, Side.PURSUED).name == "Big Anselm"


def test_a_party_in_one_vehicle_keeps_its_strain_and_plays_on(saves):
    with resume(saves / "shared-vehicle-f245b17.jsonl") as opened:
        game = opened.game
        assert (game.turn, [each.who for each in tiring_runners(game.state)]) == (2, ["A", "C"])
        assert [(each.strain, each.limit) for each in game.view.drivers().values()] == [(2, 8)]
        assert game.state.runners["C"].limit == 32
        game.reseat(dict.fromkeys(game.people, "npc"), Rollers.PROGRAM)
        game.run()
        assert game.result
