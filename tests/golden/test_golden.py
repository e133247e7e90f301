"""Games whose whole course is pinned. Add to the results; never change or regenerate one."""

import json
from pathlib import Path

import pytest

from racetui.games.car.rules import fighting, road, rolling
from tests.golden.games import finish_save, play
from tests.support import ROOT

RESULTS = json.loads(Path(__file__).with_name("edition-1.json").read_text())


@pytest.mark.parametrize("name", RESULTS["games"])
def test_a_seed_and_answers_give_the_same_game(name):
    assert play(name) == RESULTS["games"][name]


@pytest.mark.parametrize("name", RESULTS["saves"])
def test_an_unfinished_save_resumes_to_the_same_result(name, tmp_path):
    assert finish_save(name, tmp_path) == RESULTS["saves"][name]


def test_every_unfinished_save_of_this_edition_is_pinned():
    headers = {
        path.name: json.loads(path.read_text().partition("\n")[0])
        for path in (ROOT / "saves").glob("*-unfinished.jsonl")
    }
    first_edition = {name for name, header in headers.items() if header.get("edition", 1) == 1}
    assert first_edition == set(RESULTS["saves"])


def test_one_more_on_every_margin_is_noticed(tmp_path, monkeypatch):
    def biased_contest(*arguments):
        return (yield from rolling.contest(*arguments)) + 1

    monkeypatch.setattr(road, "contest", biased_contest)
    monkeypatch.setattr(fighting, "contest", biased_contest)
    save, game = "road-unfinished.jsonl", "dust-bowl 1 any"
    assert finish_save(save, tmp_path) != RESULTS["saves"][save]
    assert play(game) != RESULTS["games"][game]
