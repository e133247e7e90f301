"""R1 to R11 on a circuit, and the house-rule switches. A roll's answer is its successes."""

import pytest

from racetui.games.car.choices import Attempt
from racetui.games.car.questions.call import legal_calls
from racetui.games.car.rules import pools
from racetui.games.car.rules.fighting import bash, shoot, take_control
from racetui.games.car.rules.passing import challenge
from racetui.games.car.rules.random_events import event_phase
from racetui.games.car.rules.standings import result
from racetui.games.car.rules.start import start
from racetui.games.car.rules.turn import challenge_phase, move_phase, passing_phase, play_turn
from racetui.games.car.schema.cars import build_of
from tests.games.car.situations import CURVE, RULES, STRAIGHT, car, circuit, house, order
from tests.support import script


def attempt(race, who, *answers, wide=False):
    passer = race.cars[who]
    return script(challenge(race, Attempt(passer, race.rival_ahead(passer), wide)), *answers)


def dice_of(played):
    return [roll.pool.dice for roll in played.rolls]


def calling(race, **calls):
    for who, call in calls.items():
        race.cars[who].call = call
    return passing_phase(race)


@pytest.mark.parametrize(
    ("gear", "speed"),
    [
        (["tail-gun"], 3),
        (["tail-gun", "roll-cage"], 2),
        (["tail-gun", "armour-plate"], 2),
        (["tail-gun", "twin-50s"], 1),
        (["tail-gun", "autocannon", "spiked-ram"], 1),
    ],
)
def test_r1_each_two_points_over_the_free_weight_or_part_cost_one_speed(gear, speed):
    build = build_of(car(*gear, size=2)[0]["car"], RULES)
    assert (build.speed, build.hull, build.bonus_dice) == (speed, 3, 9)


def test_r1_entry_cost_and_the_warning_of_a_shoot_behaviour_with_no_gun():
    sheet = car("nitro", signatures=["twitchy"], race="shoot/pass/pass")[0]["car"]
    build = build_of(sheet, RULES)
    assert build.cost == 9 + 2 - 1
    assert ["no forward weapon" in warning for warning in build.warnings] == [True]


@pytest.mark.parametrize(("savvy", "cost"), [(2, 9 - 3), (3, 9), (5, 9 + 2 * 3)])
def test_r1_each_point_over_or_under_the_standard_nine_is_worth_three(savvy, cost):
    assert build_of(car(savvy=savvy)[0]["car"], RULES).cost == cost


@pytest.mark.parametrize(("hull", "auto"), [(3, 3), (2, 2)])
def test_r1_a_car_at_half_hull_has_one_auto_success_fewer(hull, auto):
    race = circuit(car(), car())
    race.cars["B"].hull = hull
    assert pools.passing(race, Attempt(race.cars["B"], race.cars["A"]), True, "")[0].auto == auto


def test_r2_r3_the_defender_sees_the_total_before_it_commits_and_dice_are_spent():
    race = circuit(car(dice=4), car(dice=4))
    played = attempt(race, "B", "inside", 2, [1, 2, 3, 4, 5, 6], 1, [1, 1, 1, 4])
    assert played.choices[-1].facts.pending.against == 3 + 3
    assert played.kinds[-1] == "side-by-side"
    assert [each.dice for each in race.cars.values()] == [3, 2]


def test_r4_the_start_roll_sets_the_order_ties_roll_off_and_lanes_alternate():
    race = circuit(car(), car(speed=4), car(dice=2))
    script(start(race), 2, *(2, 1, 4), *(3, 3), *(2, 5))
    assert order(race) == "CBA"
    assert [race.cars[who].lane for who in race.pack] == [1, 2, 1]


def test_r5_holding_drafts_up_to_the_cap_and_the_leader_may_change_lane():
    race = circuit(car(), car(lane=4), car(lane=3, dice=8))
    script(challenge_phase(race), "inside", "hold", "hold")
    assert [(each.lane, each.dice) for each in race.cars.values()] == [(1, 0), (1, 2), (1, 9)]


def test_r5_calls_need_a_target_and_a_lane():
    gunner = car("tail-gun", "missiles", size=6)
    race = circuit(gunner, gunner, gunner, sections=[STRAIGHT | {"lanes": 3}])
    assert [legal_calls(race, each) for each in race.cars.values()] == [
        ["hold", "tail-gun:tail-gun"],
        ["hold", "pass", "tail-gun:tail-gun"],
        ["hold", "pass", "missiles:missiles"],
    ]


def test_r5_missiles_reach_two_or_three_spots_ahead():
    race = circuit(car(), car(), car(), car(), car("missiles"))
    played = script(calling(race, E="missiles:missiles"), "C", 1, 0)
    assert list(played.choices[0].options) == ["B", "C"]
    assert (order(race), race.cars["E"].uses) == ("ABDCE", {"missiles": 2})


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ((7, 2, 7, 1), ("ACB", 2, 3)),
        ((7, 3, 7, 1, 0), ("BAC", 2, 3)),
        ((7, 4, 7), ("ABC", 2, 2)),
        ((7, 9, 7), ("ABC", 2, 3)),
        ((7, 10, 7, "outside"), ("ABC", 3, 3)),
        ((7, 12, 7), ("ABC", 2, 5)),
        ((3, 5, 6), ("ABC", 2, 3)),
        ((11, 8, 7), ("ABC", 2, 3)),
    ],
)
def test_r6_events(answers, expected):
    race = circuit(car(), car(dice=3), car())
    b = race.cars["B"]
    # B is asked for Bonus Dice before a Control roll, and keeps them.
    spending = (0,) if answers[1] in (2, 3) else ()
    script(event_phase(race), *answers[:3], *spending, *answers[3:])
    assert (order(race), b.lane, b.dice) == expected


def test_r6_a_free_pass_is_besides_the_call_and_quiet_rolls_have_a_stand_in():
    race = circuit(car(), car())
    race.cars["B"].call = "hold"
    played = script(event_phase(race), 7, 11, "inside", 1, 0, "pass")
    assert (order(race), race.cars["B"].call) == ("BA", "hold")
    assert played.rolls[0].pool.uneventful() == 7


@pytest.mark.parametrize(("section", "autos"), [(STRAIGHT, [5, 4]), (CURVE, [2, 1])])
def test_r7_autos_are_speed_on_a_straight_and_tech_on_a_curve(section, autos):
    race = circuit(car(speed=4, tech=1), car(speed=5, tech=2), sections=[section])
    played = attempt(race, "B", "outside", 0, 1)
    assert [roll.pool.auto for roll in played.rolls] == autos
    assert (dice_of(played), race.cars["B"].lane, order(race)) == ([3, 4], 3, "AB")


def test_r7_pressing_on_costs_a_further_die_each_time():
    race = circuit(car(), car(), car(), car())
    win = ("inside", 1, 0, "pass")
    played = attempt(race, "D", *win, "yes", *win, "yes", *win)
    assert (order(race), dice_of(played)[::2]) == ("DABC", [4, 3, 2])


def test_r7_a_wide_pass_is_a_die_down_with_no_attack_drop_or_pressing_on():
    race = circuit(car(), car("box-of-nails"), car("twin-50s"))
    played = attempt(race, "C", 1, 0, wide=True)
    assert (order(race), race.cars["C"].lane, dice_of(played)) == ("ACB", 4, [2, 4])


def test_b4_a_wide_pass_with_no_lane_becomes_a_normal_one():
    race = circuit(car(), car(), sections=[STRAIGHT | {"lanes": 2}])
    played = attempt(race, "B", 0, 0, wide=True)
    assert (played.events[0].rule, dice_of(played)) == ("B4", [4, 3])


@pytest.mark.parametrize(("defence", "expected"), [(1, "ABC"), (2, "ACB")])
def test_r7_a_passer_held_off_by_two_falls_back(defence, expected):
    race = circuit(car(), car(), car())
    attempt(race, "B", "inside", 0, defence, "hold-off")
    assert order(race) == expected


def test_r7_the_defender_shoots_only_with_a_tail_gun():
    race = circuit(car("twin-50s", "tail-gun", size=4), car())
    played = attempt(race, "B", "inside", 0, 1, "shoot:tail-gun", 2, 0)
    assert played.choices[-1].options == ("hold-off", "bash", "shoot:tail-gun")
    assert race.cars["B"].hull == 3


def test_r7_a_car_forced_back_loses_its_call_and_a_call_with_no_target_lapses():
    race = circuit(car("tail-gun"), car(), car())
    script(calling(race, A="tail-gun:tail-gun", B="pass"), 1, 0)
    assert order(race) == "ACB"
    assert script(calling(race, A="pass")).kinds == ["lapse"]


def test_r8_lanes_merge_hazards_bite_and_a_lap_gives_dice():
    narrow = CURVE | {"lanes": 2, "hazards": [{"lane": 2, "kind": "oil", "severity": 2}]}
    race = circuit(car(lane=4), car(lane=1, dice=8), sections=[STRAIGHT, narrow])
    script(move_phase(race), 1)
    assert (order(race), race.cars["A"].lane, race.cars["A"].dice) == ("BA", 2, 0)
    script(move_phase(race))
    assert (race.lap, race.cars["A"].dice, race.cars["B"].dice) == (2, 3, 9)


def test_r8_the_race_ends_after_the_last_passing_phase_with_the_latest_wreck_first():
    race = circuit(car(), car(), car(), car(), sections=[STRAIGHT], laps=1)
    for who in "DC":
        script(take_control(race, race.cars[who], 3), 0)
    script(play_turn(race), "stay", "pass", 7, 7, "inside", 1, 0, "pass")
    standings = result(race).standings
    assert [(each.who, each.won, each.out) for each in standings] == [
        ("B", True, False),
        ("A", False, False),
        ("C", False, True),
        ("D", False, True),
    ]


def test_r8_the_race_ends_at_once_when_one_car_is_left():
    race = circuit(car(size=1), car("twin-50s"))
    script(play_turn(race), "stay", "pass", 7, 7, "inside", 1, 0, "shoot:twin-50s", 5, 0, 0, 2)
    assert result(race).headline == "B wins as the last car running"
    assert race.cars["A"].wrecked_by == "B"


@pytest.mark.parametrize(
    ("hits", "expected"),
    [
        (0, ("AB", 4)),
        (1, ("AB", 4)),
        (2, ("BA", 4)),
        (3, ("BA", 3)),
        (4, ("BA", 2)),
        (5, ("BA", 2)),
    ],
)
def test_r9_a_hit_forces_back_and_costs_the_margin_less_one_up_to_two(hits, expected):
    race = circuit(car("armour-plate"), car("twin-50s"))
    played = script(shoot(race, race.cars["B"], race.cars["A"], "twin-50s"), hits, 1)
    assert (order(race), race.cars["A"].hull) == expected
    assert dice_of(played) == [5, 4]


@pytest.mark.parametrize(
    ("lane", "rolls", "expected"),
    [
        (2, (1, 1), ("AB", [4, 6], None)),
        (2, (1, 0, 4), ("BA", [4, 6], 1)),
        (2, (2, 0, 4), ("BA", [3, 6], 2)),
        (2, (5, 0, 4), ("BA", [3, 6], 2)),
        (1, (5, 0, 4), ("BA", [3, 6], 3)),
        (4, (1, 0, 4), ("BA", [4, 6], 2)),
        (2, (0, 2, 4), ("AB", [4, 5], 2)),
    ],
)
def test_r10_the_loser_of_a_bash_takes_control_by_the_margin(lane, rolls, expected):
    race = circuit(car(lane=lane, dice=3), car(size=5, lane=3, dice=3))
    answers = [each for roll in rolls for each in (0, roll)]
    played = script(bash(race, race.cars["B"], race.cars["A"]), *answers)
    needed = played.choices[2].facts.pending.against if len(rolls) > 2 else None
    assert (order(race), [each.hull for each in race.cars.values()], needed) == expected
    assert dice_of(played)[:2] == [3 + 2 + 1, 3]


@pytest.mark.parametrize(
    ("rolls", "expected"),
    [((3,), ("ABCD", 4)), ((2,), ("BACD", 4)), ((1,), ("BCAD", 3)), ((0, 2), ("BCD", 4))],
)
def test_r11_control_by_how_far_it_falls_short(rolls, expected):
    race = circuit(car(), car(), car(), car(), sections=[CURVE])
    played = script(take_control(race, race.cars["A"], 3), *rolls)
    assert (order(race), race.cars["A"].hull) == expected
    assert dice_of(played)[0] == 3


def test_r11_crashes_chain_and_wrecks_stay_as_hazards():
    race = circuit(car(lane=1), car(lane=3), car(), car(lane=1), sections=[STRAIGHT])
    race.cars["B"].hull = 1
    script(take_control(race, race.cars["A"], 3), 0, 0, 2)
    assert (order(race), race.out) == ("CD", ["B", "A"])
    played = script(move_phase(race), 1)
    assert [(e.who, e.detail, e.amount) for e in played.events if e.kind == "hazard"] == [
        ("D", "wreck", 1)
    ]


def test_r12_failing_control_on_nails_ends_the_attempt():
    race = circuit(car("box-of-nails"), car(), car())
    attempt(race, "B", "inside", "box-of-nails", 1)
    assert order(race) == "ACB"
    attempt(race, "C", "inside", "box-of-nails", 2, 1, 0, "pass")
    assert order(race) == "CAB"
    race.pack.sort()
    assert [each.purpose for each in attempt(race, "B", "inside", 0, 0).choices] == ["side"]


def test_r12_nitro_is_not_offered_on_a_curve():
    race = circuit(car(), car("nitro"), sections=[CURVE])
    assert [each.purpose for each in attempt(race, "B", "inside", 0, 0).choices] == ["side"]


@pytest.mark.parametrize(("hits", "run"), [(1, 1), (2, 2), (4, 2)])
def test_r7_the_margin_up_to_two_is_extra_dice_for_the_winners_attack(hits, run):
    race = circuit(car(), car("twin-50s"))
    assert dice_of(attempt(race, "B", "inside", hits, 0, "shoot:twin-50s", 0, 0))[2] == 3 + 2 + run
    assert dice_of(attempt(race, "B", "inside", hits, 0, "bash", 0, 0))[2] == 3 + 1 + run
    assert dice_of(attempt(race, "B", "outside", 0, hits, "bash", 0, 0))[2] == 3 + 1 + run


@pytest.mark.parametrize(
    ("answers", "wide", "dice"),
    [
        (("inside", 1, 0, "pass"), False, 0),
        (("outside", 1, 0, "pass"), False, 4),
        (("outside", 0, 0), False, 0),
        (("outside", 1, 0, "bash", 0, 0), False, 0),
        ((1, 0), True, 5),
    ],
)
def test_r16_an_overtake_on_the_outside_or_wide_earns_bonus_dice(answers, wide, dice):
    race = circuit(car(), car())
    attempt(race, "B", *answers, wide=wide)
    assert race.cars["B"].dice == dice


@pytest.mark.parametrize(
    ("fight", "rolls", "dice"),
    [
        (shoot, (1, 0), [3, 8]),
        (shoot, (0, 1), [5, 5]),
        (bash, (1, 0, 4), [3, 7]),
        (bash, (0, 1, 4), [7, 3]),
        (bash, (1, 1), [5, 5]),
    ],
)
def test_r16_a_hit_or_a_won_bash_earns_dice_and_costs_the_loser_two(fight, rolls, dice):
    race = circuit(car(dice=5), car("twin-50s", dice=5))
    weapon = ["twin-50s"] if fight is shoot else []
    answers = [each for roll in rolls for each in (0, roll)]
    script(fight(race, race.cars["B"], race.cars["A"], *weapon), *answers)
    assert [each.dice for each in race.cars.values()] == dice


def test_r16_momentum_stays_between_no_dice_and_the_most():
    race = circuit(car(dice=1), car("twin-50s", dice=8))
    script(shoot(race, race.cars["B"], race.cars["A"], "twin-50s"), 0, 1, 0, 0)
    assert [each.dice for each in race.cars.values()] == [0, 9]


def test_switch_hits_cost_speed():
    race = circuit(car(), car("twin-50s"), rules=house(switches={"hits_cost_speed": True}))
    a, b = race.cars.values()
    script(shoot(race, b, a, "twin-50s"), 3, 0)
    assert (a.speed, a.hull) == (1, 4)
    script(shoot(race, b, a, "twin-50s"), 0, 2, 0)
    assert a.status == "wrecked"


def test_switch_bonus_dice_have_no_cap():
    race = circuit(car(), car(dice=9), rules=house(switches={"cap_bonus_dice": False}))
    script(challenge_phase(race), "stay", "hold")
    assert race.cars["B"].dice == 11


def test_switch_only_some_faces_lose_a_spent_die():
    race = circuit(car(dice=4), car(), rules=house(switches={"bonus_dice_lost_on": "5-6"}))
    played = script(take_control(race, race.cars["A"], 2), 3, [6, 6, 6, 1, 2, 4, 5])
    assert (played.value, race.cars["A"].dice) == (True, 3)
