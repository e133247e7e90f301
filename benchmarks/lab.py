"""`racetui sim` from start to exit: its pace on one core and on two, and its peak memory.

Run with `python benchmarks/lab.py` on a quiet POSIX machine. Memory is measured on short races,
of two cars over one lap, so that a million of them take minutes.
"""

import argparse
import os
import subprocess
import sys
from time import perf_counter

SHORT_RACES = ("--laps", "1", "--car", "drifter", "--car", "drifter")


def sim(games, jobs, *options):
    """What it printed, its seconds, and the peak MiB of the largest of its processes."""
    command = [sys.executable, "-m", "racetui", "sim", "dust-bowl", "--json", "--seed", "1"]
    command += ["--games", str(games), "--jobs", str(jobs), *options]
    began = perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        printed = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return printed, perf_counter() - began, usage.ru_maxrss / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="races for the pace")
    parser.add_argument("--most", type=int, default=1_000_000, help="races for the memory")
    options = parser.parse_args()
    (alone, one, _), (shared, two, _) = (sim(options.games, jobs) for jobs in (1, 2))
    assert alone == shared
    print(f"One core: {options.games / one:.0f} races a second")
    print(f"Two cores: {options.games / two:.0f} races a second, {one / two:.2f} times as many")
    for games in (options.most // 100, options.most):
        print(f"{games:,} short races: {sim(games, 2, *SHORT_RACES)[2]:.1f} MiB at most")


if __name__ == "__main__":
    main()
