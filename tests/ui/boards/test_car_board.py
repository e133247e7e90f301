import re
from dataclasses import replace

import pytest

from racetui.engine.game import Game
from racetui.engine.journal import Seating
from racetui.engine.lineup import Slot
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.settings import Theme
from racetui.ui.boards.board import Scene
from racetui.ui.boards.car.board import RaceBoard
from racetui.ui.boards.car.coming import hazards_of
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


def second_edition(track="dust-bowl", seed=1):
    ready = prepare(SHIPPED, Request(track, first_seat="npc", edition=2))
    game = Game(ready.mode, ready.setup, seed, Seating(ready.seats))
    return game, RaceBoard(game.setup)


def with_cars(view, **changes):
    cars = {who: replace(car, **changes.get(who, {})) for who, car in view.cars.items()}
    return replace(view, cars=cars)


@pytest.mark.parametrize("size", [(80, 8), (120, 18)])
@pytest.mark.parametrize("palette", [Palette(), Palette(monochrome=True)])
def test_lengths_widen_the_gap_behind_a_car_and_each_has_a_mark(size, palette):
    game, board = second_edition()
    view = with_cars(game.view, B={"lengths": 3})
    road = painted(board.paint, Scene(view, view), size, palette)[1 if size[1] < 15 else 3 :]

    at = places(["", *road], view.pack)
    assert at["B"][0] - at["C"][0] >= at["A"][0] - at["B"][0] + 6
    marks = [x for line in road for x, glyph in enumerate(line) if glyph == "/"]
    assert len(marks) == 3
    assert all(at["C"][0] < x < at["B"][0] for x in marks)


def test_a_call_stands_over_its_car_and_one_at_the_player_needs_no_colour():
    game, board = second_edition()
    passing = {"call": "pass", "intent": "Pass + Feint", "target": "A"}
    view = with_cars(game.view, B=passing, D={"call": "wide", "intent": "Wide", "target": "C"})
    canvas = Canvas(80, 8, Palette(monochrome=True))
    board.paint(canvas, Scene(view, view, people=("A",)))

    in_reverse = "".join(glyph for row in canvas.rows for glyph, pen in row if pen[3])
    assert "Pass▶" in in_reverse
    assert "Wide▶" not in in_reverse
    assert all(words in "\n".join(canvas.lines()) for words in ("Wide▶", "Feint"))


@pytest.mark.parametrize("track", ["ghost-town", "scrapyard", "corkscrew", "tanker-run"])
def test_at_80_columns_every_coming_section_is_named_with_the_next_limit(track):
    game, board = second_edition(track)
    game.run()
    for view in (each.view for each in game.journal.checkpoints()[1:]):
        line = painted(board.paint, Scene(view, view), (80, 8))[0]
        kinds = [each.kind.split()[-1].capitalize() for each in (view.here, *view.coming)]
        assert re.findall("Straight|Bend|Hairpin", line) == kinds
        if view.ahead and view.ahead.limit is not None:
            assert re.search(f"{kinds[1]} (limit )?{view.ahead.limit}", line)


@pytest.mark.parametrize("track", ["storm-drain", "tanker-run"])
def test_every_event_of_a_race_can_be_drawn_in_mid_motion(track):
    game, board = second_edition(track)
    game.run()
    before, captions = game.journal.entries[0].view, set()
    for beat in (beat for entry in game.journal.entries for beat in entry.beats):
        view = beat.view or before
        lines = painted(board.paint, Scene(view, before, beat.event, 0.5), (80, 8))
        if beat.event.kind == "manoeuvre":
            assert f"{beat.event.detail}!" in "\n".join(lines)
            captions.add(beat.event.detail)
        before = view
    assert captions


@pytest.mark.parametrize(("width", "heading"), [(38, "Hull"), (54, "Savvy Tech Speed Hull")])
def test_the_rosters_headings_are_whole_words(width, heading):
    game = new_game("dust-bowl", 1, "npc")
    lines = painted(RaceBoard(game.setup).paint_roster, Scene(game.view, game.view), (width, 7))
    assert lines[0].split() == ["Car", *heading.split(), "Dice", "Call"]


def test_eight_cars_take_the_headings_row_rather_than_leave_one_out():
    game, board = second_edition("ghost-town")
    lines = painted(board.paint_roster, Scene(game.view, game.view), (47, 8))
    assert [line[4] for line in lines] == list("ABCDEFGH")


def test_hazards_of_one_kind_are_named_once():
    game = new_game("ghost-town", 5, edition=2)
    game.run()
    assert "sleepers in 2, 4" in map(hazards_of, game.view.coming)
