"""Every item changes an outcome. All dice succeed here, so the bigger pool wins by its excess."""

import pytest

from racetui.games.car.choices import Attempt
from racetui.games.car.questions.call import legal_calls
from racetui.games.car.rules.calls import hold, resolve
from racetui.games.car.rules.fighting import bash, shoot, take_control
from racetui.games.car.rules.passing import challenge
from racetui.games.car.rules.pools import control
from racetui.games.car.rules.start import start
from racetui.games.car.rules.turn import move_phase
from racetui.games.car.schema.gear import Item
from tests.games.car.situations import (
    CURVE,
    RULES,
    STRAIGHT,
    car,
    circuit,
    house,
    order,
    with_every_die_showing,
)


def amount(events, kind):
    return next((event.amount for event in events if event.kind == kind), None)


def last(choice):
    return choice.options[-1]


def firing_forward(items):
    race = circuit(car(speed=1), car(*items, size=6), rules=house(passing={"most_run": 0}))
    steps = challenge(race, Attempt(race.cars["B"], race.cars["A"]))
    return amount(with_every_die_showing(1, steps, last), "shot")


def firing_on_a_call(items):
    race = circuit(car(), car(), car(*items, size=6), car())
    gunner = race.cars["C"]
    gunner.call = legal_calls(race, gunner)[-1]
    return amount(with_every_die_showing(1, resolve(race, gunner)), "shot")


def being_shot(items):
    race = circuit(car(*items), car("twin-50s"))
    with_every_die_showing(1, shoot(race, race.cars["B"], race.cars["A"], "twin-50s"))
    return race.cars["A"].hull


def aiming(items):
    race = circuit(car(), car("twin-50s", *items))
    steps = shoot(race, race.cars["B"], race.cars["A"], "twin-50s")
    return amount(with_every_die_showing(1, steps), "shot")


def dropping(items):
    race = circuit(car(*items), car())
    steps = challenge(race, Attempt(race.cars["B"], race.cars["A"]))
    return amount(with_every_die_showing(6, steps, last), "skid")


def bashing(items):
    race = circuit(car(), car(*items))
    return amount(with_every_die_showing(1, bash(race, race.cars["B"], race.cars["A"])), "bash")


def skidding(items):
    race = circuit(car(*items), car())
    return amount(with_every_die_showing(1, take_control(race, race.cars["A"], 5)), "skid")


def hitting_rubble(items):
    rubble = STRAIGHT | {"hazards": [{"lane": 2, "severity": 5}]}
    race = circuit(car(*items), car(lane=1), sections=[rubble])
    return amount(with_every_die_showing(1, move_phase(race)), "skid")


def _duel(passing=(), defending=(), section=STRAIGHT, savvy=4, **how):
    """The passer goes outside, with Savvy to make up for it."""
    race = circuit(car(*defending, lane=1), car(*passing, savvy=savvy), sections=[section])
    steps = challenge(race, Attempt(race.cars["B"], race.cars["A"], **how))
    events = with_every_die_showing(1, steps, lambda c: c.options[-(c.purpose == "boost")])
    return next(e.kind for e in events if e.kind in ("overtake", "side-by-side", "held-off"))


def passing(items):
    return _duel(items)


def cornering(items):
    return _duel(items, section=CURVE)


def going_wide(items):
    return _duel(items, wide=True)


def pressing_on(items):
    return _duel(items, pressed=1)


def defending(items):
    return _duel(defending=items)


def starting(items):
    race = circuit(car(speed=6), car(*items))
    with_every_die_showing(1, start(race))
    return order(race)


def drafting(items):
    race = circuit(car(), car(*items))
    with_every_die_showing(1, hold(race, race.cars["B"]))
    return race.cars["B"].dice


def lapping(items, dice=0):
    race = circuit(car(*items, dice=dice), car(), sections=[STRAIGHT])
    with_every_die_showing(1, move_phase(race))
    return race.cars["A"].dice


def topping_up(items):
    return lapping(items, dice=9)


LEVEL = "side-by-side"
CASES = [
    ("twin-50s", firing_forward, None, 2),
    ("scattergun", firing_forward, None, 4),
    ("autocannon", firing_forward, None, 4),
    ("flamethrower", firing_forward, None, 6),
    ("molotov-cocktail", firing_forward, None, 5),
    ("tail-gun", firing_on_a_call, None, 2),
    ("blunderbuss", firing_on_a_call, None, 3),
    ("missiles", firing_on_a_call, None, 5),
    ("harpoon", firing_on_a_call, None, 3),
    ("box-of-nails", dropping, None, 2),
    ("oil-sprayer", dropping, None, 1),
    ("mine", dropping, None, 4),
    ("spiked-ram", bashing, 1, 3),
    ("spiked-wheels", bashing, 1, 2),
    ("armour-plate", being_shot, 3, 4),
    ("girder-frame", being_shot, 3, 5),
    ("rust-bucket", being_shot, 3, 1),
    ("rust-bucket", bashing, 1, 0),
    ("gunsight", aiming, 2, 4),
    ("roll-cage", skidding, 1, None),
    ("rust-bucket", skidding, 1, 2),
    ("twitchy", bashing, 1, 0),
    ("twitchy", skidding, 1, 3),
    ("twitchy", hitting_rubble, 1, 3),
    ("dune-tyres", hitting_rubble, 1, None),
    ("dune-tyres", skidding, 1, None),
    ("nitro", passing, LEVEL, "overtake"),
    ("grapnel", cornering, LEVEL, "overtake"),
    ("supercharger", passing, LEVEL, "overtake"),
    ("soft-tyres", cornering, LEVEL, "overtake"),
    ("lumbering", cornering, LEVEL, "held-off"),
    ("daredevil", passing, LEVEL, "overtake"),
    ("daredevil", skidding, 1, 2),
    ("rim-rider", passing, LEVEL, "overtake"),
    ("road-hog", defending, LEVEL, "held-off"),
    ("relentless", pressing_on, "held-off", "overtake"),
    ("loner", going_wide, "held-off", LEVEL),
    ("loner", drafting, 2, 0),
    ("slipstreamer", drafting, 2, 4),
    ("jackrabbit", starting, "AB", "BA"),
    ("jackrabbit", cornering, LEVEL, "overtake"),
    ("old-hand", lapping, 3, 6),
    ("gas-guzzler", lapping, 3, 0),
    ("gas-guzzler", topping_up, 9, 6),
    ("long-range-tank", topping_up, 9, 12),
]


@pytest.mark.parametrize(("item", "situation", "without", "with_it"), CASES)
def test_an_item_changes_an_outcome(item, situation, without, with_it):
    assert (situation([]), situation([item])) == (without, with_it)


def test_every_shipped_item_has_a_case():
    assert {case[0] for case in CASES} == set(RULES.items())


@pytest.mark.parametrize(
    ("item", "situation"),
    [
        ("supercharger", cornering),
        ("soft-tyres", passing),
        ("grapnel", passing),
        ("road-hog", passing),
        ("daredevil", defending),
        ("rim-rider", defending),
        ("relentless", passing),
        ("nitro", cornering),
    ],
)
def test_an_item_does_nothing_where_its_card_does_not_say(item, situation):
    assert situation([item]) == situation([])


def test_dice_for_hazards_count_only_for_hazards():
    rules = house(gear={"Plough": {"name": "Plough", "hazards": 3}})
    race = circuit(car("plough"), car(), rules=rules)
    pools = [control(race, race.cars["A"], hazard) for hazard in (False, True)]
    assert [pool.dice for pool in pools] == [3 + 1, 3 + 1 + 3]


def test_a_card_is_written_from_the_effects():
    assert RULES.item("flamethrower").card() == "Forward weapon, +6 dice. 4 uses."
    assert RULES.item("daredevil").card() == "+1 die when passing. -1 die on Control rolls."


def test_house_rules_add_an_item_without_code():
    rules = house(gear={"Plough": {"name": "Plough", "bash": 3}})
    race = circuit(car(), car("plough"), rules=rules)
    assert amount(with_every_die_showing(1, bash(race, *reversed(race.cars.values()))), "bash") == 4


@pytest.mark.parametrize("effects", [{"dice": 2}, {"uses": 1, "bash": 1}, {"boost_on": "curve"}])
def test_effects_that_could_do_nothing_are_refused(effects):
    with pytest.raises(ValueError, match=r"weapon|boost"):
        Item(name="Dud", **effects)
