"""R22: checkpoints, where Bonus Dice and manoeuvres come back and every car takes a prize."""

from racetui.engine.drivers import UniformPick
from racetui.engine.events import Event
from racetui.engine.questions import ACTION_BOUNDARY, TABLE, ChoiceGroup, Roll, Steps
from racetui.games.car.events import EventKind
from racetui.games.car.questions.prize import TakePrize
from racetui.games.car.state import Race
from racetui.games.car.view import Status


def draw_prizes(race: Race) -> Steps[None]:
    """The prizes for the next checkpoint of a circuit are drawn by lot."""
    race.prizes = ()
    if race.on_road or not race.to_checkpoint():
        return
    has_cards = race.rules.switches.manoeuvres
    deck = [each for each, prize in race.rules.prizes.items() if has_cards or not prize.manoeuvre]
    drawn: list[str] = []
    while deck and len(drawn) < race.rules.checkpoints.prizes:
        lot: int = yield Roll(TABLE, "Prize", "R22", UniformPick(len(deck)))
        drawn.append(deck.pop(lot - 1))
    race.prizes = tuple(drawn)
    if race.prizes:
        yield Event(EventKind.PRIZES, "R22")


def pass_checkpoint(race: Race) -> Steps[None]:
    """Every car takes Bonus Dice, its played manoeuvres and a prize."""
    if race.eliminates:
        last = race.cars[race.pack[-1]]
        race.retire(last, Status.ELIMINATED)
        yield Event(EventKind.ELIMINATED, "R22", last.who)
    dice, cards = race.rules.dice.lap, list(race.rules.manoeuvres)
    for who in race.pack:
        car = race.cars[who]
        car.gain_dice(dice + car.kit.lap)
        car.hand, car.played = tuple(sorted(car.hand + car.played, key=cards.index)), ()
    yield Event(EventKind.CHECKPOINT, "R22", race.pack[0], amount=dice)
    yield ACTION_BOUNDARY
    if race.prizes and not race.decided:
        yield from _take_prizes(race)
    yield ACTION_BOUNDARY
    yield from draw_prizes(race)


def _take_prizes(race: Race) -> Steps[None]:
    """All pick at the same time, and several may pick the same."""
    cars = [race.cars[who] for who in race.pack]
    picked: list[str] = yield ChoiceGroup([TakePrize(race, car).choice() for car in cars])
    for car, prize_id in zip(cars, picked, strict=True):
        prize = race.rules.prizes[prize_id]
        car.prizes += (prize_id,)
        car.award(prize)
        yield Event(EventKind.PRIZE, "R22", car.who, detail=prize.name)
