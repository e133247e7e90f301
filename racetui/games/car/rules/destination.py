"""R26 and R27: the Road's destination, being cut off from it, and what a fork does."""

from collections.abc import Sequence

from racetui.dice.d6 import FACES
from racetui.engine.lineup import Side
from racetui.games.car.rules.lengths import most_lengths
from racetui.games.car.schema.manoeuvres import Fork
from racetui.games.car.schema.setup import RaceSetup
from racetui.games.car.schema.tracks import RoadSheet
from racetui.games.car.state import Car, Race


def distance_of(setup: RaceSetup) -> int:
    """R26: the sections to a road's destination, or 0 for a circuit."""
    if not (isinstance(setup.track, RoadSheet) and setup.rules.switches.destination):
        return 0
    return setup.track.distance or max(setup.rules.journey.distance + setup.track.patience, 1)


def cut_off_car(race: Race, order: Sequence[str]) -> Car | None:
    """R26: the foremost pursued car, if a pursuer is ahead of it."""
    if not (race.to_destination and order and race.cars[order[0]].side is Side.PURSUER):
        return None
    return next((race.cars[who] for who in order if race.cars[who].side is Side.PURSUED), None)


def scrap_faces(race: Race, order: Sequence[str], car: Car) -> int:
    """R26: on how many faces of a d6 scrap hits a car that is cut off. More pursuers throw more."""
    return min(order.index(car.who) * race.rules.journey.scrap_faces, len(FACES))


def pursued_cars(race: Race) -> list[Car]:
    """The running pursued cars, in the order of entry. The first picks the way."""
    return [car for car in race.cars.values() if car.side is Side.PURSUED and car.who in race.pack]


def turn_off(race: Race, fork: Fork) -> None:
    """R27: all that a way does for certain."""
    race.to_destination = max(race.to_destination + fork.sections, 1)
    for car in pursued_cars(race):
        car.hull = min(car.hull + fork.mend, car.max_hull)
        car.lengths = max(min(car.lengths + fork.lengths, most_lengths(race)), 0)
