"""R26 to R28: the Road's destination, its forks, and the orders of an escort."""

from enum import StrEnum

from racetui.engine.events import Event
from racetui.engine.lineup import Side
from racetui.engine.questions import ACTION_BOUNDARY, Choice, Steps
from racetui.games.car.choices import ChoiceKind
from racetui.games.car.events import EventKind
from racetui.games.car.rules.fighting import take_control
from racetui.games.car.rules.limits import IN_SIGHT
from racetui.games.car.rules.road import dice_section
from racetui.games.car.schema.manoeuvres import Fork
from racetui.games.car.schema.setup import RaceSetup
from racetui.games.car.schema.tracks import RoadSheet
from racetui.games.car.state import Car, Race


class EscortOrder(StrEnum):
    """R28: what the other pursued cars are to do until the next fork."""

    SCREEN = "screen"
    RUN = "run"
    HUNT = "hunt"


def distance_of(setup: RaceSetup) -> int:
    """R26: the sections to a road's destination, or 0 for a circuit."""
    if not (isinstance(setup.track, RoadSheet) and setup.rules.switches.destination):
        return 0
    return setup.track.distance or max(setup.rules.journey.distance + setup.track.patience, 1)


def lay_out(race: Race) -> Steps[None]:
    """R13: dices the first section, and those in sight beyond it."""
    rows = []
    for _ in range(1 + IN_SIGHT):
        rows.append((yield from dice_section(race)))
    race.enter(rows[0], rows[1])
    race.beyond = tuple(rows[2:])


def drive_on(race: Race) -> Steps[None]:
    """R8 and R13: the pack enters the next section, and one more comes into sight."""
    furthest = yield from dice_section(race)
    race.enter(race.ahead, race.beyond[0])
    race.beyond = (*race.beyond[1:], furthest)
    race.to_destination -= 1


def pursued_cars(race: Race) -> list[Car]:
    """The running pursued cars, in the order of entry. The first is in charge of the others."""
    return [car for car in race.cars.values() if car.side is Side.PURSUED and car.who in race.pack]


def take_fork(race: Race) -> Steps[None]:
    """R27: the car in charge picks a way, and every pursued car takes what comes with it."""
    yield ACTION_BOUNDARY
    forks = race.rules.forks
    if race.decided or not forks:
        return
    guide = pursued_cars(race)[0]
    chosen: str = yield Choice(guide.who, ChoiceKind.FORK, tuple(forks))
    fork = forks[chosen]
    turn_off(race, fork)
    yield Event(EventKind.FORK, "R27", guide.who, amount=race.to_destination, detail=fork.name)
    for car in pursued_cars(race):
        yield from take_control(race, car, fork.control, hazard=True)


def turn_off(race: Race, fork: Fork) -> None:
    """R27: all that a way does for certain."""
    race.to_destination = max(race.to_destination + fork.sections, 1)
    for car in pursued_cars(race):
        car.hull = min(car.hull + fork.mend, car.max_hull)
        car.lengths = max(min(car.lengths + fork.lengths, race.rules.lengths.most), 0)


def give_orders(race: Race) -> Steps[None]:
    """R28: the car in charge tells its escort what to do."""
    yield ACTION_BOUNDARY
    if race.decided or len(pursued_cars(race)) < 2:
        return
    guide = pursued_cars(race)[0]
    chosen: str = yield Choice(guide.who, ChoiceKind.ORDER, tuple(EscortOrder))
    form_up(race, EscortOrder(chosen))
    yield Event(EventKind.ORDER, "R28", guide.who, detail=chosen)


def form_up(race: Race, order: EscortOrder) -> None:
    """R28: the car in charge takes its side's first spot, or the last if the rest are to run."""
    race.escort_order = order
    guide, places = pursued_cars(race)[0], race.running(Side.PURSUED)
    others = [who for who in places if who != guide.who]
    formed = [*others, guide.who] if order is EscortOrder.RUN else [guide.who, *others]
    spots = [race.pack.index(who) for who in places]
    lengths = [race.cars[who].lengths for who in places]
    for spot, who, gap in zip(spots, formed, lengths, strict=True):
        race.pack[spot], race.cars[who].lengths = who, gap


def order_for(race: Race, car: Car) -> str:
    """The order that a car is under, if it is an escort."""
    is_escort = car.side is Side.PURSUED and car is not pursued_cars(race)[0]
    return race.escort_order if is_escort else ""
