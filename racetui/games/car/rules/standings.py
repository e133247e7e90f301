"""How a race stands: its order and its result."""

from racetui.engine.lineup import Side
from racetui.engine.views import Result
from racetui.games.car.state import Phase, Race
from racetui.games.car.view import Status, standing_of


def section_name(race: Race, index: int) -> str:
    section = race.setup.track.sections[index]
    shape = section.shape.title()
    return section.name or (shape if race.on_road else f"{shape} {index + 1}")


def out_of_the_race(race: Race) -> list[str]:
    """The cars that are not running, with any that the table has removed at the end."""
    return sorted(race.out, key=lambda who: race.cars[who].status is Status.REMOVED)


def order(race: Race) -> list[str]:
    return race.pack + out_of_the_race(race)


def winning_side(race: Race) -> Side:
    """R15: the pursuers win only when no pursued car is left."""
    return Side.PURSUED if race.running(Side.PURSUED) else Side.PURSUER


def headline(race: Race) -> str:
    if not race.on_road:
        if not race.pack:
            return "Nobody is left to take the flag"
        name = race.cars[race.pack[0]].name
        return f"{name} wins" if len(race.pack) > 1 else f"{name} wins as the last car running"
    side = winning_side(race)
    names = [race.cars[who].name for who in race.running(side)]
    if side is Side.PURSUED:
        return f"{names[0]} gets away" if len(names) == 1 else "The pursued get away"
    return f"{names[0]} runs them down" if len(names) == 1 else "The pursuers run them down"


def result(race: Race) -> Result | None:
    """R8 and R15. On the Road, the whole of the winning side comes first."""
    if race.phase is not Phase.FINISH:
        return None
    standings = [standing_of(who, race.cars[who], n) for n, who in enumerate(order(race), 1)]
    for standing in standings:
        car = race.cars[standing.who]
        if race.on_road:
            standing.won = car.side is winning_side(race) and car.status is not Status.REMOVED
        else:
            standing.won = race.pack[:1] == [car.who]
        if car.wrecked_by:
            standing.note = f"wrecked by {race.cars[car.wrecked_by].name}"
    return Result(headline(race), sorted(standings, key=lambda standing: not standing.won))
