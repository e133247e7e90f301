"""The ace's entry points, which import it on first use. Most races start without it."""

from racetui.engine.prompts import Advice
from racetui.engine.questions import Choice, Option, Thinking
from racetui.games.car.state import Race


def drive(race: Race, choice: Choice) -> Thinking[Option]:
    from racetui.games.car.ai.ace import driver

    return driver.drive(race, choice)


def advise(race: Race, choice: Choice) -> Advice:
    from racetui.games.car.ai.ace import driver

    return driver.advise(race, choice)


def chance(race: Race, who: str) -> float:
    from racetui.games.car.ai.ace import driver

    return driver.chance(race, who)
