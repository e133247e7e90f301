"""R26, R27, B9 and B11: the Road's destination, being cut off, and forks."""

import pytest

from racetui.games.car.questions.fork import WhichWay
from racetui.games.car.rules.road import take_fork
from racetui.games.car.rules.standings import result
from racetui.games.car.rules.turn import play_turn
from racetui.games.car.viewing import view
from tests.games.car.full_rules.situations import planning, play, road
from tests.games.car.situations import calling, pursued, pursuer
from tests.support import prepared, script

FACES = range(1, 7)


@pytest.mark.parametrize(("track", "sections"), [("tanker-run", 5 + 4), ("bounty-hunt", 20)])
def test_a_road_is_five_sections_and_its_patience_unless_it_gives_a_distance(track, sections):
    ready = prepared(track, edition=2)
    assert ready.mode.start(ready.setup).to_destination == sections


def test_the_pursued_win_by_finishing_the_last_section():
    race = road(pursued(size=1), pursuer())
    race.to_destination = 1
    assert (view(race).here.ends_at, view(race).coming) == ("flag", ())
    script(play_turn(race), "push", "secret", "hold", 0)
    assert [each.who for each in result(race).standings if each.won] == ["A"]


def test_there_is_no_fork_at_the_destination():
    race = road(pursued(), pursuer())
    assert race.to_checkpoint() == 4
    race.to_destination = 4
    assert race.to_checkpoint() == 0


@pytest.mark.parametrize(
    ("answers", "sections", "hull", "lengths"),
    [(("shortcut", 3), 8, 1, 0), (("highway",), 10, 1, 1), (("outpost",), 11, 3, 0)],
)
def test_each_way_trades_safety_against_distance(answers, sections, hull, lengths):
    race = road(pursued(), pursuer())
    race.cars["A"].hull = 1
    script(take_fork(race), *answers)
    assert (race.to_destination, race.cars["A"].hull) == (sections, hull)
    assert race.cars["A"].lengths == lengths


def test_a_shortcut_leaves_at_least_one_section():
    race = road(pursued(), pursuer())
    race.to_destination = 2
    script(take_fork(race), "shortcut", 3)
    assert race.to_destination == 1


@pytest.mark.parametrize(("face", "hull"), [(2, 3), (3, 4)])
def test_scrap_hits_the_foremost_pursued_car_on_up_to_the_number_of_pursuers_ahead(face, hull):
    race = road(pursuer(), pursuer(), pursued(), pursued(), pursuer())
    play(race, "C", "hold", [face])
    assert [each.hull for each in race.cars.values()] == [4, 4, hull, 4, 4]


def test_a_car_that_gets_back_in_front_is_not_cut_off():
    assert "cut-off" not in play(road(pursuer(), pursued()), "B", "pass", 3, 0).kinds


def test_scrap_can_wreck_a_car_in_sight_of_the_gates():
    race = road(pursuer(), pursued())
    race.to_destination, race.cars["B"].hull = 1, 1
    script(play_turn(race), "hold", "stay", "no", "secret", "hold", [1])
    assert [each.who for each in result(race).standings if each.won] == ["A"]


@pytest.mark.parametrize(
    ("hull", "first", "last"), [(4, "shortcut", "outpost"), (2, "outpost", "shortcut")]
)
def test_b9_a_crippled_npc_prefers_the_outpost(hull, first, last):
    race = road(pursued(), pursuer())
    race.cars["A"].hull = hull
    taken = [script(WhichWay(race, race.cars["A"]).as_npc(), face).value for face in FACES]
    assert taken == [first] * 3 + ["highway"] * 2 + [last]


@pytest.mark.parametrize(("dice", "faces", "call"), [(5, (1, 4), "pass"), (4, (1,), "hold")])
def test_b11_a_pursuer_does_not_hold_with_five_dice(dice, faces, call):
    race = road(pursued(), pursuer(), pursuer(dice=dice))
    assert script(calling(race, "C").facts.as_npc(), *faces).value == call


def test_a_pursuers_highlighted_plan_attacks_and_uses_up_no_ammunition():
    asked = planning(road(pursued(size=5), pursuer("scattergun")), "B")
    assert any("scattergun" in option for option in asked.options())
    assert asked.default() == "bash"
