"""R19: lengths, the clear road between a car and the one behind it."""

from math import ceil

from racetui.engine.events import Event
from racetui.engine.lineup import Side
from racetui.engine.questions import Steps
from racetui.games.car.events import EventKind
from racetui.games.car.schema.manoeuvres import Manoeuvre
from racetui.games.car.state import Car, Race


def most_lengths(race: Race) -> int:
    return race.rules.lengths.most if race.rules.switches.lengths else 0


def can_push(race: Race, car: Car) -> bool:
    """A car with rivals only behind it may Push, unless it is a pursuer or far enough clear."""
    is_clear = car.lengths >= most_lengths(race)
    return not (is_clear or car.side is Side.PURSUER or race.rival_ahead(car))


def lengths_pushed(race: Race, successes: int) -> int:
    return ceil(successes / race.rules.lengths.push_successes)


def lengths_for_the_spot(race: Race, card: Manoeuvre | None) -> int:
    """What a car earns by taking the spot ahead."""
    return race.rules.lengths.overtake + (card.lengths if card else 0)


def lengths_given_up(race: Race, car: Car) -> int:
    """What the car ahead gains if this one Holds. The leader gains only by Pushing."""
    ahead = race.neighbour(car, 1)
    if ahead is None or ahead.who == race.pack[0] or not car.is_rival(ahead):
        return 0
    return race.rules.lengths.ahead_of_a_hold


def gain_lengths(race: Race, car: Car, lengths: int) -> Steps[None]:
    """A car pulls clear of the one behind, up to the most that it can."""
    gained = min(lengths, most_lengths(race) - car.lengths)
    if gained > 0:
        car.lengths += gained
        yield Event(EventKind.LENGTHS, "R19", car.who, amount=gained)


def close_gap(attacker: Car, target: Car, closed: int) -> Steps[None]:
    """A car loses lengths in place of its spot."""
    if closed:
        target.lengths -= closed
        yield Event(EventKind.CLOSED, "R19", attacker.who, target.who, closed)
