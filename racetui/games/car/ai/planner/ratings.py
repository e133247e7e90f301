"""The ace's rating of each option of a choice: the chance of winning after it.

The ace takes each option's outcomes from the same forecast that a person's prompt shows, and
values each outcome with fitted weights. It knows nothing that a person cannot see.
"""

from collections.abc import Callable
from math import log

from racetui.engine.questions import Choice, Option
from racetui.games.car.ai.planner import features
from racetui.games.car.ai.planner.value import NO_SETBACK, Evaluator, Setback, Weights, logistic
from racetui.games.car.choices import NO, YES, Attempt, ChoiceKind, PendingRoll
from racetui.games.car.forecast import forecast
from racetui.games.car.forecast.forecast import Forecast
from racetui.games.car.forecast.outcomes import NOTHING, Chances, Outcome
from racetui.games.car.rules import plans
from racetui.games.car.rules.checkpoints import award
from racetui.games.car.rules.journey import EscortOrder, form_up, turn_off
from racetui.games.car.rules.manoeuvres import in_play
from racetui.games.car.rules.plans import Move, Plan, item_of, plan_of
from racetui.games.car.state import Car, Phase, Race

Ratings = dict[Option, float]
"""The chance of winning after each option."""


def rate(race: Race, choice: Choice, weights: Weights) -> Ratings:
    """Rates a choice's options. Empty for one that is put only to a car with no plan."""
    rating = _RATINGS.get(choice.purpose)
    return rating(race, race.cars[choice.who], choice, weights) if rating else {}


def best(ratings: Ratings) -> Option:
    """The first of the options with the best chance. The first spends and risks the least."""
    return max(ratings, key=lambda option: round(ratings[option], 9))


class _Planner:
    """Rates one car's plans for one turn."""

    def __init__(self, race: Race, car: Car, weights: Weights) -> None:
        self.race, self.car = race, car
        self.forecast = Forecast(race, car)
        self.evaluator = Evaluator(race, car, weights, this_section_done=True)
        self._settled: dict[tuple[object, ...], float] = {}
        self._pressing: dict[tuple[int, int], Chances] = {}
        self._costs: dict[tuple[object, ...], float] = {}

    def rating(self, plan: Plan) -> float:
        (setback, unhurt), total, chance_of_winning = self._setbacks(plan), 0.0, 0.0
        for outcome, chance in self.forecast.own_call(plan).items():
            suffered = setback if outcome.won or plan.move in plans.HOLDS else unhurt
            exposure = self.forecast.exposure(plan, outcome)
            may_press_on = outcome.won and plan.move in (Move.INSIDE, Move.OUTSIDE)
            key = (outcome, plan.stake, suffered, exposure, may_press_on)
            worth = self._settled.get(key)
            if worth is None:
                paid = outcome.plus(Outcome(dice=-plan.stake))
                if may_press_on:
                    worth = self.after_overtaking(
                        paid._replace(closed=0), plan.stake, outcome.spots
                    )
                else:
                    worth = self.expected(paid, self.forecast.attacks(exposure), suffered)
                self._settled[key] = worth
            total += chance * worth
            chance_of_winning += chance * (outcome.spots > 0)
        return _shifted(total, self._cost(plan, gains_a_spot=chance_of_winning > 0.5))

    def expected(self, so_far: Outcome, chances: Chances, setback: Setback = NO_SETBACK) -> float:
        worth, plus = self.evaluator.worth, so_far.plus
        return sum([chance * worth(plus(outcome), setback) for outcome, chance in chances.items()])

    def after_overtaking(self, so_far: Outcome, stake: int, pressed: int) -> float:
        """The better of settling in and pressing on, against two cars at most."""
        settling, spot = self.evaluator.worth(so_far), self.evaluator.spot - so_far.spots
        if spot < 1 or self.car.side or so_far.spots > (2 if self.race.to_go == 1 else 1):
            return settling
        if (stake, spot) not in self._pressing:
            attempt = Attempt(self.car, self.race.cars[self.race.pack[spot - 1]], pressed=pressed)
            onward = Plan(Move.INSIDE, stake=stake)
            self._pressing[stake, spot] = self.forecast.passing(attempt, onward)
        return max(settling, self.pressing_on(so_far, self._pressing[stake, spot], stake, pressed))

    def pressing_on(self, so_far: Outcome, chances: Chances, stake: int, pressed: int) -> float:
        total, target = 0.0, Setback(self.race.pack[self.evaluator.spot - so_far.spots - 1])
        for outcome, chance in chances.items():
            if outcome.won:
                total += chance * self.after_overtaking(
                    so_far.plus(outcome)._replace(closed=0), stake, pressed + 1
                )
            else:
                total += chance * self.evaluator.worth(so_far.plus(outcome), target)
        return total

    def _setbacks(self, plan: Plan) -> tuple[Setback, Setback]:
        """What a plan's rival suffers if the plan comes off, and what it suffers if not."""
        card = in_play(self.race, plan.play)
        rival = self.forecast.target(plan) or self.race.neighbour(self.car, 1)
        if rival is None:
            return NO_SETBACK, NO_SETBACK
        dice = card.tow if card else 0
        if plan.weapon or plan.move is Move.BASH:
            dice = self.race.rules.momentum.shaken
        return Setback(rival.who, dice), Setback(rival.who)

    def _cost(self, plan: Plan, gains_a_spot: bool) -> float:
        """How a plan changes the score for certain: by what it uses up, and where it ends up."""
        race, car, evaluator = self.race, self.car, self.evaluator
        if race.sections_left == 1:
            return 0.0
        spot = max(evaluator.spot - gains_a_spot, 0)
        table = evaluator.table(spot)
        spending = (item_of(plan.play) or plan.play, plan.weapon)
        route = (self.forecast.lane(plan), plan.stake)
        if (table, spending) not in self._costs:
            left = features.supplies(race, car, evaluator.horizon, spending)
            change = evaluator.score(table, left) - evaluator.score(table, evaluator.supplies)
            self._costs[table, spending] = change
        if (table, route) not in self._costs:
            danger = features.danger(self.forecast.next_section(*route))
            self._costs[table, route] = evaluator.score(table, danger)
        return self._costs[table, spending] + self._costs[table, route]


def _shifted(chance: float, score: float) -> float:
    """A chance, with a score added to its log odds."""
    if not score or not 0 < chance < 1:
        return min(chance, 1.0)
    return logistic(log(chance / (1 - chance)) + score)


def _plans(race: Race, car: Car, choice: Choice, weights: Weights) -> Ratings:
    planner = _Planner(race, car, weights)
    return {option: planner.rating(plan_of(option)) for option in choice.options}


def _press_on(race: Race, car: Car, choice: Choice, weights: Weights) -> Ratings:
    attempt: Attempt = choice.facts
    planner, chances = _Planner(race, car, weights), forecast.pressing_on(race, attempt)
    pressing = planner.pressing_on(NOTHING, chances, car.staked, attempt.pressed)
    return {YES: pressing, NO: planner.evaluator.worth(NOTHING)}


def _bonus(race: Race, car: Car, choice: Choice, weights: Weights) -> Ratings:
    pending: PendingRoll = choice.facts
    if not car.plan or pending.against is None:
        return {}
    evaluator, ahead = (
        Evaluator(race, car, weights, race.phase is Phase.PASSING),
        Forecast(race, car),
    )
    ratings: Ratings = {}
    for added in choice.options:
        paid, chances = Outcome(dice=-int(added)), ahead.answering(pending, int(added))
        ratings[added] = sum(c * evaluator.worth(paid.plus(each)) for each, c in chances.items())
        if race.phase is Phase.PASSING:
            danger = features.danger(ahead.next_section(car.lane, max(car.pace, int(added))))
            cost = evaluator.score(evaluator.table(evaluator.spot), danger)
            ratings[added] = _shifted(ratings[added], cost)
    return ratings


def _prizes(race: Race, car: Car, choice: Choice, weights: Weights) -> Ratings:
    ratings: Ratings = {}
    for prize in choice.options:
        imagined = race.copy()
        winner = imagined.cars[car.who]
        award(winner, race.rules.prizes[str(prize)])
        ratings[prize] = Evaluator(imagined, winner, weights, False).worth(NOTHING)
    return ratings


def _forks(race: Race, car: Car, choice: Choice, weights: Weights) -> Ratings:
    ratings: Ratings = {}
    for way in choice.options:
        imagined, fork = race.copy(), race.rules.forks[str(way)]
        turn_off(imagined, fork)
        guide = imagined.cars[car.who]
        worth = Evaluator(imagined, guide, weights, False).worth
        skids = Forecast(imagined, guide).control(fork.control, 0, hazard=True)
        ratings[way] = sum(chance * worth(outcome) for outcome, chance in skids.items())
    return ratings


def _orders(race: Race, car: Car, choice: Choice, weights: Weights) -> Ratings:
    ratings: Ratings = {}
    for order in choice.options:
        imagined = race.copy()
        form_up(imagined, EscortOrder(str(order)))
        ratings[order] = Evaluator(imagined, imagined.cars[car.who], weights, False).worth(NOTHING)
    return ratings


_RATINGS: dict[str, Callable[[Race, Car, Choice, Weights], Ratings]] = {
    ChoiceKind.PLAN: _plans,
    ChoiceKind.PRESS_ON: _press_on,
    ChoiceKind.BONUS: _bonus,
    ChoiceKind.PRIZE: _prizes,
    ChoiceKind.FORK: _forks,
    ChoiceKind.ORDER: _orders,
}
