"""B5 to B8 and B11, die by die, and that edition 2 leaves N1 to N10 and B1 to B4 alone."""

import pytest

from racetui.engine.questions import Choice
from racetui.games.car.ai.npc_plans import drive
from racetui.games.car.rules.plans import legal_calls, legal_plans
from tests.games.car import situations as edition_1
from tests.games.car.edition2.situations import RULES, circuit, declared
from tests.games.car.situations import car
from tests.support import script

FACES = range(1, 7)


def by_face(race, choice):
    return [script(drive(race, choice), face).value for face in FACES]


def test_the_tables_of_edition_1_are_untouched():
    before = edition_1.RULES.npc.model_dump()
    assert {key: RULES.npc.model_dump()[key] for key in before} == before


def test_a_call_is_rolled_as_in_edition_1():
    race = circuit(car(lane=1), car(), car("loner"))
    calls = [*legal_calls(race, race.cars["B"]), "secret"]
    b2 = ["hold", "hold", "pass", "pass", "pass", "wide"]
    n10 = ["hold", "hold", "wide", "wide", "pass", "pass"]
    assert [by_face(race, Choice(who, "call", calls)) for who in "BC"] == [b2, n10]


@pytest.mark.parametrize(("to_go", "on_5_and_6"), [(12, "no"), (9, "ram"), (1, "ram")])
def test_b5_saves_manoeuvres_on_5_and_6_unless_it_is_the_last_chance(to_go, on_5_and_6):
    race = circuit(car(), car())
    race.go_to(to_go)
    played = by_face(race, Choice("B", "manoeuvre", ("no", "ram", "feint")))
    assert played == ["ram"] * 3 + ["feint"] + [on_5_and_6] * 2


def test_b5_a_strafe_takes_its_gun_by_n5():
    race = circuit(car(), car("scattergun"))
    fired = by_face(race, Choice("B", "weapon", ("shoot:scattergun", "no")))
    assert fired == ["shoot:scattergun"] * 3 + ["no"] * 3


def test_b6_prizes():
    race = circuit(car(), car())
    taken = by_face(race, Choice("A", "prize", ("turbo", "slicks", "decoy")))
    assert taken == ["turbo"] * 3 + ["slicks"] * 2 + ["decoy"]


def test_b7_a_leader_pushes_on_1_to_5():
    race = circuit(car(), car())
    choice = Choice("A", "call", legal_calls(race, race.cars["A"]))
    assert by_face(race, choice) == ["push"] * 5 + ["hold"]


def test_b8_taking_over_rolls_a_call_a_side_and_a_stake_which_it_rounds_down():
    race = declared(circuit(car(), car(dice=9)), "B")
    choice = Choice("B", "plan", legal_plans(race, race.cars["B"]))
    played = script(drive(race, choice), 3, 5, 5)
    assert played.value == "outside+4"
    assert [each.rule for each in played.reasons] == ["B2", "N9", "B1", "B8"]


@pytest.mark.parametrize(
    ("second", "call"),
    [(car(dice=5), "pass"), (car(dice=4), "hold"), (car("loner", dice=9), "hold")],
)
def test_b11_the_second_car_does_not_hold_with_five_dice_unless_it_is_a_loner(second, call):
    race = circuit(car(), second)
    choice = Choice("B", "call", legal_calls(race, race.cars["B"]))
    assert script(drive(race, choice), 1).value == call


def test_b8_a_leader_that_rolls_a_push_holds_if_it_is_offered_nothing_else():
    race = circuit(car(dice=0), car())
    assert script(drive(race, Choice("A", "plan", ["hold"])), 1).value == "hold"
