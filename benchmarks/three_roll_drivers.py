"""Balance of the shipped three-roll chases, and what each driver is worth in each seat.

    python benchmarks/three_roll_drivers.py [--games N] [--seed N] [--no-ace] [TRACK ...]

Every driver meets the same dice against the NPC, so a margin is the mean of paired differences.
The calibration compares the ace's estimate at the start of each round with who then won.
"""

import argparse
from collections import defaultdict
from math import sqrt
from statistics import fmean, median, stdev
from time import process_time

from racetui.engine.drivers import drivers_of
from racetui.engine.simulation import Playout, play_out, run_steps
from racetui.games.three_roll.ai.forecast import expected
from racetui.games.three_roll.rules.endings import ending
from racetui.games.three_roll.state import SIDES
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library


def timed(driver, times):
    def drive(state, choice):
        began = process_time()
        option = yield from driver(state, choice)
        times.append(process_time() - began)
        return option

    return drive


def play(ready, seeds, side, driver, npc):
    """Each game's winner and length. Keeping whole games would time the garbage collector too."""
    seats = {each.who: driver for each in ready.entrants if each.side is side}
    mode = ready.mode
    games = (play_out(mode, mode.start(ready.setup), seed, seats, npc) for seed in seeds)
    return [(ending(game.state).winner, game.turns) for game in games]


def wins(games, side):
    return [winner is side for winner, _ in games]


def margin(differences):
    error = 1.96 * stdev(differences) / sqrt(len(differences))
    return f"{100 * fmean(differences):+.1f} ± {100 * error:.1f}"


def estimates(ready, seeds, npc):
    """Each estimate for the first seat, with whether that seat went on to win."""
    mode, first = ready.mode, ready.entrants[0]
    for seed in seeds:
        playout, chances = Playout(mode.start(ready.setup)), []
        while not ending(playout.state):
            if playout.state.round:
                chances.append(mode.chance(playout.state, first.who))
            run_steps(mode.turn(playout.state), playout, f"{seed}/{len(chances)}/", {}, npc)
        yield from ((chance, ending(playout.state).winner is first.side) for chance in chances)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("tracks", nargs="*")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument("--no-ace", action="store_true")
    asked = parser.parse_args()
    library = Library()
    shipped = [t.id for t in library.tracks().items if t.is_shipped and t.info.kind == "three-roll"]
    pooled, tenths, times = defaultdict(list), defaultdict(list), []

    for number, track in enumerate(asked.tracks or shipped):
        ready = prepare(library, Request(track))
        first = asked.seed + number * asked.games
        seeds, drivers = range(first, first + asked.games), drivers_of(ready.mode)
        npc, outlook = drivers["npc"], expected(ready.setup)
        rivals = {"random": drivers["random"]}
        if not asked.no_ace:
            rivals["ace"] = timed(drivers["ace"], times)
        games = play(ready, seeds, None, npc, npc)
        lengths = [turns for _, turns in games]
        print(
            f"{track}: median {median(lengths):g} rounds, mean {fmean(lengths):.1f} "
            f"(forecast {outlook.rounds:.1f})"
        )
        together = defaultdict(list)
        for side in SIDES:
            base = wins(games, side)
            line = f"  {side}: npc wins {fmean(base):.1%} (forecast {outlook.of(side):.1%})"
            for name, driver in rivals.items():
                won = wins(play(ready, seeds, side, driver, npc), side)
                together[name].append([new - old for new, old in zip(won, base, strict=True)])
                line += f", {name} {margin(together[name][-1])}"
            print(line, flush=True)
        # Both seats share a seed's dice, so the pair counts as one sample.
        for name, seats in together.items():
            pooled[name] += map(fmean, zip(*seats, strict=True))
        for chance, won in estimates(ready, seeds if times else (), npc):
            tenths[min(int(chance * 10), 9)].append((chance, won))

    for name, differences in pooled.items():
        print(f"All seats, {name} against npc: {margin(differences)} points (95% interval)")
    if times:
        print(f"Ace decision: mean {1000 * fmean(times):.1f} ms, worst {1000 * max(times):.0f} ms")
    for _, rated in sorted(tenths.items()):
        chance, won = map(fmean, zip(*rated, strict=True))
        print(f"  rated {chance:.0%}, won {won:.0%} of {len(rated)} positions")


if __name__ == "__main__":
    main()
