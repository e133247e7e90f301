"""How a race stands: its view and its result."""

from racetui.dice.d6 import chance_below
from racetui.engine.lineup import Side
from racetui.engine.views import Result
from racetui.games.car.choices import Call, split
from racetui.games.car.schema.cars import temperament_of
from racetui.games.car.schema.gear import Shape
from racetui.games.car.state import Car, Phase, Race
from racetui.games.car.view import CarView, HazardView, RaceView, SectionView, Status, standing_of

_CALL_WORDS: dict[str, str] = {Call.TAIL_GUN: "gun", Call.MISSILES: "aim", Call.DROP_BACK: "back"}
_AIMS: dict[str, str] = {
    Call.WIDE: "pass",
    Call.TAIL_GUN: "shoot",
    Call.MISSILES: "shoot",
    "secret": "",
}


def section_name(race: Race, index: int) -> str:
    section = race.setup.track.sections[index]
    shape = section.shape.title()
    return section.name or (shape if race.on_road else f"{shape} {index + 1}")


def section_view(race: Race, index: int) -> SectionView:
    section = race.setup.track.sections[index]
    hazards = tuple(HazardView(each.lane, each.kind, each.severity) for each in race.hazards(index))
    curve = section.shape is Shape.CURVE
    return SectionView(section_name(race, index), curve, section.lanes, hazards)


def _car_view(race: Race, car: Car) -> CarView:
    item, call = race.rules.item, split(car.call)[0]
    return CarView(
        name=car.name,
        size=car.size,
        savvy=car.savvy,
        tech=car.tech,
        speed=car.speed,
        hull=car.hull,
        max_hull=car.max_hull,
        dice=car.dice,
        lane=car.lane,
        status=car.status,
        side=car.side,
        call=_CALL_WORDS.get(call, call),
        crippled=car.crippled,
        gear=tuple(item(each).name for each in car.items),
        uses=tuple((item(each).name, left) for each, left in car.uses.items()),
        temperament=temperament_of(car.behaviours),
        aim="" if car.acted else _AIMS.get(call, call),
    )


def _out(race: Race) -> list[str]:
    """The cars that are not running, with any that the table has removed at the end."""
    return sorted(race.out, key=lambda who: race.cars[who].status is Status.REMOVED)


def order(race: Race) -> list[str]:
    return race.pack + _out(race)


def view(race: Race) -> RaceView:
    return RaceView(
        cars={who: _car_view(race, car) for who, car in race.cars.items()},
        pack=tuple(race.pack),
        out=tuple(_out(race)),
        here=section_view(race, race.here),
        ahead=None if race.to_go == 1 else section_view(race, race.ahead),
        section=race.travelled if race.on_road else race.here,
        turn=race.turn,
        phase=race.phase.value,
        lap=race.lap,
        laps=race.setup.laps,
        to_go=race.to_go,
        give_up=chance_below(race.clock) if race.on_road else 0.0,
        track=race.setup.track.name,
        circuit=()
        if race.on_road
        else tuple(section_view(race, index) for index in range(len(race.setup.track.sections))),
    )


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
