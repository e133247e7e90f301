"""R13 to R15, R26 and R27: the Road: its sections, reserves, Dropping Back, forks and clock."""

from racetui.dice.d6 import D6, FACES, Count, Total
from racetui.engine.events import Event
from racetui.engine.lineup import Side
from racetui.engine.questions import ACTION_BOUNDARY, TABLE, Roll, RollGroup, Steps
from racetui.games.car.choices import NO, RollKind, split
from racetui.games.car.events import EventKind
from racetui.games.car.questions.fork import WhichWay
from racetui.games.car.questions.shots import FreeShot
from racetui.games.car.rules import pools
from racetui.games.car.rules.destination import cut_off_car, pursued_cars, scrap_faces, turn_off
from racetui.games.car.rules.fighting import damage, shoot, take_control
from racetui.games.car.rules.limits import IN_SIGHT
from racetui.games.car.rules.rolling import contest
from racetui.games.car.schema.tracks import RoadSheet
from racetui.games.car.state import Car, Race
from racetui.games.car.view import Status


def dice_section(race: Race) -> Steps[int]:
    """R13: rolls on the road's table, and returns the row."""
    track = race.setup.track
    assert isinstance(track, RoadSheet)
    face: int = yield Roll(TABLE, "Next section", "R13", D6)
    return next(row for row, section in enumerate(track.sections) if face in section.on)


def lay_out(race: Race) -> Steps[None]:
    """R13: dices the first section, and those in sight beyond it."""
    rows = []
    for _ in range(1 + (IN_SIGHT if race.to_destination else 1)):
        rows.append((yield from dice_section(race)))
    race.enter(rows[0], rows[1])
    race.beyond = tuple(rows[2:])


def drive_on(race: Race) -> Steps[None]:
    """R8 and R13: the pack enters the next section, and one more comes into sight."""
    ahead, *beyond = *race.beyond, (yield from dice_section(race))
    race.enter(race.ahead, ahead)
    race.beyond, race.to_destination = tuple(beyond), max(race.to_destination - 1, 0)


def call_up_reserve(race: Race, car: Car) -> Steps[None]:
    """R6 and R13: the next reserve joins, if this is the foremost pursued car."""
    waiting = [each for each in race.cars.values() if each.side and each.status is Status.RESERVE]
    if waiting and race.running(Side.PURSUED)[:1] == [car.who]:
        race.join(waiting[0])
        yield Event(EventKind.RESERVE, "R13", waiting[0].who)


def drop_back(race: Race, car: Car, enemy: Car) -> Steps[None]:
    """R14: a car brakes to get behind an enemy, and is shot at if it gets that wrong."""
    if race.neighbour(car, -1) is not enemy:
        race.place(car, race.pack.index(enemy.who) - 1)
        yield Event(EventKind.SLIP, "R14", car.who, enemy.who)
    braking, watching = pools.dropping_back(race, car, enemy)
    margin = yield from contest(race, RollKind.DROP_BACK, car, braking, enemy, watching)
    if margin > 0:
        race.place(car, race.pack.index(enemy.who))
    yield Event(EventKind.DROP_BACK, "R14", car.who, enemy.who, margin)
    if margin < 0 and enemy.ready(enemy.kit.forward):
        chosen: str = yield from FreeShot(race, enemy, car).ask()
        if chosen != NO:
            yield from shoot(race, enemy, car, split(chosen)[1])


def cut_off(race: Race) -> Steps[None]:
    """R26: the pursuers in front throw scrap back at the foremost pursued car."""
    if car := cut_off_car(race, race.pack):
        hitting = FACES[: scrap_faces(race, race.pack, car)]
        hits: int = yield Roll(race.pack[0], "Scrap", "R26", Count(1, hitting))
        yield Event(EventKind.CUT_OFF, "R26", race.pack[0], car.who, hits)
        yield from damage(race, car, hits * race.rules.journey.scrap_damage, "R26", race.pack[0])


def take_fork(race: Race) -> Steps[None]:
    """R27: the first pursued car picks a way, and every pursued car takes what comes with it."""
    yield ACTION_BOUNDARY
    forks = race.rules.forks
    if race.decided or not forks:
        return
    guide = pursued_cars(race)[0]
    chosen: str = yield from WhichWay(race, guide).ask()
    fork = forks[chosen]
    turn_off(race, fork)
    yield Event(EventKind.FORK, "R27", guide.who, amount=race.to_destination, detail=fork.name)
    for car in pursued_cars(race):
        yield from take_control(race, car, fork.control, hazard=True)


def run_clock(race: Race) -> Steps[None]:
    """R15: at the end of turn n, each pursuer gives up on a roll of less than n."""
    clock = race.clock
    if clock <= 2:
        return
    pursuers = race.running(Side.PURSUER)
    pool = Total(2, quiet=12 if clock <= 12 else None)
    rolls = [Roll(who, "Clock roll", "R15", pool) for who in pursuers]
    totals: list[int] = yield RollGroup(f"Pursuers give up on less than {clock}", rolls)
    for who, total in zip(pursuers, totals, strict=True):
        if total < clock:
            race.retire(race.cars[who], Status.GAVE_UP)
            yield Event(EventKind.GIVE_UP, "R15", who)
