"""Whether a season rewards good driving and good spending, and stays open to the end.

Run with `python benchmarks/seasons.py`. Every seat plays the same seeds, from `--first-seed` on.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from math import sqrt
from statistics import fmean, stdev

from racetui.career.season.generate import NORMAL, new_season
from racetui.career.season.simulation import play_season
from racetui.career.season.state import PLAYER

SEATS = {
    "ace": ("ace", True),
    "ace-never-spending": ("ace", False),
    "npc": ("npc", True),
    "npc-never-spending": ("npc", False),
}
"""Who drives the player's car, and whether it spends."""


@dataclass
class Outcome:
    title: bool
    was_open: bool
    points: int
    wrecked_in_ambushes: float


def play(seat, difficulty, seed):
    driver, spends = SEATS[seat]
    *_, before_finale, end = play_season(new_season(seed, None, difficulty, driver), spends)
    rounds = zip(end.rounds, end.reports, strict=True)
    return Outcome(
        title=end.leader == PLAYER,
        was_open=len(before_finale.contenders()) > 1,
        points=end.table()[PLAYER],
        wrecked_in_ambushes=fmean(r.of(PLAYER).wrecked for each, r in rounds if each.is_ambush),
    )


def mean_and_margin(values):
    """A mean, and the half-width of its 95% interval."""
    values = [float(value) for value in values]
    return fmean(values), 1.96 * stdev(values) / sqrt(len(values))


def share(values):
    return "{:.1%} ± {:.1%}".format(*mean_and_margin(values))


def verdict(figure, measured, target, is_met):
    print(f"{figure:46} {measured:22} {target:14} {'met' if is_met else 'MISSED'}")


def judge(played):
    if aces := played.get("ace"):
        titles, still_open = [each.title for each in aces], [each.was_open for each in aces]
        verdict("Titles for the ace", share(titles), "at least 50%", fmean(titles) >= 0.5)
        figure = "Title open before the last race, with the ace"
        verdict(figure, share(still_open), "at least 50%", fmean(still_open) >= 0.5)
    if npcs := played.get("npc"):
        titles = [each.title for each in npcs]
        verdict("Titles for the NPC rules", share(titles), "under 25%", fmean(titles) < 0.25)
    for driver in ("ace", "npc"):
        if driver in played and (misers := played.get(f"{driver}-never-spending")):
            pairs = zip(played[driver], misers, strict=True)
            gain, margin = mean_and_margin(one.points - other.points for one, other in pairs)
            measured = f"{gain:+.1f} ± {margin:.1f} points"
            verdict(
                f"Spending against never spending, {driver}", measured, "above 0", gain > margin
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seasons", type=int, default=200, help="seasons for each seat")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--difficulty", default=NORMAL)
    parser.add_argument("--seats", nargs="+", choices=SEATS, default=list(SEATS))
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.seasons)
    print(f"{len(seeds)} seasons for each seat on {arguments.difficulty}, with 95% intervals\n")
    print(f"{'Seat':20} {'Titles':15} {'Still open':15} {'Points':7} Wrecked in an ambush")
    played = {}
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for seat in arguments.seats:
            ends = played[seat] = list(pool.map(partial(play, seat, arguments.difficulty), seeds))
            print(
                f"{seat:20} {share(e.title for e in ends):15} {share(e.was_open for e in ends):15}",
                f"{fmean(e.points for e in ends):<7.1f}",
                f"{fmean(e.wrecked_in_ambushes for e in ends):.0%}",
                flush=True,
            )
    print()
    judge(played)


if __name__ == "__main__":
    main()
