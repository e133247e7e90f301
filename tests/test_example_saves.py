"""The examples in saves/, which must open for good."""

import shutil

import pytest

from racetui.engine.journal import Rollers
from racetui.games.modes import MODES
from racetui.storage.saves.loading import load_save
from racetui.storage.saves.open_game import resume
from racetui.storage.settings import Detail
from racetui.text.markdown_report import report_lines
from racetui.text.narration import replay_lines
from racetui.ui.boards.board import Scene, board_for
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.theme.palette import Palette
from tests.support import ROOT

EXAMPLES = sorted((ROOT / "saves").glob("*.jsonl"))
EACH_KIND = {(kind, finished) for kind in MODES for finished in (True, False)}


def kinds_of(paths):
    return {(save.info.kind, bool(save.journal.result)) for save in map(load_save, paths)}


def check_example(path, scratch):
    """It loads and replays, and a copy of it resumes to the end."""
    save = load_save(path)
    assert bool(save.journal.result) == path.stem.endswith("-finished")
    told = "\n".join(replay_lines(save, Detail.NORMAL))
    assert all(beat.text in told for entry in save.journal.entries for beat in entry.beats)
    assert next(report_lines([save])) == f"# {save.header.title}"
    board = board_for(save.info, save.setup)
    for point in save.journal.checkpoints():
        canvas = Canvas(80, 10, Palette())
        board.paint(canvas, Scene(point.view, point.view))
        assert "".join(canvas.lines()).strip()
    copy = scratch / f"copy-of-{path.name}"
    shutil.copyfile(path, copy)
    with resume(copy) as opened:
        game = opened.game
        if not game.result:
            game.reseat(dict.fromkeys(game.people, "npc"), Rollers.PROGRAM)
        game.run()
    assert load_save(copy).journal.result == game.result is not None


def test_there_is_a_finished_and_an_unfinished_example_of_each_mode():
    assert kinds_of(EXAMPLES) == EACH_KIND


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_loads_replays_and_resumes_to_its_end(path, tmp_path):
    check_example(path, tmp_path)
