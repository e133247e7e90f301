"""The forecast of each plan, against every way in which the real rules and NPCs can play it out."""

from collections import Counter

import pytest

from racetui.engine.questions import Choice
from racetui.games.car.ai.npc_plans import drive
from racetui.games.car.choices import NO, ChoiceKind
from racetui.games.car.forecast.forecast import Forecast
from racetui.games.car.rules import passing
from racetui.games.car.rules.fighting import shoot
from racetui.games.car.rules.plans import ATTACKS, legal_plans, plan_of
from racetui.games.car.text.plan_prompts import prompt
from tests.games.car.brute_force import endings
from tests.games.car.edition2.situations import (
    BEND,
    OPEN,
    circuit,
    declared,
    house,
    plan_and_pass,
    road,
    with_lengths,
)
from tests.games.car.situations import car, pursued, pursuer

SMALL = {"savvy": 1, "tech": 1, "speed": 1}
PEACEFUL = SMALL | {"behaviours": "pass/pass/pass"}
LEFT_OUT = {
    "control": {"behind_wreck": 0},
    "npc": {"press_on": ""},
    "momentum": {"shot": 0, "bash": 0},
}
"""A forecast stops short of pile-ups and pressing on, and of dice that a rival gains mid-turn."""
RULES = house(**LEFT_OUT)


def race_of(*cars, sections=(OPEN,) * 4):
    return circuit(*cars, car(**SMALL), car(**SMALL), sections=sections, rules=RULES)


def small_pursuit():
    return road(pursued("tail-gun", **SMALL), pursuer("twin-50s", **SMALL, dice=1), rules=RULES)


SITUATIONS = {
    "attacking across a gap": (
        with_lengths(race_of(car(**SMALL), car("twin-50s", **SMALL, dice=1)), A=1),
        "B",
        {},
    ),
    "attacking a Block with dice": (
        race_of(car("nitro", **PEACEFUL, dice=1), car("jackrabbit", **SMALL, size=1)),
        "B",
        {"A": "hold+block"},
    ),
    "attacking guns and nails on a curve": (
        with_lengths(
            race_of(
                car("tail-gun", "box-of-nails", **SMALL),
                car(savvy=1, tech=2, speed=1),
                sections=(BEND,) * 4,
            ),
            A=3,
        ),
        "B",
        {},
    ),
    "attacking from third": (
        with_lengths(
            race_of(car(**SMALL), car(**SMALL), car("missiles", savvy=2, tech=1, speed=2)), A=1
        ),
        "C",
        {},
    ),
    "leading, against a pass": (
        with_lengths(
            race_of(car("box-of-nails", "jackrabbit", **SMALL), car("twin-50s", **SMALL)), A=1
        ),
        "A",
        {"B": "pass"},
    ),
    "leading, against a Feint": (
        race_of(car(**SMALL, dice=1), car("nitro", **PEACEFUL, dice=1)),
        "A",
        {"B": "wide+feint"},
    ),
    "leading, against a Ram": (
        with_lengths(race_of(car(**SMALL, dice=1), car(**SMALL)), A=1),
        "A",
        {"B": "pass+ram"},
    ),
    "leading, against a Strafe": (
        with_lengths(race_of(car(**SMALL), car("scattergun", **PEACEFUL)), A=2),
        "A",
        {"B": "pass+strafe"},
    ),
    "pursuing": (small_pursuit(), "B", {}),
}


def played_out(race, who, option):
    """The chance of each (spots gained, hull lost), with a wreck as None."""

    def choose(choice):
        answers = {ChoiceKind.PLAN: option, ChoiceKind.PRESS_ON: NO, ChoiceKind.BONUS: 0}
        return answers[choice.purpose]

    found, was = Counter(), race.cars[who]
    for chance, end in endings(race, plan_and_pass, who, drive, choose):
        if who not in end.pack:
            found[None] += chance
        else:
            gained = race.pack.index(who) - end.pack.index(who)
            found[sign(gained), was.hull - end.cars[who].hull] += chance
    return found


def sign(spots):
    """Once a car has been forced back, the forecast does not follow it further."""
    return max(spots, -1)


def forecast_of(race, who, option):
    found, me = Counter(), race.cars[who]
    room_behind = len(race.pack) - 1 - race.pack.index(who)
    for outcome, chance in Forecast(race, me).of(plan_of(option)).items():
        spots = sign(max(outcome.spots, -room_behind))
        found[None if outcome.damage >= me.hull else (spots, outcome.damage)] += chance
    return found


def assert_foreseen(race, who, option, slack=1e-9):
    real, foreseen = played_out(race, who, option), forecast_of(race, who, option)
    for ending in real.keys() | foreseen.keys():
        assert foreseen[ending] == pytest.approx(real[ending], abs=slack), (option, ending)


@pytest.mark.parametrize("name", SITUATIONS)
def test_every_plans_forecast_is_what_the_rules_give(name):
    """It is exact, unless the rival rolls twice with dice, or Bashes back and skids behind."""
    race, who, calls = SITUATIONS[name]
    me = declared(race, who, **calls).cars[who]
    ahead = race.rival_ahead(me)
    for option in legal_plans(race, me):
        plan = plan_of(option)
        rolls_twice = ahead and ahead.dice and plan.move in ATTACKS
        is_exact = not rolls_twice and not (ahead and "bash" in ahead.behaviours)
        if plan.stake == me.dice:
            assert_foreseen(race, who, option, 1e-9 if is_exact else 0.01)


@pytest.mark.parametrize("option", ["hold", "hold+block", "outside"])
def test_between_two_cars_it_covers_the_attack_and_then_the_defence(option):
    rules = house(**LEFT_OUT, passing={"fall_back_margin": 12})
    race = circuit(car(**PEACEFUL), car(**SMALL), car(**PEACEFUL), rules=rules)
    assert_foreseen(declared(race, "B", C="pass"), "B", option)


def test_a_rule_that_changes_without_the_forecast_is_caught(monkeypatch):
    race, who, calls = SITUATIONS["attacking across a gap"]
    declared(race, who, **calls)
    monkeypatch.setattr(passing, "shoot", lambda *facts: shoot(*facts[:4], run=2))
    option = "shoot:twin-50s+strafe"
    with pytest.raises(AssertionError):
        assert_foreseen(race, who, option, slack=0.01)


def first_choice(steps, *answers):
    left, answer = list(answers), None
    while True:
        asked, answer = steps.send(answer), None
        if isinstance(asked, Choice) and not left:
            return asked
        if hasattr(asked, "who") and not hasattr(asked, "kind"):
            answer = left.pop(0)


def test_a_dodge_shows_safe_forced_back_and_each_amount_of_damage():
    race = circuit(car(dice=2), car("autocannon"))
    race.cars["A"].plan = "hold"
    asked = first_choice(shoot(race, race.cars["B"], race.cars["A"], "autocannon"), 4)

    shown = {offer.option: dict(offer.outcomes) for offer in prompt(race, asked).offers}

    # Three dice against a total of 4 lose by 1, 2, 3 and 4 in 1, 3, 3 and 1 ways.
    assert shown[0] == pytest.approx({"forced back": 4 / 8, "1 damage": 3 / 8, "2 damage": 1 / 8})
    assert shown[2]["safe"] == pytest.approx(6 / 32)
