"""How many keys a turn takes at a table. It plays whole games on the real screen at 80x24.

    python benchmarks/table_keys.py [GAMES]

People take each highlighted option, throw their own dice and type what they come to. They press
Enter only where it is needed, and look at each question for four seconds. A referee accepts
each line of suggestions, and types a result in one key where that comes to the same.
"""

import asyncio
import sys
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory

from textual.events import Key
from textual.keys import _character_to_key

from racetui.dice.narrative import NarrativePool, Symbols
from racetui.engine.journal import Rollers
from racetui.engine.lineup import Slot
from racetui.games.modes import MODES
from racetui.games.three_roll.schema.scenario import Travel
from racetui.session.chase_setup.planner import ChasePlanner
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library
from racetui.storage.paths import Home
from racetui.storage.saves.open_game import TABLE_TAG, start
from racetui.storage.settings import Speed
from racetui.ui.app import RacetuiApp
from racetui.ui.screens.play.screen import PlayScreen

FIVE_CARS = [Slot(car) for car in ("tin-saint", "wasp", "ironside", "magpie", "jackal")]
SECONDS_TO_LOOK = 4
PLAYERS_POOL = {"yellow": 1, "green": 2}
"""What a player rolls in a skill that only they know."""


class Typist:
    """Presses keys on an app, and counts them."""

    def __init__(self, pilot):
        self.pilot = pilot
        self.count = 0
        self._seconds_spent_looking = 0

    async def press(self, keys):
        self._seconds_spent_looking += SECONDS_TO_LOOK
        app = self.pilot.app
        for key in keys:
            event = Key(key, None) if len(key) > 1 else Key(_character_to_key(key), key)
            event.time += self._seconds_spent_looking
            app.post_message(event)
            self.count += 1
        delivered = asyncio.Event()
        app.call_later(delivered.set)
        await asyncio.wait_for(delivered.wait(), timeout=60)

    async def wait_for_question(self, screen):
        """False if the game has no more questions for a person."""
        while not (screen.is_waiting() or screen.game.result or screen.is_watching):
            await self.pilot.pause(0.01)
        return screen.is_waiting() and not screen.game.result


def at_table(request, library, seed):
    return start(prepare(library, request), seed, None, Rollers.OWN, {TABLE_TAG: "yes"})


def on_the_spot(party, library, seed, **choices):
    planner = ChasePlanner(library)
    for key, value in {"party": party, "opposition": "4 guards ggg", **choices}.items():
        planner.change(key, value)
    return planner.start(seed)


def staged(choices, library, seed):
    planner = ChasePlanner(library)
    planner.choose_kind("staged")
    for key, value in {
        "party": "Ann 13 speed 4, Bo 13",
        "opposition": "2 guards 12",
        **choices,
    }.items():
        planner.change(key, value)
    return planner.start(seed)


SPEEDER = {"travel": Travel.VEHICLE, "vehicle": "Speeder 12"}
FORK = {"stages": "Street, Roofs | Sewer, Docks", "countdown": 3}
ZONE = {"is_zone": True, "zone": "3x4", "tiles": "B2 rough, C1 blocked"}

GAMES = {
    "Five-car race": (partial(at_table, Request("dust-bowl", FIVE_CARS, edition=1)), None),
    "The Road": (partial(at_table, Request("tanker-run", edition=1)), None),
    "Staged chase": (partial(at_table, Request("fish-market")), None),
    "Staged, fork, 2 players": (partial(staged, FORK), None),
    "Encounter, 2 players": (partial(staged, ZONE), None),
    "Three-roll, symbols": (partial(at_table, Request("lantern-market")), False),
    "Three-roll, numbers": (partial(at_table, Request("lantern-market")), True),
    "On the spot, 1 player": (partial(on_the_spot, "Ann"), None),
    "On the spot, 4 players": (partial(on_the_spot, "Ann, Bo, Cy, Di"), None),
    "The same, in a speeder": (partial(on_the_spot, "Ann, Bo, Cy, Di", **SPEEDER), None),
}
"""How to start each game, and whether narrative dice are typed as numbers, if that is set."""


def in_one_key(form, symbols):
    """The one key that does all that a Tactics or Resilience result does, if there is one."""
    pool, pairs = form.blank.pool, int(symbols.advantage / 2)
    is_tactics = form.blank.asked.roll.purpose == "Tactics roll"
    can_recover = is_tactics and pool.runner.toll == "strain" and pool.runner.strain
    loses_recovery = can_recover and symbols.advantage > 2 * max(pairs, 0)
    if not pool.from_numbers("p") or symbols.triumphs or symbols.despairs or loses_recovery:
        return None
    return ({0: "p", 1: "b", -1: "k"} if symbols.succeeded else {0: "m"}).get(pairs)


def keys_for_roll(form, random):
    pool = thrown = form.blank.pool
    if getattr(pool, "is_own_pool", False):
        thrown = NarrativePool(("", pool.dice._replace(**PLAYERS_POOL)))
    faces = [random.randint(1, sides) for count, sides in thrown.groups for _ in range(count)]
    outcome = thrown.read(faces)
    if isinstance(outcome, int):
        typed = str(outcome)
    else:
        symbols = Symbols(*outcome)
        typed = symbols.letters().lower()
        marks = "!" * symbols.triumphs + "d" * symbols.despairs
        numbers = f"{marks}{symbols.successes}{symbols.advantage}"
        if form.takes_numbers and (key := in_one_key(form, symbols)):
            return [key]
        if form.takes_numbers:
            return [*numbers] if pool.from_numbers(numbers) else [*typed, "enter"]
    return [*typed] if pool.is_complete(typed) else [*typed, "enter"]


def keys_for(screen, random):
    questions = screen.questions
    if questions.moves_layout.alone:
        return ["enter"]
    if questions.dice_form:
        return keys_for_roll(questions.dice_form, random)
    return [*"ygg", "enter"] if questions.question.prompt.reader else ["enter"]


def quick_app(library, opening, **settings):
    app = RacetuiApp(library, opening)
    app.settings = app.settings.model_copy(update={"animation": Speed.OFF, **settings})
    return app


async def play(library, begin, as_numbers, seed):
    """The keys that each turn of one game took."""
    screen = partial(PlayScreen, begin(library, seed))
    app = quick_app(library, screen, briefed=tuple(MODES), dice_as_numbers=as_numbers)
    random, counts = Random(seed), Counter()
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause()
        screen, typist = app.screen, Typist(pilot)
        while await typist.wait_for_question(screen):
            keys = keys_for(screen, random)
            counts[screen.game.turn] += len(keys)
            await typist.press(keys)
    return [count for turn, count in counts.items() if turn]


async def main(games):
    print(f"{'':24}Turns  Median  Mean  Most")
    for name, (begin, as_numbers) in GAMES.items():
        turns = []
        with TemporaryDirectory() as folder:
            for seed in range(games):
                turns += await play(Library(Home(Path(folder))), begin, as_numbers, seed)
        print(f"{name:24}{len(turns):5}{median(turns):8}{mean(turns):6.1f}{max(turns):6}")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if len(sys.argv) > 1 else 10))
