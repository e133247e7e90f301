from dataclasses import replace

import pytest

from racetui.dice.narrative import Edge
from racetui.games.three_roll.schema.scenario import RANGES, Landscape, Travel
from racetui.ui.boards.board import Scene, board_for
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.theme.palette import Palette
from tests.games.three_roll.situations import FLEER, INFO, MODE, chase_of, person
from tests.support import new_game

BOARD = board_for(INFO, None)


def painted(paint, scene, width=80, height=10, **palette):
    canvas = Canvas(width, height, Palette(**palette))
    paint(canvas, scene)
    return canvas


def column_of(canvas, text):
    return next(line.index(text) for line in canvas.lines() if text in line) + len(text) / 2


@pytest.mark.parametrize("palette", [{}, {"ascii": True}])
@pytest.mark.parametrize("size", [(80, 5), (80, 10), (120, 18)])
@pytest.mark.parametrize("travel", Travel)
def test_the_fleer_stands_over_the_band_of_the_range(travel, size, palette):
    for range_ in RANGES:
        view = replace(MODE.view(chase_of(travel=travel)), range=range_)
        canvas = painted(BOARD.paint, Scene(view, view), *size, **palette)
        assert abs(column_of(canvas, " A ") - column_of(canvas, range_.title())) <= 2.5
        assert column_of(canvas, " B ") < column_of(canvas, " A ")


@pytest.mark.parametrize("palette", [{}, {"monochrome": True}])
def test_every_kind_of_environment_looks_different(palette):
    views = [
        MODE.view(chase_of(environments=[{"name": "Here", "look": each}])) for each in Landscape
    ]
    pictures = {repr(painted(BOARD.paint, Scene(view, view), **palette).rows) for view in views}
    assert len(pictures) == len(Landscape)


def test_the_roster_shows_strain_minions_and_banked_dice():
    chase = chase_of([person("[b]Fox", suffered=3)], [person("Guard", 4, type="minion")])
    chase.teams[FLEER].chase = Edge(boosts=2, setbacks=1, upgrades=1)
    view = MODE.view(chase)
    lines = painted(BOARD.paint_roster, Scene(view, view), 38, 4).lines()
    assert [line.split() for line in lines[:3]] == [
        ["»", "A", "[b]Fox", "strain", "■■···", "3/10"],
        ["Next", "Chase", "boost×2", "setback", "better"],
        ["!", "B", "Guard", "×4", "wounds", "·····", "0/40"],
    ]


def test_a_shared_vehicle_has_one_row_with_its_crew_under_it():
    crew = [person("Ann", vehicle={"name": "Speeder", "strain_threshold": 12}), person("Bo")]
    view = MODE.view(chase_of(crew, travel="vehicle", shared_vehicles="pursued"))
    lines = painted(BOARD.paint_roster, Scene(view, view), 38, 4).lines()
    assert [line.split() for line in lines] == [
        ["»", "Speeder", "system", "·····", "0/12"],
        ["A", "Ann"],
        ["B", "Bo"],
        ["!", "C", "Hound", "system", "·····", "0/8"],
    ]


@pytest.mark.parametrize("track", ["pier-nine", "salt-run"])
def test_every_event_of_a_game_is_drawn_and_the_last_shows_the_ending(track):
    game = new_game(track, 3, "random", "random")
    game.run()
    view = game.journal.entries[0].view
    for beat in (beat for entry in game.journal.entries for beat in entry.beats):
        scene = Scene(beat.view or view, view, beat.event, 0.5, 1.0)
        view, canvas = scene.view, painted(BOARD.paint, scene)
        assert view.range.title() in canvas.lines()[-1]
        roster = "".join(painted(BOARD.paint_roster, scene, 38, 7).lines())
        assert all(runner.name[:8] in roster for runner in view.runners.values())
    assert any(word.isupper() and len(word) > 3 for word in canvas.lines()[1].split())


@pytest.mark.parametrize("size", [(80, 2), (80, 3), (80, 5), (300, 50)])
def test_a_full_field_fits_any_canvas(size):
    view = MODE.view(chase_of([person("漢" * 60)] * 13, [person("Guard", 20)] * 13))
    assert "Medium" in painted(BOARD.paint, Scene(view, view), *size).lines()[-1]
    assert " Z " in "".join(
        painted(BOARD.paint_roster, Scene(view, view, asked="Z"), *size).lines()
    )
