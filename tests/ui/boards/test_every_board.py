"""What must hold for the board of every mode."""

import pytest

from racetui.storage.settings import Theme
from racetui.text.asciify import asciify
from racetui.ui.boards.board import board_for
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.screens.play.playback import Playback
from racetui.ui.theme.palette import palette_for
from tests.support import new_game, prepared
from tests.test_conformance import TRACKS

SCREENS = [
    (80, 24, palette_for(Theme.DARK, False, False, False)),
    (80, 24, palette_for(Theme.LIGHT, True, True, False)),
    (120, 40, palette_for(Theme.DARK, False, False, True)),
]


@pytest.mark.parametrize("track", TRACKS)
def test_every_frame_of_a_game_is_drawn_and_has_an_ascii_form(track):
    game = new_game(track, 1, "random")
    game.run()
    board = board_for(prepared(track).info, game.setup)
    playback = Playback(game.journal, board, game.mode.turn_word)
    playback.jump(1)
    frames = []
    while not playback.is_caught_up:
        playback.advance(0.83)
        width, height, palette = SCREENS[len(frames) % len(SCREENS)]
        picture = Canvas(width, board.height(height), palette)
        roster = Canvas(board.roster_width(width), 7, palette)
        board.paint(picture, playback.scene())
        board.paint_roster(roster, playback.scene())
        frames.append("".join(picture.lines() + roster.lines()))

    glyphs = set("".join(frames)) - {"?"}
    assert [glyph for glyph in glyphs if asciify(glyph) == "?"] == []
    assert len(set(frames)) > len(SCREENS)
