"""What the car game's benchmarks share: fields of cars, playing on every core, and reporting."""

import argparse
import os
from functools import cache
from math import sqrt
from multiprocessing import Pool

from racetui.engine.drivers import NPC
from racetui.engine.lineup import LETTERS, Entrant
from racetui.engine.simulation import play_out
from racetui.games.car.schema.cars import CarSheet
from racetui.games.modes import MODES
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library

STANDARD = CarSheet(name="Standard", savvy=3, tech=3, speed=3, gear=("twin-50s",))


edition = 2
"""The edition that is being measured. It is set once in each process, before any game."""


def use_edition(number):
    global edition
    edition = number


def command_line(description, games, parts):
    """Reads the options, and runs the parts that they name."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("parts", nargs="*", help=f"any of: {', '.join(parts)}")
    parser.add_argument("--games", type=int, default=games, help="games for each figure")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--edition", type=int, choices=(1, 2), default=edition)
    options = parser.parse_args()
    if unknown := [name for name in options.parts if name not in parts]:
        parser.error(f"there is no part called {unknown[0]}")
    use_edition(options.edition)
    with Pool(options.jobs, use_edition, [options.edition]) as pool:

        def each_seed(play, *facts, games=options.games, seeds=None):
            chosen = range(games) if seeds is None else seeds
            return pool.starmap(play, [(seed, *facts) for seed in chosen])

        for name in options.parts or parts:
            parts[name](each_seed, options.games)


@cache
def tracks(kind):
    found = Library().tracks().items
    return [each.id for each in found if each.is_shipped and each.info.kind == kind]


@cache
def cars():
    found = Library().runners(MODES["circuit"]).items
    return {each.id: each.sheet for each in found if each.is_shipped}


@cache
def ready(track):
    return prepare(Library(), Request(track, edition=edition))


def circuit_for(seed):
    """Seeds take the shipped circuits in turn."""
    return tracks("circuit")[seed % len(tracks("circuit"))]


def play(track, seed, field=None, seats=None, sides=None):
    """One game, with the track's own field unless another is given, and NPCs in other seats."""
    mode, setup = ready(track).mode, ready(track).setup
    if field:
        entered = zip(LETTERS, field, sides or [None] * len(field), strict=False)
        entrants = [Entrant(who, who, car, side) for who, car, side in entered]
        setup = mode.set_up(setup.track, entrants, setup.rules, None)
    return play_out(mode, mode.start(setup), seed, seats or {}, mode.drivers()[NPC])


def won(playout, who="A"):
    return any(each.won and each.who == who for each in playout.result.standings)


def mean(values):
    """The mean, and half of its 95% interval."""
    middle = sum(values) / len(values)
    variance = sum((each - middle) ** 2 for each in values) / max(len(values) - 1, 1)
    return middle, 1.96 * sqrt(variance / len(values))


def mean_difference(values, baseline):
    """The mean gain over a baseline that played the same seeds, and half of its 95% interval."""
    return mean([one - other for one, other in zip(values, baseline, strict=True)])


def share(values):
    return "{:.1%} +-{:.1%}".format(*mean(values))


def report(what, figure):
    print(f"{what:38} {figure}", flush=True)
