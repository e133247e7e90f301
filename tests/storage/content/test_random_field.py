from random import Random

import pytest

from racetui.games.car.schema.cars import build_of
from racetui.games.modes import MODES
from racetui.storage.content.random_field import deal
from tests.support import SHIPPED

INFO = MODES["circuit"]
MODE, RULES, CARS = INFO.load(), SHIPPED.rules(INFO), SHIPPED.runners(INFO).items


def dealt(cost, count, seed=1):
    return deal(MODE, RULES, CARS, cost, count, Random(seed))


@pytest.mark.parametrize("cost", [7, 9, 11, 13, 17])
def test_every_rival_is_within_one_of_the_cost(cost):
    costs = [build_of(each.sheet(MODE, RULES), RULES).cost for each in dealt(cost, 25)]
    assert len(costs) == 25
    assert all(abs(each - cost) <= 1 for each in costs)


def test_cars_of_like_cost_are_dealt_as_they_are_and_only_once():
    rivals = dealt(build_of(CARS[0].sheet, RULES).cost, 5)
    assert len({each.item.id for each in rivals}) == 5
    assert all(each.sheet(MODE, RULES) is each.item.sheet for each in rivals)


def test_the_lots_decide():
    assert dealt(11, 5) == dealt(11, 5) != dealt(11, 5, seed=2)


@pytest.mark.parametrize(("cost", "limit"), [(-5, 1), (90, 6)])
def test_tuning_stops_at_the_limits_of_an_attribute(cost, limit):
    car = dealt(cost, 1)[0].sheet(MODE, RULES)
    assert (car.savvy, car.tech, car.speed) == (limit, limit, limit)
