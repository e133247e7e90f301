"""Games whose whole course is pinned.

Make a result again only when a rule or the ace changes on purpose, in a commit that says which and
why: `python -m tests.golden.games EDITION [WORD]` does so for those with the word in their names.
"""

import json
from pathlib import Path

import pytest

from racetui.games.car.rules import fighting, road, rolling
from tests.golden.games import finish_save, play
from tests.support import ROOT

RESULTS = json.loads(Path(__file__).with_name("edition-1.json").read_text())
EDITION_2 = json.loads(Path(__file__).with_name("edition-2.json").read_text())


@pytest.mark.parametrize("name", RESULTS["games"])
def test_a_seed_and_answers_give_the_same_game(name):
    assert play(name) == RESULTS["games"][name]


@pytest.mark.parametrize("name", EDITION_2["games"])
def test_a_seed_and_answers_give_the_same_game_in_edition_2(name):
    assert play(name, edition=2) == EDITION_2["games"][name]


@pytest.mark.parametrize(("name", "result"), (RESULTS["saves"] | EDITION_2["saves"]).items())
def test_an_unfinished_save_resumes_to_the_same_result(name, result, tmp_path):
    assert finish_save(name, tmp_path) == result


def test_every_unfinished_save_is_pinned():
    names = {path.name for path in (ROOT / "saves").glob("*-unfinished.jsonl")}
    assert names == {*RESULTS["saves"], *EDITION_2["saves"]}


def test_one_more_on_every_margin_is_noticed(tmp_path, monkeypatch):
    def biased_contest(*arguments):
        return (yield from rolling.contest(*arguments)) + 1

    monkeypatch.setattr(road, "contest", biased_contest)
    monkeypatch.setattr(fighting, "contest", biased_contest)
    save, game = "road-unfinished.jsonl", "dust-bowl 1 any"
    assert finish_save(save, tmp_path) != RESULTS["saves"][save]
    assert play(game) != RESULTS["games"][game]
