"""R13 to R15."""

import pytest

from racetui.engine.simulation import play_out
from racetui.games.car.questions.call import legal_calls
from racetui.games.car.rules import standings
from racetui.games.car.rules.calls import resolve
from racetui.games.car.rules.fighting import take_control
from racetui.games.car.rules.random_events import event_phase
from racetui.games.car.rules.road import run_clock
from racetui.games.car.rules.turn import move_phase, play_turn
from racetui.games.car.viewing import view
from tests.games.car.situations import order, pursued, pursuer, road
from tests.support import SHIPPED, prepared, script

ROADS = [item.id for item in SHIPPED.tracks().items if item.sheet.kind == "road"]


def calling(race, who, call, *answers):
    race.cars[who].call = call
    return script(resolve(race, race.cars[who]), *answers)


def winners(race):
    return [each.who for each in standings.result(race).standings if each.won]


def test_r13_a_passer_first_slips_past_its_allies():
    race = road(pursued(), pursuer(), pursuer(), pursuer())
    calling(race, "D", "pass", "inside", 0, 0)
    assert order(race) == "ADBC"


def test_r13_allies_block_a_tail_gun_count_as_spots_and_are_never_targets():
    race = road(pursued("tail-gun"), pursued("missiles"), pursuer(), pursuer("missiles"))
    assert legal_calls(race, race.cars["A"]) == ["hold", "drop-back"]
    assert legal_calls(race, race.cars["B"]) == ["hold", "drop-back"]
    assert calling(race, "D", "missiles:missiles", "B", 0, 0).choices[0].options == ["A", "B"]


def test_r13_sections_are_diced_one_ahead_and_every_fourth_gives_dice():
    race = road(pursued(), pursuer())
    seen = []
    for face in (5, 4, 6, 1):
        script(move_phase(race), face)
        seen.append((race.on_curve, race.cars["A"].dice))
    assert seen == [(False, 0), (True, 0), (False, 0), (True, 3)]


def test_a_reserve_joins_at_the_back_in_lane_one_with_no_call():
    race = road(pursued(), pursued(), pursuer(), pursuer(reserve=True), pursuer(reserve=True))
    script(event_phase(race), 7, 9, 9)
    assert order(race) == "ABC"
    script(event_phase(race), 9, 7, 7)
    assert (order(race), race.cars["D"].lane, race.cars["D"].call) == ("ABCD", 1, "")


def test_two_pursuers_can_collide():
    race = road(pursued(), pursuer(), pursuer(), pursuer())
    played = script(event_phase(race), 7, 7, 3, 7, 0, 1)
    assert [roll.who for roll in played.rolls[4:]] == ["C", "B"]
    assert order(race) == "ABDC"


def test_a_wreck_leaves_no_hazard_on_the_road():
    race = road(pursued(), pursuer(), pursuer())
    script(take_control(race, race.cars["C"], 3), 0)
    assert race.hazards(race.here) == ()


@pytest.mark.parametrize(("rolls", "expected"), [((2, 1), "BCA"), ((1, 1), "BAC")])
def test_r14_dropping_back_slips_behind_allies_and_rolls_savvy_plus_one(rolls, expected):
    race = road(pursuer(), pursuer(), pursued("twin-50s"))
    played = calling(race, "A", "drop-back", *rolls)
    assert (order(race), [roll.pool.dice for roll in played.rolls]) == (expected, [4, 3])


def test_a_pursuer_that_fails_to_drop_back_is_shot():
    race = road(pursuer(), pursued("twin-50s"))
    calling(race, "A", "drop-back", 0, 1, "shoot:twin-50s", 3, 0)
    assert (order(race), race.cars["A"].hull) == ("BA", 2)


def test_r15_a_pursuer_gives_up_on_less_than_the_turn():
    race = road(pursued(), pursuer(), pursuer())
    race.turn = 5
    assert view(race).give_up == pytest.approx(6 / 36)
    script(run_clock(race), 4, 5)
    assert (order(race), race.cars["B"].status) == ("AC", "gave-up")


def test_the_last_pursuer_gives_up_while_in_front_and_reserves_do_not_count():
    race = road(pursuer(), pursued(), pursuer(reserve=True))
    race.turn = 7
    script(play_turn(race), "hold", "stay", "hold", 7, 7, 1, 7)
    assert (winners(race), standings.result(race).headline) == (["B"], "B gets away")


def test_r15_the_pursuers_win_when_every_pursued_car_is_wrecked_even_if_they_are_too():
    race = road(pursued(), pursuer())
    for each in race.cars.values():
        each.hull = 1
    script(play_turn(race), "hold", "stay", "hold", 2, 7, 0, 0, 0)
    assert (race.pack, winners(race)) == ([], ["B"])


@pytest.mark.parametrize("track", ROADS)
def test_on_every_shipped_road_n7_fires_and_either_side_can_win(track):
    ready = prepared(track)
    mode, games = ready.mode, 150
    npc = mode.drivers()["npc"]
    played = [play_out(mode, mode.start(ready.setup), seed, {}, npc) for seed in range(games)]
    escapes = sum(each.result.standings[0].side == "pursued" for each in played)
    assert 0.3 <= escapes / games <= 0.8
    assert any("N7" in each.rules_applied() for each in played)
