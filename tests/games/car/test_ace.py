"""The ace: legal, repeatable and hands-off in any game, and right where the answer is plain."""

import pytest
from rich.cells import cell_len

from racetui.engine.questions import Choice, Roll
from racetui.engine.simulation import play_out
from racetui.games.car.ai import npc
from racetui.games.car.ai.ace import advise, chance, drive
from racetui.games.car.choices import Attempt
from racetui.games.car.rules.calls import change_lane
from racetui.games.car.rules.fighting import take_control
from racetui.games.car.rules.passing import challenge
from racetui.games.car.rules.turn import challenge_phase
from tests.games.car.situations import CURVE, STRAIGHT, car, circuit, house, pursued, pursuer, road
from tests.support import prepared, script


def advice_after(race, steps, *answers):
    """The ace's advice at the first real choice after these answers."""
    left, answer = list(answers), None
    while True:
        asked, answer = steps.send(answer), None
        if isinstance(asked, Choice) and len(asked.options) == 1:
            answer = asked.options[0]
        elif isinstance(asked, Choice) and not left:
            return advise(race, asked)
        elif isinstance(asked, Choice | Roll):
            answer = left.pop(0)


def b_passes(race):
    race.cars["A"].call, race.cars["B"].acted = "hold", True
    return challenge(race, Attempt(race.cars["B"], race.cars["A"]))


def at_the_flag(*cars):
    race = circuit(*cars)
    race.go_to(1)
    return race


def checking(race, choice):
    """Drives as the ace, and checks each piece of advice on the way."""
    before = race.copy()
    advice = advise(race, choice)
    assert list(advice.chances) == list(choice.options)
    assert all(0 <= each <= 1 for each in advice.chances.values())
    assert advice.chances[advice.option] == max(advice.chances.values())
    assert 10 < cell_len(advice.reason) <= 70
    assert race == before
    yield from ()
    return advice.option


def play(race, seed, ace, kind="dust-bowl"):
    return play_out(prepared(kind).mode, race, seed, {"A": ace, "B": ace}, npc.drive)


@pytest.mark.parametrize("track", ["scrapyard", "salt-flats", "tanker-run", "bounty-hunt"])
def test_the_ace_does_as_it_advises_and_leaves_the_state_alone(track):
    ready = prepared(track)
    advised, driven = (
        play(ready.mode.start(ready.setup), 4, ace, track) for ace in (checking, drive)
    )
    assert advised.events == driven.events


HOUSE_RULES = [
    house(switches={"hits_cost_speed": True, "cap_bonus_dice": False, "bonus_dice_lost_on": "4-6"}),
    house(
        dice={"success": "1-6", "draft": 12},
        passing={"most_run": 12, "fall_back_margin": 12},
        shoot={"harmless_margin": 0, "most_damage": 0},
        control={"wreck_short_by": 1, "behind_wreck": 0},
        npc={"usual": "", "all_out_at_the_end": False},
    ),
    house(bash={"most_control": 12, "damage": 12}, control={"wreck_short_by": 12, "skid_spots": 0}),
]


@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_the_ace_copes_with_house_rules_and_odd_cars(rules):
    arsenal = ("flamethrower", "tail-gun", "missiles", "mine", "nitro", "grapnel")
    cars = [car(*arsenal, size=6, dice=5), car(*arsenal, savvy=1, size=1), car(*arsenal, savvy=6)]
    race = circuit(*cars, sections=[STRAIGHT, CURVE], laps=2, rules=rules)
    for each in race.cars.values():
        each.name = "A name that goes on and on"
    assert play(race, 1, checking).result
    chase = road(pursued(*arsenal), pursuer(*arsenal), pursuer("twin-50s"), rules=rules)
    assert play(chase, 1, checking, "widow-pass").result


def test_second_at_the_flag_it_attacks_on_the_inside_and_takes_the_lead():
    race = at_the_flag(car(), car("twin-50s", dice=4))
    assert advice_after(race, challenge_phase(race), "stay").option == "pass"
    assert advice_after(race, b_passes(race)).option == "inside"
    assert advice_after(race, b_passes(race), "inside").option == 4
    won = advice_after(race, b_passes(race), "inside", 0, 3, 0)
    assert won.option == "pass"
    assert won.chances["pass"] == 1


def test_leading_at_the_flag_it_defends_with_all_that_it_has():
    race = at_the_flag(car(dice=5), car())
    advice = advice_after(race, b_passes(race), "inside", 4)
    assert advice.option == 5
    # Three dice cannot match four successes; eight do so 163 times in 256.
    assert advice.chances[5] - advice.chances[0] > 0.35


def test_it_spends_nothing_on_a_defence_that_cannot_succeed():
    race = circuit(car(savvy=1, dice=2), car(savvy=6), car())
    assert advice_after(race, b_passes(race), "inside", 7).option == 0


def test_it_spends_dice_to_stay_out_of_a_wreck():
    race = circuit(car(tech=1, dice=7), car(), car())
    assert advice_after(race, take_control(race, race.cars["A"], 4)).option >= 3


def test_it_steers_clear_of_a_bad_hazard():
    oily = CURVE | {"hazards": [{"lane": 1, "kind": "oil", "severity": 4}]}
    race = circuit(car(lane=1), car(), car(), sections=[STRAIGHT, oily])
    race.cars["A"].call = "hold"
    advice = advice_after(race, change_lane(race, race.cars["A"], "R5"))
    assert (advice.option, advice.reason) == ("outside", "Lane 2 misses the oil ahead.")


def test_a_pursuer_shoots_rather_than_passes():
    race = road(pursued(), pursuer("twin-50s"))
    race.cars["A"].hull = 1
    assert advice_after(race, b_passes(race), "inside", 3, 0).option == "shoot:twin-50s"


def test_its_estimate_grows_with_the_spot_the_dice_and_the_hull():
    race = circuit(*[car(dice=4)] * 6)
    race.go_to(1)
    assert chance(race, "A") > chance(race, "C") > chance(race, "F") > 0
    race.go_to(3)  # The leader cannot draft, so with time left, third place is about as good.
    assert min(chance(race, "A"), chance(race, "C")) > chance(race, "F") > 0
    before = chance(race, "C")
    race.cars["C"].dice = 9
    richer = chance(race, "C")
    race.cars["C"].hull = 1
    assert before < richer > chance(race, "C")


def test_a_wrecked_car_has_no_chance_in_a_race_but_shares_its_sides_on_the_road():
    race, chase = circuit(car(), car(), car()), road(pursued(), pursuer(), pursuer())
    script(take_control(race, race.cars["C"], 3), 0)
    script(take_control(chase, chase.cars["C"], 3), 0)
    assert chance(race, "C") == 0
    assert 0 < chance(chase, "C") < 1
