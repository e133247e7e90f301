"""How long undo, redo and going back take, at points all through a game of 1,000 turns.

    python benchmarks/history.py [TURNS]

Each timing is the play screen's whole answer to the key: the rules, the write to the save, the
log's story, the prompt with its odds, and painting.
"""

import asyncio
import sys
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from racetui.engine.corrections import Correction
from racetui.engine.journal import Checkpoint
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library
from racetui.storage.paths import Home
from racetui.storage.saves.open_game import resume, start
from racetui.ui.app import RacetuiApp
from racetui.ui.screens.play.screen import PlayScreen

POINTS = 100


def play_long_race(library, path, turns):
    """Six cars, kept in the race by corrections, with a person choosing at random for one."""
    random, repaired = Random(1), -1
    with start(prepare(library, Request(laps=99)), 1, path) as opened:
        game = opened.game
        while game.turn <= turns or not game.needs_person():
            assert game.result is None, f"The race ended in turn {game.turn}."
            if repaired < game.turn:
                repaired = game.turn
                repair(game)
            if not game.step():
                game.choose(random.choice(game.choice.options))


def repair(game):
    for editable in game.mode.editable_fields(game.state):
        if editable.field == "rejoin":
            game.correct(Correction(editable.who, editable.field, "back"))
        elif editable.field in ("hull", "to_go") and editable.current < editable.values[-1] / 2:
            game.correct(Correction(editable.who, editable.field, editable.values[-1]))


async def measure(library, opened):
    game, timings = opened.game, defaultdict(list)
    app = RacetuiApp(library, lambda: PlayScreen(opened))

    def timed(name, act, *arguments):
        wall, processor = perf_counter(), process_time()
        act(*arguments)
        timings[name].append((1000 * (perf_counter() - wall), 1000 * (process_time() - processor)))

    def go_back(keep):
        app.screen.after_going_back(app.screen.session.history.go_back(keep))

    async with app.run_test(size=(120, 40)) as pilot:
        await pilot.pause()
        screen, length = app.screen, len(game.journal.entries)
        for point in range(1, POINTS + 1):
            keep = length * point // POINTS - 2
            timed("Back to a line, from the end", go_back, keep)
            assert len(game.journal.entries) < length
            timed("Undo", screen.action_undo)
            timed("Redo", screen.action_redo)
            timed("Back to the turn's start", go_back, screen.session.history.start_of_turn()[0])
            timed("Redo", screen.action_redo)
            timed("Redo, to the end", screen.action_redo)
            assert len(game.journal.entries) == length
            await pilot.pause()
    return timings


def main(turns):
    with TemporaryDirectory() as folder:
        library, path = Library(Home(Path(folder))), Path(folder) / "long.jsonl"
        play_long_race(library, path, turns)
        began = perf_counter()
        opened = resume(path)
        seconds, entries = perf_counter() - began, opened.game.journal.entries
        played = sum(isinstance(entry, Checkpoint) for entry in entries) - 2
        size = path.stat().st_size / 1e6
        print(f"{played} turns, {len(entries)} entries, {size:.1f} MB; resumed in {seconds:.1f} s")
        timings = asyncio.run(measure(library, opened))
    print(f"{'Milliseconds':30}Median  Worst  Worst processor time")
    for name, pairs in timings.items():
        wall, processor = zip(*pairs, strict=True)
        print(f"{name:30}{median(wall):6.1f}{max(wall):7.1f}{max(processor):7.1f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
