"""The edition 1 ace's lookahead, held to the real rules over every way that the dice can fall.

The lookahead restates the contests so that it can be quick. Here its fitted value is swapped for
an arbitrary one that tells every ending apart, so any outcome that it gets wrong shows. Rivals
hold no Bonus Dice, since it takes those by their average.
"""

from random import Random

import pytest

from racetui.games.car.ai.ace.fights import FINE
from racetui.games.car.ai.ace.lookahead import Lookahead
from racetui.games.car.ai.ace.pack import imagine
from racetui.games.car.ai.ace.value import fitted
from racetui.games.car.ai.npc import drive
from racetui.games.car.choices import Attempt, Direction
from racetui.games.car.rules import fighting, passing, road, rolling
from tests.games.car import situations
from tests.games.car.brute_force import best_worth
from tests.games.car.situations import CURVE, car, circuit, house, pursued, pursuer

SMALL = {"savvy": 1, "tech": 1, "speed": 1}
NO_PILE_UPS = house(control={"behind_wreck": 0})
"""The ace overlooks a pile-up that it is not in."""


def worth(race, pack, me, my_dice):
    """Any number that depends on the order, the hulls, the lanes and the Bonus Dice."""
    cars = [(each.who, each.hull, each.lane) for each in pack]
    dice = [min(each.dice, race.cars[each.who].max_dice) for each in pack if each.who != me]
    is_running = any(each.who == me for each in pack)
    return Random(repr((cars, dice))).random() + 0.03 * my_dice * is_running


def a_pass(wide=False):
    def attempt(race):
        return Attempt(race.cars["B"], race.cars["A"], wide)

    return (
        lambda race: passing.challenge(race, attempt(race)),
        lambda ace, pack: ace.challenge(pack, attempt(ace.race)),
    )


def being_passed():
    """B passes on the outside, the only side that is open."""

    def attempt(race):
        return Attempt(race.cars["B"], race.cars["A"])

    def imagined(ace, pack):
        assert passing.open_sides(ace.race, ace.me.lane, 1) == (Direction.OUTSIDE,)
        return ace.being_passed(pack, attempt(ace.race))

    return lambda race: passing.challenge(race, attempt(race)), imagined


def an_attack(weapon=""):
    def real(race):
        a, b = race.cars["A"], race.cars["B"]
        return fighting.shoot(race, b, a, weapon, 1) if weapon else fighting.bash(race, b, a, 1)

    def imagined(ace, pack):
        return ace.attack(pack, ace.race.cars["B"], ace.race.cars["A"], weapon, 1, FINE)

    return real, imagined


def control(needed):
    return (
        lambda race: fighting.take_control(race, race.cars["A"], needed),
        lambda ace, pack: ace.control(pack, ace.race.cars["A"], needed),
    )


def dropping_back():
    return (
        lambda race: road.drop_back(race, race.cars["A"], race.cars["B"]),
        lambda ace, pack: ace.drop_back(pack, ace.race.cars["B"]),
    )


def three(first, second, rules=NO_PILE_UPS, **track):
    return circuit(first, second, car(**SMALL), rules=rules, **track)


CASES = {
    "pass": (three(car(**SMALL), car("twin-50s", **SMALL)), "B", a_pass()),
    "pass a tail gun and nails on a curve": (
        three(car("tail-gun", "box-of-nails", **SMALL), car(**SMALL), sections=[CURVE] * 4),
        "B",
        a_pass(),
    ),
    "pass against nitro": (three(car("nitro", **SMALL), car(**SMALL)), "B", a_pass()),
    "wide pass": (three(car(**SMALL), car(**SMALL, dice=2)), "B", a_pass(wide=True)),
    "be passed": (three(car(lane=1, **SMALL), car("twin-50s", **SMALL)), "A", being_passed()),
    "shoot": (three(car(**SMALL), car("twin-50s", **SMALL, dice=2)), "B", an_attack("twin-50s")),
    "be shot": (three(car(**SMALL), car("twin-50s", **SMALL)), "A", an_attack("twin-50s")),
    "bash": (three(car(lane=1, **SMALL), car(**SMALL)), "B", an_attack()),
    "be bashed": (three(car(**SMALL), car(lane=4, **SMALL)), "A", an_attack()),
    "control": (three(car(**SMALL, dice=2), car(**SMALL)), "A", control(3)),
    "pile-up": (circuit(car(**SMALL), car(**SMALL)), "B", control(4)),
    "drop back": (
        situations.road(pursued(**SMALL), pursuer("twin-50s", **SMALL)),
        "A",
        dropping_back(),
    ),
}


def real_and_imagined(name):
    race, me, (begin, look_ahead) = CASES[name]
    ace = Lookahead(race, race.cars[me], fitted())
    room = range(race.cars[me].max_dice + 1)
    ace.worth = lambda pack: [worth(race, pack, me, dice) for dice in room]
    real = best_worth(
        race, begin, me, drive, lambda end: worth(end, imagine(end), me, end.cars[me].dice)
    )
    return real, look_ahead(ace, imagine(race))[race.cars[me].dice]


@pytest.mark.parametrize("name", CASES)
def test_the_lookahead_agrees_with_the_rules(name):
    real, imagined = real_and_imagined(name)
    assert imagined == pytest.approx(real)


def _contest_with_one_more(*facts):
    return 1 + (yield from rolling.contest(*facts))


def _nothing(*facts):
    yield from ()


@pytest.mark.parametrize(
    ("module", "rule", "changed", "case"),
    [
        (fighting, "contest", _contest_with_one_more, "shoot"),
        (road, "contest", _contest_with_one_more, "drop back"),
        (fighting, "gain_momentum", _nothing, "be bashed"),
        (fighting, "force_back", _nothing, "control"),
        (passing, "force_back", _nothing, "pass against nitro"),
        (passing, "gain_momentum", _nothing, "wide pass"),
    ],
)
def test_a_rule_that_changes_without_the_ace_is_caught(monkeypatch, module, rule, changed, case):
    monkeypatch.setattr(module, rule, changed)
    real, imagined = real_and_imagined(case)
    assert imagined != pytest.approx(real)
