"""The games that the menu starts with one key."""

from typing import Any

from textual.screen import Screen

from racetui.engine.drivers import NPC
from racetui.engine.lineup import SetupError
from racetui.storage.saves.listing import latest_unfinished
from racetui.storage.saves.open_game import resume, start
from racetui.storage.scanning import folder_error
from racetui.ui.app import RacetuiApp
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.screens.quick_race import Draw, QuickRaceScreen


def quick_race(app: RacetuiApp) -> QuickRaceScreen:
    return QuickRaceScreen()


def watch(app: RacetuiApp) -> PlayScreen:
    race = Draw.at_random().race(0, first_seat=NPC)
    return PlayScreen(start(race, save_to=app.library.home))


def carry_on(app: RacetuiApp) -> Screen[Any]:
    """Whichever was played last: a game, or a season, whose rounds only its paddock opens."""
    from racetui.career.season.storage import OpenSeason, saved_seasons
    from racetui.ui.screens.season.paddock import PaddockScreen

    home = app.library.home
    game = latest_unfinished(home)
    going = (each for each in saved_seasons(home) if each.season and not each.season.is_over)
    season = next(going, None)
    if season and not (game and game.played > season.played):
        return PaddockScreen(OpenSeason.carry_on(home, season.folder))
    if game is None:
        nothing = SetupError("There is no unfinished game. Quick race starts one.")
        raise folder_error(home.saves) or nothing
    return PlayScreen(resume(game.path))
