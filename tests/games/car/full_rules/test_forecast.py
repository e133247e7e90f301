"""The forecast of each plan, against the real rules and NPCs: in every way, or on many seeds."""

from collections import Counter
from statistics import fmean

import pytest

from racetui.engine.simulation import Playout, play_out, run_steps
from racetui.games.car.ai.npc import drive
from racetui.games.car.forecast.turn import Forecast
from racetui.games.car.rules import fighting
from racetui.games.car.rules.fighting import shoot
from tests.games.car.brute_force import endings
from tests.games.car.full_rules.situations import (
    BEND,
    HAIRPIN,
    STRAIGHT,
    circuit,
    house,
    plan_and_pass,
    planning,
    road,
    to_the_end_of_the_turn,
    with_lengths,
)
from tests.games.car.situations import car, pursued, pursuer
from tests.support import prepared

SMALL = {"savvy": 1, "tech": 1, "speed": 1}
PEACEFUL = SMALL | {"behaviours": "pass/pass/pass"}
RULES = house(control={"behind_wreck": 0}, momentum={"shot": 0, "bash": 0})
"""A forecast leaves out the dice that a rival gains in mid-turn, and most pile-ups."""


def race_of(*cars, sections=(STRAIGHT,) * 4):
    return circuit(*cars, car(**SMALL), car(**SMALL), sections=sections, rules=RULES)


OILY = STRAIGHT | {"hazards": [{"lane": 1, "severity": 2}]}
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
    "attacking a leader that pushes": (
        race_of(car(**PEACEFUL | {"speed": 2}), car(**SMALL | {"speed": 2})),
        "B",
        {"A": "push"},
    ),
    "between two cars": (
        race_of(car(**PEACEFUL), car(**SMALL, size=1), car(**PEACEFUL)),
        "B",
        {"C": "pass"},
    ),
    "behind a pass": (
        race_of(car(**PEACEFUL), car(**PEACEFUL), car(**SMALL, size=1)),
        "C",
        {"B": "pass"},
    ),
    "leading, against a pass": (
        with_lengths(race_of(car("box-of-nails", "jackrabbit", **SMALL), car(**SMALL)), A=1),
        "A",
        {"B": "pass"},
    ),
    "leading, against a Feint": (
        race_of(car(**SMALL, dice=1), car("nitro", **PEACEFUL, dice=1)),
        "A",
        {"B": "pass+feint"},
    ),
    "leading, against a Ram": (
        with_lengths(race_of(car(**SMALL, dice=1), car(**SMALL)), A=1),
        "A",
        {"B": "bash+ram"},
    ),
    "leading, against a shot": (
        with_lengths(race_of(car(**SMALL), car("twin-50s", **PEACEFUL)), A=1),
        "A",
        {"B": "shoot:twin-50s"},
    ),
    "leading, into a hairpin": (
        race_of(car(savvy=1, tech=3, speed=1, dice=2), car(**SMALL), sections=(STRAIGHT, HAIRPIN)),
        "A",
        {"B": "pass"},
    ),
    "leading, with oil ahead": (
        race_of(car(**SMALL, lane=1), car(**SMALL), sections=(STRAIGHT, OILY)),
        "A",
        {},
    ),
    "pursuing": (
        road(pursued("tail-gun", **SMALL), pursuer("twin-50s", **SMALL, dice=1), rules=RULES),
        "B",
        {},
    ),
    "cut off": (road(pursuer(**PEACEFUL), pursued(**SMALL), rules=RULES), "B", {}),
}


def assert_foreseen(race, who, plan, slack):
    """Compares the chance of each spot and loss of hull, with a wreck as None."""
    real, foreseen, hull = Counter(), Counter(), race.cars[who].hull
    rest = plan_and_pass if race.on_road else to_the_end_of_the_turn
    for chance, end in endings(race, rest, who, drive, lambda choice: plan.option):
        real[(end.pack.index(who), hull - end.cars[who].hull) if who in end.pack else None] += (
            chance
        )
    for end, chance in Forecast(race, race.cars[who]).of(plan).items():
        foreseen[(end.order.index(who), end.damage) if who in end.order else None] += chance
    for ending in real.keys() | foreseen.keys():
        assert foreseen[ending] == pytest.approx(real[ending], abs=slack), (plan, ending)


@pytest.mark.parametrize("name", SITUATIONS)
def test_every_plans_forecast_is_what_the_rules_give(name):
    """It is exact for a lone contest, and close where a rival rolls twice or contests follow."""
    race, who, calls = SITUATIONS[name]
    me = race.cars[who]
    ahead = race.rival_ahead(me)
    is_exact = not (ahead and (ahead.dice or "pass" in calls.values()))
    for plan in planning(race, who, **calls).plans:
        if plan.stake == me.dice:
            assert_foreseen(race, who, plan, 1e-9 if is_exact else 0.015)


def test_a_rule_that_changes_without_the_forecast_is_caught(monkeypatch):
    race, who, calls = SITUATIONS["attacking across a gap"]
    (plan,) = (each for each in planning(race, who, **calls).plans if each[1:] == ("strafe", 0))
    monkeypatch.setattr(fighting, "shoot", lambda *facts: shoot(*facts[:4], run=2))
    with pytest.raises(AssertionError):
        assert_foreseen(race, who, plan, slack=0.015)


def always(option):
    def answer(race, choice):
        yield from ()
        return option if choice.purpose == "plan" else choice.options[0]

    return answer


def test_in_real_races_a_cards_chances_are_within_a_few_points_of_what_happens():
    shown = []

    def looking(race, choice):
        yield from ()
        if choice.automatic is not None:
            return choice.automatic
        asked = choice.facts.prompt()
        if choice.purpose == "plan":
            shown.append((race.copy(), asked.default_offer))
        return asked.default

    ready = prepared("dust-bowl", edition=2)
    play_out(ready.mode, ready.mode.start(ready.setup), 3, {"A": looking}, drive)
    errors = []
    for race, offer in shown:
        seen = Counter()
        for seed in range(250):
            end = race.copy()
            run_steps(
                to_the_end_of_the_turn(end),
                Playout(end),
                f"{seed}/",
                {"A": always(offer.option)},
                drive,
            )
            is_hurt = end.cars["A"].hull < race.cars["A"].hull or "A" not in end.pack
            gained = -1 if is_hurt else race.pack.index("A") - end.pack.index("A")
            seen.update(better=gained > 0, worse=gained < 0)
        errors += [
            abs(getattr(offer.prospect, each) - seen[each] / 250) for each in ("better", "worse")
        ]
    assert len(errors) > 12
    assert fmean(errors) < 0.04
