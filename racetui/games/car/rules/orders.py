"""R23: standing orders, by which a plan answers the questions that are otherwise put one by one.

The rules of passing and fighting ask every car the same things. For a car with a plan, only
those questions get through on which much is at stake.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from racetui.engine.questions import Choice, Option, Steps
from racetui.games.car.choices import (
    NO,
    Act,
    ChoiceKind,
    Direction,
    PendingRoll,
    RollKind,
    armed,
    split,
)
from racetui.games.car.forecast.forecast import Forecast, pressing_on
from racetui.games.car.forecast.outcomes import chance_of_winning, risks
from racetui.games.car.rules.plans import Move, Plan, item_of, legal_plans, plan_of, stakes, way_of
from racetui.games.car.state import Car, Race

_NEGLIGIBLE = 0.005

_Order = Callable[[Race, Car, Choice], Option | Choice]
"""Gives the answer to a choice, or else the choice to put to the car's driver."""


def following_plans(race: Race, steps: Steps[None]) -> Steps[None]:
    """Runs a piece of the rules, and answers for the cars that have plans."""
    answer: Any = None
    while True:
        try:
            asked = steps.send(answer)
        except StopIteration:
            return
        if type(asked) is Choice and asked.purpose in _ORDERS and race.cars[asked.who].plan:
            answer = _ORDERS[asked.purpose](race, race.cars[asked.who], asked)
            if isinstance(answer, Choice):
                answer = yield answer
        else:
            answer = yield asked


def plans_on_offer(race: Race, car: Car) -> list[str]:
    """A car's plans. In the last section, a leader that cannot be caught has only Hold."""
    if race.to_go == 1 and race.pack[0] == car.who:
        holding = risks(race, car, Forecast(race, car).of(Plan(Move.HOLD)))
        if holding.spot < _NEGLIGIBLE:
            return [Move.HOLD]
    return legal_plans(race, car)


def _lane(race: Race, car: Car, choice: Choice) -> Option:
    way = way_of(plan_of(car.plan))
    return way if car.call and way in choice.options else Direction.STAY


def _side(race: Race, car: Car, choice: Choice) -> Option:
    return plan_of(car.plan).side(tuple(Direction(str(each)) for each in choice.options))


def _item(race: Race, car: Car, choice: Choice) -> Option:
    """Answers with the planned boost or drop, which is used at the first chance, once."""
    item = item_of(car.play)
    if item not in choice.options:
        return NO
    car.play = ""
    return item


def _attack(race: Race, car: Car, choice: Choice) -> Option:
    """The Bash or the shot that was planned. Otherwise the first option, which is Pass."""
    plan = plan_of(car.plan)
    planned = armed(Act.SHOOT, plan.weapon) if plan.move is Move.SHOOT else plan.move
    return planned if planned in choice.options else choice.options[0]


def _free_shot(race: Race, car: Car, choice: Choice) -> Option:
    """Answers with a weapon that cannot run out. With none, it Holds Off or does not fire."""
    for option in choice.options:
        weapon = split(option)[1]
        if weapon and weapon not in car.uses:
            return option
    return NO if NO in choice.options else Act.HOLD_OFF


def _furthest(race: Race, car: Car, choice: Choice) -> Option:
    return choice.options[0]


def _press_on(race: Race, car: Car, choice: Choice) -> Option | Choice:
    chance = chance_of_winning(pressing_on(race, choice.facts))
    return choice if 100 * chance >= race.rules.plans.ask_to_press_on else NO


def _bonus(race: Race, car: Car, choice: Choice) -> Option | Choice:
    """Answers with no more Bonus Dice, unless more may well save the car or its hull.

    Then the car is asked. It is also asked if they may save its spot from a car that presses on,
    which no plan could foresee.
    """
    pending: PendingRoll = choice.facts
    if pending.against is None or pending.kind is RollKind.DROP_BACK or len(choice.options) == 1:
        return 0
    is_a_pass = pending.kind is RollKind.PASSING
    if is_a_pass and not (pending.attempt and pending.attempt.pressed):
        return 0
    rules, amounts, ahead = race.rules.plans, stakes(race, car), Forecast(race, car)
    as_staked = risks(race, car, ahead.answering(pending, 0))
    all_in = risks(race, car, ahead.answering(pending, amounts[-1]))
    saved = as_staked.spot - all_in.spot if is_a_pass else as_staked.hull - all_in.hull
    saves_car = 100 * (as_staked.wreck - all_in.wreck) > rules.ask_to_save_car
    if saves_car or 100 * saved > rules.ask_to_save_hull:
        return replace(choice, options=amounts)
    return 0


_ORDERS: dict[str, _Order] = {
    ChoiceKind.LANE: _lane,
    ChoiceKind.SIDE: _side,
    ChoiceKind.DROP: _item,
    ChoiceKind.BOOST: _item,
    ChoiceKind.BONUS: _bonus,
    ChoiceKind.WON: _attack,
    ChoiceKind.WEAPON: _attack,
    ChoiceKind.HELD: _free_shot,
    ChoiceKind.PUNISH: _free_shot,
    ChoiceKind.PRESS_ON: _press_on,
    ChoiceKind.TARGET: _furthest,
}
