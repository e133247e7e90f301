"""The games that the menu starts with one key."""

from racetui.engine.drivers import NPC
from racetui.engine.lineup import SetupError
from racetui.files.lineup import Request, prepare
from racetui.files.saves.listing import latest_unfinished
from racetui.files.saves.sitting import resume, start
from racetui.ui.app import RacetuiApp
from racetui.ui.play.screen import PlayScreen


def quick_race(app: RacetuiApp) -> PlayScreen:
    return PlayScreen(start(prepare(app.library, Request()), save_to=app.library.home))


def watch(app: RacetuiApp) -> PlayScreen:
    request = Request(first_seat=NPC)
    return PlayScreen(start(prepare(app.library, request), save_to=app.library.home))


def carry_on(app: RacetuiApp) -> PlayScreen:
    latest = latest_unfinished(app.library.home)
    if latest is None:
        raise SetupError("There is no unfinished game. Quick race starts one.")
    return PlayScreen(resume(latest.path))
