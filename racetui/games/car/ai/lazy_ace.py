"""The ace for the rules in use."""

from racetui.engine.prompts import Advice
from racetui.engine.questions import Choice, Option, Thinking
from racetui.games.car.ai.ace import driver
from racetui.games.car.ai.planner import driver as planner
from racetui.games.car.state import Race


def drive(race: Race, choice: Choice) -> Thinking[Option]:
    return (planner.drive if race.rules.switches.plans else driver.drive)(race, choice)


def advise(race: Race, choice: Choice) -> Advice | None:
    return (planner.advise if race.rules.switches.plans else driver.advise)(race, choice)


def chance(race: Race, who: str) -> float:
    return (planner.chance if race.rules.switches.plans else driver.chance)(race, who)
