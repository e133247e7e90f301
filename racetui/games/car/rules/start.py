"""R4 and R13: lining up, and turn 0."""

from racetui.dice.d6 import D6
from racetui.engine.events import Event
from racetui.engine.lineup import Side
from racetui.engine.pools import Outcome
from racetui.engine.questions import ACTION_BOUNDARY, ChoiceGroup, Roll, RollGroup, Steps
from racetui.games.car.choices import PendingRoll, RollKind
from racetui.games.car.events import EventKind
from racetui.games.car.questions.bonus_dice import BonusDice
from racetui.games.car.rules import pools
from racetui.games.car.rules.checkpoints import draw_prizes
from racetui.games.car.rules.destination import distance_of
from racetui.games.car.rules.road import lay_out
from racetui.games.car.rules.rolling import commit, keep_dice
from racetui.games.car.schema.setup import RaceSetup
from racetui.games.car.state import Car, Phase, Race, car_for


def line_up(setup: RaceSetup) -> Race:
    """The cars in the order of entry, the pursued first, or as an opening places them."""
    cars = {entry.who: car_for(entry, setup.rules) for entry in setup.entries}
    starters = [entry.who for entry in setup.entries if not entry.reserve]
    starters.sort(key=lambda who: cars[who].side is Side.PURSUER)
    opening = setup.opening
    race = Race(setup, cars, list(opening.order) if opening else starters)
    race.out = [entry.who for entry in setup.entries if entry.reserve]
    race.to_destination = distance_of(setup)
    _form_grid(race)
    if opening:
        for who, lane in zip(opening.order, opening.lanes, strict=False):
            cars[who].lane = lane
        for who, dice in zip(opening.order, opening.dice, strict=False):
            cars[who].dice = min(dice, cars[who].max_dice)
    if setup.laps:
        race.go_to(opening.to_go if opening else setup.laps * len(setup.track.sections))
    return race


def _form_grid(race: Race) -> None:
    for spot, who in enumerate(race.pack):
        race.cars[who].lane = 1 + spot % 2


def start(race: Race) -> Steps[None]:
    """Turn 0: the start roll on a circuit, or the first sections of the Road."""
    yield ACTION_BOUNDARY
    switches = race.rules.switches
    if race.on_road:
        yield from lay_out(race)
    else:
        if switches.checkpoints:
            yield from draw_prizes(race)
            yield ACTION_BOUNDARY
        if race.setup.opening is None:
            amounts = {} if switches.plans else (yield from _add_dice_in_secret(race))
            yield from roll_for_the_grid(race, amounts)
    race.phase = Phase.CHALLENGE
    yield Event(EventKind.GRID, "R13" if race.on_road else "R4", "".join(race.pack[:1]))


def _add_dice_in_secret(race: Race) -> Steps[dict[str, int]]:
    """R4: every car commits Bonus Dice to the start roll, unseen by the others."""
    cars = [race.cars[who] for who in race.pack]
    choices = [BonusDice(race, car, _start_roll(race, car)).choice() for car in cars if car.dice]
    answers: list[int] = yield ChoiceGroup(choices)
    return {choice.who: answer for choice, answer in zip(choices, answers, strict=True)}


def _start_roll(race: Race, car: Car) -> PendingRoll:
    return PendingRoll(RollKind.START, pools.start(race, car))


def roll_for_the_grid(race: Race, amounts: dict[str, int]) -> Steps[None]:
    """R4: all roll at once, with the `amounts` of Bonus Dice that any have added."""
    cars = [race.cars[who] for who in race.pack]
    pending_rolls = [_start_roll(race, car) for car in cars]
    rolls = []
    for car, pending in zip(cars, pending_rolls, strict=True):
        spent = amounts.get(car.who, 0)
        rolls.append(commit(race, car, pending, spent))
        if spent:
            yield Event(EventKind.SPEND, "R3", car.who, amount=spent)
    outcomes: list[Outcome] = yield RollGroup("Start roll", rolls)
    totals = {}
    for car, pending, outcome in zip(cars, pending_rolls, outcomes, strict=True):
        totals[car.who] = pending.pool.auto + (yield from keep_dice(race, car, outcome))
    race.pack = yield from _rank(totals)
    _form_grid(race)


def _rank(totals: dict[str, int]) -> Steps[list[str]]:
    """R4: highest first. Cars that tie roll off with one die each."""
    order: list[str] = []
    for total in sorted(set(totals.values()), reverse=True):
        tied = [who for who in totals if totals[who] == total]
        if len(tied) > 1:
            rolls = [Roll(who, "Roll-off", "R4", D6) for who in tied]
            faces: list[int] = yield RollGroup("Roll-off: highest goes ahead", rolls)
            tied = yield from _rank(dict(zip(tied, faces, strict=True)))
        order += tied
    return order
