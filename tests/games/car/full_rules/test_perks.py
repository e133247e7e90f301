"""The optional rules: elimination (R22), perks (R24) and grudges (R25)."""

import pytest
from pydantic import ValidationError

from racetui.games.car.rules.checkpoints import pass_checkpoint
from racetui.games.car.schema.perks import Perk
from racetui.games.car.view import Status
from tests.games.car.full_rules.situations import (
    RULES,
    circuit,
    house,
    play,
    with_lengths,
)
from tests.games.car.situations import car, order
from tests.support import script


def caged(*perks):
    """Rules in which a Roll Cage has these perks."""
    return RULES.model_copy(update={"perks": [Perk(item="roll-cage", **each) for each in perks]})


def test_one_perk_sets_off_another_and_only_for_the_car_that_carries_it():
    rules = caged({"when": "overtake", "lengths": 1}, {"when": "lengths", "dice": 2, "savvy": 1})
    race = circuit(car(), car("roll-cage"), rules=rules)
    play(race, "B", "pass", 2, 0)
    passer, passed = race.cars["B"], race.cars["A"]
    assert (passer.lengths, passer.dice, passer.savvy) == (1 + 1, 2 + 2, 3 + 1 + 1)
    assert (order(race), passed.savvy) == ("BA", 3)


def test_stopping_a_pass_drains_the_passer_and_takes_back_a_manoeuvre():
    rules = caged({"when": "defence", "drain": 3, "regain": 1})
    race = circuit(car("roll-cage"), car(dice=5), rules=rules)
    play(race, "A", "hold+block", 0, 1, 0, B="pass")
    assert (race.cars["B"].dice, race.cars["A"].played) == (2, ())
    assert "block" in race.cars["A"].hand


def test_a_perk_that_changes_nothing_is_not_reported():
    race = circuit(car(), car("roll-cage"), rules=caged({"when": "hold", "mend": 1}))
    assert "perk" not in play(race, "B", "hold").kinds
    race.cars["B"].hull = 3
    assert "perk" in play(race, "B", "hold").kinds
    assert race.cars["B"].hull == 4


@pytest.mark.parametrize(
    ("per", "dice"),
    [("lengths", 3), ("played", 0), ("damage", 1), ("rival-damage", 2), ("cars-ahead", 1)],
)
def test_a_tally_adds_a_die_each_to_the_cars_own_pass(per, dice):
    race = circuit(car(), car(), car("roll-cage", size=2), rules=caged({"per": per}))
    race.cars["B"].hull, race.cars["C"].hull = 2, 2
    played = play(with_lengths(race, C=3), "C", "pass+feint", 0, 1)
    assert played.rolls[0].pool.dice == 3 + 1 + dice


def test_a_perk_is_of_one_kind():
    for keys in ({}, {"when": "hit"}, {"per": "played", "dice": 1}, {"when": "hold", "lengths": 1}):
        with pytest.raises(ValidationError):
            Perk(item="roll-cage", **keys)


@pytest.mark.parametrize(("rules", "dice"), [(RULES, 0), (house(grudges={"dice": 2}), 2)])
def test_a_grudge_adds_dice_against_one_rival(rules, dice):
    race = circuit(car(), car(), car(), rules=rules)
    race.cars["B"].grudge, race.cars["C"].grudge = "C", "A"
    played = play(race, "C", "pass", 1, 1)
    assert [roll.pool.dice for roll in played.rolls] == [3 + 1, 3 + dice]


def test_the_last_car_at_a_checkpoint_can_be_out():
    race = circuit(car(), car(), car(), rules=house(checkpoints={"eliminates": True, "prizes": 0}))
    script(pass_checkpoint(race))
    assert (order(race), race.cars["C"].status, race.cars["C"].dice) == ("AB", Status.ELIMINATED, 0)


def test_a_perks_lengths_are_told_once():
    race = circuit(car(), car("roll-cage"), rules=caged({"when": "overtake", "lengths": 2}))
    events = play(race, "B", "pass", 2, 0).events
    assert [each.detail for each in events if each.kind == "perk"] == ["Roll Cage pays off"]
    assert [each.amount for each in events if each.kind == "lengths"] == [2, 1]
