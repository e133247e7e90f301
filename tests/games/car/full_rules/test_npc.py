"""How NPCs call under the full rules, die by die."""

import pytest

from racetui.games.car.questions.manoeuvre import PlayManoeuvre
from racetui.games.car.questions.prize import TakePrize
from racetui.games.car.schema.cars import Behaviour, temperament_of
from tests.games.car import situations as basic
from tests.games.car.full_rules.situations import RULES, STRAIGHT, circuit, declared, planning
from tests.games.car.situations import calling, car
from tests.support import script

FACES = range(1, 7)


def call(race, who, *faces):
    return script(calling(race, who).facts.as_npc(), *faces).value


def by_face(question):
    return [script(question.as_npc(), face).value for face in FACES]


def test_both_editions_have_the_same_tables():
    assert RULES.npc == basic.RULES.npc


def test_a_hold_or_a_wide_pass_is_rolled_for_as_under_the_basic_rules_and_needs_no_behaviour():
    race = circuit(car(lane=1), car(lane=1), car("loner"))
    assert [call(race, "B", face) for face in (1, 2, 6)] == ["hold", "hold", "wide"]
    assert [call(race, "C", face) for face in (1, 2, 3, 4)] == ["hold", "hold", "wide", "wide"]


def test_n3_is_thrown_with_a_normal_pass_and_becomes_the_call():
    race = circuit(car(), car("twin-50s", behaviours="bash/shoot/pass"))
    calls = [call(race, "B", 3, face) for face in FACES]
    assert calls == ["bash"] * 3 + ["shoot:twin-50s"] * 2 + ["pass"]


def test_a_gun_that_n5_saves_is_shown_as_a_pass():
    race = circuit(car(), car("scattergun", behaviours="shoot/shoot/shoot"))
    assert [call(race, "B", 3, 1, face) for face in FACES] == ["shoot:scattergun"] * 3 + [
        "pass"
    ] * 3


@pytest.mark.parametrize(
    ("called", "cards"),
    [("pass", ["slingshot"]), ("wide", []), ("bash", ["ram"]), ("shoot:twin-50s", ["strafe"])],
)
def test_ram_and_strafe_go_only_with_what_n3_chose(called, cards):
    race = declared(circuit(car(), car("twin-50s", size=4), car()), "C", B=called)
    assert list(PlayManoeuvre(race, race.cars["B"]).options()) == ["no", *cards]


@pytest.mark.parametrize(("to_go", "on_5_and_6"), [(12, "no"), (9, "slingshot"), (1, "slingshot")])
def test_b5_saves_manoeuvres_on_5_and_6_unless_it_is_the_last_chance(to_go, on_5_and_6):
    race = declared(circuit(car(), car(size=2), sections=[STRAIGHT] * 4), "A", B="pass")
    race.go_to(to_go)
    assert (
        by_face(PlayManoeuvre(race, race.cars["B"]))
        == ["slingshot"] * 3 + ["feint"] + [on_5_and_6] * 2
    )


def test_b6_prizes():
    race = circuit(car(), car())
    race.prizes = ("getaway", "haymaker", "on-rails")
    assert by_face(TakePrize(race, race.cars["A"])) == ["getaway"] * 3 + ["haymaker"] * 2 + [
        "on-rails"
    ]


def test_b7_a_leader_pushes_on_1_to_4():
    race = circuit(car(), car())
    assert [call(race, "A", face) for face in FACES] == ["push"] * 4 + ["hold"] * 2


def test_b8_taking_over_rolls_a_call_a_behaviour_and_a_stake_which_it_rounds_down():
    played = script(planning(circuit(car(), car(dice=9)), "B").as_npc(), 3, 4, 5)
    assert played.value == "bash+4"
    assert [each.rule for each in played.reasons] == ["B2", "N3", "B1", "B8"]


def test_b8_a_leader_that_rolls_a_push_holds_if_it_is_offered_nothing_else():
    race = circuit(car(), car(), sections=[STRAIGHT], laps=1)
    assert script(planning(race, "A").as_npc(), 1).value == "hold"


@pytest.mark.parametrize(
    ("second", "faces", "called"),
    [
        (car(dice=5), (1, 1), "pass"),
        (car(dice=4), (1,), "hold"),
        (car("loner", dice=9), (1,), "hold"),
    ],
)
def test_b11_the_second_car_does_not_hold_with_five_dice_unless_it_is_a_loner(
    second, faces, called
):
    assert call(circuit(car(), second), "B", *faces) == called


@pytest.mark.parametrize(
    ("behaviours", "word"),
    [
        ("pass/pass/bash", "racer"),
        ("pass/shoot/pass", "racer"),
        ("pass/bash/bash", "bruiser"),
        ("bash/pass/shoot", "bruiser"),
        ("pass/shoot/bash", "gunner"),
        ("shoot/pass/pass", "gunner"),
    ],
)
def test_a_temperament_is_what_a_car_does_most(behaviours, word):
    assert temperament_of(tuple(map(Behaviour, behaviours.split("/")))) == word
