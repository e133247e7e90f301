"""Whether a season rewards good driving and good choices, and whether several builds can win.

Run with `python benchmarks/seasons.py`. Every seat plays the same seeds, from `--first-seed` on,
and takes the shipped cars in turn unless `--car` names one.
"""

import argparse
from collections import Counter
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from racetui.career.content import CIRCUIT, SHIPPED, shipped_cars
from racetui.career.season.autopilot import best_option
from racetui.career.season.choices import is_overloaded, options
from racetui.career.season.generate import new_season
from racetui.career.season.rules import Kind, season_rules
from racetui.career.season.simulation import play_season
from racetui.career.season.state import PLAYER, Phase

LAST_RUNG = len(season_rules().rungs)


def pressing_enter(race, choice):
    """A driver that takes the option which each prompt highlights."""
    yield from ()
    return choice.facts.default() if choice.automatic is None else choice.automatic


def first_option(season):
    return options(season)[0]


def random_stops(season):
    """Picks stops by lot, and chooses as well as ever once it is there."""
    if season.phase is Phase.MAP and not is_overloaded(season):
        return Random(f"{season.seed}/{len(season.path)}").choice(options(season))
    return best_option(season)


class Seat(NamedTuple):
    driver: str
    choose: object
    rung: int = 1


SEATS = {
    "ace": Seat("ace", best_option),
    "ace-random-stops": Seat("ace", random_stops),
    "ace-last-rung": Seat("ace", best_option, LAST_RUNG),
    "enter": Seat("enter", first_option),
    "enter-good-choices": Seat("enter", best_option),
    "npc": Seat("npc", best_option),
}
MIDDLE_RUNGS = {f"ace-rung-{rung}": Seat("ace", best_option, rung) for rung in range(2, LAST_RUNG)}


def play(seat, seed, cars):
    season = new_season(seed, cars[seed % len(cars)], seat.rung).but(driver=seat.driver)
    return play_season(season, seat.choose, {"enter": pressing_enter})


def share(flags):
    """A percentage, with the half-width of its 95% interval."""
    mean = fmean(flags)
    return f"{mean:.1%} ±{196 * sqrt(mean * (1 - mean) / len(flags)):.0f}"


def shares(counts, total, most=None):
    return ", ".join(f"{name} {count / total:.0%}" for name, count in counts.most_common(most))


def report(name, seasons):
    print(f"{name}: titles {share([season.has_title for season in seasons])} of {len(seasons)}")
    races = [report for season in seasons for report in season.races_run()]
    places = [season.position(PLAYER) for season in seasons]
    won = share([report.place(PLAYER) == 1 for report in races])
    print(f"  mean place {fmean(places):.1f}, races won {won}")
    jobs = [r for season in seasons for r in season.reports if r.stop.kind is Kind.CONVOY]
    wins = Counter(r.stop.kind for r in races if r.place(PLAYER) == 1)
    wins[Kind.CONVOY] = sum(bool(job.own.money) for job in jobs)
    played = Counter(report.stop.kind for report in (*races, *jobs))
    print("  won:", ", ".join(f"{kind} {wins[kind]}/{count}" for kind, count in played.items()))
    stops = Counter(
        next(stop.kind for stop in column if stop.row == row)
        for season in seasons
        for column, row in zip(season.columns, season.path, strict=True)
    )
    print(
        "  stops a season:",
        ", ".join(f"{k} {n / len(seasons):.1f}" for k, n in stops.most_common()),
    )
    if winners := [season for season in seasons if season.has_title]:
        cars = [season.player.fitted for season in winners]
        items = Counter(item for car in cars for item in {*car.gear, *car.signatures})
        print("  commonest items in winning cars:", shares(items, len(cars), 5))
        builds = Counter(
            f for season in winners for f, _ in season.families(season.player).most_common(1)
        )
        print("  their main families:", shares(builds, len(cars)), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seasons", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=10_000)
    parser.add_argument("--car", help="a shipped car's id")
    parser.add_argument("--seat", action="append", choices=[*SEATS, *MIDDLE_RUNGS])
    asked = parser.parse_args()
    cars = [SHIPPED.runner(CIRCUIT, asked.car).sheet] if asked.car else shipped_cars()
    seeds = range(asked.first_seed, asked.first_seed + asked.seasons)
    for name in asked.seat or SEATS:
        seat = (SEATS | MIDDLE_RUNGS)[name]
        report(name, [play(seat, seed, cars) for seed in seeds])


if __name__ == "__main__":
    main()
