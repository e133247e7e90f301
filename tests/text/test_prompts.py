import pytest

from racetui.engine.prompts import Advice
from racetui.text.prompts import hint_lines, prompt_lines, typed_option
from tests.session.test_plan import plan_prompt


def test_each_plan_has_a_line_at_a_useful_stake_and_the_odds_of_every_stake():
    lines = list(prompt_lines(plan_prompt()))
    assert lines[1:3] == [
        "  2. Wide, 4 dice: Win 40%",
        "       Dice (win): 0 (0%), 2 (20%), 4 (40%), 6 (60%, over the limit)",
    ]
    assert lines[-1].endswith("or Enter for 1:")


@pytest.mark.parametrize(
    ("typed", "option"),
    [("", "Hold None 0"), ("2", "Wide None 4"), ("5 6", "Bash Ram 6"), ("5 3", None), ("9", None)],
)
def test_a_plan_is_typed_as_its_number_and_its_dice(typed, option):
    assert typed_option(plan_prompt(), typed) == option


def test_a_hint_gives_the_best_plans_first_and_what_to_type():
    prompt = plan_prompt()
    chances = {offer.option: 0.1 for offer in prompt.offers} | {"Bash Ram 2": 0.5}
    lines = list(hint_lines(prompt, Advice("Bash Ram 2", "Hit it.", chances)))
    assert lines[:2] == ["Ace: Hit it.", "  Bash + Ram, 2 dice (type 5 2): 50% to win the game"]
    assert len(lines) == 5
