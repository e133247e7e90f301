"""How staged chases play: who wins, for how long, what skill is worth, and how good the ace is.

    python benchmarks/staged_balance.py [--games N] [--ace] [TRACK...]

Each figure is the win rate of a side with that driver in its first seat and NPCs in all others,
on the same seeds. A margin is given with half of its 95% interval. Besides the shipped tracks
there are `made-up`, a new map and field for every game, and `crowd`, the same with 26 runners.
"""

import argparse
import statistics
import time
from collections import defaultdict
from math import sqrt

from staged_maps import made_up, staged_tracks

from racetui.engine.drivers import at_random
from racetui.engine.lineup import Side
from racetui.engine.questions import Reason
from racetui.engine.simulation import play_out
from racetui.games.staged.ai import npc
from racetui.games.staged.ai.routes import WAY_OUT, journeys
from racetui.games.staged.mode import StagedMode
from racetui.games.staged.rules.exchanges import winner
from racetui.games.staged.rules.moves import Act
from racetui.games.staged.view import view_of
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library

FIRST_SEED = 1_000_000
"""The ace is fitted on seeds below this one."""
MODE = StagedMode()


def always_running(chase, choice):
    """Runs by its quickest way out, and never pushes, helps, hinders or attacks.

    It breaks locks, and answers screens and failures as the NPC does.
    """
    runner, question = chase.runners[choice.who], choice.facts
    ways = journeys(chase, runner, WAY_OUT)
    best = min(ways, key=ways.get, default=None)
    for move in question.every_move():
        if move.act is Act.BREAK_FREE or (move.act in (Act.RUN, Act.LEAVE) and move.exit == best):
            return question.option_for(move)
    return (yield from npc.drive(chase, choice))


class WatchedAce:
    """The ace, with a note of the time that each decision took and the chance that it gave."""

    def __init__(self):
        self.seconds, self.estimates, self.outcomes = [], [], []

    def __call__(self, chase, choice):
        yield Reason("", "")
        if len(choice.options) == 1:
            return choice.options[0]
        began = time.process_time()
        advice = MODE.advise(chase, choice)
        self.seconds.append(time.process_time() - began)
        self.estimates.append(advice.chances[advice.option])
        return advice.option

    def note_result(self, won):
        self.outcomes += [won] * (len(self.estimates) - len(self.outcomes))

    def report(self):
        mean, worst = 1000 * statistics.mean(self.seconds), 1000 * max(self.seconds)
        print(f"{len(self.seconds)} decisions: mean {mean:.1f} ms, worst {worst:.0f} ms of CPU")
        bands = defaultdict(list)
        for estimate, won in zip(self.estimates, self.outcomes, strict=True):
            bands[round(estimate * 10)].append((estimate, won))
        for _, rated in sorted(bands.items()):
            estimate, won = map(statistics.mean, zip(*rated, strict=True))
            print(f"  rated {estimate:4.0%}, won {won:4.0%} of {len(rated)}")


def setups_of(track, games):
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    if track in ("made-up", "crowd"):
        return {seed: made_up(seed, (13, 13) if track == "crowd" else None) for seed in seeds}
    return dict.fromkeys(seeds, prepare(Library(), Request(track)).setup)


def play(setups, side, driver):
    """Whether the side won each game in which it has a seat, and how many exchanges each took."""
    wins, lengths = [], []
    for seed, setup in setups.items():
        if who := next((each.who for each in setup.entrants if each.side is side), None):
            end = play_out(MODE, MODE.start(setup), seed, {who: driver}, npc.drive).state
            wins.append(int(winner(end) is side))
            lengths.append(view_of(end).exchange)
            if isinstance(driver, WatchedAce):
                driver.note_result(wins[-1])
    return wins, lengths


def margin(better, worse):
    differences = [ours - theirs for ours, theirs in zip(better, worse, strict=True)]
    error = 1.96 * statistics.stdev(differences) / sqrt(len(differences))
    return f"{100 * statistics.mean(differences):+.1f} ± {100 * error:.1f}"


def report_seat(setups, side, drivers, pooled):
    names = [name for name in drivers if name != "running" or side is Side.PURSUED]
    wins, lengths = {}, {}
    for name in names:
        wins[name], lengths[name] = play(setups, side, drivers[name])
        pooled[name] += wins[name]
    if not wins["npc"]:
        return
    if side is Side.PURSUED:
        median, mean = statistics.median(lengths["npc"]), statistics.mean(lengths["npc"])
        print(f"  exchanges: median {median:g}, mean {mean:.1f}")
    figures = [f"{name} {statistics.mean(won):.1%}" for name, won in wins.items()]
    figures += [
        f"{better} over {worse} {margin(wins[better], wins[worse])}"
        for better, worse in (("npc", "running"), ("ace", "running"), ("ace", "npc"))
        if better in wins and worse in wins
    ]
    print(f"  {side}: {', '.join(figures)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--ace", action="store_true", help="measure the ace too, which is slow")
    asked = parser.parse_args()
    pooled = defaultdict(list)
    drivers = {"npc": npc.drive, "random": at_random, "running": always_running}
    if asked.ace:
        drivers["ace"] = WatchedAce()
    for track in asked.tracks or staged_tracks():
        print(track)
        setups = setups_of(track, asked.games)
        for side in Side:
            report_seat(setups, side, drivers, pooled)
    print(f"All seats: npc over random {margin(pooled['npc'], pooled['random'])}")
    if asked.ace:
        print(f"All seats: ace over npc {margin(pooled['ace'], pooled['npc'])}")
        drivers["ace"].report()


if __name__ == "__main__":
    main()
