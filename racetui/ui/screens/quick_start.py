"""The games that the menu starts with one key."""

from typing import Any

from textual.screen import Screen

from racetui.career.quick_race import Draw
from racetui.career.run import storage
from racetui.engine.drivers import NPC
from racetui.engine.lineup import SetupError
from racetui.storage.saves.listing import latest_unfinished, saved_games
from racetui.storage.saves.open_game import resume, start
from racetui.storage.scanning import folder_error
from racetui.ui.app import RacetuiApp
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.screens.quick_race import QuickRaceScreen
from racetui.ui.screens.run.opening import screen_for


def quick_race(app: RacetuiApp) -> QuickRaceScreen:
    """The car picker, on a circuit other than that of the game that was played last."""
    last = next(saved_games(app.library.home), None)
    title = last.header.title if last and last.header else ""
    return QuickRaceScreen(Draw(title.lower().replace(" ", "-")))


def watch(app: RacetuiApp) -> PlayScreen:
    race = Draw.at_random().race(0, first_seat=NPC)
    return PlayScreen(start(race))


def carry_on(app: RacetuiApp) -> Screen[Any]:
    """The screen for the unfinished game or season that was played last."""
    home = app.library.home
    game = latest_unfinished(home)
    season = next((each for each in storage.saved_of_both_kinds(home) if each.is_unfinished), None)
    if season and not (game and game.played > season.played):
        return screen_for(storage.carry_on(home, season))
    if game is None:
        nothing = SetupError("There is no unfinished game. Quick race starts one.")
        raise folder_error(home.saves) or nothing
    return PlayScreen(resume(game.path))
