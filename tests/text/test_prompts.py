import pytest

from racetui.engine.prompts import Advice
from racetui.text.prompts import hint_lines, prompt_lines, typed_option
from tests.session.hands import plan_prompt


def test_each_card_has_a_line_with_the_screens_measure_and_the_odds_of_every_stake():
    lines = list(prompt_lines(plan_prompt()))
    assert lines[1:3] == [
        "  2. Pass, Inside, 2 dice: Take 2nd 30%; rammed 20%; About Pass",
        "       By dice: 0 (10%), 2 (30%), 4 (50%), 6 (70%, over the limit)",
    ]
    assert lines[-2] == "  Type m for 3 more moves."
    assert lines[-1].endswith("or Enter for 1 0:")
    assert list(prompt_lines(plan_prompt(), every_move=True))[-3].startswith("  8. Bash, 2 dice")


def test_a_stake_whose_chance_is_of_something_else_says_of_what():
    prompt = plan_prompt()
    next(
        each for each in prompt.offers if each.option == "Pass Inside 0"
    ).prospect.headline = "Stay"
    assert list(prompt_lines(prompt))[2].startswith("       By dice: 0 (Stay 10%), 2 (30%), ")


@pytest.mark.parametrize(
    ("typed", "option"),
    [("", "Hold 0"), ("3", "Wide 2"), ("7 6", "Fire Rockets 6"), ("5 3", None), ("9", None)],
)
def test_a_plan_is_typed_as_its_number_and_its_dice(typed, option):
    assert typed_option(plan_prompt(), typed) == option


def test_a_hint_gives_the_best_plans_first_and_what_to_type():
    prompt = plan_prompt()
    chances = {offer.option: 0.1 for offer in prompt.offers} | {"Bash 2": 0.5}
    lines = list(hint_lines(prompt, Advice("Bash 2", "Hit it.", chances)))
    assert lines[:2] == ["Ace: Hit it.", "  Bash (type 8 2): 50% to win the game"]
    assert len(lines) == 5
