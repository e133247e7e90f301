"""The invariants of a race, which neither play nor a correction may break."""

from racetui.games.car.state import Race
from racetui.games.car.view import Status


def broken_invariants(race: Race) -> list[str]:
    found = []
    if sorted(race.pack + race.out) != sorted(race.cars):
        found.append("every car must be in one spot, or out")
    for who, car in race.cars.items():
        running = car.status is Status.RUNNING
        checks = {
            "is in the pack exactly when it is running": running == (who in race.pack),
            "holds a possible number of Bonus Dice": 0 <= car.dice <= car.max_dice,
            "has a possible hull": running <= car.hull <= car.max_hull,
            "has Speed": car.speed >= running,
            "is in a lane that exists": 1 <= car.lane <= race.lanes,
            "has no negative uses": all(left >= 0 for left in car.uses.values()),
            "has no call when it is out": running or not car.call,
        }
        found += [f"not true that {who} {claim}" for claim, holds in checks.items() if not holds]
    return found
