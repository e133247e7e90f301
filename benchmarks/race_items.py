"""What each item adds to an NPC's chance of winning, beside what it costs.

Run with `python benchmarks/race_items.py`. Every car in a field of six is a saloon with random
items and attributes, and least squares shares out the wins among them. An item is worthless if it
adds nothing beyond chance over all the shipped circuits, or in edition 1 on any one of them. It is
always right if it adds more than the attribute points that it costs, on every circuit. A star marks
either.

In edition 1 a Shoot behaviour takes the place of a sure Pass, so a forward weapon does little for
an NPC in a Race. The `guns` part measures those on the Road, where every pursuer carries one.
"""

from random import Random

import numpy as np
from race_games import (
    STANDARD,
    circuit_for,
    command_line,
    mean_difference,
    play,
    ready,
    report,
    tracks,
    won,
)

from racetui.engine.lineup import Side
from racetui.games.car.schema.cars import build_of
from racetui.games.car.schema.gear import Mount

RULES = ready("dust-bowl").setup.rules
ITEMS = RULES.items()


def any_car(random):
    """A car that is not overweight, and its row: extra attribute points, and then its items."""
    points = {name: random.choice((3, 3, 3, 4)) for name in ("savvy", "tech", "speed")}
    items = random.sample(list(ITEMS), random.randint(0, 6))
    car = STANDARD.model_copy(update={**points, "gear": tuple(items)})
    if build_of(car, RULES).speed_penalty:
        return any_car(random)
    return car, [sum(points.values()) - 9, *(each in items for each in ITEMS)]


def race(seed):
    random = Random(seed)
    field, rows = zip(*(any_car(random) for _ in range(6)), strict=True)
    playout = play(circuit_for(seed), seed, field)
    rows = np.array(rows, float)
    return rows - rows.mean(0), [won(playout, who) - 1 / 6 for who in "ABCDEF"]


def worths(rows, wins):
    """Each column's worth, and half of its 95% interval."""
    worth = np.linalg.lstsq(rows, wins)[0]
    spread = np.diag(np.linalg.pinv(rows.T @ rows)) * np.var(wins - rows @ worth)
    return worth, 1.96 * np.sqrt(spread)


def on_circuits(races):
    return worths(np.vstack([r for r, _ in races]), np.concatenate([w for _, w in races]))


def items(each_seed, games):
    races, count = each_seed(race), len(tracks("circuit"))
    overall, interval = on_circuits(races)
    by_circuit = [on_circuits(races[n::count]) for n in range(count)]
    report("An attribute point", f"{overall[0]:+.1%} +-{interval[0]:.1%}")
    for n, (name, item) in enumerate(ITEMS.items(), 1):
        sign = -1 if item.cost < 0 else 1
        judged_on = by_circuit if ready("dust-bowl").info.edition == 1 else []
        tells = any(sign * w[n] > i[n] for w, i in [(overall, interval), *judged_on])
        always = all(w[n] > item.cost * w[0] / RULES.cars.point_cost for w, _ in by_circuit)
        best = max(sign * w[n] for w, _ in by_circuit) * sign
        figure = f"{overall[n]:+.1%} +-{interval[n]:.1%}, at most {best:+.1%}"
        report(f"{name} (cost {item.cost})", figure + "  *" * (always or not tells))


def hunt(seed, gear):
    """Whether three saloons with this gear catch an unarmed one."""
    prey, hunter = (STANDARD.model_copy(update={"gear": each}) for each in ((), gear))
    field, sides = [prey] + [hunter] * 3, [Side.PURSUED] + [Side.PURSUER] * 3
    return won(play("jackal-country", seed, field, sides=sides), "B")


def guns(each_seed, games):
    unarmed = each_seed(hunt, (), games=games // 40)
    for name, item in ITEMS.items():
        if item.weapon is Mount.FORWARD:
            armed = each_seed(hunt, (name,), games=games // 40)
            gain, interval = mean_difference(armed, unarmed)
            figure = f"{gain:+.1%} +-{interval:.1%}"
            report(f"{name}, on the Road", figure)


if __name__ == "__main__":
    command_line(__doc__, 60_000, {"items": items, "guns": guns})
