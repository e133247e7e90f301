"""The work that the spawner does once, so that workers start quickly and share its memory."""

import asyncio
import gc
import pkgutil
import tempfile
from importlib import import_module
from pathlib import Path

from textual import events
from textual.app import AutopilotCallbackType
from textual.pilot import Pilot

import racetui.ui
from racetui.engine.drivers import NPC
from racetui.games.car.ai.value import fitted
from racetui.server.limits import MEGABYTE, USUAL_CLOCK
from racetui.server.load import ServerLoad
from racetui.server.rooms import field
from racetui.server.rooms import messages as m
from racetui.server.rooms.client import RoomsClient
from racetui.server.rooms.race import SharedRace
from racetui.server.start_message import Entrance, StartMessage
from racetui.server.terminal import Terminal
from racetui.server.worker.app import Preloaded, VisitorApp
from racetui.server.worker.audit_guard import program_folders
from racetui.server.worker.online.base import online_app
from racetui.server.worker.space import Space
from racetui.storage.content.game_request import STANDARD_TRACK, Request, prepare
from racetui.storage.content.library import Library
from racetui.storage.paths import Home
from racetui.storage.saves.loading import load_save
from racetui.storage.saves.open_game import start
from racetui.ui.screens.welcome.races import WelcomeRaces
from racetui.ui.textual_internals import LAZY_MODULES

_LATE_IMPORTS = (
    "difflib",
    "tomlkit",
    "racetui.storage.toml.validation_errors",
    *LAZY_MODULES,
)
_WARM_UP_STEPS = 60


def preload(load: ServerLoad) -> Preloaded:
    """Loads everything, plays a little of it unseen, and leaves memory ready to be shared."""
    for module in pkgutil.walk_packages(racetui.ui.__path__, "racetui.ui."):
        import_module(module.name)
    for name in _LATE_IMPORTS:
        import_module(name)
    m.build_schemas()
    field.tracks()
    field.cars()
    fitted()
    with tempfile.TemporaryDirectory(prefix="racetui-") as scratch:
        library = Library(Home(Path(scratch)), allow_paths=False)
        preloaded = Preloaded(library, WelcomeRaces(library), program_folders(), load)
        _warm_up_modes(library)
        _warm_up_screens(preloaded, Entrance(), _play_alone)
        _warm_up_screens(preloaded, Entrance(room="room"), _play_in_a_room)
    gc.freeze()  # A fork gets its own copy of each page that the collector looks at.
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


def _warm_up_screens(preloaded: Preloaded, entrance: Entrance, play: AutopilotCallbackType) -> None:
    home = preloaded.library.home
    message = StartMessage(
        str(home.root), Terminal(), has_key=False, is_kept=False, entrance=entrance
    )
    app = VisitorApp(home, preloaded, message, RoomsClient(), Space(home.root, MEGABYTE, None))
    asyncio.run(app.run_async(headless=True, auto_pilot=play))


async def _press(pilot: Pilot[object], *keys: str) -> None:
    for key in keys:
        await asyncio.sleep(0.04)
        pilot.app.post_message(events.Key(key, None))
    await pilot.pause()


async def _play_alone(pilot: Pilot[object]) -> None:
    await _press(pilot, "enter", "space", "enter", "space", "q", "1", "1")
    pilot.app.exit()


async def _play_in_a_room(pilot: Pilot[object]) -> None:
    """Gives the app the updates that a lobby and the start of a race would bring."""
    rooms, track = online_app(pilot.app).rooms, field.tracks()[STANDARD_TRACK]
    players = [m.Player("Player", "", None, is_ready=False, is_host=True, score=0)]
    settings = m.Settings(track.id, USUAL_CLOCK, NPC)
    lobby = m.Lobby("room", "", False, settings, players, 0, 0, 0, "game", None)
    race = SharedRace(start(field.prepare_race(track, players, NPC), 1), "A", USUAL_CLOCK, 0)
    race.connect("A", 0)
    while not race.questions:
        race.advance(0)
    begun = m.RaceBegun("game", race.public.header, race.public.entries, "A")
    await pilot.pause()
    for update in (m.Arrived(), lobby, begun, race.clock(), m.Asked(race.questions["A"])):
        rooms.receive(m.encode(update))
        await pilot.pause()
    await _press(pilot, "down")
    pilot.app.exit()
