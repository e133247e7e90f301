"""The `ace` driver, and the coach's advice."""

from racetui.engine.prompts import Advice
from racetui.engine.questions import Choice, Option, Reason, Thinking
from racetui.games.car.ai.ace.lookahead import Lookahead
from racetui.games.car.ai.ace.options import start, weigh
from racetui.games.car.ai.ace.pack import imagine
from racetui.games.car.ai.ace.reasons import explain
from racetui.games.car.ai.ace.value import fitted
from racetui.games.car.rules import standings
from racetui.games.car.state import Phase, Race


def best(chances: dict[Option, float]) -> Option:
    """The first of the options with the best chance. The first spends and risks the least."""
    return max(chances, key=chances.__getitem__)


def drive(race: Race, choice: Choice) -> Thinking[Option]:
    is_forced = len(choice.options) == 1
    option = choice.options[0] if is_forced else best(weigh(race, choice, fitted()))
    yield Reason("", explain(race, choice, option))
    return option


def advise(race: Race, choice: Choice) -> Advice:
    chances = weigh(race, choice, fitted())
    option = best(chances)
    return Advice(option, explain(race, choice, option), chances)


def chance(race: Race, who: str) -> float:
    """The chance that a car, or its side, wins if it drives like the ace from here."""
    if result := standings.result(race):
        return float(any(each.won and each.who == who for each in result.standings))
    car = race.cars.get(who)
    if car is None or not race.pack:
        return 0.0
    ace, pack = Lookahead(race, car, fitted()), imagine(race)
    if race.phase is Phase.START and not (race.on_road or race.setup.opening) and who in race.pack:
        value = max(start(ace, pack, car.dice + 1))
    else:
        value = ace.worth(pack)[car.dice]
    return min(max(round(value, 9), 0.0), 1.0)
