"""R22: checkpoints, where Bonus Dice and manoeuvres come back and the leaders take prizes."""

from racetui.dice.d6 import D6
from racetui.engine.events import Event
from racetui.engine.questions import ACTION_BOUNDARY, TABLE, Choice, Roll, Steps
from racetui.games.car.choices import ChoiceKind
from racetui.games.car.events import EventKind
from racetui.games.car.rules.rolling import gain_dice
from racetui.games.car.schema.field_types import MOST_BONUS_DICE
from racetui.games.car.schema.manoeuvres import Prize
from racetui.games.car.state import Car, Race
from racetui.games.car.view import Status

_BEST_ATTRIBUTE = 6


def draw_prizes(race: Race) -> Steps[None]:
    """A d6 picks each prize for the next checkpoint, counting on past those already picked."""
    race.prizes = ()
    if race.on_road or not race.to_checkpoint():
        return
    table = list(race.rules.prizes)
    drawn: set[int] = set()
    for _ in range(race.rules.checkpoints.prizes):
        face: int = yield Roll(TABLE, "Prize", "R22", D6)
        row = face - 1
        while row in drawn:
            row = (row + 1) % len(table)
        drawn.add(row)
    race.prizes = tuple(table[row] for row in sorted(drawn))
    if race.prizes:
        yield Event(EventKind.PRIZES, "R22")


def prize_winners(race: Race) -> int:
    """How many cars take a prize: the front half of the pack, while the prizes last."""
    return min(len(race.prizes), len(race.pack) // 2)


def pass_checkpoint(race: Race) -> Steps[None]:
    """Every car takes Bonus Dice and its played manoeuvres, upgraded. Then the prizes go."""
    if race.eliminates:
        last = race.cars[race.pack[-1]]
        race.retire(last, Status.ELIMINATED)
        yield Event(EventKind.ELIMINATED, "R22", last.who)
    dice, cards = race.rules.dice.lap, race.rules.manoeuvres
    for who in race.pack:
        car = race.cars[who]
        gain_dice(car, dice + car.kit.lap)
        back = tuple(cards[each].becomes or each for each in car.played)
        car.hand, car.played = tuple(sorted(car.hand + back, key=list(cards).index)), ()
    yield Event(EventKind.CHECKPOINT, "R22", race.pack[0], amount=dice)
    for who in race.pack[: prize_winners(race)]:
        yield ACTION_BOUNDARY
        if who in race.pack:
            yield from _pick_prize(race, race.cars[who])
    yield ACTION_BOUNDARY
    yield from draw_prizes(race)


def _pick_prize(race: Race, car: Car) -> Steps[None]:
    chosen: str = yield Choice(car.who, ChoiceKind.PRIZE, race.prizes)
    race.prizes = tuple(each for each in race.prizes if each != chosen)
    prize = race.rules.prizes[chosen]
    car.prizes += (chosen,)
    award(car, prize)
    yield Event(EventKind.PRIZE, "R22", car.who, detail=prize.name)


def is_of_use(car: Car, prize: Prize) -> bool:
    """Whether a prize would change a car, which it does not if the attribute is at its best."""
    winner = car.copy()
    award(winner, prize)
    return winner != car


def award(car: Car, prize: Prize) -> None:
    car.savvy = min(car.savvy + prize.savvy, _BEST_ATTRIBUTE)
    car.tech = min(car.tech + prize.tech, _BEST_ATTRIBUTE)
    car.speed = min(car.speed + prize.speed, _BEST_ATTRIBUTE)
    car.max_dice = min(car.max_dice + prize.tank, MOST_BONUS_DICE)
    gain_dice(car, prize.tank)
    if prize.manoeuvre:
        car.hand += (prize.manoeuvre,)
