"""Driving the real screens by key presses."""

import asyncio
from contextlib import asynccontextmanager

from racetui.games.modes import MODES
from racetui.storage.saves.open_game import start
from racetui.storage.settings import Speed
from racetui.ui.app import RacetuiApp
from racetui.ui.screens.play.screen import PlayScreen
from tests.support import prepared


def quick_app(opening=None, library=None, **settings):
    """The app with no animation and no opening cards, at the menu or at `opening()`."""
    app = RacetuiApp(library, opening)
    quick = {"animation": Speed.OFF, "briefed": tuple(MODES)}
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


async def until(pilot, condition, seconds=60):
    """Waits for a condition, or for some text to be on the screen."""
    holds = condition if callable(condition) else lambda: condition in screen_text(pilot.app)
    try:
        async with asyncio.timeout(seconds):
            while not holds():
                await pilot.pause(0.01)
    except TimeoutError:
        raise AssertionError(f"Waited for {condition!r}:\n{screen_text(pilot.app)}") from None
