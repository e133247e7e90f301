from itertools import combinations, pairwise
from random import Random

import pytest
from rich.cells import cell_len
from textual.geometry import Size

from racetui.engine.game import Game
from racetui.engine.journal import Rollers, Seating
from racetui.ui.boards.board import Scene
from racetui.ui.boards.staged import StagedBoard
from racetui.ui.boards.staged.layout import grid, lay_out
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.theme.palette import Palette
from tests.games.staged.situations import MODE, STAGES, chase_of, complete, setup_of
from tests.support import prepared

TRACKS = ["lantern-roofs", "saltmarsh-run", "deep-seam", "last-bridge", "fish-market", "ring-road"]
CORRIDOR = [{"name": f"Room {n}", "exits": [f"Room {(n + 1) % 20}"]} for n in range(20)]


def picture(chase, width=80, height=10, roster=False, people=("A",)):
    view, canvas = MODE.view(chase), Canvas(width, height, Palette())
    board = StagedBoard(chase.setup)
    (board.paint_roster if roster else board.paint)(canvas, Scene(view, view, people=people))
    return canvas.lines()


def column_of(text, lines):
    return next(line.index(text) for line in lines[1:] if text in line)


def tangle(seed, count):
    random = Random(seed)
    names = [f"場所 [b]{n}" for n in range(count)]
    return [
        {"name": name, "exits": random.sample(names, random.randint(1, min(count, 6)))}
        for name in names
    ]


@pytest.mark.parametrize("track", TRACKS)
@pytest.mark.parametrize("room", [Size(80, 9), Size(120, 16)])
def test_a_shipped_map_fits_whole_with_a_road_for_every_exit(track, room):
    stages = prepared(track).setup.course.stages

    layout = lay_out(stages, 0, room)

    assert layout.size == room
    for (stage, way), road in layout.roads.items():
        assert road.joined == (stages[stage].exits[way].to is not None)


@pytest.mark.parametrize(("seed", "count"), [(0, 1), (1, 3), (2, 8), (3, 40)])
def test_on_any_map_tiles_keep_apart_and_roads_run_from_their_exit_to_their_stage(seed, count):
    stages = setup_of(stages=tangle(seed, count)).course.stages

    layout = lay_out(stages, 0, Size(80, 9))

    assert not any(one.overlaps(other) for one, other in combinations(layout.tiles, 2))
    assert len(layout.roads) == sum(len(stage.exits) for stage in stages)
    for (stage, way), road in layout.roads.items():
        cells = [road.exit_cell, *(cell for cell, _ in road.cells)]
        assert layout.tiles[stage].contains(*road.exit_cell)
        assert all(a.get_distance_to(b) == 1 for a, b in pairwise(cells))
        if road.joined:
            assert layout.tiles[stages[stage].exits[way].to].grow((1, 1, 1, 1)).contains(*cells[-1])
            assert not any(tile.contains(*cell) for tile in layout.tiles for cell in cells[1:])


@pytest.mark.parametrize("track", [*TRACKS, "timber-yard"])
def test_every_stage_is_still_in_view_when_a_question_leaves_the_board_seven_rows(track):
    chase = MODE.start(prepared(track).setup)

    shown = "\n".join(picture(chase, 80, 7))

    assert [stage.name for stage in chase.course.stages if stage.name[:9] not in shown] == []


def test_hints_place_tiles_and_the_pursuers_own_stage_goes_before_the_start():
    hinted = [{**STAGES[0], "at": [1, 2]}, {**STAGES[1], "at": [3, 1]}, *STAGES[2:]]
    gate = [*STAGES, {"name": "Gate", "exits": ["Yard"]}]

    assert grid(setup_of(stages=hinted).course.stages, 0) == [(0, 1), (2, 0), (1, 0), (2, 1)]
    assert [x for x, _ in grid(setup_of(stages=gate).course.stages, 0)] == [1, 2, 2, 3, 0]


def test_a_runner_moves_from_the_centre_by_an_area_for_each_full_5():
    chase, hare, _ = chase_of(start="Lane", pursuers_start="Yard")
    columns = []
    for total in (0, 4, 5, 9, 10):
        hare.totals = [total]
        columns.append(column_of("A»", picture(chase, 120, 18)))
    complete(hare, 0)

    assert columns[0] == columns[1] < columns[2] == columns[3] < columns[4]
    assert columns[4] < column_of("A»", picture(chase, 120, 18))


def test_the_window_follows_the_player_and_points_to_those_out_of_sight():
    chase, hare, _ = chase_of(stages=CORRIDOR)
    chase.place(hare, 12)

    shown = "\n".join(picture(chase))

    assert "Room 12" in shown
    assert "Room 0" not in shown
    assert "◀B" in shown


def test_it_shows_the_round_who_would_drop_out_and_the_chance_of_each_exit():
    chase, *_ = chase_of()

    header, roster = picture(chase)[0], picture(chase, 38, 7, roster=True)

    assert "●○○○○" in header
    assert header.endswith("this exchange ends: A must get out, B must hold them ")
    assert [line.split() for line in roster[-2:]] == [
        ["Roof", "0/12", "12%"],
        ["Lane", "0/12", "61%"],
    ]


def test_the_header_counts_rounds_from_the_start_as_the_title_does():
    chase, *_ = chase_of()
    chase.exchange = 2

    assert "By round 10:" in picture(chase, 70)[0]


def test_exits_with_no_room_for_a_heading_say_whose_they_are():
    chase, *_ = chase_of()

    roster = picture(chase, 38, 5, roster=True)

    assert [line.split()[:2] for line in roster[-2:]] == [["A:", "Roof"], ["A:", "Lane"]]


@pytest.mark.parametrize(
    ("setup", "palette"),
    [
        (lambda: prepared("deep-seam").setup, Palette()),
        (lambda: prepared("timber-yard").setup, Palette(monochrome=True)),
        (lambda: prepared("saltmarsh-run").setup, Palette(monochrome=True)),
        (lambda: setup_of(13, 13, stages=tangle(5, 6), exchanges=1), Palette()),
    ],
)
def test_every_event_of_a_game_can_be_drawn_in_straight_columns(setup, palette):
    setup = setup()
    game = Game(MODE, setup, 1, Seating({}, Rollers.PROGRAM))
    view, board = game.view, StagedBoard(setup)
    game.run()
    beats = [beat for entry in game.journal.entries for beat in entry.beats]
    seen = []
    for beat in beats:
        before, view = view, beat.view or view
        if seen.count(beat.event.kind) < 3:
            seen.append(beat.event.kind)
            for paint, size in ((board.paint, (80, 10)), (board.paint_roster, (38, 5))):
                canvas = Canvas(*size, palette)
                paint(canvas, Scene(view, before, beat.event, 0.5))
                assert {cell_len(line) for line in canvas.lines()} == {size[0]}
    assert "entered" in seen


def test_only_a_one_way_exit_has_an_arrow_and_it_gives_its_reason():
    stages = [
        {"name": "Yard", "exits": ["Roof"]},
        {"name": "Roof", "exits": [{"to": "Lane", "one_way": "a drop"}]},
        {"name": "Lane", "exits": [{"safe": True}]},
    ]
    shown = "\n".join(picture(chase_of(stages=stages)[0], 100, 12))

    assert (shown.count("─▶"), shown.count("◀")) == (1, 0)
    assert "a drop" in shown


def test_a_zone_is_a_grid_that_fits_a_small_screen_whole():
    lines = picture(MODE.start(prepared("timber-yard").setup))

    titles = [line.split() for line in lines[1::3]]
    assert titles[0] == ["A1", "Sawmill", "×" * 14, "D1", "E1"]
    assert titles[2] == ["A3", "B3", "Log", "Pond", "×" * 14, "E3"]
    assert "".join(lines).count("⚑") == 3
