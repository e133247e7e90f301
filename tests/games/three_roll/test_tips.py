"""A solo chase is taught a line at a time."""

import pytest

from tests.support import new_game


def tips_of(track, seed):
    game, tips = new_game(track, seed), []
    game.run()
    while not game.result:
        tips.append(game.prompt().tip)
        game.choose(game.prompt().default)
        game.run()
    return list(dict.fromkeys(filter(None, tips)))


@pytest.mark.parametrize(
    ("track", "goal"),
    [
        ("lantern-market", "You are fleeing: reach Extreme range."),
        ("pier-nine", "You are fleeing"),
        ("chimney-pots", "You are chasing"),
    ],
)
def test_the_goal_comes_first_and_the_rest_follows_in_short_lines(track, goal):
    tips = tips_of(track, 1)
    assert tips[0].startswith(goal)
    assert any("make a Chase roll" in each for each in tips[1:])
    assert max(map(len, tips)) <= 71


def test_a_referee_is_not_taught():
    assert tips_of("open-table", 1) == []
