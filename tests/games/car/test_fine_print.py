"""The edges of the car game's rules: the last car, the worst hazard, the first turn that counts."""

import pytest

from racetui.games.car.choices import NO, YES, Attempt
from racetui.games.car.questions.lane import ChangeLane
from racetui.games.car.questions.press_on import PressOn
from racetui.games.car.rules import pools
from racetui.games.car.rules.fighting import force_back
from racetui.games.car.rules.road import run_clock
from racetui.games.car.rules.targets import targets_of
from racetui.games.car.rules.turn import move_phase
from tests.games.car.situations import STRAIGHT, car, circuit, house, order, pursued, pursuer, road
from tests.support import script


def test_r4_the_last_car_stays_put_when_forced_back_but_still_loses_its_call():
    race = circuit(car(), car())
    race.cars["B"].call = "pass"
    script(force_back(race, race.cars["B"], 1, "R9"))
    assert (order(race), race.cars["B"].call) == ("AB", "")


@pytest.mark.parametrize(
    ("who", "lane", "hazard_in", "is_asked"),
    [("A", 1, 2, False), ("A", 1, 1, True), ("A", 2, 3, True), ("B", 1, 2, True)],
)
def test_r5_only_a_leader_in_a_clear_inside_lane_is_not_asked_to_change(
    who, lane, hazard_in, is_asked
):
    section = STRAIGHT | {"hazards": [{"lane": hazard_in, "kind": "oil"}]}
    race = circuit(car(lane=lane), car(lane=lane), sections=(section,) * 4)
    choice = ChangeLane(race, race.cars[who], "R6").choice()
    assert choice.automatic == (None if is_asked else "stay")


def test_r1_a_crippled_car_has_one_auto_success_fewer_at_the_start():
    race = circuit(car(), car())
    race.cars["B"].hull = 1
    assert [pools.start(race, each).auto for each in race.cars.values()] == [3, 2]


@pytest.mark.parametrize("severities", [(1, 2), (2, 1)])
def test_r8_only_the_worst_hazard_in_a_lane_counts(severities):
    hazards = [{"lane": 1, "kind": "oil", "severity": severity} for severity in severities]
    race = circuit(car(lane=1), car(), sections=(STRAIGHT, STRAIGHT | {"hazards": hazards}))
    script(move_phase(race), 1)
    assert order(race) == "BA"


def test_r13_missiles_are_never_aimed_at_an_ally_in_range():
    race = road(pursued(), pursuer(), pursuer(), pursuer("missiles"))
    assert [each.who for each in targets_of(race, race.cars["D"], "missiles")] == ["A"]


def test_r15_the_first_turn_on_which_a_pursuer_can_give_up_is_the_third():
    race = road(pursued(), pursuer(), pursuer(), rules=house(road={"patience": 0}))
    race.turn = 2
    script(run_clock(race))
    race.turn = 3
    script(run_clock(race), 2, 3)
    assert order(race) == "AC"


@pytest.mark.parametrize(("to_go", "faces", "answer"), [(2, [4], NO), (1, [], YES)])
def test_b3_it_presses_on_without_a_roll_only_in_the_very_last_section(to_go, faces, answer):
    race = circuit(car(), car())
    race.go_to(to_go)
    a, b = race.cars.values()
    assert script(PressOn(race, b, Attempt(b, a)).as_npc(), *faces).value == answer
