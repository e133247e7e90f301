"""How long the exact odds of large narrative pools take, with nothing cached.

python benchmarks/narrative_odds.py
"""

from statistics import median
from time import perf_counter

from racetui.dice.narrative import odds, read_pool

POOLS = {19: "5y 2g 3b 4r 2p 3k", 40: "10y 5g 5b 10r 5p 5k"}
RUNS = 9


def report(dice):
    """All that `racetui odds` prints, charts included."""
    odds.success(dice)
    odds.triumph(dice)
    odds.despair(dice)
    odds.mean(dice, odds.Tally.ADVANTAGE)
    odds.distribution(dice, odds.Tally.SUCCESSES)
    odds.distribution(dice, odds.Tally.ADVANTAGE)


def versus(dice):
    odds.contest(dice, dice._replace(blue=dice.blue - 1, green=dice.green + 1))


def cold(work, dice):
    for cached in (odds.ways, odds.success, odds.mean, odds.contest):
        cached.cache_clear()
    began = perf_counter()
    work(dice)
    return 1000 * (perf_counter() - began)


if __name__ == "__main__":
    for size, typed in POOLS.items():
        for work in (report, versus):
            times = [cold(work, read_pool(typed)) for _ in range(RUNS)]
            print(f"{size} dice, {work.__name__}: median {median(times):.1f} ms of {RUNS} runs")
