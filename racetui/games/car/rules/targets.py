"""R5 and R13: whom each call takes on. `order` is the pack, as it stands or as it may come to."""

from collections.abc import Sequence

from racetui.games.car.choices import AT_THE_CAR_AHEAD, SECRET, Call, split
from racetui.games.car.state import Car, Race


def targets_of(race: Race, car: Car, call: str, order: Sequence[str] = ()) -> list[Car]:
    """The rivals that a call can reach, the one that it takes by default first.

    A secret call is taken to be a pass.
    """
    order = order or race.pack
    spot, call = order.index(car.who), split(call)[0]
    if call in AT_THE_CAR_AHEAD or call == SECRET:
        in_reach = order[:spot][::-1]
    elif call == Call.DROP_BACK:
        in_reach = order[spot + 1 :]
    elif call == Call.TAIL_GUN:
        in_reach = order[spot + 1 : spot + 2]
    elif call == Call.MISSILES:
        reach = race.rules.shoot
        in_reach = order[:spot][::-1][reach.missiles_nearest - 1 : reach.missiles_furthest][::-1]
    else:
        return []
    return [race.cars[who] for who in in_reach if car.is_rival(race.cars[who])]


def target_of(race: Race, car: Car, call: str, order: Sequence[str] = ()) -> Car | None:
    targets = targets_of(race, car, call, order)
    return targets[0] if targets else None


def attackers(race: Race, car: Car) -> list[Car]:
    """The rivals whose calls are, or may be, aimed at a car as the pack stands. Front first."""
    rivals = (race.cars[who] for who in race.pack if who != car.who)
    return [each for each in rivals if not each.acted and target_of(race, each, each.call) is car]


def second_car(race: Race, passer: Car, defender: Car, order: Sequence[str] = ()) -> Car | None:
    """R20: the rival directly ahead of a defender, which a Slingshot may take as well."""
    order = order or race.pack
    spot = order.index(defender.who)
    return (
        race.cars[order[spot - 1]] if spot and passer.is_rival(race.cars[order[spot - 1]]) else None
    )


def next_in_line(race: Race, rival: Car) -> Car | None:
    """In a Race, the car that a rival's follower will face if the rival's own call comes off."""
    is_moving_up = split(rival.call)[0] in AT_THE_CAR_AHEAD and not race.on_road
    return race.rival_ahead(rival) if is_moving_up else None
