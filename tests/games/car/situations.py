"""Small races set up by hand, for the rules' tests."""

from racetui.engine.lineup import LETTERS, Side
from racetui.engine.questions import Choice, ChoiceGroup, Roll, RollGroup
from racetui.games.car.questions.call import MakeCall
from racetui.games.car.rules.start import line_up
from racetui.games.car.schema.cars import CarSheet
from racetui.games.car.schema.rules import RaceRules
from racetui.games.car.schema.setup import Entry, RaceSetup
from racetui.games.car.schema.tracks import CircuitSheet, RoadSheet
from racetui.games.car.state import Phase
from racetui.games.modes import MODES
from tests.support import SHIPPED

RULES = SHIPPED.rules(MODES["circuit"].at(1))
STRAIGHT, CURVE = {"shape": "straight"}, {"shape": "curve"}


def house(**tables):
    """The shipped rules with some numbers changed."""
    rules = RULES.model_dump()
    return RaceRules.model_validate(rules | {k: rules[k] | v for k, v in tables.items()})


def car(*items, lane=2, dice=0, side=None, reserve=False, **sheet):
    """A 3/3/3 saloon. With no Bonus Dice in hand, it is never asked to spend any."""
    sheet = {"name": "Car", "savvy": 3, "tech": 3, "speed": 3, "gear": items} | sheet
    return {"car": CarSheet(**sheet), "side": side, "reserve": reserve}, lane, dice


def pursued(*items, **facts):
    return car(*items, side=Side.PURSUED, **facts)


def pursuer(*items, **facts):
    return car(*items, side=Side.PURSUER, **facts)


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
    table = [STRAIGHT | {"on": "1-4"}, CURVE | {"on": "5-6"}]
    return _race(cars, RoadSheet(name="Test", sections=table), rules, 0)


def calling(race, who):
    return MakeCall(race, race.cars[who]).choice()


def order(race):
    return "".join(race.pack)


def with_every_die_showing(face, steps, choose=lambda choice: choice.options[0]):
    """Runs a piece of the rules on dice that all show one face, and returns its events."""

    def outcome(roll):
        return roll.pool.read([face] * roll.pool.groups[0][0])

    events, answer = [], None
    try:
        while True:
            asked, answer = steps.send(answer), None
            if isinstance(asked, Roll):
                answer = outcome(asked)
            elif isinstance(asked, RollGroup):
                answer = [outcome(roll) for roll in asked.rolls]
            elif isinstance(asked, ChoiceGroup):
                answer = [choose(choice) for choice in asked.choices]
            elif isinstance(asked, Choice):
                answer = choose(asked)
            elif hasattr(asked, "kind"):
                events.append(asked)
    except StopIteration:
        return events
