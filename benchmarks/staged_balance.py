"""How the shipped staged chases play: who wins, for how long, and what skill is worth.

    python benchmarks/staged_balance.py [--games N] [--ace] [TRACK...]

Each figure is the win rate of one seat's side with that driver in it and NPCs in all the others,
on the same seeds. A margin is given with half of its 95% interval.
"""

import argparse
import statistics
import time
from collections import defaultdict
from math import sqrt

from staged_maps import staged_tracks

from racetui.engine.drivers import drivers_of
from racetui.engine.lineup import Side
from racetui.engine.simulation import play_out
from racetui.files.library import Library
from racetui.files.lineup import Request, prepare
from racetui.staged.exchanges import winner
from racetui.staged.moves import Act
from racetui.staged.npc import npc
from racetui.staged.routes import WAY_OUT, journeys
from racetui.staged.view import view_of

FIRST_SEED = 1_000_000
"""The ace is fitted on seeds below this one."""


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
    return (yield from npc(chase, choice))


def timed(driver, seconds):
    def think(chase, choice):
        began = time.process_time()
        option = yield from driver(chase, choice)
        if len(choice.options) > 1:
            seconds.append(time.process_time() - began)
        return option

    return think


def play(ready, who, driver, games):
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    mode = ready.mode
    return [play_out(mode, mode.start(ready.setup), s, {who: driver}, npc).state for s in seeds]


def margin(better, worse):
    differences = [ours - theirs for ours, theirs in zip(better, worse, strict=True)]
    error = 1.96 * statistics.stdev(differences) / sqrt(len(differences))
    return f"{100 * statistics.mean(differences):+.1f} ± {100 * error:.1f}"


def report_seat(ready, entrant, drivers, games, pooled):
    names = [name for name in drivers if name != "running" or entrant.side is Side.PURSUED]
    wins = {}
    for name in names:
        ends = play(ready, entrant.who, drivers[name], games)
        wins[name] = [int(winner(end) is entrant.side) for end in ends]
        pooled[name] += wins[name]
        if name == "npc" and entrant.side is Side.PURSUED:
            lengths = [view_of(end).exchange for end in ends]
            median, mean = statistics.median(lengths), statistics.mean(lengths)
            print(f"  exchanges: median {median:g}, mean {mean:.1f}")
    figures = [f"{name} {statistics.mean(won):.1%}" for name, won in wins.items()]
    figures += [
        f"ace over {name} {margin(wins['ace'], wins[name])}"
        for name in ("npc", "running")
        if name in wins and "ace" in wins
    ]
    print(f"  {entrant.side}: {', '.join(figures)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--ace", action="store_true", help="measure the ace too, which is slow")
    asked = parser.parse_args()
    library, pooled, seconds = Library(), defaultdict(list), []
    for track in asked.tracks or staged_tracks():
        ready = prepare(library, Request(track))
        known = drivers_of(ready.mode)
        drivers = {"npc": npc, "random": known["random"], "running": always_running}
        if asked.ace:
            drivers["ace"] = timed(known["ace"], seconds)
        print(track)
        for side in Side:
            if entrant := next((each for each in ready.entrants if each.side is side), None):
                report_seat(ready, entrant, drivers, asked.games, pooled)
    print(f"All seats: npc over random {margin(pooled['npc'], pooled['random'])}")
    if asked.ace:
        print(f"All seats: ace over npc {margin(pooled['ace'], pooled['npc'])}")
        mean, worst = 1000 * statistics.mean(seconds), 1000 * max(seconds)
        print(
            f"The ace's {len(seconds)} decisions: mean {mean:.1f} ms, worst {worst:.0f} ms of CPU"
        )


if __name__ == "__main__":
    main()
