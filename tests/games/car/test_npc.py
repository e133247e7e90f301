"""Each NPC rule on every face of its die, and the driver that puts the facts to them."""

import pytest

from racetui.engine.questions import Choice
from racetui.games.car.ai import npc_rules
from racetui.games.car.ai.npc import drive
from racetui.games.car.choices import Attempt, Direction
from racetui.games.car.questions.after_passing import PasserWon
from racetui.games.car.questions.items import Drop
from racetui.games.car.questions.lane import ChangeLane
from racetui.games.car.questions.shots import MissileTarget
from racetui.games.car.rules.fighting import bash, shoot, take_control
from racetui.games.car.rules.passing import challenge
from racetui.games.car.schema.cars import Behaviour, build_of
from tests.games.car.situations import (
    RULES,
    STRAIGHT,
    calling,
    car,
    circuit,
    house,
    pursued,
    pursuer,
    road,
)
from tests.support import script

NPC = RULES.npc
PASS, BASH, SHOOT = Behaviour.PASS, Behaviour.BASH, Behaviour.SHOOT
BOTH = (Direction.INSIDE, Direction.OUTSIDE)
NO, YES = False, True


def on_each_face(rule):
    return [script(rule(), [face]).value for face in range(1, 7)]


def spelled(words):
    return words.split()


@pytest.mark.parametrize(
    ("rule_id", "rule", "expected"),
    [
        ("B1", lambda: npc_rules.bonus(NPC, "A", 1, False), [1, 1, 0, 0, 0, 0]),
        ("N2", lambda: npc_rules.defend(NPC, "A", 1, 5, 3, 5, False), [1, 0, 0, 0, 0, 0]),
        (
            "N3",
            lambda: npc_rules.won(NPC, "A", (PASS, SHOOT, BASH), False, True),
            spelled("pass pass pass shoot shoot bash"),
        ),
        (
            "N3",
            lambda: npc_rules.won(NPC, "A", (BASH, PASS, BASH), False, True),
            spelled("bash bash bash pass pass bash"),
        ),
        (
            "N3",
            lambda: npc_rules.won(NPC, "A", (SHOOT, BASH, SHOOT), False, False),
            spelled("pass pass pass bash bash pass"),
        ),
        (
            "N4",
            lambda: npc_rules.held(NPC, "A", (PASS, SHOOT, BASH), False, False),
            ["hold-off"] * 5 + ["bash"],
        ),
        (
            "N4",
            lambda: npc_rules.held(NPC, "A", (PASS, BASH, SHOOT), False, True),
            spelled("shoot shoot shoot bash bash shoot"),
        ),
        ("N5", lambda: npc_rules.expendable(NPC, "A", 2, 3), [YES] * 3 + [NO] * 3),
        ("N6", lambda: npc_rules.special(NPC, "A"), [NO] * 4 + [YES] * 2),
        ("N7", lambda: npc_rules.drop_back(NPC, "A", BASH), [NO] * 4 + [YES] * 2),
        ("N7", lambda: npc_rules.drop_back(NPC, "A", SHOOT), [NO] * 4 + [YES] * 2),
        ("N7", lambda: npc_rules.drop_back(NPC, "A", PASS), [NO] * 5 + [YES]),
        ("N8", lambda: npc_rules.change_lane(NPC, "A"), [NO] * 4 + [YES] * 2),
        ("N9", lambda: npc_rules.side(NPC, "A", BOTH), ["inside"] * 4 + ["outside"] * 2),
        (
            "N10",
            lambda: npc_rules.position(NPC, "A", YES, NO),
            spelled("hold hold wide wide pass pass"),
        ),
        (
            "N10",
            lambda: npc_rules.position(NPC, "A", YES, YES),
            spelled("hold hold wide wide pass pass"),
        ),
        (
            "B2",
            lambda: npc_rules.position(NPC, "A", NO, NO),
            spelled("hold hold pass pass pass wide"),
        ),
        ("B3", lambda: npc_rules.press_on(NPC, "A", False), [YES] * 3 + [NO] * 3),
        (
            "B4",
            lambda: npc_rules.position(NPC, "A", NO, NO, room_wide=False),
            spelled("hold hold pass pass pass pass"),
        ),
    ],
)
def test_each_rule_on_every_face(rule_id, rule, expected):
    assert on_each_face(rule) == expected
    assert script(rule(), [6]).reasons[-1].rule == rule_id


@pytest.mark.parametrize(
    ("thinking", "expected"),
    [
        (npc_rules.bonus(NPC, "A", 5, last_section=True), 5),
        (npc_rules.bonus(NPC, "A", 0, last_section=False), 0),
        (npc_rules.won(NPC, "A", (BASH,) * 3, wide=True, armed=True), "pass"),
        (npc_rules.held(NPC, "A", (BASH,) * 3, wide=True, tail_gun=True), "hold-off"),
        (npc_rules.expendable(NPC, "A", 2, 2), True),
        (npc_rules.expendable(NPC, "A", 1, None), True),
        (npc_rules.side(NPC, "A", [Direction.OUTSIDE]), "outside"),
        (npc_rules.position(NPC, "A", True, False, rival_ahead=False), "hold"),
        (npc_rules.position(NPC, "A", False, True, rival_ahead=False), "hold"),
        (npc_rules.position(NPC, "A", False, last_section=True), "pass"),
        (npc_rules.press_on(NPC, "A", last_section=True), True),
    ],
)
def test_decisions_that_need_no_roll(thinking, expected):
    played = script(thinking)
    assert played.value == expected
    assert played.reasons


@pytest.mark.parametrize(
    ("passer", "auto", "dice", "committed"),
    [
        (2, 3, 4, 0),
        (3, 3, 4, 1),
        (4, 3, 4, 1),
        (5, 3, 5, 1),  # The worked example on the inside: 3 + 2.5 > 5.
        (5, 3, 4, 2),  # On the outside: 3 + 2 = 5.
        (6, 3, 5, 2),
        (3, 3, 1, 1),
    ],
)
def test_n2_on_both_sides_of_each_boundary(passer, auto, dice, committed):
    faces = [[1, 2, 3]] if committed else []
    assert (
        script(npc_rules.defend(NPC, "A", 3, passer, auto, dice, False), *faces).value == committed
    )


def test_only_the_third_row_of_n2_goes_all_out_in_the_last_section():
    assert script(npc_rules.defend(NPC, "A", 3, 2, 3, 4, True)).value == 0
    assert script(npc_rules.defend(NPC, "A", 3, 4, 3, 4, True), [1, 2, 3]).value == 1
    assert script(npc_rules.defend(NPC, "A", 3, 5, 3, 4, True)).value == 3


def test_a_reason_gives_the_roll_in_a_sentence():
    played = script(npc_rules.won(NPC, "A", (PASS, SHOOT, BASH), False, True), 4)
    assert played.reasons[0].sentence() == "Rolled 4: secondary behaviour, Shoot."


def test_house_rules_change_the_die_ranges():
    rules = house(npc={"special": "2-6"}).npc
    assert on_each_face(lambda: npc_rules.special(rules, "A")) == [NO] + [YES] * 5


def test_behaviours_come_from_the_gear_unless_stated():
    def lists(*items, **sheet):
        build = build_of(car(*items, **sheet)[0]["car"], RULES)
        return "/".join(build.race), "/".join(build.road)

    assert lists("twin-50s") == ("pass/shoot/bash", "shoot/pass/bash")
    assert lists("tail-gun") == ("pass/bash/pass", "bash/pass/bash")
    assert lists(behaviors="Bash/Pass/Bash", road="pass,pass,pass") == (
        "bash/pass/bash",
        "pass/pass/pass",
    )


def call(race, who, *faces):
    return script(drive(race, calling(race, who)), *faces)


def driven(race, steps):
    """The rules with every choice handed to the NPC, so that a script holds only dice."""
    answer = None
    while True:
        try:
            asked = steps.send(answer)
        except StopIteration:
            return
        answer = (yield from drive(race, asked)) if isinstance(asked, Choice) else (yield asked)


def rules_of(played):
    return [reason.rule for reason in played.reasons]


def test_n1_it_makes_the_usual_roll_on_both_sides_of_a_fight_and_for_control():
    race = circuit(car(dice=2), car("twin-50s", dice=2))
    a, b = race.cars.values()
    for fight in (bash(race, b, a), shoot(race, b, a, "twin-50s")):
        assert rules_of(script(driven(race, fight), 0, 1, 0, 1)) == ["N1", "B1"] * 2
    script(driven(race, take_control(race, a, 1)), [2, 3], [1, 6, 6, 6, 6])
    assert a.dice == 1


@pytest.mark.parametrize(("side_face", "roll"), [(5, "Thrifty roll"), (1, "Usual roll")])
def test_n2_s_worked_example_in_a_race(side_face, roll):
    race = circuit(car(savvy=4, dice=3), car())
    steps = driven(race, challenge(race, Attempt(race.cars["B"], race.cars["A"])))
    assert script(steps, side_face, 2, 0, 2).rolls[2].purpose == roll


def test_n2_a_beaten_pass_costs_no_dice_or_nitro_and_n4_still_follows():
    race = circuit(car("nitro", speed=5, dice=3), car())
    played = script(
        driven(race, challenge(race, Attempt(race.cars["B"], race.cars["A"]))), 1, 1, 0, 1
    )
    assert rules_of(played) == ["N9", "N2", "N4"]
    assert (race.cars["A"].dice, race.cars["A"].uses) == (3, {"nitro": 2})


def test_n5_nitro_comes_before_bonus_dice_and_counts_in_n2():
    race = circuit(car("nitro", dice=3), car())
    steps = driven(race, challenge(race, Attempt(race.cars["B"], race.cars["A"])))
    played = script(steps, 1, 1, 3, 0, 1)
    assert "below its 6 Auto Successes" in played.reasons[2].sentence()


@pytest.mark.parametrize(
    ("guns", "faces", "expected"),
    [
        (["twin-50s"], [3], "shoot:flamethrower"),
        (["twin-50s"], [4, 3], "shoot:molotov-cocktail"),
        (["twin-50s"], [4, 4], "shoot:twin-50s"),
        ([], [4, 4], "pass"),
    ],
)
def test_n5_limited_weapons_are_tested_strongest_first(guns, faces, expected):
    race = circuit(car(), car(*guns, "molotov-cocktail", "flamethrower", size=6))
    passer = race.cars["B"]
    choice = PasserWon(race, passer, Attempt(passer, race.cars["A"])).choice()
    assert script(drive(race, choice), 4, *faces).value == expected


def test_n5_sections_left_count_this_one_and_later_laps():
    def dropping(race):
        a, b = race.cars.values()
        return Drop(race, a, Attempt(b, a)).as_npc()

    two_left = circuit(car("box-of-nails"), car(), sections=[STRAIGHT], laps=2)
    three_left = circuit(car("box-of-nails"), car(), sections=[STRAIGHT], laps=3)
    assert script(dropping(two_left)).value == "box-of-nails"
    assert script(dropping(three_left), 4).value == "no"
    assert script(dropping(road(pursued("box-of-nails"), pursuer()))).value == "box-of-nails"


def test_n6_tail_gun_then_missiles_then_position():
    race = circuit(car(), car(), car(), car("tail-gun", "missiles", size=6), car())
    assert call(race, "D", 5).value == "tail-gun:tail-gun"
    assert call(race, "D", 4, 5, 3).value == "missiles:missiles"
    assert rules_of(call(race, "D", 4, 5, 4, 1)) == ["N6", "N6", "N5", "B2"]
    assert script(MissileTarget(race, race.cars["D"], "missiles").as_npc()).value == "A"


def test_n7_comes_before_n6_and_a_pursuer_that_does_neither_holds():
    race = road(pursuer("tail-gun"), pursued())
    assert call(race, "A", 5).value == "drop-back"
    played = call(race, "A", 4, 4)
    assert (played.value, rules_of(played)) == ("hold", ["N7", "N6", "B2"])


def test_a_pursuer_ahead_of_only_some_of_the_pursued_does_not_roll_n7():
    race = road(pursued(), pursuer(), pursued())
    played = call(race, "B", 6)
    assert (played.value, rules_of(played)) == ("wide", ["B2"])
    assert call(race, "A").value == "hold"


def test_n8_a_lane_change_is_followed_by_n9():
    race = circuit(car(), car())
    choice = ChangeLane(race, race.cars["A"], "R6").choice()
    assert [script(drive(race, choice), *f).value for f in ([4], [5, 4], [5, 5])] == list(Direction)
