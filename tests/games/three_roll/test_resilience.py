import pytest

from racetui.dice.narrative import NO_EDGE, Edge
from racetui.engine.pools import ImpossibleRollError
from racetui.games.three_roll.rules.injuries import InjuryDie, severity
from racetui.games.three_roll.rules.pools import chase_check
from racetui.games.three_roll.rules.resilience import roll_resilience
from racetui.games.three_roll.rules.scenery import change_scenery
from racetui.games.three_roll.rules.tactics import pick_tactic
from racetui.games.three_roll.rules.tactics_roll import roll_tactics
from racetui.games.three_roll.state import Status
from tests.games.three_roll.situations import CHASER, FLEER, chase_of, letters, person, rolled
from tests.support import script

TOUGH = {"skills": {"resilience": "yyy"}}
PLACES = [{"name": "Road"}, {"name": "Lane", "setback": 1}, {"name": "Bog", "setback": 2}]
FINE, FAILS = rolled("s"), rolled()


def squad(count, **sheet):
    return person("Guard", count, type="minion", wound_threshold=4, skills=["athletics"], **sheet)


def chase_pool(chase, side=FLEER):
    return chase_check(chase, side).dice.letters()


@pytest.mark.parametrize(
    ("round_", "difficulty"),
    [(1, ""), (2, "p"), (6, "ppppp"), (7, "rpppp"), (11, "rrrrr"), (12, "rrrrrp"), (13, "rrrrrr")],
)
def test_t5_resilience_gets_harder_each_round(round_, difficulty):
    played = script(roll_resilience(chase_of(round_=round_)), FINE, FINE)
    assert letters(played) == [f"gg{difficulty}"] * 2


def test_t6_failure_costs_two_strain_and_advantage_never_recovers_it():
    chase = chase_of([person(suffered=3)], [person(suffered=3)])
    script(roll_resilience(chase), rolled("a"), rolled("sa"))
    assert [runner.strain for runner in chase.runners.values()] == [5, 3]


@pytest.mark.parametrize(("before", "status"), [(8, Status.RUNNING), (10, Status.COLLAPSED)])
def test_t6_strain_is_not_clamped_and_must_exceed_the_threshold(before, status):
    chase = chase_of([person(suffered=before)])
    script(roll_resilience(chase), FAILS, FINE)
    assert (chase.runners["A"].strain, chase.runners["A"].status) == (before + 2, status)


@pytest.mark.parametrize(
    ("symbols", "placer", "edge"),
    [
        ("saaaa", "A", Edge(boosts=2)),
        ("!", "A", Edge(upgrades=1)),
        ("ttt", "B", Edge(setbacks=1)),
        ("d", "B", Edge(harder=1)),
    ],
)
def test_t6_the_roller_places_good_results_and_the_opponent_bad_ones(symbols, placer, edge):
    chase = chase_of([person(**TOUGH)], round_=7)
    played = script(roll_resilience(chase), rolled(symbols), FINE, "chase")
    assert [choice.who for choice in played.choices] == [placer]
    assert (chase.teams[FLEER].chase, chase.teams[CHASER].chase) == (edge, NO_EDGE)


def test_t6_results_can_be_split_and_each_lasts_for_one_roll():
    chase = chase_of([person(**TOUGH)])
    script(roll_resilience(chase), rolled("aaaaaa"), FINE, "tactics", "story", "chase")
    script(pick_tactic(chase, FLEER), "hide")
    pools = [letters(script(roll_tactics(chase), FAILS)) for _ in range(2)]
    assert (pools, chase_pool(chase)) == ([["ggbpp"], ["ggpp"]], "ggbpp")


def test_t1_every_member_rolls_resilience_and_banks_for_the_side():
    chase = chase_of([person(), person()])
    script(roll_resilience(chase), rolled("saa"), rolled("aa"), FINE, "chase", "chase")
    assert ([r.strain for r in chase.runners.values()], chase_pool(chase)) == ([0, 2, 0], "ggbbpp")


def test_t6_a_triumph_picks_the_scenery_and_ignores_its_setbacks_for_one_round():
    chase = chase_of([person(**TOUGH)], environments=[*PLACES, {"name": "Fog", "setback": 1}])
    script(roll_resilience(chase), rolled("!"), FINE, "scenery", "scene-3")
    script(change_scenery(chase))
    assert (chase_pool(chase), chase_pool(chase, CHASER)) == ("ggpp", "ggppkk")
    script(change_scenery(chase))
    assert chase_pool(chase) == "ggppk"


def test_t6_a_second_triumph_keeps_the_first_pick():
    chase = chase_of([person(**TOUGH)], [person(**TOUGH)], environments=PLACES)
    script(roll_resilience(chase), rolled("!"), rolled("!"), "scenery", "scene-3", "scenery")
    script(change_scenery(chase))
    assert (chase.environment.name, chase_pool(chase, CHASER)) == ("Bog", "ggpp")


def test_t6_nothing_is_banked_once_the_chase_is_over():
    chase = chase_of([person(suffered=10)])
    assert script(roll_resilience(chase), rolled("aa"), rolled("saa")).choices == []


@pytest.mark.parametrize(
    ("earlier", "face", "total", "status"),
    [(0, 100, 100, Status.RUNNING), (6, 90, 150, Status.RUNNING), (6, 91, 151, Status.KILLED)],
)
def test_t6_a_critical_injury_adds_ten_for_each_earlier_one(earlier, face, total, status):
    chase = chase_of([person(injuries=earlier)], round_=7)
    script(roll_resilience(chase), rolled("ssd"), FINE, "injury", face)
    assert (chase.runners["A"].injuries[earlier:], chase.runners["A"].status) == ((total,), status)


def test_t6_nothing_is_banked_in_the_last_round():
    assert script(roll_resilience(chase_of(rounds=3, round_=3)), rolled("saa"), FINE).choices == []


def test_t6_at_most_nine_of_a_kind_can_wait():
    chase = chase_of()
    chase.teams[FLEER].chase = Edge(boosts=8)
    script(roll_resilience(chase), rolled("aaaa"), FINE, "chase")
    assert chase.teams[FLEER].chase == Edge(boosts=9)


def test_t6_one_who_has_just_collapsed_cannot_be_injured_as_well():
    chase = chase_of([person(suffered=10), person()], round_=7)
    played = script(roll_resilience(chase), rolled("d"), FINE, FINE, "chase")
    assert played.choices[0].options == ["chase", "tactics", "story"]


def test_t1_the_first_member_who_is_still_running_decides_for_a_side():
    chase = chase_of(chasers=[person(), person()], round_=7)
    chase.runners["B"].strain = 11
    assert script(roll_resilience(chase), rolled("tt"), FINE, "chase").choices[0].who == "C"


def test_t6_the_severity_of_an_injury():
    severities = [severity(total) for total in (40, 41, 90, 91, 125, 126, 150, 151)]
    assert severities == ["easy", *["average"] * 2, *["hard"] * 2, *["daunting"] * 2, "fatal"]


def test_a_d100_is_typed_as_it_fell():
    assert [InjuryDie(2).parse(typed).outcome for typed in ("07", "00", "100")] == [7, 100, 100]
    with pytest.raises(ImpossibleRollError, match="1 to 100"):
        InjuryDie(2).parse("120")


@pytest.mark.parametrize("wounds", [0, 1, 4])
def test_t6_minions_lose_exactly_one_member_instead_of_an_injury(wounds):
    chase = chase_of([squad(3, suffered=wounds)], round_=7)
    script(roll_resilience(chase), rolled("ssd"), FINE, "injury")
    assert (chase.runners["A"].members, chase.runners["A"].injuries) == (2, ())


def test_a_minion_falls_when_its_threshold_is_exceeded_and_the_pool_shrinks():
    chase = chase_of([squad(3)])
    seen = []
    for _ in range(6):
        script(roll_resilience(chase), FAILS, FINE)
        seen.append((chase.runners["A"].members, chase_pool(chase)))
    assert seen == [(3, "yypp")] * 2 + [(2, "ygpp")] * 2 + [(1, "ggpp")] * 2
    script(roll_resilience(chase), FAILS, FINE)
    assert chase.runners["A"].status is Status.COLLAPSED


def test_a_group_has_at_most_rank_five_and_only_in_its_listed_skills():
    group = chase_of([squad(12)]).runners["A"]
    assert [group.dice(skill, 2).letters() for skill in ("athletics", "cool")] == ["yyggg", "gg"]


def test_a_rival_takes_strain_as_wounds():
    chase = chase_of([person(type="rival", wound_threshold=1)])
    script(roll_resilience(chase), FAILS, FINE)
    assert chase.runners["A"].status is Status.COLLAPSED


@pytest.mark.parametrize(
    ("settings", "pool", "toll", "limit"),
    [
        ({}, "yyyy", "system strain", 6),
        ({"roll_cool": False}, "gg", "system strain", 6),
        ({"system_strain": False}, "yyyy", "strain", 10),
    ],
)
def test_t7_vehicles_have_two_separate_settings(settings, pool, toll, limit):
    driver = person(skills={"cool": "yyyy"}, vehicle={"strain_threshold": 6})
    chase = chase_of([driver], travel="vehicle", **settings)
    played = script(roll_resilience(chase), FAILS, FINE)
    runner = chase.runners["A"]
    assert (letters(played)[0], runner.toll, runner.strain, runner.limit) == (pool, toll, 2, limit)


def test_t8_environments_come_round_in_order():
    chase, seen = chase_of(environments=PLACES), []
    for _ in range(3):
        script(change_scenery(chase))
        seen.append((chase.round, chase.environment.name))
    assert seen == [(2, "Lane"), (3, "Bog"), (4, "Road")]
