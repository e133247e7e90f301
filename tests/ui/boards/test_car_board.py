import pytest

from racetui.engine.game import Game
from racetui.engine.journal import Seating
from racetui.engine.lineup import Slot
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.settings import Theme
from racetui.ui.boards.board import Scene
from racetui.ui.boards.car.board import RaceBoard
from racetui.ui.boards.car.terrain import landscaped
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.theme.palette import Palette, palette_for
from tests.support import SHIPPED, new_game


def painted(paint, scene, size, palette=None):
    canvas = Canvas(*size, palette or Palette())
    paint(canvas, scene)
    return canvas.lines()


def places(lines, runners):
    """Where each car's letter is on the road, which lies under the route line."""
    found = ((c, x, y) for y, line in enumerate(lines[1:]) for x, c in enumerate(line))
    return {letter: (x, y) for letter, x, y in found if letter in runners}


@pytest.mark.parametrize("size", [(80, 10), (120, 18), (200, 23)])
@pytest.mark.parametrize("palette", [Palette(), Palette(monochrome=True)])
def test_cars_stand_in_the_packs_order_and_on_a_straight_in_their_lanes(size, palette):
    game = new_game("scrapyard", 2, "npc")
    game.run()
    for view in (each.view for each in game.journal.checkpoints()):
        at = places(
            painted(RaceBoard(game.setup).paint, Scene(view, view), size, palette), view.pack
        )
        assert sorted(at, key=lambda who: -at[who][0]) == list(view.pack)
        rows = sorted({(view.cars[who].lane, -y) for who, (_, y) in at.items()})
        if not view.here.curve:
            assert [y for _, y in rows] == sorted({y for _, y in rows})


def test_a_field_of_26_shows_the_player_and_says_how_many_are_out_of_sight():
    ready = prepare(SHIPPED, Request(slots=[Slot("drifter")] * 26))
    game = Game(ready.mode, ready.setup, 1, Seating(ready.seats))
    view, board = game.view, RaceBoard(game.setup)
    scene = Scene(view, view, people=("Z",))

    road = painted(board.paint, scene, (80, 10))
    shown = places(road, view.pack)
    assert "Z" in shown
    assert f"{26 - len(shown)} more" in road[1]
    assert "26▶ Z" in "\n".join(painted(board.paint_roster, scene, (38, 7)))


def test_a_tracks_own_words_pick_its_ground_except_in_high_contrast():
    dark, stark = Palette(), palette_for(Theme.HIGH_CONTRAST, False, False, False)
    names = ("Dust Bowl", "Salt Flats", "Storm Drain", "Scrapyard", "Ghost Town")
    assert len({landscaped(dark, name).ground for name in names}) == len(names)
    assert landscaped(dark, "Basalt Ring") == dark
    assert landscaped(stark, "Salt Flats") == stark
