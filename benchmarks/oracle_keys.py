"""Counts the keys that a turn takes on the oracle's screen, with four NPCs and one player.

The real screen is driven by key presses. The table's own dice are rolled here, by racetui's
numbers. The player calls as B2 would, takes the outside one time in three, and simply passes on
winning. Events and Control rolls are left out: each that involves an NPC is a few arrows and a key.
"""

import argparse
import asyncio
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory

from racetui.oracle import contests
from racetui.oracle.oracle import Oracle
from racetui.oracle.questions import question
from racetui.oracle.storage import load_oracle
from racetui.oracle.table import Book, Step
from racetui.storage.content.library import Library
from racetui.storage.paths import Home
from racetui.ui.app import RacetuiApp
from racetui.ui.screens.oracle.screen import OracleScreen


class Players:
    def __init__(self, oracle: Oracle, random: Random) -> None:
        self.oracle, self.random, self.total = oracle, random, 0

    def keys(self) -> list[str]:
        step, random = self.oracle.table.step, self.random
        if step is Step.TOTAL:
            is_outside = contests.opponents(self.oracle)[1].is_player and random.random() < 1 / 3
            self.total = self._passers_total()
            return (
                ["tab", "right"] * is_outside + [*str(self.total)] + ["enter"] * (self.total == 1)
            )
        if step is Step.WINNER:
            contest, _, defender = contests.opponents(self.oracle)
            auto, dice = contests.defence(self.oracle)
            total = self._passers_total() if defender.is_player else self.total
            margin = (
                total - auto - self._successes(dice + contest.committed * (not defender.is_player))
            )
            return ["1" if margin > 0 else "2" if margin else "3"]
        if step is Step.CALLS and len(question(self.oracle).answers) > 1:
            return [random.choice("112223")]
        return [random.choice("12")] if step.is_contest else ["enter"]

    def _passers_total(self) -> int:
        contest, passer, _ = contests.opponents(self.oracle)
        auto = passer.tech if self.oracle.table.on_curve else passer.speed
        dice = passer.savvy + contest.committed + (contest.side == "inside") - contest.wide
        return auto + self._successes(dice)

    def _successes(self, dice: int) -> int:
        return sum(self.random.random() < 0.5 for _ in range(dice))


async def race(seed: int) -> list[int]:
    """The keys pressed in each turn of one race."""
    with TemporaryDirectory() as folder:
        library = Library(Home(Path(folder)))
        oracle, _ = load_oracle(library)
        oracle.memory.book, oracle.table.seed = Book(), seed
        players, turns = Players(oracle, Random(seed)), [0] * oracle.table.length
        async with RacetuiApp(library, lambda: OracleScreen(oracle)).run_test() as pilot:
            while not (oracle.table.is_last_section and oracle.table.step is Step.READY):
                keys = players.keys()
                await pilot.press(*keys)
                turns[oracle.table.turn - 1] += len(keys)
    return turns


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=5)
    turns = [keys for seed in range(parser.parse_args().races) for keys in asyncio.run(race(seed))]
    print(f"{len(turns)} turns, in keys:", end=" ")
    print(f"mean {mean(turns):.1f}, median {median(turns)}, most {max(turns)}")
