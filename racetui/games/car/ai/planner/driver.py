"""The `ace` driver of edition 2, and the coach's advice with its reasons."""

from statistics import fmean

from racetui.dice.d6 import dice_in_words
from racetui.engine.prompts import Advice, percent
from racetui.engine.questions import Choice, Option, Reason, Thinking
from racetui.games.car.ai import npc_plans as npc
from racetui.games.car.ai.planner.ratings import best, rate
from racetui.games.car.ai.planner.value import Evaluator, fitted
from racetui.games.car.choices import YES, ChoiceKind
from racetui.games.car.forecast.forecast import Forecast
from racetui.games.car.forecast.outcomes import NOTHING, Outcome, chance_of_winning
from racetui.games.car.rules import limits as sections
from racetui.games.car.rules import plans, standings
from racetui.games.car.rules.manoeuvres import in_play
from racetui.games.car.rules.plans import Move, Plan, plan_of
from racetui.games.car.state import Car, Phase, Race
from racetui.games.car.text.phrases import short
from racetui.games.car.text.words import play_name


def drive(race: Race, choice: Choice) -> Thinking[Option]:
    """The `ace` driver. It plans in secret, and is asked no more than a person is."""
    if choice.unasked is not None:
        return choice.unasked
    if len(choice.options) == 1:
        return choice.options[0]
    advice = advise(race, choice)
    if advice is None:  # It has taken over a car that declared its call.
        return (yield from npc.drive(race, choice))
    yield Reason("", advice.reason)
    return advice.option


def advise(race: Race, choice: Choice) -> Advice | None:
    ratings = rate(race, choice, fitted())
    if not ratings:
        return None
    option = best(ratings)
    return Advice(option, _explain(race, race.cars[choice.who], choice, option), ratings)


def chance(race: Race, who: str) -> float:
    """The chance that a car, or its side, wins if it drives like the ace from here."""
    if result := standings.result(race):
        return float(any(each.won and each.who == who for each in result.standings))
    car = race.cars.get(who)
    if car is None:
        return 0.0
    if who not in race.pack:
        allies = race.running(car.side) if car.side else []
        return chance(race, allies[0]) if allies else 0.0
    evaluator = Evaluator(race, car, fitted(), this_section_done=False)
    if race.phase is Phase.START and not (race.on_road or race.setup.opening):
        return fmean(evaluator.worth(Outcome(evaluator.spot - n)) for n in range(len(race.pack)))
    return evaluator.worth(NOTHING)


def _explain(race: Race, car: Car, choice: Choice, option: Option) -> str:
    """Why the ace chose as it did, in one sentence of at most 70 columns."""
    if choice.purpose == ChoiceKind.PLAN:
        return _explain_plan(race, car, plan_of(option))
    if choice.purpose == ChoiceKind.PRIZE:
        return "It does most for this car on the road that is left."
    if choice.purpose == ChoiceKind.FORK:
        return "It is the best trade of hull against distance."
    if choice.purpose == ChoiceKind.ORDER:
        return "That gives the side its best chance of getting one car home."
    if choice.purpose == ChoiceKind.PRESS_ON:
        if option == YES:
            return "The stake is paid for, and the next spot is worth the risk."
        return "A failed try could cost the spot and the lengths just won."
    return "The danger is worth the dice." if option else "The dice are worth more than they save."


def _explain_plan(race: Race, car: Car, plan: Plan) -> str:
    ahead, play = Forecast(race, car), play_name(race, plan.play)
    if plan.move in plans.HOLDS:
        return _explain_holding(ahead, plan, play)
    if plan.move is Move.PUSH:
        return "Each length now is a success that the chasers must find later."
    target, odds = ahead.target(plan), chance_of_winning(ahead.own_call(plan))
    assert target is not None
    name, limit = short(target.name), sections.limit_ahead(race)
    if plan.move is Move.DROP_BACK:
        return f"It is better to be behind {name} than in front."
    if limit is not None and plan.stake > limit:
        return f"{percent(odds)} against {name} is worth running over the limit."
    if odds < 0.3 and race.lengths_between(car, target):
        return f"Even a near miss wins back lengths from {name}."
    if play:
        plain = chance_of_winning(ahead.own_call(plan._replace(play="")))
        if odds > plain + 0.01:
            return f"{play} lifts the chance from {percent(plain)} to {percent(odds)}."
        return f"This is the place for the {play}."
    return f"{percent(odds)} against {name}, {_MERITS.get(plan.move, 'and a hit pays in dice')}."


_MERITS = {
    Move.INSIDE: "on the surest line",
    Move.OUTSIDE: "and the outside pays in dice",
    Move.WIDE: "with no fight to fear",
}


def _explain_holding(ahead: Forecast, plan: Plan, play: str) -> str:
    card = in_play(ahead.race, plan.play)
    defence = "" if card and card.tow else play
    if ahead.attackers and (defence or (plan.stake and not play)):
        guard = defence or dice_in_words(plan.stake)
        return f"{short(ahead.attackers[0].name)} is coming: meet it with {guard}."
    if play:
        return f"This is the place for the {play}."
    if plan.move is not Move.HOLD:
        return "That lane is the safer one."
    if rival := ahead.race.rival_ahead(ahead.car):
        return f"A try at {short(rival.name)} now would cost more than it gains."
    return "The lead is enough for now, so save the dice."
