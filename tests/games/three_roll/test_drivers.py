from random import Random
from statistics import fmean

import pytest

from racetui.dice.narrative import odds, read_pool
from racetui.engine.drivers import at_random
from racetui.engine.game import Game
from racetui.engine.journal import Seating
from racetui.engine.questions import Choice
from racetui.engine.simulation import play_out
from racetui.games.three_roll.ai import ace, npc
from racetui.games.three_roll.ai.estimates import drift, spread
from racetui.games.three_roll.ai.forecast import expected
from racetui.games.three_roll.rules.endings import ending
from racetui.games.three_roll.rules.spends import Effect, Unspent
from racetui.games.three_roll.rules.tactics import pick_tactic
from racetui.games.three_roll.state import SIDES, Phase
from tests.games.three_roll.situations import FLEER, INFO, MODE, chase_of, person, setup_of
from tests.support import SHIPPED, answer_at_random, prepared, script

SCENARIOS = [item.id for item in SHIPPED.tracks().items if item.info is INFO]


def tactic_choice(chase):
    return next(pick_tactic(chase, FLEER))


def spend_choice(chase, effect, options, who="A"):
    chase.phase = Phase.RESILIENCE
    return Choice(who, "spend", options, Unspent("A", effect, 1, "T6"))


def test_the_npc_takes_a_clearly_best_tactic_and_gives_its_odds():
    chase = chase_of([person(skills={"survival": "yyg"})])
    played = script(npc.drive(chase, tactic_choice(chase)))
    assert (played.value, played.reasons[0].rule) == ("terrain", "T2")
    assert "70%" in played.reasons[0].sentence()


def test_the_npc_draws_lots_between_close_tactics():
    chase = chase_of([person(skills={"survival": "yyg", "stealth": "ygg"})])
    picks = [script(npc.drive(chase, tactic_choice(chase)), lot).value for lot in (1, 2)]
    assert picks == ["terrain", "hide"]


@pytest.mark.parametrize("driver", [npc, ace])
@pytest.mark.parametrize(("strain", "option"), [(2, "boost-1"), (10, "boost-0")])
def test_advantage_goes_on_strain_only_near_collapse(driver, strain, option):
    chase = chase_of([person(suffered=strain, strain_threshold=10)], round_=4)
    chase.phase = Phase.CHASE
    choice = Choice("A", "advantage", ["boost-1", "boost-0", "story"], 2)
    assert script(driver.drive(chase, choice)).value == option


@pytest.mark.parametrize("driver", [npc, ace])
def test_a_despair_finishes_a_last_minion(driver):
    chase = chase_of([person(type="minion")], round_=7)
    choice = spend_choice(chase, Effect.DESPAIR, ["chase", "tactics", "injury", "story"], who="B")
    assert script(driver.drive(chase, choice)).value == "injury"


def test_the_ace_takes_the_chase_to_ground_that_suits_it():
    places = [
        {"name": "Road"},
        {"name": "Fog", "setback": 1},
        {"name": "Ledge", "skill": "coordination"},
    ]
    chase = chase_of([person(skills={"coordination": "yyyy"})], environments=places)
    choice = spend_choice(chase, Effect.TRIUMPH, ["chase", "tactics", "scenery", "story"])
    shape = Choice("A", "shape", ["scene-1", "scene-2", "scene-3"])
    assert [ace.advise(chase, each).option for each in (choice, shape)] == ["scenery", "scene-3"]


@pytest.mark.parametrize("seed", range(20))
def test_the_estimate_of_a_chase_roll_is_near_the_exact_odds(seed):
    random = Random(seed)
    pools = [read_pool("ggpp" + "".join(random.choices("ygbrk", k=2))) for _ in range(2)]
    estimate = drift(*(spread(dice, (0, 0, 0, 0)) for dice in pools))
    assert estimate == pytest.approx([float(each) for each in odds.contest(*pools)], abs=0.015)


def test_t1_set_up_gives_the_expected_length_and_warns_of_a_short_chase():
    usual, brief = setup_of(), setup_of(caught_at="short", escape_at="long")
    assert 3 < expected(usual).rounds < 4.5
    assert expected(usual).pursued == pytest.approx(expected(usual).pursuer, abs=0.001)
    assert MODE.warnings(usual) == []
    assert "over almost at once. Expect about 1.0 rounds" in MODE.warnings(brief)[0]


def test_t1_set_up_warns_of_a_one_sided_chase():
    setup = setup_of([person(skills={"athletics": "yyyyy"})])
    assert "one-sided" in MODE.warnings(setup)[0]


@pytest.mark.parametrize("track", SCENARIOS)
def test_shipped_scenarios_are_forecast_to_be_fair_and_long_enough(track):
    outlook = expected(prepared(track).setup)
    assert max(outlook.pursued, outlook.pursuer) < 0.7
    assert outlook.rounds > 3


def test_the_forecast_matches_play_and_the_npc_beats_a_random_player():
    setup = prepared("lantern-market").setup

    def share_won(driver):
        games = (
            play_out(MODE, MODE.start(setup), seed, {"A": driver}, npc.drive) for seed in range(300)
        )
        return fmean(ending(game.state).winner is FLEER for game in games)

    by_npc = share_won(npc.drive)
    assert by_npc == pytest.approx(expected(setup).pursued, abs=0.09)
    assert by_npc > share_won(at_random) + 0.03


def strange_setup(random):
    """A chase with house rules, parties, minions and vehicles that no shipped file has."""

    def someone():
        skills = {"athletics": "y" * random.randint(1, 4), "resilience": "yg"}
        kind, count = random.choice([("player", 1), ("rival", 1), ("minion", 1), ("minion", 7)])
        known = random.choice([None, {"brawn": 0, "presence": 5}])
        sheet = {"type": kind, "injuries": 6, "suffered": 7, "characteristics": known}
        return person("N" * 60, count, skills=skills, **sheet)

    changes = {"chase_difficulty": random.randint(0, 4), "symbols_for_a_die": random.randint(1, 3)}
    rules = SHIPPED.rules(INFO).model_copy(update=changes | {"hardest_resilience": 1})
    sides = [[someone() for _ in range(random.randint(1, 2))] for _ in range(2)]
    travel = random.choice(["foot", "vehicle", "mounted"])
    return setup_of(
        *sides,
        rules=rules,
        start="long",
        rounds=random.choice([4, 7]),
        referee=random.random() < 0.5,
        own_pools=random.random() < 0.5,
        quick_spends=random.random() < 0.5,
        travel=travel,
        shared_vehicles=random.sample(list(SIDES), random.randint(0, 2) * (travel == "vehicle")),
        environments=[{"name": "Bog", "setback": 5}, {"name": "Fair", "crowd": 0}],
    )


@pytest.mark.parametrize("seed", range(8))
def test_every_choice_in_a_strange_chase_fits_the_screen_and_can_be_advised_on(seed):
    random = Random(seed)
    setup = strange_setup(random)
    game = Game(MODE, setup, seed, Seating({each.who: "human" for each in setup.entrants}))
    game.run()
    while not game.result:
        before, choice, prompt = game.state.copy(), game.choice, game.prompt()
        assert len(prompt.title) <= 60
        assert len(prompt.details) <= 2
        assert all(len(line) <= 76 for line in prompt.details)
        if choice.who:
            advice = MODE.advise(game.state, choice)
            assert list(advice.chances) == list(choice.options)
            assert all(0 <= chance <= 1 for chance in advice.chances.values())
        assert game.state == before
        assert MODE.broken_invariants(game.state) == []
        answer_at_random(game, random)
        assert game.fork_at(len(game.journal.entries)).dropped == 0
    assert all(MODE.chance(game.state, each.who) == each.won for each in game.result.standings)


@pytest.mark.parametrize(("skill", "spend"), [("gg", "scenery"), ("yyyy", "chase")])
def test_the_npc_heads_for_bad_ground_unless_the_other_side_is_better_there(skill, spend):
    places = [{"name": "Road"}, {"name": "Bog", "setback": 1, "skill": "survival"}]
    chase = chase_of(None, [person(skills={"survival": skill})], environments=places)
    choice = spend_choice(chase, Effect.TRIUMPH, ["chase", "tactics", "scenery", "story"])
    assert script(npc.drive(chase, choice)).value == spend
