"""The `ace` driver and the coach. Each question rates its own options, through `lookahead.py`."""

from statistics import fmean

from racetui.engine.prompts import Advice
from racetui.engine.questions import Choice, Option, Reason, Thinking
from racetui.games.car.ai.lookahead import Lookahead
from racetui.games.car.ai.value import Evaluator, Weights, fitted
from racetui.games.car.forecast.positions import moved, position_of
from racetui.games.car.questions.question import question_of
from racetui.games.car.rules import standings
from racetui.games.car.state import Phase, Race

Ratings = dict[Option, float]
"""The chance of winning after each option."""


def rate(race: Race, choice: Choice, weights: Weights) -> Ratings:
    question = question_of(choice)
    ahead = Lookahead(race, question.car, weights)
    return {option: min(round(question.rating(ahead, option), 9), 1.0) for option in choice.options}


def best(ratings: Ratings) -> Option:
    """The first of the options with the best chance. The first spends and risks the least."""
    return max(ratings, key=ratings.__getitem__)


def drive(race: Race, choice: Choice) -> Thinking[Option]:
    """The `ace` driver. It plans in secret, and is asked no more than a person is."""
    if choice.automatic is not None:
        yield Reason("", "There is nothing to weigh.")
        return choice.automatic
    advice = advise(race, choice)
    yield Reason("", advice.reason)
    return advice.option


def advise(race: Race, choice: Choice) -> Advice:
    ratings = rate(race, choice, fitted())
    option = best(ratings)
    return Advice(option, question_of(choice).why(option), ratings)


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
    worth, now = (
        Evaluator(race, car, fitted(), this_section_done=False).worth,
        position_of(race, car),
    )
    if race.phase is Phase.START and not (race.on_road or race.setup.opening):
        return fmean(
            worth(now._replace(order=moved(now.order, who, n))) for n in range(len(race.pack))
        )
    return worth(now)
