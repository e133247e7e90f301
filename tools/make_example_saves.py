"""Writes a finished and an unfinished example game of each mode and edition.

    python tools/make_example_saves.py [FOLDER]

The examples in saves/ also prove that old saves still open, so one that exists is left alone.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from racetui.engine.game import Game
from racetui.engine.journal import Rollers
from racetui.engine.lineup import Slot
from racetui.storage.content.game_request import Prepared, Request, prepare
from racetui.storage.content.library import Library
from racetui.storage.paths import Home
from racetui.storage.saves.open_game import start

SAVES = Path(__file__).resolve().parent.parent / "saves"
FOUR_CARS = [Slot(car) for car in ("tin-saint", "wasp", "ironside", "magpie")]
EXAMPLES = {
    "race": Request("dust-bowl", FOUR_CARS, laps=2),
    "road": Request("tanker-run"),
    "race-2": Request("dust-bowl", FOUR_CARS, laps=2, edition=2),
    "road-2": Request("widow-pass", edition=2),
    "three-roll-chase": Request("lantern-market"),
    "staged-chase": Request("fish-market"),
}
SEEDS = range(1, 7)
FEWEST_TURNS = 4


def play(game: Game, until: int | None = None) -> Game:
    """Takes every highlighted option, to the end or to the first question from turn `until` on."""
    game.run()
    while not game.result and (until is None or game.turn < until):
        game.choose(game.prompt().default)
        game.run()
    return game


def short_game(prepared: Prepared) -> tuple[int, int]:
    """The seed and the turns of the shortest game that is worth watching, and worth resuming."""
    found = []
    for seed in SEEDS:
        game = play(start(prepared, seed).game)
        asked_last = game.fork_at(game.last_by_person() or 1).turn
        if asked_last >= FEWEST_TURNS:
            found.append((len(game.journal.entries), seed, asked_last))
    _, seed, turns = min(found)
    return seed, turns


def write_examples(folder: Path) -> list[Path]:
    written = []
    with TemporaryDirectory() as nobody:
        library = Library(Home(Path(nobody)))
        for name, request in EXAMPLES.items():
            finished = folder / f"{name}-finished.jsonl"
            paths = [finished, folder / f"{name}-unfinished.jsonl"]
            missing = [path for path in paths if not path.exists()]
            if not missing:
                continue
            prepared = prepare(library, request)
            seed, turns = short_game(prepared)
            for path in missing:
                with start(prepared, seed, path, Rollers.PROGRAM, keep_plain=True) as opened:
                    play(opened.game, None if path == finished else turns // 2)
                if opened.save_error:
                    sys.exit(opened.save_error)
                written.append(path)
    return written


if __name__ == "__main__":
    for each in write_examples(Path(sys.argv[1]) if len(sys.argv) > 1 else SAVES):
        print(f"{each.name}: {each.stat().st_size // 1000} kB")
