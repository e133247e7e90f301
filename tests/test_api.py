"""What the API does when things go wrong. Its ordinary use is run from docs/scripting.md."""

import pytest

from racetui import api
from racetui.games.staged.rules.round_order import RoundOrder


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"pursuers": "jackal"}, r'in a list, even one alone: \["jackal"\]'),
        ({"jobs": 0}, "at least 1 job"),
        ({"games": 0}, "from 1 to"),
        ({"drivers": {"ace": lambda question: question.default}}, "built-in driver"),
    ],
)
def test_a_simulation_that_cannot_be_run_names_the_cause(arguments, cause):
    with pytest.raises(api.SetupError, match=cause):
        api.simulate("widow-pass", **arguments)


def test_a_drivers_illegal_answer_is_refused():
    drivers = {"wild": lambda question: "fly"}
    with pytest.raises(api.IllegalAnswerError, match="'fly' is not an option"):
        api.simulate(games=1, cars=["wasp:wild", "wasp"], drivers=drivers)


def test_a_save_that_cannot_be_written_is_warned_of_and_play_goes_on(tmp_path):
    (tmp_path / "file").touch()
    with pytest.warns(RuntimeWarning, match="not being saved"):
        game = api.new_game(seed=1, save=tmp_path / "file" / "game.jsonl")
    assert game.question


def test_resuming_under_changed_rules_warns_that_steps_were_taken_back(tmp_path, monkeypatch):
    save = tmp_path / "game.jsonl"
    api.new_game("fish-market", seed=1, save=save).close()
    monkeypatch.setattr(RoundOrder, "allows", lambda *_: False)

    with pytest.warns(RuntimeWarning, match="rules have changed"):
        api.resume(save).close()
