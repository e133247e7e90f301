"""The referee plays the opposition: lines of suggestions, and changing them."""

import pytest

from racetui.dice.narrative import NO_EDGE, Edge, Symbols
from racetui.engine.corrections import ANY_RESULT_FIELD, Correction
from racetui.engine.drivers import IllegalAnswerError
from racetui.engine.game import Game
from racetui.engine.journal import Rollers, Seating
from racetui.engine.pools import Throw
from racetui.games.three_roll.rules.pools import chase_check
from tests.games.three_roll.situations import CHASER, FLEER, MODE, person, setup_of

ANN, BO = (person(name, characteristics=None) for name in ("Ann", "Bo"))
GUARDS = person("Guard", 4, type="minion", wound_threshold=5, skills=["athletics"])


class Table:
    """A referee, who throws every die. The fleers are people's."""

    def __init__(self, fleers=(ANN,), chasers=(GUARDS,), **scenario):
        usual = {"referee": True, "own_pools": True, "quick_spends": True}
        setup = setup_of(fleers, chasers, **usual | scenario)
        seats = {each.who: "human" for each in setup.entrants if each.side is FLEER}
        self.game = Game(MODE, setup, 1, Seating(seats, Rollers.ALL))
        self.game.run()

    @property
    def chase(self):
        return self.game.state

    @property
    def line(self):
        prompt = self.game.prompt()
        assert prompt.is_line
        return [offer.label for offer in prompt.offers[1:]]

    @property
    def dice(self):
        return [each.roll.pool.dice.letters() for each in self.game.rolls]

    def choose(self, *options):
        for option in options:
            self.game.choose(option)
            self.game.run()
        assert self.game.fork_at(len(self.game.journal.entries)).dropped == 0

    def change(self, words, *options):
        (number,) = [n for n, label in enumerate(self.line, 1) if words in label]
        self.choose(f"change-{number}", *options)

    def roll(self, *results):
        for asked, letters in zip(list(self.game.rolls), results, strict=True):
            if not asked.roll.pool.allows(tuple(Symbols.of(letters.upper()))):
                self.game.correct_roll(asked, Correction("", ANY_RESULT_FIELD, "yes"))
            self.game.roll(asked, Throw(tuple(Symbols.of(letters.upper()))))
        self.game.run()

    def to_resilience(self):
        if self.game.choice.purpose == "roller":
            self.choose("A")
        self.choose("hide", "accept")
        self.roll("", "")
        self.roll("", "")


def test_the_oppositions_tactic_is_suggested_and_is_told_only_once_it_stands():
    table = Table()
    table.choose("hide")
    assert table.line[:2] == ["Ann: Stealth", "v 2 purple"]
    table.change("Guard: ", "threaten")
    assert table.line[2:] == ["Guard: Shout threats (Coercion)", "v 2 purple?", "Same scenery"]
    table.choose("accept")
    told = [beat.event for entry in table.game.journal.entries for beat in entry.beats]
    assert [each.detail for each in told if each.kind == "tactic"] == ["hide", "threaten"]


def test_the_referee_picks_the_skill_when_the_opposition_improvises():
    table = Table()
    table.choose("hide")
    table.change("Guard: ", "improvise", "athletics", "fixed", 4)
    table.choose("accept")
    assert table.dice[1] == "yygpppp"


@pytest.mark.parametrize(
    ("typed", "dice", "kept"),
    [
        ("3", "ggppp", {}),
        ("0", "gg", {}),
        ("rpk", "ggrpk", {}),
        ("yyyppkk -1k", "yyyppk", {}),
        ("2y 1g", "ggrrp", {"discipline": "yyg"}),
    ],
)
def test_a_difficulty_is_overruled_and_only_a_skill_that_was_typed_is_kept(typed, dice, kept):
    table = Table()
    table.choose("hide")
    table.change("Guard: ", "threaten")
    table.change("purple?")
    table.choose(table.game.prompt().reader(typed), "accept")
    assert table.dice[1] == dice
    assert {s: t.dice.letters() for s, t in table.chase.runners["A"].skills.items()} == kept


def test_text_that_a_question_cannot_read_is_no_answer():
    table = Table()
    table.choose("hide")
    table.change("scenery", "typed")
    with pytest.raises(IllegalAnswerError):
        table.game.choose("Bog, wet")


def test_one_answer_accepts_every_result_of_the_round():
    table = Table((ANN, BO))
    table.to_resilience()
    table.roll("saaaa", "stt", "sd")
    assert table.line == [
        "Ann: 2 boosts on Chase",
        "Bo: setback on Chase",
        "Guard: Despair, one falls",
        "Same scenery",
    ]
    table.choose("accept")
    assert (table.chase.round, table.chase.runners["C"].members) == (2, 3)
    assert table.chase.teams[FLEER].chase == Edge(boosts=2, setbacks=1)


def test_results_can_be_split_between_tactics_the_story_and_an_injury():
    table = Table()
    table.to_resilience()
    table.roll("saaaassd", "stt")
    table.change("2 boosts", "tactics")
    table.change("Ann: boost on Chase", "story")
    table.change("Despair", "injury")
    table.change("Guard: setback", "tactics")
    table.choose("accept")
    table.game.roll(table.game.rolls[0], Throw(57))
    ours, theirs = table.chase.teams.values()
    assert (ours.tactics, ours.chase, theirs.tactics) == (Edge(boosts=1), NO_EDGE, Edge(setbacks=1))
    assert table.chase.runners["A"].injuries == (57,)


def test_a_triumph_goes_on_scenery_that_is_typed_and_hinders_only_the_other_side():
    table = Table()
    table.to_resilience()
    table.roll("!", "s")
    table.change("Triumph", "scenery", "typed", "Bog, 2 setback")
    assert table.line == ["Ann: Triumph on scenery", "Next: Bog"]
    table.choose("accept")
    assert [chase_check(table.chase, side).dice.black for side in (FLEER, CHASER)] == [0, 2]


def test_scenery_costs_no_answer_to_refuse_and_a_new_place_lasts():
    table = Table()
    table.to_resilience()
    table.roll("s", "s")
    assert (table.chase.round, table.game.choice.purpose) == (2, "tactic")
    table.choose("hide")
    table.change("Same scenery", "Busy docks, 1 setback")
    table.choose("accept")
    for _ in range(3):
        table.roll("", "")
    assert (table.chase.round, table.chase.environment.name) == (3, "Busy docks")


def test_a_tactic_is_picked_again_if_new_scenery_has_no_crowd_for_it():
    table = Table()
    table.choose("rouse-crowd")
    table.change("Same scenery", "Back alleys, no crowd")
    assert table.game.choice.purpose == "tactic"
    assert "rouse-crowd" not in table.game.choice.options


def test_tactics_results_are_put_to_the_referee_only_if_they_want_to_rule_on_them():
    quick, thorough = Table(), Table(quick_spends=False)
    for table in (quick, thorough):
        table.choose("hide", "accept")
        table.roll("stt", "aa")
    assert quick.dice == ["ggppk", "yygbrp"]
    for result in ("Success", "setback", "1 boost"):
        thorough.change(result, "story")
    thorough.choose("accept")
    assert thorough.dice == ["ggpp", "yygpp"]


def test_the_referee_says_whether_a_nemesis_recovers_strain():
    table = Table(chasers=[person("Boss", type="nemesis", suffered=4)])
    table.choose("hide", "accept")
    table.roll("", "aa")
    table.change("Boss: add 1 boost", "boost-0")
    table.choose("accept")
    assert (table.chase.runners["B"].strain, table.dice[1]) == (2, "ggpp")


def test_a_scenario_at_a_table_is_refereed():
    track = MODE.at_table(setup_of().track)
    assert track.referee
