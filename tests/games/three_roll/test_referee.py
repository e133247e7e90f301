"""What a referee may do: change the open roll, name who rolls, and type scenery."""

import pytest

from racetui.dice.narrative import Edge
from racetui.engine.corrections import Correction
from racetui.engine.game import Game
from racetui.engine.journal import Rolled, Rollers, Seating
from racetui.games.three_roll.rules.pools import chase_check, chase_roller
from racetui.games.three_roll.rules.resilience import roll_resilience
from racetui.games.three_roll.rules.tactics_roll import roll_tactics
from racetui.games.three_roll.schema.scenery import read_scenery, tidy_scenery
from racetui.games.three_roll.state import Plan
from racetui.session.dice_form import DiceForm
from racetui.session.players_view import for_players
from tests.games.three_roll.situations import (
    CHASER,
    FLEER,
    MODE,
    chase_of,
    person,
    rolled,
    setup_of,
)
from tests.support import new_game, script

FAST, SLOW = person("Fast", skills={"athletics": "yyg"}), person("Slow", skills={"athletics": "g"})


def player(name, **sheet):
    """Someone who is only a name and a threshold."""
    return person(name, characteristics=None, **sheet)


def game_at(purpose, fleers=None, chasers=None, **scenario):
    """The fleers are people, who roll nothing but blanks until a roll of this purpose is open."""
    setup = setup_of(fleers, chasers, **scenario)
    seats = {each.who: "human" if each.side is FLEER else "npc" for each in setup.entrants}
    game = Game(MODE, setup, 1, Seating(seats, Rollers.OWN))
    game.run()
    while not (game.rolls and game.rolls[0].roll.purpose == purpose):
        if game.rolls:
            form_of(game).enter("0")
        else:
            game.choose("hide" if "hide" in game.choice.options else game.prompt().default)
        game.run()
    return game


def form_of(game):
    return DiceForm(game, game.roll, game.correct_roll)


def open_dice(game):
    return game.rolls[0].roll.pool.dice.letters()


@pytest.mark.parametrize(
    ("entries", "dice"),
    [
        ("+k +b +b", "ggbbppk"),
        ("-p", "ggp"),
        ("+k +k -1k", "ggppk"),
        ("+u", "ygpp"),
        ("+u +u +u", "yygpp"),
        ("+u +u +u +g", "yyypp"),  # The green die is added before any upgrade.
        ("+h +h +h", "ggrrp"),
        ("+y -u", "gggpp"),
        ("+r -h -p", "ggpp"),
    ],
)
def test_the_open_roll_is_changed_at_once_and_the_change_is_replayed(entries, dice):
    game = game_at("Tactics roll")
    form = form_of(game)
    for entry in entries.split():
        form.enter(entry)
    assert (form.refusal, open_dice(game)) == ("", dice)
    again = game.fork_at(len(game.journal.entries))
    assert (again.dropped, open_dice(again)) == (0, dice)


def test_a_die_that_is_not_there_cannot_be_taken_away():
    form = form_of(game_at("Tactics roll"))
    form.enter("-k")
    assert form.refusal == "Setback: this roll can go no lower."


def test_a_change_lasts_for_that_roll_alone_and_can_be_undone():
    game = game_at("Tactics roll")
    form_of(game).enter("+y")
    form_of(game).enter("!")
    game.undo()
    assert open_dice(game) == "yggpp"
    game.undo()
    assert open_dice(game) == "ggpp"


def test_a_result_that_the_dice_cannot_give_is_taken_only_when_the_referee_insists():
    game = game_at("Tactics roll")
    form = form_of(game)
    form.enter("!!")
    assert "needs a yellow die" in form.refusal
    form.press("equals_sign", "=")
    assert game.state.teams[FLEER].chase.upgrades == 2
    assert game.fork_at(len(game.journal.entries)).dropped == 0


def test_the_open_chase_roll_is_handed_to_another_runner():
    game = game_at("Chase roll", [FAST, SLOW], chase_roller="slowest")
    assert game.rolls[0].roll.who == "B"
    form = form_of(game)
    form.enter("xa")
    assert (game.rolls[0].roll.who, open_dice(game)[:3]) == ("A", "yyg")
    form.enter("ssssss")
    last = [each for each in game.journal.entries if isinstance(each, Rolled)][-1]
    assert (last.who, last.beats[0].event.who, last.beats[0].event.kind) == ("A", "A", "opened")


def test_the_open_tactic_is_opposed_by_whoever_is_named():
    watchers = [
        person(name, skills={"vigilance": pool}) for name, pool in (("Owl", "yyg"), ("Mole", "g"))
    ]
    game = game_at("Tactics roll", None, watchers)
    assert open_dice(game) == "ggrrp"
    form_of(game).enter("vc")
    assert open_dice(game) == "ggp"
    assert "against Mole's Vigilance" in game.rolls[0].roll.pool.describe()


def test_a_key_on_the_prompt_names_the_roller_and_asks_no_new_question():
    game = Game(
        MODE,
        setup_of([FAST, SLOW], chase_roller="slowest"),
        1,
        Seating({"A": "human", "B": "human", "C": "npc"}),
    )
    game.run()
    assert "Chase roll: Slow" in game.prompt().details[0]
    game.correct(game.prompt().shortcuts["x"])
    assert game.choice.purpose == "roller"
    assert "Chase roll: Fast" in game.prompt().details[0]
    assert chase_check(game.state, FLEER).dice.letters() == "yygpp"


@pytest.mark.parametrize(
    ("rule", "who"), [("slowest", "C"), ("fastest", "B"), ("first", "A"), ("tactician", "D")]
)
def test_a_scenario_says_who_makes_the_chase_roll(rule, who):
    chase = chase_of([person("First"), FAST, SLOW, person("Planner")], chase_roller=rule)
    chase.teams[FLEER].plan = Plan("D", "hide", ("stealth",))
    assert chase_roller(chase, FLEER).who == who


def test_a_shared_vehicle_has_one_roll_and_one_threshold_and_stops_everyone():
    owner = person("Owner", vehicle={"strain_threshold": 3, "suffered": 2})
    chase = chase_of([person("Driver"), owner], travel="vehicle", shared_vehicles="pursued")
    played = script(roll_resilience(chase), rolled(), rolled("s"))
    assert [roll.who for roll in played.rolls] == ["A", "C"]
    assert [(each.strain, each.running) for each in chase.runners.values()] == [
        (4, False),
        (4, False),
        (0, True),
    ]


def test_a_group_in_one_vehicle_has_its_threshold_and_loses_a_member_without_harming_it():
    guards = person("Guard", 4, type="minion", vehicle={"name": "Van", "strain_threshold": 6})
    chase = chase_of(None, [guards], round_=7, travel="vehicle", shared_vehicles="pursuer")
    script(roll_resilience(chase), rolled("s"), rolled("d"), "injury")
    van = chase.runners["B"]
    assert (van.strain, van.limit, van.members) == (2, 6, 3)


def test_a_shared_vehicles_strain_is_told_once():
    crew = [person("Ann", vehicle={"name": "Speeder", "strain_threshold": 12}), person("Bo")]
    chase = chase_of(crew, travel="vehicle", shared_vehicles="pursued")
    before = MODE.view(chase)
    script(roll_resilience(chase), rolled(), rolled("s"))
    assert MODE.view(chase).moves_since(before) == ["Speeder: system strain 0→2"]
    assert " ".join(MODE.view(chase).in_words()).count("2/12") == 1


def test_a_player_is_not_asked_for_a_pool_that_they_roll_themselves():
    game = game_at("Chase roll", [player("Ann")], own_pools=True)
    pool = game.rolls[0].roll.pool
    assert pool.describe().startswith("your Athletics v ")
    assert pool.allows(rolled("ssssssss!!aaa"))


def test_numbers_are_not_read_as_the_faces_of_a_pool_that_only_the_player_knows():
    form = form_of(game_at("Tactics roll", [player("Ann")], own_pools=True))
    form.enter("4 3 2")
    assert "is not a symbol" in form.refusal


def test_the_program_rolls_for_a_player_only_once_it_has_their_pool():
    game = game_at("Tactics roll", [player("Ann")], own_pools=True)
    form = form_of(game)
    form.enter("")
    assert form.refusal == "The program needs Ann's Stealth to roll it. Type that, as in yyg."
    form.enter("2y 1g")
    form.enter("")
    assert game.state.teams[FLEER].rolled[0].dice.letters() == "yygpp"


def test_a_players_result_is_taken_whatever_pool_their_file_has():
    game = game_at("Tactics roll", [player("Ann", skills={"stealth": "gg"})], own_pools=True)
    form = form_of(game)
    form.enter("ssssss!")
    assert (form.refusal, game.state.teams[FLEER].rolled[0].symbols) == ("", (7, 0, 1, 0))


@pytest.mark.parametrize("is_pasted", [False, True])
def test_one_line_takes_the_whole_partys_resilience(is_pasted):
    party = [player(name) for name in ("Ann", "Bo", "Cy", "Di", "Ed")]
    game = game_at("Resilience roll", party, own_pools=True, quick_spends=True)
    form = form_of(game)
    if is_pasted:
        form.enter("p, b m -1-2 k")
    else:
        for key in "pBm-1-2k":
            form.press(key, key)
    results = [each.symbols[:2] for each in game.state.teams[FLEER].rolled[-5:]]
    assert results == [(1, 0), (1, 2), (0, 0), (-1, -2), (1, -2)]
    assert [each.strain for each in game.state.running(FLEER)] == [0, 0, 2, 2, 0]


def test_a_line_of_too_many_results_answers_nothing():
    form = form_of(game_at("Resilience roll", [player("Ann"), player("Bo")], own_pools=True))
    form.enter("p p m")
    assert (form.refusal, len(form.unanswered)) == ("That is 3 results, for 2 rolls.", 2)


def test_nobody_is_asked_for_a_pool_to_oppose_a_tactic_and_none_is_made_up():
    chase = chase_of([player("Ann"), player("Bo")], own_pools=True)
    chase.teams[CHASER].plan = Plan("C", "warning-shot", ("ranged",), ("vigilance", "resilience"))
    played = script(roll_tactics(chase), rolled())
    assert (played.choices, played.rolls[0].pool.dice.letters()) == ([], "ggpp")
    assert chase.runners["A"].skills == {}


def test_a_skills_talent_removes_a_setback_die_that_is_banked():
    chase = chase_of([person(skills={"athletics": "yg -1k"})])
    assert chase_check(chase, FLEER).dice.letters() == "ygpp"
    chase.teams[FLEER].chase = Edge(setbacks=2)
    assert chase_check(chase, FLEER).dice.letters() == "ygppk"


@pytest.mark.parametrize(("group_skills", "dice"), [([], "gggpp"), (["athletics"], "yyypp")])
def test_a_group_of_four_has_three_ranks_in_a_group_skill(group_skills, dice):
    skills = {"athletics": "ggg", "resilience": "gg"}
    guards = person("Guard", 4, type="minion", skills=skills, group_skills=group_skills)
    assert chase_check(chase_of(None, [guards]), CHASER).dice.letters() == dice


def test_typed_scenery_replaces_the_place_that_the_chase_is_in():
    chase = chase_of()
    MODE.correct(chase, Correction("", "scenery", tidy_scenery("Docking Bay 94,1 Setback die")))
    assert (MODE.view(chase).scene.name, chase.environment.look) == ("Docking Bay 94", "docks")
    assert chase_check(chase, FLEER).dice.letters() == "ggppk"


@pytest.mark.parametrize(
    "typed",
    [
        "Bay 94 1 setback no gate",
        "Bay 94 (1 setback, no gate)",
        "Bay 94 - 1 setback and no gate",
        "Bay 94, setback 1, No Gate",
        "Bay 94 1k, no gate",
    ],
)
def test_a_fact_without_its_comma_is_not_taken_for_part_of_the_name(typed):
    assert tidy_scenery(typed) == "Bay 94, 1 setback, no gate"


def test_scenery_may_give_a_crowd_a_gate_and_a_skill():
    place = read_scenery("Ledge, crowd 3, no gate, coordination")
    assert (place.setback, place.crowd, place.equipment, place.skill) == (
        0,
        3,
        None,
        ("coordination",),
    )


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (", 1 setback", "a name"),
        ("Bog, 6 setback", "is 5"),
        ("Bog, wet", '"wet"'),
        ("Bog 1 setbak", '"1 setbak" should be like'),
        ("Bog setback", '"setback" should be like'),
    ],
)
def test_scenery_that_cannot_be_read_is_refused_with_the_cause(typed, cause):
    with pytest.raises(ValueError, match=cause):
        read_scenery(typed)


def test_tactics_keep_their_keys_and_the_shortlist_is_of_those_that_differ():
    keys = {}
    for seed in range(4):
        game = new_game("lantern-market", seed)
        game.run()
        while not game.result:
            prompt = game.prompt()
            if game.choice.purpose == "tactic":
                assert all(keys.setdefault(o.key, o.option) == o.option for o in prompt.offers)
                shown = [each for each in prompt.offers if not each.is_folded]
                assert prompt.default_offer in shown
                assert len({(each.chance, each.outcomes) for each in shown}) == len(shown) <= 3
            game.choose(prompt.default)
            game.run()
    assert len(keys) == len(set(keys.values())) > 10


def test_the_players_view_has_no_threshold_or_pool_of_an_npc():
    view = game_at("Chase roll", None, [person("Hound", strain_threshold=37)]).view.for_players("A")
    assert (view.runners["A"].limit, view.runners["B"].limit) == (10, 0)
    assert not any(view.teams[CHASER].rolled[0].dice)
    assert "37" not in " ".join(view.in_words())


def test_nothing_on_the_players_screen_tells_an_npcs_threshold_or_pool():
    hound = person(
        "Hound",
        characteristics=None,
        strain_threshold=37,
        skills={"athletics": "yg", "resilience": "g"},
    )
    game = Game(MODE, setup_of(None, [hound], rounds=8, start="long"), 2, Seating({"A": "human"}))
    game.run()
    while not game.result:
        game.choose(game.prompt().default)
        game.run()

    def all_words(entries):
        beats = [beat for entry in entries for beat in entry.beats]
        views = [beat.view for beat in beats if beat.view]
        notes = [each.note for each in entries[-1].result.standings]
        return " ".join(
            [*(b.text for b in beats), *(w for v in views for w in v.in_words()), *notes]
        )

    secrets = ("/37.", "Hound has ")
    assert all(each in all_words(game.journal.entries) for each in secrets)
    assert not any(
        each in all_words(list(for_players(game.journal.entries))) for each in ("37", *secrets)
    )
