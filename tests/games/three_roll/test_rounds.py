import pytest

from racetui.dice.narrative import Edge
from racetui.engine.corrections import Correction
from racetui.engine.game import Game
from racetui.engine.journal import Seating
from racetui.games.three_roll.rules.endings import Ending, ending
from racetui.games.three_roll.rules.rounds import play_round, roll_chase
from racetui.games.three_roll.schema.scenario import Range
from tests.games.three_roll.situations import (
    CHASER,
    FLEER,
    MODE,
    chase_of,
    letters,
    person,
    rolled,
    setup_of,
)
from tests.support import script

IDLE_TACTICS = ("hide", "hide", rolled(), rolled())
FINE, FAILS = rolled("s"), rolled()
OPENS, CLOSES, HOLDS = (FINE, FAILS), (FAILS, FINE), (FINE, FINE)
TIRED = [person(suffered=10)]


@pytest.mark.parametrize(
    ("fleer", "chaser", "range_"),
    [
        ("ss", "saa", Range.LONG),
        ("s", "sa", Range.SHORT),
        ("f", "ff", Range.LONG),
        ("ftt", "ft", Range.SHORT),
        ("sa", "sa", Range.MEDIUM),
        ("ssssttt", "", Range.LONG),
    ],
)
def test_t4_successes_then_advantage_move_the_range_one_band(fleer, chaser, range_):
    chase = chase_of()
    script(roll_chase(chase), rolled(fleer), rolled(chaser))
    assert chase.range is range_


@pytest.mark.parametrize(
    ("scenario", "pool"),
    [
        ({}, "ypp"),
        ({"travel": "vehicle"}, "yypp"),
        ({"travel": "mounted"}, "yyypp"),
        ({"travel": "vehicle", "skill": "Driving/Piloting"}, "yyyypp"),
        ({"environments": [{"name": "Ledge", "skill": "coordination", "setback": 2}]}, "ggppkk"),
        ({"skill": "driving", "environments": [{"name": "Ford", "skill": "riding"}]}, "yyypp"),
    ],
)
def test_t4_the_skill_suits_the_way_of_travel_and_the_ground(scenario, pool):
    skills = {"athletics": "y", "driving": "yy", "riding": "yyy", "Piloting (Space)": "yyyy"}
    played = script(roll_chase(chase_of([person(skills=skills)], **scenario)), FINE, FINE)
    assert letters(played)[0] == pool


def test_t1_the_slowest_is_whoever_expects_fewest_successes_on_the_chase_roll():
    party = [person(skills={"athletics": "ggg"}), person(skills={"athletics": "yy"})]
    assert (
        script(roll_chase(chase_of(party, chase_roller="slowest")), FINE, FINE).rolls[0].who == "B"
    )


def test_t1_a_yellow_die_is_worth_a_third_more_than_a_green_one():
    """10 Successes on 12 faces against 5 on 8: `yyy` and `gggg` tie, so the first listed rolls."""
    for pools in (("yyy", "gggg"), ("gggg", "yyy")):
        party = [person(skills={"athletics": pool}) for pool in pools]
        assert script(roll_chase(chase_of(party)), FINE, FINE).rolls[0].who == "A"


def test_t1_range_is_checked_before_strain():
    chase = chase_of()
    chase.range, chase.runners["A"].strain = Range.EXTREME, 11
    assert ending(chase) is Ending.ESCAPE


def test_t1_reaching_engaged_is_a_capture_even_if_short_would_have_won():
    chase = chase_of(caught_at="short")
    chase.range = Range.ENGAGED
    assert ending(chase) is Ending.CAPTURE


def test_t1_the_range_stops_at_extreme_when_only_the_clock_can_save_the_fleer():
    chase = chase_of(start="extended", rounds=6)
    script(play_round(chase), *IDLE_TACTICS, *OPENS, FINE, FINE)
    assert (chase.range, ending(chase)) == (Range.EXTREME, None)


@pytest.mark.parametrize(
    ("conditions", "answers", "how", "winner"),
    [
        ({"start": "short"}, CLOSES, Ending.CAPTURE, "B"),
        ({"caught_at": "short"}, CLOSES, Ending.COMBAT, "B"),
        ({"escape_at": "long"}, OPENS, Ending.ESCAPE, "A"),
        ({"start": "long", "fleers": TIRED}, OPENS, Ending.ESCAPE, "A"),
        ({"rounds": 3, "round_": 3}, (*CLOSES, FINE, FINE), Ending.OUTLASTED, "A"),
        ({"round_": 30}, (*HOLDS, FINE, FINE), Ending.OUTLASTED, "A"),
        ({"fleers": TIRED}, (*OPENS, FAILS, FINE), Ending.FLEER_SPENT, "B"),
        ({"fleers": TIRED, "round_": 30}, (*HOLDS, FAILS, FINE), Ending.FLEER_SPENT, "B"),
        ({"chasers": TIRED}, (*CLOSES, FINE, FAILS), Ending.CHASER_SPENT, "A"),
        ({"fleers": TIRED, "chasers": TIRED}, (*HOLDS, FAILS, FAILS), Ending.DRAW, ""),
    ],
)
def test_t1_every_ending(conditions, answers, how, winner):
    chase = chase_of(**conditions)
    played = script(play_round(chase), *IDLE_TACTICS, *answers)
    result = MODE.result(chase)
    assert (ending(chase), played.events[-1].detail) == (how, how)
    assert "".join(each.who for each in result.standings if each.won) == winner
    assert result.headline not in MODE.narrate(chase, played.events[-1]).text


def test_t1_a_side_goes_on_until_all_of_it_have_collapsed():
    chase = chase_of([person("Slow", suffered=10), person("Quick")])
    script(play_round(chase), "A", *IDLE_TACTICS, *HOLDS, FAILS, FINE, FINE)
    assert (ending(chase), MODE.view(chase).runners["A"].condition()) == (None, "caught")
    played = script(play_round(chase), *IDLE_TACTICS, *HOLDS, FINE, FINE)
    assert [roll.who for roll in played.rolls] == ["B", "C"] * 3


def test_what_is_banked_for_the_chase_roll_is_used_up():
    chase = chase_of()
    chase.teams[CHASER].chase = Edge(boosts=1, harder=1)
    pools = [letters(script(roll_chase(chase), FINE, FINE))[1] for _ in range(2)]
    assert pools == ["ggbrp", "ggpp"]


def at_the_table(**conditions):
    game = Game(MODE, setup_of(**conditions), 1, Seating({"A": "human", "B": "human"}))
    game.run()
    return game


def test_a_one_off_modifier_is_named_counted_in_the_odds_and_used_once():
    game = at_the_table()
    game.correct(Correction("A", "one-off upgrades", 1))
    hide = next(offer for offer in game.prompt().offers if offer.option == "hide")
    assert hide.chance == 257 / 512

    played = script(play_round(game.state.copy()), *IDLE_TACTICS, *HOLDS, FINE, FINE)
    assert "one-off: 1 ability upgrade" in played.rolls[0].pool.describe()
    assert letters(played)[2] == "ggpp"


@pytest.mark.parametrize(
    ("correction", "how"),
    [
        (Correction("", "range", "engaged"), Ending.CAPTURE),
        (Correction("A", "strain", 11), Ending.FLEER_SPENT),
        (Correction("B", "remove", "yes"), Ending.CHASER_SPENT),
    ],
)
def test_a_correction_can_end_the_chase_at_once(correction, how):
    game = at_the_table()
    game.correct(correction)
    assert (ending(game.state), game.result is None) == (how, False)


def test_a_newcomer_joins_its_side_with_its_own_letter_and_name():
    game = at_the_table()
    game.correct(Correction("", "add", "pursued", person("Fox")[0].model_dump(mode="json")))
    assert [(r.who, r.name) for r in game.state.running(FLEER)] == [("A", "Fox"), ("C", "Fox 2")]


def test_every_dial_sets_what_it_shows():
    places = [{"name": name} for name in ("One", "Two", "Three")]
    for editable in MODE.editable_fields(chase_of(environments=places)):
        if editable.current is not None:
            chase = chase_of(environments=places)
            value = next(each for each in editable.values if each != editable.current)
            MODE.correct(chase, Correction(editable.who, editable.field, value))
            shown = {(each.who, each.field): each.current for each in MODE.editable_fields(chase)}
            assert (shown[editable.who, editable.field], MODE.broken_invariants(chase)) == (
                value,
                [],
            )


def test_the_table_is_told_what_to_move():
    chase = chase_of(environments=[{"name": "Road"}, {"name": "Bog"}])
    before = MODE.view(chase)
    script(play_round(chase), *IDLE_TACTICS, *OPENS, FAILS, rolled("saa"), "tactics")
    assert MODE.view(chase).moves_since(before) == [
        "Move the range from Medium to Long",
        "Change the scene to Bog",
        "A Fox: strain 0→2",
        "Set aside for the pursuer side's Tactics roll: 1 boost",
    ]


def test_a_runner_that_the_table_removed_does_not_share_its_sides_win():
    chase = chase_of([person("Fox"), person("Vixen")])
    MODE.correct(chase, Correction("B", "remove", "yes"))
    MODE.correct(chase, Correction("", "range", "extreme"))
    assert [each.who for each in MODE.result(chase).standings if each.won] == ["A"]
