"""How many keys a turn takes at a table. It plays whole games on the real screen at 80x24.

    python benchmarks/table_keys.py [GAMES]

One person takes each highlighted option, throws their own dice and types what they come to.
"""

import asyncio
import sys
from collections import Counter
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory

from textual.events import Key

from racetui.dice.narrative.dice import Symbols
from racetui.engine.journal import Rollers
from racetui.engine.lineup import Slot
from racetui.games.modes import MODES
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library
from racetui.storage.paths import Home
from racetui.storage.saves.open_game import TABLE_TAG, start
from racetui.storage.settings import Speed
from racetui.ui.app import RacetuiApp
from racetui.ui.screens.play.screen import PlayScreen

FIVE_CARS = [Slot(car) for car in ("tin-saint", "wasp", "ironside", "magpie", "jackal")]
REQUESTS = {
    "Five-car race": Request("dust-bowl", FIVE_CARS),
    "The Road": Request("tanker-run"),
    "Three-roll chase": Request("lantern-market"),
    "Staged chase": Request("fish-market"),
}
TARGET = 12


def as_typed(outcome):
    """A count or a total, or what is left of narrative symbols once they have cancelled."""
    return str(outcome) if isinstance(outcome, int) else Symbols(*outcome).letters().lower()


def keys_for(screen, random):
    if screen.questions.moves_layout.alone or screen.questions.prompt_view:
        return ["enter"]
    pool = screen.questions.dice_form.blank.asked.roll.pool
    faces = [random.randint(1, sides) for count, sides in pool.groups for _ in range(count)]
    typed = as_typed(pool.read(faces))
    return [*typed] if pool.is_complete(typed) else [*typed, "enter"]


async def play(library, request, seed):
    """The keys that each turn took, and how many in all only acknowledged moves."""
    opened = start(prepare(library, request), seed, None, Rollers.OWN, {TABLE_TAG: "yes"})
    app = RacetuiApp(library, lambda: PlayScreen(opened))
    quick = {"animation": Speed.OFF, "briefed": tuple(MODES)}
    app.settings = app.settings.model_copy(update=quick)
    game, random, counts, pages = opened.game, Random(seed), Counter(), 0
    async with app.run_test(size=(80, 24)) as pilot:
        screen = app.screen
        while not game.result and not screen.is_watching:
            if not screen.is_waiting():
                await pilot.pause(0.01)
                continue
            keys = keys_for(screen, random)
            counts[game.turn] += len(keys)
            pages += screen.questions.moves_layout.alone
            for key in keys:
                screen.on_key(Key(key, key if len(key) == 1 else None))
    return [count for turn, count in counts.items() if turn], pages


async def main(games):
    print(f"{'':18}Turns  Median  Mean  Most  At most {TARGET}  Keys a turn only to acknowledge")
    with TemporaryDirectory() as folder:
        library = Library(Home(Path(folder)))
        for name, request in REQUESTS.items():
            played = [await play(library, request, seed) for seed in range(games)]
            turns = [count for counts, _ in played for count in counts]
            within = mean(count <= TARGET for count in turns)
            pages = sum(pages for _, pages in played) / len(turns)
            figures = f"{len(turns):5}{median(turns):8}{mean(turns):6.1f}{max(turns):6}"
            print(f"{name:18}{figures}{within:12.0%}{pages:8.1f}")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if len(sys.argv) > 1 else 10))
