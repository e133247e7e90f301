"""The highlighted option is one that a player could defend."""

import pytest

from racetui.games.car.choices import Attempt, PendingRoll, RollKind
from racetui.games.car.forecast import odds
from racetui.games.car.questions.bonus_dice import BonusDice
from racetui.games.car.rules import pools
from tests.games.car.situations import calling, car, circuit


def call_of_b(race):
    return calling(race, "B").facts.default()


@pytest.mark.parametrize(
    ("leader", "dice", "to_go", "call"),
    [
        (car(), 4, 12, "hold"),
        (car(), 9, 12, "pass"),
        (car(), 4, 3, "pass"),
        (car(speed=6, savvy=6), 9, 12, "hold"),
        (car(speed=6, savvy=6), 0, 1, "pass"),
    ],
    ids=["saving up", "full", "late", "hopeless", "nothing to lose"],
)
def test_a_pass_is_called_when_it_is_likely_or_the_last_chance(leader, dice, to_go, call):
    race = circuit(leader, car(dice=dice))
    race.go_to(to_go)
    assert call_of_b(race) == call


def test_a_pass_that_it_called_is_backed_with_dice():
    race = circuit(car(speed=4, lane=1), car(dice=9))
    attempt = Attempt(race.cars["B"], race.cars["A"])
    attack, defence = pools.passing(race, attempt, inside=False, guard="")
    pending = PendingRoll(RollKind.PASSING, attack, attempt.defender, defence, None, attempt)
    assert call_of_b(race) == "pass"
    spent = BonusDice(race, attempt.passer, pending).default()
    assert odds.success(race, attempt.passer, pending, spent) > 0.5
