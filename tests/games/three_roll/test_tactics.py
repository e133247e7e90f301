import pytest

from racetui.dice.narrative import Edge
from racetui.engine.questions import TABLE
from racetui.games.three_roll.rules.pools import chase_check, plans, tactics_check
from racetui.games.three_roll.rules.tactics import pick_tactic
from racetui.games.three_roll.rules.tactics_roll import roll_tactics
from tests.games.three_roll.situations import CHASER, FLEER, chase_of, letters, person, rolled
from tests.support import script

ABLE = {"skills": {"stealth": "yyyy", "vigilance": "yy"}}


def both_hide(chase, *answers):
    for side in (FLEER, CHASER):
        script(pick_tactic(chase, side), "hide")
    return script(roll_tactics(chase), *answers)


def chase_pools(chase):
    return [chase_check(chase, side).dice.letters() for side in (FLEER, CHASER)]


def pool_for(chase, tactic, who="A"):
    return tactics_check(chase, plans(chase, chase.runners[who])[tactic]).dice.letters()


def test_t2_the_twelve_tactics_pit_these_skills_against_each_other():
    chase = chase_of()
    listed = plans(chase, chase.runners["B"]).values()
    assert [(" ".join(plan.skills), " ".join(plan.against)) for plan in listed] == [
        ("ranged", "vigilance resilience"),
        ("athletics coordination", "vigilance"),
        ("deception", "vigilance"),
        ("streetwise perception", "stealth deception cool"),
        ("mechanics computers", ""),
        ("coercion", "discipline"),
        ("survival", "survival"),
        ("stealth", "vigilance"),
        ("cool", "vigilance"),
        ("skulduggery", "vigilance coordination"),
        ("leadership coercion", ""),
        ("vigilance", "cool"),
    ]


def test_t2_only_the_chaser_can_guess_where_the_fleer_is_going():
    chase = chase_of()
    assert "head-off" not in plans(chase, chase.runners["A"])


def test_t2_each_side_uses_its_best_listed_skill():
    fox = person(skills={"streetwise": "ggg", "perception": "yyy"})
    hounds = [person(skills={"stealth": "ggg"}), person(skills={"cool": "ygg"})]
    assert pool_for(chase_of([fox], hounds), "outthink") == "yyyrpp"


def test_t2_a_member_who_has_collapsed_opposes_nothing():
    chase = chase_of(chasers=[person(skills={"vigilance": "yyyy"}), person()])
    chase.runners["B"].strain = 11
    assert pool_for(chase, "hide") == "ggpp"


def test_t2_the_scene_sets_the_difficulty_of_gates_and_crowds_or_has_none():
    chase = chase_of(environments=[{"name": "Lock", "equipment": 4}])
    assert pool_for(chase, "lock-gate") == "ggpppp"
    assert "rouse-crowd" not in plans(chase, chase.runners["A"])
    assert pool_for(chase_of(), "rouse-crowd") == "ggpp"
    assert (
        pool_for(chase_of(environments=[{"name": "Fair", "crowd": True}]), "rouse-crowd") == "ggpp"
    )


def test_t2_any_skill_can_be_improvised_against_any_skill_or_difficulty():
    chase = chase_of([person(skills={"charm": 3, "medicine": 1})])
    script(pick_tactic(chase, FLEER), "improvise", "charm", "fixed", 4)
    script(pick_tactic(chase, CHASER), "improvise", "brawl", "medicine")
    assert letters(script(roll_tactics(chase), rolled(), rolled())) == ["yygpppp", "ggrp"]


def test_t2_a_referee_rules_on_what_opposes_an_improvised_tactic():
    played = script(pick_tactic(chase_of(referee=True), FLEER), "improvise", "charm", "fixed", 1)
    assert [choice.who for choice in played.choices] == ["A", "A", TABLE, TABLE]


@pytest.mark.parametrize(("wary", "fifth"), [(False, "ggpp"), (True, "ggppkkk")])
def test_t2_only_a_wary_chase_adds_setbacks_for_a_repeated_skill(wary, fifth):
    chase = chase_of(wary=wary)
    pools = [letters(both_hide(chase, rolled(), rolled()))[0] for _ in range(5)]
    assert (pools[0], pools[1], pools[4]) == ("ggpp", fifth[:5], fifth)
    assert pool_for(chase, "bluff") == "ggpp"


def test_t1_a_side_picks_who_rolls_tactics():
    chase = chase_of([person("Fox"), person("Vixen", **ABLE)])
    picked = script(pick_tactic(chase, FLEER), "B", "hide")
    assert [choice.who for choice in picked.choices] == ["A", "B"]
    assert letters(script(roll_tactics(chase), rolled())) == ["yyyypp"]


def test_an_unknown_skill_is_asked_for_once_when_it_is_first_used():
    bare = person(characteristics=None, skills={"athletics": "yg", "resilience": "gg"})
    chase = chase_of([bare])
    first = both_hide(chase, "yggg", "yyg", rolled(), rolled())
    again = both_hide(chase, rolled(), rolled())
    assert [(c.who, c.facts.skill) for c in first.choices] == [
        (TABLE, "stealth"),
        (TABLE, "vigilance"),
    ]
    assert letters(first) == letters(again) == ["ygggpp", "ggrrp"]


@pytest.mark.parametrize(
    ("symbols", "pools"),
    [
        ("ff", ["ggpp", "ggpp"]),
        ("s", ["ggpp", "ggrp"]),
        ("ssss", ["ggpp", "ggrp"]),
        ("a", ["ggpp", "ggpp"]),
        ("faaaaa", ["ggbbpp", "ggpp"]),
        ("!", ["ygpp", "ggrp"]),
        ("!!!fff", ["yygpp", "ggpp"]),
        ("ttttt", ["ggppkk", "ggpp"]),
        ("ssd", ["ggrp", "ggrp"]),
        ("dd", ["ggrr", "ggpp"]),
    ],
)
def test_t3_what_tactics_does_to_the_chase_roll(symbols, pools):
    chase = chase_of([person(**ABLE)], [person(skills={"vigilance": "yyg"})])
    both_hide(chase, rolled(symbols), rolled())
    assert chase_pools(chase) == pools


@pytest.mark.parametrize(
    ("option", "strain", "pool"),
    [
        ("boost-2", 3, "ggbbpp"),
        ("boost-1", 1, "ggbpp"),
        ("boost-0", 0, "ggpp"),
        ("story", 4, "ggpp"),
    ],
)
def test_t3_advantage_buys_boosts_or_recovers_strain(option, strain, pool):
    chase = chase_of([person(suffered=4, **ABLE)])
    both_hide(chase, rolled("aaaaa"), rolled(), option)
    assert (chase.runners["A"].strain, chase_pools(chase)[0]) == (strain, pool)


def test_t3_a_lone_advantage_recovers_strain_without_a_question():
    chase = chase_of([person(suffered=4)])
    both_hide(chase, rolled("a"), rolled())
    assert chase.runners["A"].strain == 3


@pytest.mark.parametrize(
    ("sheet", "travel"),
    [
        ({"type": "rival", "suffered": 4}, "foot"),
        ({"type": "minion", "suffered": 4}, "foot"),
        ({"vehicle": {"strain_threshold": 9, "suffered": 4}}, "vehicle"),
    ],
)
def test_t3_minions_rivals_and_vehicles_recover_nothing(sheet, travel):
    chase = chase_of([person(**sheet)], travel=travel)
    both_hide(chase, rolled("aaa"), rolled())
    assert (chase.runners["A"].strain, chase.teams[FLEER].chase) == (4, Edge(boosts=1))


def test_t2_the_best_kind_of_a_skill_is_the_one_that_expects_most_successes():
    """A yellow die has 10 Successes on 12 faces, and a green one 5 on 8."""
    gunner = person(skills={"Ranged (Light)": "ggggg", "Ranged (Heavy)": "yyyy"})
    assert pool_for(chase_of([gunner]), "warning-shot") == "yyyypp"
