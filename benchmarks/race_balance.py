"""The car game's balance with NPC drivers, in fields of six over the shipped circuits.

Run with `python benchmarks/race_balance.py`. Items are left to `race_items.py`.
"""

from itertools import product
from random import Random

from race_games import (
    STANDARD,
    cars,
    circuit_for,
    command_line,
    mean,
    play,
    ready,
    report,
    share,
    tracks,
    won,
)

from racetui.engine.lineup import Side
from racetui.games.car.events import EventKind
from racetui.games.car.rules.standings import winning_side
from racetui.games.car.schema.cars import build_of
from racetui.games.car.view import Status


def against_standard(seed, car):
    return won(play(circuit_for(seed), seed, [car] + [STANDARD] * 5))


def builds(each_seed, games):
    for savvy, tech, speed in product(range(2, 6), repeat=3):
        if savvy + tech + speed == 9:
            car = STANDARD.model_copy(update={"savvy": savvy, "tech": tech, "speed": speed})
            wins = each_seed(against_standard, car)
            report(f"{savvy}/{tech}/{speed} against 3/3/3", share(wins))


def among_equals(seed):
    """Six shipped cars whose entry costs are within 1 of each other."""
    random, rules = Random(seed), ready("dust-bowl").setup.rules
    costs = {name: build_of(car, rules).cost for name, car in cars().items()}
    bands = [[name for name in costs if 0 <= costs[name] - low <= 1] for low in costs.values()]
    names = random.sample(random.choice([band for band in bands if len(band) >= 6]), 6)
    playout = play(circuit_for(seed), seed, [cars()[name] for name in names])
    return {name: won(playout, who) for name, who in zip(names, "ABCDEF", strict=True)}


def shipped_cars(each_seed, games):
    races = each_seed(among_equals, games=3 * games)
    for name in cars():
        report(name, share([race[name] for race in races if name in race]))


def drama_of(seed):
    """The share of starters wrecked, and how often the lead changed, in a circuit's own field."""
    track = circuit_for(seed)
    field = [entry.car for entry in ready(track).setup.entries][:6]
    playout = play(track, seed, field)
    order, changes = playout.grid.copy(), 0
    for event in playout.events:
        leader = order[0] if order else ""
        if event.kind in (EventKind.OVERTAKE, EventKind.FORCED_BACK, EventKind.WRECK):
            spot = order.index(event.who)
            order.pop(spot)
            if event.kind != EventKind.WRECK:
                order.insert(
                    spot + (-1 if event.kind == EventKind.OVERTAKE else event.amount), event.who
                )
        changes += bool(order) and order[0] != leader
    assert order == playout.state.pack
    return sum(car.status is Status.WRECKED for car in playout.state.cars.values()) / 6, changes


def drama(each_seed, games):
    wrecked, changes = zip(*each_seed(drama_of), strict=True)
    report("Starters wrecked", share(wrecked))
    lead = mean(changes)
    report("Changes of lead a race", "{:.2f} +-{:.2f}".format(*lead))


def chase(seed, track):
    playout = play(track, seed)
    return winning_side(playout.state) is Side.PURSUED, playout.rules_applied().count("N7")


def roads(each_seed, games):
    for track in tracks("road"):
        escapes, fired = zip(*each_seed(chase, track, games=games // 2), strict=True)
        report(f"{track}: escapes", share(escapes))
        report(f"{track}: N7 a game", f"{mean(fired)[0]:.2f}")


if __name__ == "__main__":
    PARTS = {
        "builds": builds,
        "cars": shipped_cars,
        "drama": drama,
        "roads": roads,
    }
    command_line(__doc__, 2400, PARTS)
