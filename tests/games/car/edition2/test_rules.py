"""R17 to R23. A roll's answer is its successes, and every car is a 3/3/3 saloon unless it says."""

import pytest

from racetui.engine.questions import Choice
from racetui.games.car.rules import limits as sections
from racetui.games.car.rules.checkpoints import draw_prizes
from racetui.games.car.rules.fighting import shoot, take_control
from racetui.games.car.rules.orders import following_plans, plans_on_offer
from racetui.games.car.rules.plans import Move, Plan, legal_plans, option_of, plan_of
from racetui.games.car.rules.turn import challenge_phase, move_phase, play_turn
from racetui.games.car.state import Phase
from tests.games.car.edition2.situations import (
    BEND,
    HAIRPIN,
    OPEN,
    STRAIGHT,
    circuit,
    declared,
    plan_and_pass,
    road,
    with_lengths,
)
from tests.games.car.situations import car, order, pursued, pursuer
from tests.support import script


def play(race, who, *answers, **calls):
    """One car's plan and the Passing phase. The other cars Hold, unless they have `calls`."""
    return script(plan_and_pass(declared(race, who, **calls)), *answers)


def offered(race, who, **calls):
    return plans_on_offer(declared(race, who, **calls), race.cars[who])


def dice_of(played):
    return [roll.pool.dice for roll in played.rolls]


def lengths(race):
    return [race.cars[who].lengths for who in race.pack]


# R17: calls and plans


def test_a_plans_id_reads_back_and_plain_hold_is_hold():
    plan = Plan(Move.SHOOT, "twin-50s", "strafe", 4)
    assert (option_of(plan), plan_of(option_of(plan))) == ("shoot:twin-50s+strafe+4", plan)
    assert offered(circuit(car(), car(dice=9)), "B")[0] == option_of(Plan(Move.HOLD)) == "hold"


def test_npcs_declare_from_the_front_and_a_person_is_not_asked_to():
    race = circuit(car(), car(), car())
    played = script(challenge_phase(race), "push", "secret", "pass", "ram")
    assert [each.unasked for each in played.choices] == ["secret"] * 3 + [None]
    assert [each.call for each in race.cars.values()] == ["push", "secret", "pass"]
    assert race.cars["C"].play == "ram"


def test_nobody_adds_dice_to_the_start_roll():
    race = circuit(car(dice=9), car(dice=9), laps=1)
    race.phase = Phase.START
    assert not script(play_turn(race), 1, 2).choices
    assert order(race) == "BA"


def test_a_line_that_has_shut_gives_way_to_the_other():
    race = circuit(car(), car(lane=2), car())
    declared(race, "C", B="pass")
    script(plan_and_pass(race), "inside", "inside", 1, 1, 0, 0)
    assert (race.cars["B"].lane, race.cars["C"].lane) == (1, 2)


def test_a_car_that_nobody_attacks_is_offered_nothing_to_defend_with():
    race = circuit(car(), car("box-of-nails", dice=4), car())
    assert [each for each in offered(race, "B") if each.startswith("hold")] == ["hold"]
    assert {"hold+4", "hold+block", "hold+use:box-of-nails"} < set(offered(race, "B", C="pass"))


def test_a_leader_that_is_as_good_as_home_is_not_asked():
    race = circuit(car(dice=9), car(), sections=[STRAIGHT], laps=1)
    assert offered(race, "A") == ["hold"]
    assert len(offered(race, "A", B="pass")) > 1


# R18: the stake


@pytest.mark.parametrize(("dice", "stakes"), [(0, {0}), (5, {0, 2, 4, 5}), (9, {0, 2, 4, 6})])
def test_the_amounts_that_can_be_staked(dice, stakes):
    race = declared(circuit(car(), car(dice=dice)), "B")
    assert {plan_of(each).stake for each in legal_plans(race, race.cars["B"])} == stakes


def test_a_stake_is_paid_once_and_goes_into_attack_and_defence():
    race = circuit(car(), car(dice=5), car())
    played = play(race, "B", "outside+4", 1, 1, 1, 1, C="pass")
    assert dice_of(played) == [3 + 4, 3 + 1, 3 + 1, 3 + 4]
    assert race.cars["B"].dice == 1


# R19: lengths


@pytest.mark.parametrize(
    ("margin", "after", "left"), [(1, "AB", [1, 0]), (2, "AB", [0, 0]), (3, "BA", [1, 0])]
)
def test_a_margin_goes_first_on_winning_back_lengths(margin, after, left):
    race = with_lengths(circuit(car(), car()), A=2)
    play(race, "B", "inside", margin, 0)
    assert (order(race), lengths(race)) == (after, left)


def test_a_wide_pass_ignores_lengths():
    race = with_lengths(circuit(car(lane=1), car()), A=4)
    play(race, "B", "wide", 1, 0)
    assert (order(race), lengths(race)) == ("BA", [4, 0])


def test_lengths_soften_a_shot_from_behind_but_not_one_from_ahead():
    race = with_lengths(circuit(car("tail-gun"), car("twin-50s"), car()), A=2, B=2)
    a, b = race.cars["A"], race.cars["B"]
    script(shoot(race, b, a, "twin-50s"), 2, 0)
    assert (order(race), a.lengths, a.hull) == ("ABC", 0, 4)
    script(shoot(race, a, b, "tail-gun"), 3, 0)
    assert (order(race), b.lengths, b.hull) == ("ACB", 0, 3)


def test_holding_lets_the_rival_ahead_gain_two_lengths_up_to_four():
    race = with_lengths(circuit(car(), car(), car()), B=1)
    for expected in (3, 4):
        play(race, "C", "hold")
        assert race.cars["B"].lengths == expected


def test_the_leader_gains_no_lengths_from_a_hold_behind_it():
    race = circuit(car(), car())
    play(race, "B", "hold")
    assert lengths(race) == [0, 0]


@pytest.mark.parametrize(("successes", "gained"), [(1, 0), (2, 1), (5, 2), (9, 4)])
def test_a_push_gains_a_length_for_every_two_successes(successes, gained):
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
        (car("twin-50s"), ("strafe", "slingshot", "ram", "block")),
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
    race = circuit(car(), car("twin-50s"))
    assert [roll.purpose for roll in play(race, "B", option, 0, 0).rolls] == [purpose] * 2
    assert race.cars["B"].played == (plan_of(option).play,)
    assert option not in offered(race, "B")


@pytest.mark.parametrize(("successes", "after"), [(0, "ACB"), (1, "CAB")])
def test_a_slingshot_takes_two_cars_if_it_also_covers_the_seconds_lengths(successes, after):
    """Its own two Auto Successes make the margin 2 or 3."""
    race = with_lengths(circuit(car(), car(), car()), A=1)
    play(race, "C", "outside+slingshot", successes, 0)
    assert order(race) == after


def test_an_upgraded_ram_rolls_three_more_dice():
    dice = []
    for card in ("ram", "ram-plus"):
        race = circuit(car(), car())
        race.cars["B"].hand = (card,)
        dice.append(dice_of(play(race, "B", f"bash+{card}", 0, 0))[0])
    assert dice == [3 + 3, 3 + 3 + 3]


def test_a_ram_that_takes_the_spot_gains_a_length():
    race = circuit(car(), car())
    play(race, "B", "bash+ram", 1, 0, 1)
    assert (order(race), lengths(race)) == ("BA", [1, 0])


def test_an_npcs_slingshot_leaves_it_only_the_outside():
    race = circuit(car(), car())
    played = play(race, "A", "hold", 0, 2, B="pass+slingshot")
    assert played.choices[1].options == ("outside",)


def test_a_dive_is_for_curves_and_goes_through_any_lead():
    race = with_lengths(circuit(car(tech=4), car(tech=4), sections=[BEND] * 4), A=3)
    play(race, "B", "inside+dive", 0, 0)
    assert order(race) == "BA"
    assert "inside+dive" not in offered(circuit(car(), car(tech=4)), "B")


def test_a_feint_wastes_the_defenders_bonus_dice():
    race = circuit(car(dice=5), car(size=2))
    played = play(race, "B", "inside+feint", 1, 4, 1)
    assert (dice_of(played), race.cars["A"].dice) == ([4, 3], 1)


@pytest.mark.parametrize(("call", "auto"), [("pass", 3 + 2), ("wide", 3)])
def test_a_block_stops_all_but_wide_passes(call, auto):
    race = circuit(car(lane=1), car())
    played = play(race, "A", "hold+block", auto - 3, 0, B=call)
    assert played.rolls[1].pool.auto == auto


def test_a_tow_takes_dice_and_lengths():
    race = with_lengths(circuit(car(dice=5), car("harpoon", "loner")), A=3)
    play(race, "B", "hold+tow")
    assert (race.cars["A"].dice, race.cars["A"].lengths, race.cars["B"].dice) == (2, 0, 3)


def test_a_boost_that_is_held_ready_is_used_once_and_kept_if_no_chance_comes():
    race = circuit(car(), car("nitro"), car())
    played = play(race, "B", "inside+use:nitro", 0, 3, 0, 0, C="pass")
    assert [roll.pool.auto for roll in played.rolls] == [3 + 3, 3, 3, 3]
    race = circuit(car(), car("nitro"), car())
    play(race, "B", "hold+use:nitro", 0, 0, C="pass+ram")
    assert race.cars["B"].uses == {"nitro": 2}


# R21: sections


def test_an_open_straight_adds_two_to_the_draft():
    gains = []
    for section in (STRAIGHT, OPEN, BEND):
        race = circuit(car(), car(), sections=[section] * 4)
        play(race, "B", "hold")
        gains.append(race.cars["B"].dice)
    assert gains == [gains[0], gains[0] + 2, gains[0]]


@pytest.mark.parametrize(
    ("curve", "stake", "too_fast"),
    [(BEND, 4, False), (BEND, 6, True), (HAIRPIN, 2, False), (HAIRPIN, 4, True)],
)
def test_a_curve_punishes_dice_spent_going_in(curve, stake, too_fast):
    race = circuit(car(dice=stake), car(), sections=[STRAIGHT, curve] * 2)
    play(race, "A", f"push+{stake}", 0)
    played = script(move_phase(race), *([1] if too_fast else []))
    assert ("too-fast" in played.kinds, order(race)) == (too_fast, "BA" if too_fast else "AB")


def test_four_sections_are_in_sight_but_none_beyond_the_flag():
    race = circuit(car(), car())
    assert sections.coming(race) == [1, 2, 3, 0]
    race.go_to(3)
    assert sections.coming(race) == [2, 3]


# R22: checkpoints


def test_checkpoints_are_counted_back_from_the_flag():
    race, at = circuit(car(), car(), sections=[STRAIGHT] * 11, laps=1), []
    for to_go in range(11, 0, -1):
        race.go_to(to_go)
        at += [12 - to_go] if race.to_checkpoint() == 1 else []
    assert at == [3, 7]


def test_a_prize_that_is_already_out_gives_way_to_the_next():
    race = circuit(car(), car())
    script(draw_prizes(race), 6, 6, 1)
    assert race.prizes == ("turbo", "nerve", "tow-hook")


def test_at_a_checkpoint_hands_return_upgraded_and_the_front_half_take_prizes_in_order():
    race = circuit(car(savvy=5), car(), car(), car(), car())
    race.go_to(5)
    race.prizes = ("turbo", "nerve", "decoy")
    race.cars["C"].hand, race.cars["C"].played = ("block",), ("ram", "slingshot")

    played = script(move_phase(race), "nerve", "decoy")

    a, b, c = (race.cars[who] for who in "ABC")
    assert [each.options for each in played.choices][1] == ("turbo", "decoy")
    assert (a.savvy, b.hand[-1], c.hand) == (6, "feint", ("slingshot-plus", "ram-plus", "block"))
    assert (b.savvy, c.dice, race.prizes) == (4, 7, ())


# R23: standing orders


def test_pressing_on_is_offered_only_with_a_fair_chance():
    even, hopeless = circuit(car(), car(), car()), circuit(car(speed=6), car(), car())
    assert play(even, "C", "inside", 2, 0, "no").choices[-1].purpose == "press-on"
    assert play(hopeless, "C", "inside", 2, 0).choices[-1].purpose == "plan"


@pytest.mark.parametrize(("needed", "asked"), [(1, False), (3, True)])
def test_more_dice_are_offered_only_where_they_may_well_save_the_car(needed, asked):
    race = circuit(car(dice=9), car())
    race.cars["A"].plan = "hold"
    first = next(following_plans(race, take_control(race, race.cars["A"], needed)))
    assert isinstance(first, Choice) == asked
    assert not asked or first.options == [0, 2, 4, 6]


def test_a_car_that_presses_on_can_be_met_with_more_dice():
    race = circuit(car(dice=6), car(), car())
    answers = ("hold", "inside", 1, 0, "pass", "yes", "inside", 3, 6, 3)
    assert play(race, "A", *answers, C="pass").choices[-1].options == [0, 2, 4, 6]


@pytest.mark.parametrize(("gun", "fires"), [("tail-gun", True), ("blunderbuss", False)])
def test_a_defender_that_wins_fires_only_what_cannot_run_out(gun, fires):
    race = circuit(car(gun, lane=1), car())
    played = play(race, "A", "hold", 0, 1, *([0, 0] if fires else []), B="pass")
    assert ("shot" in played.kinds) == fires
