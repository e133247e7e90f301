"""The option that a prompt highlights: the likeliest plain pass on a small stake, or else Hold.

It never plays a manoeuvre or uses up an item: when to do that is left to the player. On the Road
it stakes nothing either, and so keeps its dice for the rolls that would wreck the car.
"""

from racetui.engine.lineup import Side
from racetui.engine.questions import Choice, Option
from racetui.games.car.choices import NO, YES, ChoiceKind, PendingRoll, RollKind
from racetui.games.car.forecast import forecast
from racetui.games.car.forecast.forecast import Forecast
from racetui.games.car.forecast.outcomes import chance_of_winning, risks
from racetui.games.car.rules import limits as sections
from racetui.games.car.rules.checkpoints import is_of_use
from racetui.games.car.rules.manoeuvres import in_play
from racetui.games.car.rules.plans import Move, Plan, option_of, plan_of
from racetui.games.car.state import Car, Race

USUAL_STAKE = 2
WORTH_A_TRY = 0.4
"""The least chance at which it makes a pass before the last section, or presses on."""
SAFE_ENOUGH = 0.2
"""The risk at which it stops adding dice."""

_LIKED = {
    None: (Move.INSIDE, Move.OUTSIDE, Move.WIDE, Move.PUSH),
    Side.PURSUED: (Move.TAIL_GUN, Move.PUSH),
    Side.PURSUER: (Move.SHOOT, Move.BASH, Move.TAIL_GUN, Move.DROP_BACK),
}


def sensible(race: Race, choice: Choice) -> Option:
    car = race.cars[choice.who]
    if choice.purpose == ChoiceKind.PLAN:
        return _plan(race, car, choice)
    if choice.purpose == ChoiceKind.FORK:
        return min(choice.options, key=lambda way: abs(race.rules.forks[str(way)].sections))
    if choice.purpose == ChoiceKind.PRIZE:
        prizes = race.rules.prizes
        return max(choice.options, key=lambda prize: is_of_use(car, prizes[str(prize)]))
    if choice.purpose == ChoiceKind.ORDER or not car.plan:
        return choice.options[0]
    if choice.purpose == ChoiceKind.PRESS_ON:
        chance = chance_of_winning(forecast.pressing_on(race, choice.facts))
        return YES if chance >= WORTH_A_TRY or race.to_go == 1 else NO
    return _added_dice(race, car, choice)


def _plan(race: Race, car: Car, choice: Choice) -> Option:
    """The likeliest attack with a small stake, or else Hold. At the flag it stakes everything."""
    limit, at_the_flag = sections.limit_ahead(race), race.sections_left == 1
    usual = 0 if race.on_road else USUAL_STAKE
    most = car.dice if at_the_flag else usual
    if limit is not None:
        most = min(most, limit)
    plain = {each: plan for each in choice.options if _is_free(car, plan := plan_of(each))}
    stake = max(plan.stake for plan in plain.values() if plan.stake <= most)
    ahead = Forecast(race, car)
    chances = {
        option: chance_of_winning(ahead.own_call(plan))
        for option, plan in plain.items()
        if plan.stake == stake and plan.move in _LIKED[car.side]
    }
    if chances:
        likeliest = max(chances, key=lambda option: round(chances[option], 9))
        if chances[likeliest] >= WORTH_A_TRY or at_the_flag or car.side is Side.PURSUER:
            return likeliest
    if not at_the_flag and all(_feints(race, rival) for rival in ahead.attackers):
        return Move.HOLD
    guard = option_of(Plan(Move.HOLD, stake=stake))
    return guard if guard in choice.options else Move.HOLD


def _is_free(car: Car, plan: Plan) -> bool:
    """Whether a plan needs no manoeuvre, and no item that can run out."""
    return not plan.play and plan.weapon not in car.uses


def _feints(race: Race, rival: Car) -> bool:
    """R20: whether a rival has played a manoeuvre against which Bonus Dice count for nothing."""
    card = in_play(race, rival.play)
    return card is not None and card.feint


def _added_dice(race: Race, car: Car, choice: Choice) -> Option:
    pending: PendingRoll = choice.facts
    ahead = Forecast(race, car)
    for added in choice.options:
        left = risks(race, car, ahead.answering(pending, int(added)))
        if (left.spot if pending.kind is RollKind.PASSING else left.hull) <= SAFE_ENOUGH:
            return added
    return choice.options[-1]
