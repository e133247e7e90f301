"""How many headless races one core plays in a second, and how that scales with a race's size.

Run with `python benchmarks/races.py`. Times are CPU time, and the best of several rounds.
`--against CHECKOUT` compares each edition with edition 1 in another copy of the project instead.
"""

import argparse
import subprocess
import sys
import time
import tracemalloc
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from racetui.engine.lineup import LETTERS, Entrant
from racetui.engine.simulation import play_out
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library

ROOT = Path(__file__).resolve().parent.parent
RACES_IN_A_SLICE = 4

PLAYER = """
import sys, time
from pathlib import Path
from racetui.sim.running import Experiment

if Path("racetui/files/lineup.py").exists():  # Its name before there were editions.
    from racetui.files.lineup import Library, Request, prepare
else:
    from racetui.storage.content.game_request import Library, Request, prepare

request = Request("dust-bowl", first_seat="npc")
if sys.argv[1] != "1":
    request.edition = int(sys.argv[1])
experiment = Experiment(prepare(Library(), request), 1)
for line in sys.stdin:
    began = time.process_time()
    experiment.play(range(*map(int, line.split())))
    print(time.process_time() - began, flush=True)
"""
"""Plays the races that each line of its input numbers, with the checkout that it is run in."""


def play(mode, setup, games):
    """Plays games between NPCs, and returns the seconds and the car-turns that they took."""
    npc, car_turns = mode.drivers()["npc"], 0
    began = time.process_time()
    for seed in range(games):
        playout = play_out(mode, mode.start(setup), seed, {}, npc)
        car_turns += sum(event.rule == "R5" for event in playout.events) if games == 1 else 0
    return time.process_time() - began, car_turns


def harmless(rules):
    """House rules under which nobody is wrecked, so that a long race goes its whole length."""
    changes = {
        "shoot": {"most_damage": 0},
        "bash": {"damage": 0},
        "control": {"spin_damage": 0, "wreck_short_by": 12},
    }
    tables = {name: getattr(rules, name).model_copy(update=new) for name, new in changes.items()}
    return rules.model_copy(update=tables)


def scaling(ready):
    """Time and memory for each call that a car makes, in ever larger races."""
    cars = [entry.car for entry in ready.setup.entries]
    print("cars  sections  calls  us a call  peak bytes a call")
    for size, laps in ((6, 3), (6, 50), (26, 3), (26, 50)):
        entrants = [Entrant(who, who, cars[n % len(cars)]) for n, who in enumerate(LETTERS[:size])]
        setup = ready.mode.set_up(ready.setup.track, entrants, harmless(ready.setup.rules), laps)
        seconds, calls = min(play(ready.mode, setup, 1) for _ in range(5))
        tracemalloc.start()
        play(ready.mode, setup, 1)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        each = f"{seconds / calls * 1e6:9.0f}  {peak / calls:17.0f}"
        print(f"{size:4}  {laps * len(setup.track.sections):8}  {calls:5}  {each}")


def seconds_for(player, first, count):
    print(first, first + count, file=player.stdin, flush=True)
    return float(player.stdout.readline())


def compare(other, games):
    """Plays the same seeds in both checkouts, in turns so short that any load falls on both."""
    players = {"other checkout": (other, 1), "edition 1": (ROOT, 1), "edition 2": (ROOT, 2)}
    times = {name: [] for name in players}
    with ExitStack() as stack:
        for name, (checkout, edition) in players.items():
            command = [sys.executable, "-c", PLAYER, str(edition)]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            players[name] = stack.enter_context(subprocess.Popen(command, cwd=checkout, **pipes))
        for first in range(0, games, RACES_IN_A_SLICE):
            for name, player in players.items():
                times[name].append(seconds_for(player, first, RACES_IN_A_SLICE))
    print(f"Dust Bowl, six cars, {games} races each, from a cold start")
    for name, seconds in times.items():
        print(f"{name}: {len(seconds) * RACES_IN_A_SLICE / sum(seconds):.0f} races a second")
    for name, baseline in (("edition 1", "other checkout"), ("edition 2", "edition 1")):
        overall = sum(times[baseline]) / sum(times[name])
        typical = median(old / new for old, new in zip(times[baseline], times[name], strict=True))
        print(f"{name} is {overall:.2f} times as fast as {baseline} (median slice {typical:.2f})")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="races in a round: 200, or 2000 to compare")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="a copy to compare with")
    arguments = parser.parse_args()
    if arguments.against:
        compare(arguments.against, arguments.games or 2000)
        return
    games = arguments.games or 200
    ready = prepare(Library(), Request("dust-bowl"))
    best = min(play(ready.mode, ready.setup, games)[0] for _ in range(arguments.rounds))
    print(f"Dust Bowl, six cars, three laps: {games / best:.0f} races a second")
    scaling(ready)


if __name__ == "__main__":
    main()
