"""Seeded random keys, pastes, clicks and resizes, on every screen of every mode, raise nothing.

RACETUI_RANDOM_KEYS=N presses N keys in each test, for a longer hunt.
"""

import os
from random import Random

import pytest
from textual import events

from racetui.engine.journal import Rollers
from racetui.storage.saves.open_game import TABLE_TAG, start
from racetui.storage.settings import Speed
from racetui.ui.offers import routes
from racetui.ui.screens.menu_items import ITEMS
from racetui.ui.screens.play.screen import PlayScreen
from tests.test_conformance import ONE_OF_EACH, prepared
from tests.ui.support import key_event, running

pytestmark = pytest.mark.exhaustive

PRESSES = int(os.environ.get("RACETUI_RANDOM_KEYS", "70"))
NAMED = ["enter"] * 8 + ["down"] * 4 + ["up", "left", "right", "tab", "escape", "backspace"] * 2
NAMED += ["pageup", "pagedown", "home", "end", "delete", "ctrl+p", "left_shift", "add"]
KEYS = NAMED + list("01123456789abcdefghilnoprstuUvwxyz?+- [é")
OPEN_AND_CLOSE = [("?", "q", "r"), ("enter", "escape", "enter"), ("w", "q", "q"), ("e", "q", "u")]
PASTES = ["12", "3 4 6\n", "[b]é\x1b[2J\n\n界", ""]
SIZES = [
    (80, 24),
    (120, 40),
    (200, 50),
    (81, 31),
    (80, 60),
    (240, 24),
    (44, 24),
    (44, 40),
    (66, 30),
]
SIZES += [(20, 5), (1, 1), (80, 3)]


async def press_at_random(pilot, first_screen, seed):
    """Keys come in bursts, with no wait between them, as they do over a slow line."""
    app, random, pressed = pilot.app, Random(seed), 0
    app.exit = lambda *_, **__: None
    while pressed < PRESSES:
        if len(app.screen_stack) <= 2:
            app.push_screen(first_screen())
        await pilot.pause(0)
        luck = random.random()
        if luck < 0.12:
            await pilot.resize_terminal(*random.choice(SIZES))
            app.post_message(key_event(random.choice(KEYS)))
            await pilot.resize_terminal(*random.choice(SIZES[:6]))
        elif luck < 0.2:
            await pilot.click(offset=(random.randrange(80), random.randrange(24)))
        elif luck < 0.25:
            app.post_message(events.Paste(random.choice(PASTES)))
        keys = random.choices(KEYS, k=random.choice([1, 1, 2, 5, 12]))
        if luck > 0.85:
            keys = [*random.choice(OPEN_AND_CLOSE), *keys]
        for key in keys:
            app.post_message(key_event(key))
        pressed += len(keys)
        await pilot.pause(0)
    await pilot.pause()
    assert app.is_running
    del app.exit


@pytest.mark.parametrize("item", [item for _, item in routes(ITEMS)], ids=lambda item: item.label)
async def test_on_every_screen_of_the_menu(item, home):
    async with running() as pilot:
        for seed in range(2 + PRESSES // 100):
            start(prepared(ONE_OF_EACH[0]), seed, home).close()
        await press_at_random(pilot, lambda: item.opens(pilot.app), item.label)


@pytest.mark.parametrize("track", ONE_OF_EACH)
@pytest.mark.parametrize("at_a_table", [False, True])
async def test_in_every_mode(track, at_a_table):
    options = {"rollers": Rollers.ALL, "tags": {TABLE_TAG: "yes"}} if at_a_table else {}
    async with running(animation=Speed.OFF if at_a_table else Speed.FASTEST) as pilot:
        await press_at_random(
            pilot, lambda: PlayScreen(start(prepared(track), 1, **options)), track
        )
