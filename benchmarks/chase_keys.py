"""How many keys it takes from `racetui chase` to the first roll of a three-roll chase, at 80x24.

    python benchmarks/chase_keys.py

It starts with nothing stored and types four players and a minion group. It then starts a second
chase with the party that was kept, against other minions, and a third in a speeder. The count
includes who rolls Tactics, which tactic, and accepting the opposition's.
"""

import asyncio
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from table_keys import Typist, keys_for, quick_app

from racetui.session.chase_setup.planner import ChasePlanner
from racetui.storage.content.library import Library
from racetui.storage.paths import Home
from racetui.ui.screens.chase.screen import ChaseScreen

CASES = {
    "From nothing": [
        *"Mira 12, Jax 11, Teodor 14, Wynn 12",
        "enter",
        *"4 guards ggg",
        "enter",
        "enter",
    ],
    "With a saved party": [*"3 thugs ggg", "enter", "enter"],
    "Then in a speeder": ["up", "up", "left", *["down"] * 4, *"Speeder 12", "ctrl+s"],
}


async def keys_to_first_roll(library, keys):
    app = quick_app(library, lambda: ChaseScreen(ChasePlanner(library), seed=1))
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press(*keys)
        await pilot.pause()
        screen, typist = app.screen, Typist(pilot)
        assert len(screen.game.people) == 4
        while await typist.wait_for_question(screen) and not screen.questions.dice_form:
            await typist.press(keys_for(screen, Random(0)))
        assert screen.questions.dice_form
        return len(keys) + typist.count


async def main():
    with TemporaryDirectory() as folder:
        for name, keys in CASES.items():
            print(f"{name:20}{await keys_to_first_roll(Library(Home(Path(folder))), keys):4}")


if __name__ == "__main__":
    asyncio.run(main())
