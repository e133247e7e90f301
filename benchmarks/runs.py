"""Whether a run rewards good driving and good choices, and whether several builds can win.

Run with `python benchmarks/runs.py`. Every seat plays the same seeds, from `--first-seed` on, and
takes the shipped cars in turn unless `--car` names one.
"""

import argparse
from collections import Counter
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from racetui.career.content import CIRCUIT, SHIPPED, shipped_cars
from racetui.career.run.autopilot import best_option
from racetui.career.run.choices import is_overloaded, options
from racetui.career.run.generate import new_run
from racetui.career.run.rules import run_rules
from racetui.career.run.simulation import play_run
from racetui.career.run.state import Phase
from racetui.games.car.edition2.ai.default_choice import sensible

LAST_RUNG = len(run_rules().rungs)


def pressing_enter(race, choice):
    """A driver that takes the option which each prompt highlights."""
    yield from ()
    return sensible(race, choice) if choice.unasked is None else choice.unasked


def first_option(run):
    return options(run)[0]


def random_stops(run):
    """Picks stops by lot, and chooses as well as ever once it is there."""
    if run.phase is Phase.MAP and not is_overloaded(run):
        return Random(f"{run.seed}/{len(run.path)}").choice(options(run))
    return best_option(run)


class Seat(NamedTuple):
    driver: str
    choose: object
    rung: int = 1


SEATS = {
    "ace": Seat("ace", best_option),
    "ace-random-stops": Seat("ace", random_stops),
    "ace-last-rung": Seat("ace", best_option, LAST_RUNG),
    "enter": Seat("enter", first_option),
    "npc": Seat("npc", best_option),
}
MIDDLE_RUNGS = {f"ace-rung-{rung}": Seat("ace", best_option, rung) for rung in range(2, LAST_RUNG)}


def play(seat, seed, cars):
    run = new_run(seed, cars[seed % len(cars)], seat.rung).but(driver=seat.driver)
    return play_run(run, seat.choose, {"enter": pressing_enter})


def share(flags):
    """A percentage, with the half-width of its 95% interval."""
    mean = fmean(flags)
    return f"{mean:.1%} ±{196 * sqrt(mean * (1 - mean) / len(flags)):.0f}"


def shares(counts, total, most=None):
    return ", ".join(f"{name} {count / total:.0%}" for name, count in counts.most_common(most))


def report(name, runs):
    print(f"{name}: titles {share([run.has_title for run in runs])} of {len(runs)} runs")
    stops = Counter(
        next(stop.kind for stop in column if stop.row == row)
        for run in runs
        for column, row in zip(run.columns, run.path, strict=True)
    )
    print("  stops a run:", ", ".join(f"{k} {n / len(runs):.1f}" for k, n in stops.most_common()))
    if winners := [run for run in runs if run.has_title]:
        cars = [run.player.fitted for run in winners]
        items = Counter(item for car in cars for item in {*car.gear, *car.signatures})
        print("  commonest items in winning cars:", shares(items, len(cars), 5))
        builds = Counter(f for run in winners for f, _ in run.families(run.player).most_common(1))
        print("  their main families:", shares(builds, len(cars)), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=10_000)
    parser.add_argument("--car", help="a shipped car's id")
    parser.add_argument("--seat", action="append", choices=[*SEATS, *MIDDLE_RUNGS])
    asked = parser.parse_args()
    cars = [SHIPPED.runner(CIRCUIT, asked.car).sheet] if asked.car else shipped_cars()
    seeds = range(asked.first_seed, asked.first_seed + asked.runs)
    for name in asked.seat or SEATS:
        seat = (SEATS | MIDDLE_RUNGS)[name]
        report(name, [play(seat, seed, cars) for seed in seeds])


if __name__ == "__main__":
    main()
