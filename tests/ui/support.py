"""Driving the real screens by key presses."""

import asyncio
from contextlib import asynccontextmanager

from textual import events
from textual.keys import _character_to_key

from racetui.games.modes import MODES
from racetui.storage.saves.open_game import start
from racetui.storage.settings import Speed
from racetui.ui.app import RacetuiApp
from racetui.ui.screens.menu import MenuScreen
from racetui.ui.screens.play.screen import PlayScreen
from tests.support import prepared


def quick_app(opening=None, library=None, **settings):
    """The app with no animation and no opening cards, at the menu or at `opening()`."""
    app = RacetuiApp(library, opening or MenuScreen)
    quick = {"animation": Speed.OFF, "briefed": (*MODES, "lesson")}
    app.settings = app.settings.model_copy(update=quick | settings)
    return app


@asynccontextmanager
async def running(opening=None, size=(80, 24), library=None, **settings):
    async with quick_app(opening, library, **settings).run_test(size=size) as pilot:
        await pilot.pause()
        yield pilot


def playing(track="dust-bowl", seed=1, **options):
    """An opening for `running`: a new game with a person in its first seat."""
    return lambda: PlayScreen(start(prepared(track), seed, **options))


def screen_text(app):
    """What is on the screen, as plain lines."""
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


def key_event(key):
    if len(key) > 1:
        return events.Key(key, {"enter": "\r", "tab": "\t"}.get(key))
    return events.Key(_character_to_key(key), key)


async def burst(pilot, *keys):
    """Sends keys, or other events, as if they had all arrived in one read."""
    for key in keys:
        pilot.app.post_message(key_event(key) if isinstance(key, str) else key)
    delivered = asyncio.Event()
    if pilot.app.call_later(delivered.set):
        await asyncio.wait_for(delivered.wait(), 60)
    await pilot.pause()


async def click_on(pilot, text):
    """Clicks the start of the first place on the screen that has this text."""
    await until(pilot, text)
    lines = screen_text(pilot.app).splitlines()
    y = next(y for y, line in enumerate(lines) if text in line)
    await pilot.click(offset=(lines[y].index(text), y))
    await burst(pilot)


async def until(pilot, condition, seconds=60):
    """Waits for a condition, or for some text to be on the screen."""
    holds = condition if callable(condition) else lambda: condition in screen_text(pilot.app)
    try:
        async with asyncio.timeout(seconds):
            while not holds():
                await pilot.pause(0.01)
    except TimeoutError:
        raise AssertionError(f"Waited for {condition!r}:\n{screen_text(pilot.app)}") from None
