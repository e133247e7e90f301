"""How many keys it takes from the menu to the first roll of a chase on the spot, at 80x24.

    python benchmarks/chase_keys.py [TRIALS]

Each trial starts with nothing stored and types four players and a minion group. It then starts a
second chase with the party that was kept, against other minions. The count includes the card that
greets a newcomer, who rolls Tactics and which tactic, and any pool that is asked for.
"""

import asyncio
import sys
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from table_keys import Typist, keys_for, quick_app

from racetui.storage.content.library import Library
from racetui.storage.paths import Home
from racetui.ui.screens.menu import MenuScreen
from racetui.ui.screens.message_card import MessageCard
from racetui.ui.screens.play.screen import PlayScreen

MENU_KEY = "h"
CASES = {
    "From nothing": (70, ["Mira 12, Jax 11, Teodor 14, Wynn 12", "4 guards ggg"]),
    "With a saved party": (25, ["3 thugs ggg"]),
}
"""The target, and what is typed in each row that the cursor comes to."""


async def keys_to_first_roll(library, lines):
    app = quick_app(library, MenuScreen)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause()
        typist = Typist(pilot)
        await typist.press([MENU_KEY])
        for line in lines:
            await typist.press([*line, "enter"])
        await typist.press(["enter"])
        await pilot.pause()
        if isinstance(app.screen, MessageCard):
            await typist.press(["enter"])
        screen = app.screen
        assert isinstance(screen, PlayScreen)
        assert len(screen.game.people) == 4
        while await typist.wait_for_question(screen) and not screen.questions.dice_form:
            await typist.press(keys_for(screen, Random(0)))
        assert screen.questions.dice_form
        return typist.count


async def main(trials):
    counts = {name: [] for name in CASES}
    for _ in range(trials):
        with TemporaryDirectory() as folder:
            for name, (_, lines) in CASES.items():
                counts[name].append(await keys_to_first_roll(Library(Home(Path(folder))), lines))
    print(f"{'':20}Least  Median  Most  Target")
    for name, found in counts.items():
        print(f"{name:20}{min(found):5}{median(found):8}{max(found):6}{CASES[name][0]:8}")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if len(sys.argv) > 1 else 10))
