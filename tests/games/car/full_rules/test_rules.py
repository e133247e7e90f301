"""R17 to R23. A roll's answer is its successes, and every car is a 3/3/3 saloon unless it says."""

import pytest

from racetui.games.car.rules import limits
from racetui.games.car.rules.checkpoints import draw_prizes
from racetui.games.car.rules.fighting import shoot, take_control
from racetui.games.car.rules.plans import Plan, plan_of
from racetui.games.car.rules.random_events import event_phase
from racetui.games.car.rules.turn import challenge_phase, move_phase, play_turn
from racetui.games.car.state import Phase
from racetui.games.car.text.commentary import narrate
from tests.games.car.full_rules.situations import (
    BEND,
    HAIRPIN,
    STRAIGHT,
    circuit,
    planning,
    play,
    road,
    with_lengths,
)
from tests.games.car.situations import car, order, pursued, pursuer
from tests.support import script


def offered(race, who, **calls):
    return planning(race, who, **calls).options()


def dice_of(played):
    return [roll.pool.dice for roll in played.rolls]


def lengths(race):
    return [race.cars[who].lengths for who in race.pack]


def holding(race, who, *cards):
    race.cars[who].hand = cards
    return race


def told(race, played, kind):
    return [narrate(race, event).text for event in played.events if event.kind == kind]


# R17: calls and plans


def test_a_plans_id_reads_back_and_plain_hold_is_hold():
    plan = Plan("shoot:twin-50s", "strafe", 4)
    assert (plan.option, plan_of(plan.option)) == ("shoot:twin-50s+strafe+4", plan)
    assert offered(circuit(car(), car(dice=9)), "B")[0] == "hold"


def test_npcs_declare_from_the_front_and_a_person_is_not_asked_to():
    race = circuit(car(), car(), car(size=4))
    played = script(challenge_phase(race), "push", "secret", "bash", "ram")
    assert [each.unasked for each in played.choices] == ["secret"] * 3 + [None]
    assert [each.call for each in race.cars.values()] == ["push", "secret", "bash"]
    assert (race.cars["C"].play, race.cars["C"].target) == ("ram", "B")


def test_nobody_adds_dice_to_the_start_roll():
    race = circuit(car(dice=9), car(dice=9), laps=1)
    race.phase = Phase.START
    assert not script(play_turn(race), 1, 2).choices
    assert order(race) == "BA"


def test_a_call_takes_on_one_car():
    race = circuit(car(), car(), car())
    assert [each.purpose for each in play(race, "C", "pass", 3, 0).choices] == ["plan"]
    assert order(race) == "ACB"


@pytest.mark.parametrize(
    ("attacker", "call", "dice"),
    [
        (car("twin-50s"), "shoot:twin-50s", 2),
        (car("flamethrower"), "shoot:flamethrower", 6),
        (car("spiked-ram", size=4), "bash", 1 + 2),
        (car(size=1), "bash", -2),
    ],
)
def test_a_declared_attack_adds_its_weapon_or_its_weight_to_the_passing_roll(attacker, call, dice):
    assert dice_of(play(circuit(car(), attacker), "B", call, 0, 0))[0] == 3 + 1 + dice


def test_a_car_that_wins_does_what_it_declared_and_is_not_asked_again():
    race = circuit(car(), car("twin-50s"))
    played = play(race, "A", "hold", 1, 0, 1, 0, B="shoot:twin-50s")
    assert ("shot" in played.kinds, order(race)) == (True, "BA")
    assert "won" not in [each.purpose for each in played.choices]


def test_a_change_of_target_is_told_with_its_cause():
    race = circuit(car(lane=1), car(), car())
    played = play(race, "C", "pass", 3, 0, 0, 0, B="pass")
    assert told(race, played, "new-target") == ["B has moved up, so C takes on A."]


def test_a_call_that_is_lost_is_told():
    race = circuit(car("tail-gun"), car(), car())
    played = play(race, "A", "tail-gun:tail-gun", 1, 0, B="pass")
    assert told(race, played, "call-lost") == ["That ends B's move on A."]


def test_a_car_that_nobody_attacks_is_offered_nothing_to_defend_with():
    race = circuit(car(), car("box-of-nails", dice=4), car())
    assert [each for each in offered(race, "B") if each.startswith("hold")] == ["hold"]
    assert {"hold+4", "hold+block", "hold+use:box-of-nails"} < set(offered(race, "B", C="pass"))


@pytest.mark.parametrize("call", ["wide", "bash+ram"])
def test_a_drop_is_not_offered_against_a_call_that_it_cannot_touch(call):
    race = circuit(car(), car("box-of-nails"), car())
    assert "hold+use:box-of-nails" not in offered(race, "B", C=call)


def test_a_leader_that_nobody_attacks_at_the_flag_is_not_asked():
    race = circuit(car(dice=9), car(), sections=[STRAIGHT], laps=1)
    assert offered(race, "A") == ["hold"]
    assert len(offered(race, "A", B="pass")) > 1


# R18: the stake


@pytest.mark.parametrize(("dice", "stakes"), [(0, {0}), (5, {0, 2, 4, 5}), (9, {0, 2, 4, 6})])
def test_the_amounts_that_can_be_staked(dice, stakes):
    assert {plan_of(each).stake for each in offered(circuit(car(), car(dice=dice)), "B")} == stakes


def test_a_stake_is_paid_once_and_goes_into_attack_and_defence():
    race = circuit(car(), car(dice=5), car())
    played = play(race, "B", "pass+4", 1, 1, 1, 1, C="pass")
    assert dice_of(played) == [3 + 1 + 4, 3, 3, 3 + 1 + 4]
    assert race.cars["B"].dice == 1


# R19: lengths


@pytest.mark.parametrize(
    ("margin", "after", "left"), [(1, "AB", [1, 0]), (2, "AB", [0, 0]), (3, "BA", [1, 0])]
)
def test_a_margin_goes_first_on_winning_back_lengths(margin, after, left):
    race = with_lengths(circuit(car(), car()), A=2)
    play(race, "B", "pass", margin, 0)
    assert (order(race), lengths(race)) == (after, left)


def test_a_wide_pass_ignores_lengths():
    race = with_lengths(circuit(car(lane=1), car()), A=3)
    play(race, "B", "wide", 1, 0)
    assert (order(race), lengths(race)) == ("BA", [1, 0])


def test_lengths_soften_a_shot_from_behind_but_not_one_from_ahead():
    race = with_lengths(circuit(car("tail-gun"), car("twin-50s"), car()), A=2, B=2)
    a, b = race.cars["A"], race.cars["B"]
    script(shoot(race, b, a, "twin-50s"), 2, 0)
    assert (order(race), a.lengths, a.hull) == ("ABC", 0, 4)
    script(shoot(race, a, b, "tail-gun"), 3, 0)
    assert (order(race), b.lengths, b.hull) == ("ACB", 0, 3)


def test_holding_lets_the_rival_ahead_gain_a_length_up_to_three_unless_it_leads():
    race = with_lengths(circuit(car(), car(), car()), B=2)
    for _ in range(2):
        play(race, "C", "hold")
        play(race, "B", "hold")
        assert lengths(race) == [0, 3, 0]


@pytest.mark.parametrize(("successes", "gained"), [(0, 0), (1, 1), (2, 1), (3, 2), (9, 3)])
def test_a_push_gains_half_its_successes_rounded_up(successes, gained):
    race = circuit(car(dice=6), car())
    assert dice_of(play(race, "A", "push+6", successes)) == [9]
    assert race.cars["A"].lengths == gained


def test_pursuers_cannot_push():
    assert "push" in offered(road(pursued(), pursuer()), "A")
    assert "push" not in offered(road(pursuer(), pursued()), "A")


# R20: manoeuvres


@pytest.mark.parametrize(
    ("built", "hand"),
    [
        (car("twin-50s"), ("strafe", "slingshot", "block")),
        (car("grapnel", tech=4, size=1), ("dive", "feint", "tow", "block")),
        (
            car("spiked-ram", "jackrabbit", size=2),
            ("slingshot", "feint", "ram", "breakaway", "block"),
        ),
    ],
)
def test_a_hand_comes_from_the_build(built, hand):
    assert circuit(built, car()).cars["A"].hand == hand


@pytest.mark.parametrize(
    ("option", "purpose"), [("bash+ram", "Bash roll"), ("shoot:twin-50s+strafe", "Shoot roll")]
)
def test_a_ram_or_a_strafe_needs_no_passing_roll(option, purpose):
    race = circuit(car(), car("twin-50s", size=4))
    assert [roll.purpose for roll in play(race, "B", option, 0, 0).rolls] == [purpose] * 2
    assert race.cars["B"].played == (plan_of(option).play,)
    assert option not in offered(race, "B")


@pytest.mark.parametrize(("successes", "after"), [(0, "ACB"), (1, "CAB")])
def test_a_slingshot_takes_two_cars_if_it_also_covers_the_seconds_lengths(successes, after):
    """Its own two Auto Successes make the margin 2 or 3."""
    race = with_lengths(circuit(car(), car(), car()), A=1)
    play(race, "C", "pass+slingshot", successes, 0)
    assert (order(race), race.cars["C"].lane) == (after, 3)


def test_a_haymaker_rolls_two_more_dice_and_gains_one_more_length():
    seen = []
    for card in ("ram", "haymaker"):
        race = holding(circuit(car(), car()), "B", card)
        seen.append((dice_of(play(race, "B", f"bash+{card}", 1, 0, 1))[0], lengths(race)[0]))
    assert seen == [(3 + 2, 1), (3 + 2 + 2, 2)]


def test_a_dive_is_for_curves_and_goes_through_any_lead():
    race = with_lengths(circuit(car(tech=4), car(tech=4), sections=[BEND] * 4), A=3)
    play(race, "B", "pass+dive", 0, 0)
    assert order(race) == "BA"
    assert "pass+dive" not in offered(circuit(car(), car(tech=4)), "B")


def test_a_feint_wastes_the_defenders_bonus_dice():
    race = circuit(car(dice=5), car(size=2))
    played = play(race, "B", "pass+feint", 1, 4, 1)
    assert (dice_of(played), race.cars["A"].dice) == ([4, 3], 1)


@pytest.mark.parametrize(
    ("call", "usual"), [("pass", 3), ("wide", 3), ("bash+ram", 0), ("shoot:twin-50s+strafe", 0)]
)
def test_a_block_counts_against_every_kind_of_attack(call, usual):
    race = circuit(car(lane=1), car("twin-50s"))
    assert play(race, "A", "hold+block", 2, 0, B=call).rolls[1].pool.auto == usual + 2


@pytest.mark.parametrize(("option", "taken"), [("hold+tow", 3), ("pass+pickpocket", 4)])
def test_a_tow_takes_dice_and_lengths(option, taken):
    race = with_lengths(circuit(car(dice=taken), car("loner")), A=3)
    play(holding(race, "B", plan_of(option).play), "B", option, *[0, 0] * (taken == 4))
    assert (race.cars["A"].dice, race.cars["A"].lengths, race.cars["B"].dice) == (0, 0, taken)


def test_a_boost_that_is_held_ready_is_used_once():
    race = circuit(car(), car("nitro"), car())
    played = play(race, "B", "pass+use:nitro", 0, 3, 0, 0, C="pass")
    assert [roll.pool.auto for roll in played.rolls] == [3 + 3, 3, 3, 3]
    assert race.cars["B"].uses == {"nitro": 1}


# R21: limits


@pytest.mark.parametrize(
    ("curve", "plan", "control"),
    [
        (BEND, "pass+4", 0),
        (BEND, "pass+6", 1),
        (HAIRPIN, "pass+2", 0),
        (HAIRPIN, "pass+4", 1),
        (HAIRPIN, "pass+6", 2),
        (HAIRPIN, "pass+on-rails+6", 0),
        (BEND, "push", 0),
        (BEND, "push+2", 1),
        (HAIRPIN, "push", 1),
        (HAIRPIN, "push+6", 3),
    ],
)
def test_a_curve_tests_a_car_for_every_two_dice_too_many_and_a_push_counts_as_four(
    curve, plan, control
):
    race = circuit(
        car(speed=5 if "rails" in plan else 3, dice=6 * ("push" in plan)),
        car(dice=6),
        sections=[STRAIGHT, curve] * 2,
    )
    who = "A" if "push" in plan else "B"
    play(holding(race, "B", "on-rails"), who, plan, *[0] * (1 if who == "A" else 2))
    played = script(move_phase(race), *[3] * bool(control))
    assert [each.amount for each in played.events if each.kind == "too-fast"] == [control] * bool(
        control
    )


def test_four_sections_are_in_sight_but_none_beyond_the_flag():
    race = circuit(car(), car())
    assert limits.coming(race) == [1, 2, 3, 0]
    race.go_to(3)
    assert limits.coming(race) == [2, 3]


# R22: checkpoints


def test_checkpoints_are_counted_back_from_the_flag():
    race, at = circuit(car(), car(), sections=[STRAIGHT] * 11, laps=1), []
    for to_go in range(11, 0, -1):
        race.go_to(to_go)
        at += [12 - to_go] if race.to_checkpoint() == 1 else []
    assert at == [3, 7]


def test_each_prize_is_drawn_from_those_that_are_left():
    race = circuit(car(), car())
    played = script(draw_prizes(race), 1, 1, 5)
    assert race.prizes == ("double-up", "smokescreen", "getaway")
    assert [roll.pool.lots for roll in played.rolls] == [7, 6, 5]


def test_at_a_checkpoint_dice_and_hands_return_and_every_car_takes_a_card():
    race = circuit(car(), car(), car())
    race.go_to(5)
    race.prizes = ("double-up", "getaway")
    race.cars["C"].hand, race.cars["C"].played = ("block",), ("slingshot",)

    script(move_phase(race), "getaway", "double-up", "getaway")

    assert [each.hand[-1] for each in race.cars.values()] == ["getaway", "double-up", "getaway"]
    assert (race.cars["C"].hand[:2], race.cars["C"].dice) == (("slingshot", "block"), 6)


# R23: standing orders


def test_a_car_with_a_plan_is_never_asked_for_more_dice():
    race = circuit(car(dice=9), car())
    race.cars["A"].has_plan = True
    assert not script(take_control(race, race.cars["A"], 3), 3).choices


def test_a_pass_goes_inside_unless_a_hazard_lies_ahead_there():
    oily = STRAIGHT | {"hazards": [{"lane": 1}]}
    for sections, lane in (([STRAIGHT] * 2, 1), ([STRAIGHT, oily], 3)):
        race = circuit(car(), car(), sections=sections)
        play(race, "B", "pass", 0, 0)
        assert race.cars["B"].lane == lane


def test_an_opening_moves_any_car_and_asks_nothing_of_one_with_a_plan():
    race = circuit(car(), car(), car(lane=3))
    race.cars["C"].has_plan = True
    script(event_phase(race), 7, 10, 10, "outside")
    assert [each.lane for each in race.cars.values()] == [2, 3, 2]


@pytest.mark.parametrize(("gun", "fires"), [("tail-gun", True), ("blunderbuss", False)])
def test_a_defender_that_wins_fires_only_what_cannot_run_out(gun, fires):
    race = circuit(car(gun, lane=1), car())
    played = play(race, "A", "hold", 0, 1, *([0, 0] if fires else []), B="pass")
    assert ("shot" in played.kinds) == fires
