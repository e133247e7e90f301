"""Small races of edition 2, set up by hand."""

from racetui.engine.lineup import LETTERS
from racetui.engine.questions import Choice
from racetui.games.car.rules import turn
from racetui.games.car.rules.orders import following_plans
from racetui.games.car.rules.plans import SECRET, legal_plans
from racetui.games.car.rules.start import line_up
from racetui.games.car.schema.rules import RaceRules
from racetui.games.car.schema.setup import Entry, RaceSetup
from racetui.games.car.schema.tracks import CircuitSheet, RoadSheet
from racetui.games.car.state import Phase
from racetui.games.modes import MODES
from tests.support import SHIPPED

RULES = SHIPPED.rules(MODES["circuit"].at(2))
STRAIGHT = {"shape": "straight", "lanes": 3}
OPEN = {"shape": "straight", "lanes": 4}
BEND = {"shape": "curve", "lanes": 4}
HAIRPIN = {"shape": "curve", "lanes": 3}


def house(**tables):
    """The shipped rules with some numbers changed."""
    rules = RULES.model_dump()
    return RaceRules.model_validate(rules | {k: rules[k] | v for k, v in tables.items()})


def _race(cars, track, rules, laps):
    entries = [Entry(who=w, name=w, **c[0]) for w, c in zip(LETTERS, cars, strict=False)]
    race = line_up(RaceSetup(track=track, entries=entries, rules=rules, laps=laps))
    race.pack.sort()
    race.phase = Phase.CHALLENGE
    for each, (_, lane, dice) in zip(race.cars.values(), cars, strict=True):
        each.lane, each.dice = lane, dice
    return race


def circuit(*cars, sections=(STRAIGHT,) * 4, laps=3, rules=RULES):
    """Cars A, B, C and so on, in that order from the front."""
    return _race(cars, CircuitSheet(name="Test", sections=sections), rules, laps)


def road(*cars, rules=RULES):
    race = _race(cars, RoadSheet(name="Test", sections=[STRAIGHT | {"on": "1-6"}]), rules, 0)
    race.beyond, race.to_destination = (0, 0, 0), 10
    return race


def declared(race, planner, **calls):
    """One car is about to plan. The others have declared these calls, as `pass+feint`, or Hold."""
    for who, each in race.cars.items():
        each.call, _, each.play = calls.get(who, "hold").partition("+")
    race.cars[planner].call = SECRET
    return race


def planning(race, who, **calls):
    declared(race, who, **calls)
    return race, Choice(who, "plan", legal_plans(race, race.cars[who]))


def with_lengths(race, **lengths):
    for who, amount in lengths.items():
        race.cars[who].lengths = amount
    return race


def plan_and_pass(race):
    """The Plan and Passing phases, under standing orders."""

    def phases():
        yield from turn.plan_phase(race)
        race.phase = Phase.PASSING
        yield from turn.passing_phase(race)

    return following_plans(race, phases())
