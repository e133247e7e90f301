"""R26 to R28 and B9 to B11: the Road's destination, its forks, and the orders of an escort."""

import pytest

from racetui.engine.questions import Choice
from racetui.games.car.ai.default_plan import sensible
from racetui.games.car.ai.npc_plans import drive
from racetui.games.car.rules.journey import give_orders, take_fork
from racetui.games.car.rules.plans import legal_calls, legal_plans
from racetui.games.car.rules.standings import result
from racetui.games.car.rules.turn import play_turn
from racetui.games.car.viewing import view
from tests.games.car.edition2.situations import road, with_lengths
from tests.games.car.situations import order, pursued, pursuer
from tests.support import prepared, script

FACES = range(1, 7)


@pytest.mark.parametrize(("track", "sections"), [("tanker-run", 7 + 4), ("bounty-hunt", 20)])
def test_a_road_is_seven_sections_and_its_patience_unless_it_gives_a_distance(track, sections):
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


@pytest.mark.parametrize(("given", "after"), [("screen", "ACBD"), ("run", "BCAD")])
def test_an_order_moves_only_the_pursued_and_lengths_stay_with_the_spot(given, after):
    race = with_lengths(road(pursued(), pursued(), pursuer(), pursuer()), A=1, B=3)
    race.pack = list("ACBD")
    script(give_orders(race), given)
    assert order(race) == after
    assert [race.cars[who].lengths for who in race.pack] == [1, 0, 3, 0]


def test_a_car_with_no_escort_gives_no_orders():
    assert not script(give_orders(road(pursued(), pursuer()))).choices


@pytest.mark.parametrize(
    ("hull", "first", "last"), [(4, "shortcut", "outpost"), (2, "outpost", "shortcut")]
)
def test_b9_a_crippled_npc_prefers_the_outpost(hull, first, last):
    race = road(pursued(), pursuer())
    race.cars["A"].hull = hull
    choice = Choice("A", "fork", ("shortcut", "highway", "outpost"))
    taken = [script(drive(race, choice), face).value for face in FACES]
    assert taken == [first] * 3 + ["highway"] * 2 + [last]


def test_b10_an_escort_that_is_told_to_hunt_drops_back_on_1_to_4_unless_it_is_a_loner():
    race = road(pursued(), pursued(), pursued("loner"), pursuer())
    race.escort_order = "hunt"

    def call(who, *faces):
        choice = Choice(who, "call", legal_calls(race, race.cars[who]))
        return script(drive(race, choice), *faces).value

    assert (call("B", 4), call("B", 5, 6)) == ("drop-back", "hold")
    assert (call("A", 6), call("C", 6)) == ("hold", "hold")


@pytest.mark.parametrize(("dice", "call"), [(5, "pass"), (4, "hold")])
def test_b11_a_pursuer_does_not_hold_with_five_dice(dice, call):
    race = road(pursued(), pursuer(), pursuer())
    race.cars["C"].dice = dice
    choice = Choice("C", "call", legal_calls(race, race.cars["C"]))
    assert script(drive(race, choice), 1).value == call


def test_the_highlighted_plan_on_the_road_uses_up_neither_dice_nor_ammunition():
    race = road(pursued(size=5), pursuer("scattergun"))
    race.cars["B"].dice = 9
    choice = Choice("B", "plan", legal_plans(race, race.cars["B"]))
    assert any("scattergun" in option for option in choice.options)
    assert sensible(race, choice) == "bash"
