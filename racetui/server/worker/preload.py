"""The work that the spawner does once, so that workers start quickly and share its memory."""

import asyncio
import gc
import pkgutil
import tempfile
from importlib import import_module
from pathlib import Path

from textual import events
from textual.pilot import Pilot

import racetui.ui
from racetui.engine.drivers import NPC
from racetui.server.rooms import field, messages
from racetui.server.rooms.client import RoomsClient
from racetui.server.start_message import StartMessage
from racetui.server.terminal import Terminal
from racetui.server.worker.app import Preloaded, VisitorApp
from racetui.server.worker.audit_guard import program_folders
from racetui.server.worker.frame_rate import ActiveCount
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library
from racetui.storage.paths import Home
from racetui.storage.saves.loading import load_save
from racetui.storage.saves.open_game import start
from racetui.ui.screens.welcome.races import WelcomeRaces
from racetui.ui.textual_internals import LAZY_MODULES

_LATE_IMPORTS = ("tomlkit", "racetui.storage.toml.validation_errors", *LAZY_MODULES)
_WARM_UP_STEPS = 60
_OBJECTS_BETWEEN_COLLECTIONS = 700
"""Fewer than in local play, since every visitor's garbage takes memory."""


def preload(active: ActiveCount) -> Preloaded:
    """Loads everything, plays a little of it unseen, and leaves memory ready to be shared."""
    for module in pkgutil.walk_packages(racetui.ui.__path__, "racetui.ui."):
        import_module(module.name)
    for name in _LATE_IMPORTS:
        import_module(name)
    messages.build_schemas()
    field.tracks()
    field.cars()
    with tempfile.TemporaryDirectory(prefix="racetui-") as scratch:
        library = Library(Home(Path(scratch)), allow_paths=False)
        preloaded = Preloaded(library, WelcomeRaces(library), program_folders(), active)
        _warm_up_modes(library)
        app = VisitorApp(
            library.home, preloaded, StartMessage(scratch, Terminal(), is_kept=False), RoomsClient()
        )
        asyncio.run(app.run_async(headless=True, auto_pilot=_warm_up_screens))
    # A collection writes to every object that it looks at, which would unshare its page.
    gc.collect()
    gc.freeze()
    gc.collect()  # The collector now sees a small heap, and sweeps it accordingly often.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    return preloaded


def _warm_up_modes(library: Library) -> None:
    """Starts, saves and loads a game of each mode, which builds the schemas of its files."""
    for track in {each.info.kind: each.id for each in library.tracks().items}.values():
        with start(prepare(library, Request(track, first_seat=NPC)), 1, library.home) as opened:
            for _ in range(_WARM_UP_STEPS):
                opened.game.step()
        assert opened.file is not None
        load_save(opened.file.path)
        opened.file.path.unlink()


async def _warm_up_screens(pilot: Pilot[object]) -> None:
    for key in ("enter", "space", "enter", "space", "q", "1"):
        await asyncio.sleep(0.04)
        pilot.app.post_message(events.Key(key, None))
    await pilot.pause()
    pilot.app.exit()
