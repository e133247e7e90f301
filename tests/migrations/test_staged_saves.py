"""Unfinished staged chases, as the releases wrote them."""

import shutil
from pathlib import Path

from racetui.storage.saves.open_game import resume
from tests.support import ROOT


def test_a_chase_from_before_ways_back_keeps_its_map_and_its_half_played_round(tmp_path):
    save = shutil.copy(ROOT / "saves" / "staged-chase-unfinished.jsonl", tmp_path)

    with resume(Path(save)) as opened:
        assert opened.notices == []
        assert [len(stage.exits) for stage in opened.game.state.course.stages] == [2, 2, 2, 2]


def test_a_chase_whose_referee_let_runners_go_back_still_lets_them(tmp_path):
    shutil.unpack_archive(Path(__file__).with_name("stored") / "staged-saves.tar.xz", tmp_path)

    with resume(tmp_path / "ways-back-f245b17.jsonl") as opened:
        game = opened.game
        assert (opened.notices, game.turn) == ([], 6)
        places = [(each.stage, each.totals) for each in game.state.runners.values()]
        assert places == [(1, [8, 0, 0]), (1, [0, 4, 0]), (2, [8, 0])]
        assert game.prompt().offers[2].label == "Run for Coal Face"
        states = [each.state for each in game.journal.checkpoints()]
        assert [game.mode.broken_invariants(each) for each in states] == [[]] * 7
