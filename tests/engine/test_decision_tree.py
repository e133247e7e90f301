from collections import Counter

import pytest

from racetui.dice.d6 import D6
from racetui.engine import decision_tree
from racetui.engine.decision_tree import tree_of, tree_of_case
from racetui.engine.drivers import IllegalAnswerError
from racetui.engine.questions import Choice, Reason, Roll
from racetui.engine.simulation import Playout, play_out, run_steps
from racetui.games.car.choices import Act, Call
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library
from tests.support import script


def second_chance(needed, who):
    """Rolls for `needed` or more, and again if it fails."""
    for rule in ("first", "second"):
        face = yield Roll(who, "Try", rule, D6)
        yield Reason(rule, "Rolled {}.", (face,))
        if face >= needed[0]:
            return rule
    return "neither"


def test_a_tree_has_the_rolls_reasons_and_decision_of_its_rule():
    root = tree_of(second_chance, [5], "A")
    assert (root.roll.rule, root.roll_key, root.applied) == ("first", "/Try/1", ())
    lucky, again = root.grow(5), root.grow(4)
    assert (lucky.roll, lucky.decision, lucky.applied) == (None, "first", ("first",))
    assert (again.roll.rule, again.roll_key) == ("second", "/Try/2")
    assert [again.grow(face).decision for face in (4, 5)] == ["neither", "second"]
    assert again.branches[4].applied == ("first", "second")


def test_iterating_a_tree_runs_the_rule_with_its_sentences():
    played = script(tree_of(second_chance, [5], "A"), 2, 6)
    assert played.value == "second"
    assert [each.sentence() for each in played.reasons] == ["Rolled 2.", "Rolled 6."]


def test_a_tree_is_shared_only_by_the_same_rules_and_facts():
    easy, hard = [2], [6]
    assert tree_of(second_chance, easy, "A") is tree_of(second_chance, easy, "A")
    assert tree_of(second_chance, easy, "B").roll.who == "B"
    assert tree_of(second_chance, easy, "A").grow(3).roll is None
    assert tree_of(second_chance, hard, "A").grow(3).roll is not None


def test_one_case_has_one_tree_and_each_of_its_facts_their_own_sentences():
    rules = [5]
    ann, bob = (tree_of_case("any", second_chance, rules, who) for who in "AB")
    assert ann.tree is bob.tree
    assert [next(iter(each)).who for each in (ann, bob)] == ["A", "B"]
    assert tree_of_case("other", second_chance, rules, "A").tree is not ann.tree


def test_leaves_are_shared_only_if_they_decide_the_same_kind_of_thing():
    def decide(rules, index):
        yield Roll("A", "Try", "rule", D6)
        return rules[index]

    rules = [Call.PASS, Act.PASS]
    call, act = (tree_of(decide, rules, index) for index in (0, 1))
    assert call.grow(1) is call.grow(2)
    assert act.grow(1).decision is Act.PASS


def test_only_so_many_trees_are_kept(monkeypatch):
    monkeypatch.setattr(decision_tree, "MOST_TREES", 10)
    rules = [5]
    first = tree_of(second_chance, rules, "A")
    for who in "BCDEFGHIJK":
        tree_of(second_chance, rules, who)
    assert tree_of(second_chance, rules, "A") is not first


def test_a_simulation_refuses_a_tree_that_decides_on_no_option():
    def steps():
        yield Choice("A", "try", ("yes", "no"))

    with pytest.raises(IllegalAnswerError):
        run_steps(steps(), Playout(None), "1/", {}, lambda *_: tree_of(second_chance, [1], "A"))


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize("track", ["dust-bowl", "scrapyard", "tanker-run"])
def test_following_trees_plays_the_game_that_running_the_rules_does(track, edition):
    ready = prepare(Library(), Request(track, edition=edition))
    npc = ready.mode.drivers()["npc"]
    for seed in range(15):
        followed, run = (
            play_out(ready.mode, ready.mode.start(ready.setup), seed, {}, driver)
            for driver in (npc, lambda race, choice: iter(npc(race, choice)))
        )
        assert (followed.events, followed.state) == (run.events, run.state)
        assert Counter(followed.reasons) == Counter(run.reasons)
