"""Small races under the full rules, set up by hand."""

from racetui.games.car.choices import SECRET
from racetui.games.car.questions.plan import MakePlan
from racetui.games.car.rules import turn
from racetui.games.car.rules.limits import pace_of
from racetui.games.car.rules.perks import with_perks
from racetui.games.car.rules.targets import target_of
from racetui.games.car.schema.rules import RaceRules
from racetui.games.car.state import Phase
from racetui.games.modes import MODES
from tests.games.car import situations as basic
from tests.support import SHIPPED, script

RULES = SHIPPED.rules(MODES["circuit"].at(2))
STRAIGHT = {"shape": "straight", "lanes": 4}
BEND = {"shape": "curve", "lanes": 4}
HAIRPIN = {"shape": "curve", "lanes": 3}


def house(**tables):
    """The shipped rules with some numbers changed."""
    rules = RULES.model_dump()
    return RaceRules.model_validate(rules | {k: rules[k] | v for k, v in tables.items()})


def circuit(*cars, sections=(STRAIGHT,) * 4, laps=3, rules=RULES):
    """Cars A, B, C and so on, in that order from the front."""
    return basic.circuit(*cars, sections=sections, laps=laps, rules=rules)


def road(*cars, rules=RULES):
    race = basic.road(*cars, rules=rules)
    race.beyond, race.to_destination = (0, 0, 0), 10
    return race


def declared(race, planner, **calls):
    """One car is about to plan. The others have declared these calls, as `pass+feint`, or Hold."""
    for who, each in race.cars.items():
        each.call, _, each.play = calls.get(who, "hold").partition("+")
        target = target_of(race, each, each.call)
        each.target = target.who if target else ""
        each.pace = pace_of(race, 0, each.call, each.play)
    race.cars[planner].call = SECRET
    return race


def planning(race, who, **calls):
    return MakePlan(declared(race, who, **calls), race.cars[who])


def with_lengths(race, **lengths):
    for who, amount in lengths.items():
        race.cars[who].lengths = amount
    return race


def plan_and_pass(race):
    yield from turn.plan_phase(race)
    race.phase = Phase.PASSING
    yield from turn.passing_phase(race)


def to_the_end_of_the_turn(race):
    yield from plan_and_pass(race)
    if race.sections_left != 1 and not race.decided:
        race.phase = Phase.MOVE
        yield from turn.move_phase(race)


def play(race, who, *answers, **calls):
    """One car's plan and the Passing phase. The other cars Hold, unless they have `calls`."""
    return script(with_perks(race, plan_and_pass(declared(race, who, **calls))), *answers)
