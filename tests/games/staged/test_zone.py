"""S16: an encounter on tiles."""

import pytest
from pydantic import ValidationError

from racetui.engine.drivers import drivers_of
from racetui.engine.simulation import play_out
from racetui.games.staged.rules.exchanges import end_exchange
from racetui.games.staged.state import Status
from tests.games.staged.situations import MODE, chase_of, question, turn
from tests.support import script

CRATES = {"name": "Crates", "at": "B2", "skill": "climbing"}


def zone_of(*field, size="3x3", blocked=(), stages=(), speed=2, **track):
    zone = {"size": size, "blocked": list(blocked)}
    return chase_of(*field, sheet={"speed": speed}, zone=zone, stages=list(stages), **track)


def exits(chase):
    return {stage.name: [way.name for way in stage.exits] for stage in chase.course.stages}


def test_each_tile_leads_to_its_neighbours_and_the_far_edge_to_safety():
    chase, hare, _ = zone_of(blocked=["C1"], stages=[CRATES])

    assert chase.stage_of(hare).name == "A2"
    assert exits(chase)["Crates"] == ["C2", "B1", "B3", "A2"]
    assert exits(chase)["B1"] == ["Crates", "A1"]
    assert exits(chase)["C2"] == ["Safety", "C3", "Crates"]
    assert len(exits(chase)) == 8


@pytest.mark.parametrize(("speed", "rounds"), [(1, 12), (2, 6), (3, 4), (4, 3), (5, 3), (12, 1)])
def test_twelve_areas_of_open_ground_take_no_dice_and_as_long_as_speed_says(speed, rounds):
    countdown = {"exchanges": 3, "collapse": [[]]}
    chase, _ = zone_of(1, 0, size="1x4", speed=speed, countdown=countdown)

    end = play_out(MODE, chase, 1, {}, drivers_of(MODE)["npc"]).state

    assert end.runners["A"].status is Status.ESCAPED
    assert (end.exchange - 1) * 5 + end.round == rounds


def test_what_is_left_of_a_move_goes_on_over_open_ground_but_not_into_a_rough_tile():
    chase, hare = zone_of(1, 0, speed=4, stages=[CRATES], countdown={"exchanges": 3})
    assert turn(chase, hare, "run:2", "leave:2", "run:1").rolls == []
    assert (chase.stage_of(hare).name, hare.totals) == ("A1", [5, 0])

    turn(chase, hare, "run:1", "leave:1", "run:2")
    turn(chase, hare, "run:2", "leave:2")
    assert (chase.stage_of(hare).name, hare.totals) == ("Crates", [0, 0, 0, 0])
    assert turn(chase, hare, "run:1", 8).rolls[0].pool.score == 11


def test_one_who_is_alone_on_open_ground_is_not_asked_whether_to_stay():
    chase, hare, hound = zone_of(speed=3)
    assert question(chase, hare, "run:1").automatic is None
    chase.place(hound, 1)
    hare.totals[0], hare.opened[0] = 0, False
    assert question(chase, hare, "run:1").automatic == "leave:1"


def test_under_a_countdown_the_nearest_line_goes_after_each_exchange():
    chase, slow, quick = zone_of(2, 0, countdown={"exchanges": 3})
    chase.place(quick, chase.setup.track.index("B1"))

    script(end_exchange(chase))

    assert sorted(chase.course.stages[each].name for each in chase.collapsed) == ["A1", "A2", "A3"]
    assert (slow.status, quick.status) == (Status.STRUCK, Status.RUNNING)


@pytest.mark.parametrize(
    ("zone", "cause"),
    [
        ({"size": "big"}, "size is like 3x4"),
        ({"size": "7x7"}, "1 to 40 tiles"),
        ({"size": "0x3"}, "1 to 40 tiles"),
        ({"blocked": ["D1"]}, "D1 is outside the zone, which runs from A1 to C3"),
        ({"blocked": ["B1", "B2", "B3"]}, "All of line B is blocked"),
        ({"blocked": ["A1", "A3", "B2"]}, "cannot be reached"),
        ({"blocked": ["B2"], "stages": [CRATES]}, "B2 is given twice"),
        ({"stages": [{"name": "Crates"}]}, 'needs "at"'),
        ({"stages": [{"name": "Crates", "at": "middle"}]}, "is not a square"),
    ],
)
def test_a_zone_that_makes_no_sense_is_refused_with_the_cause(zone, cause):
    with pytest.raises(ValidationError, match=cause):
        zone_of(**zone)
