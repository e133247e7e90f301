"""Going back to an unfinished game or season."""

from datetime import datetime

from racetui.career.quick_race import QUICK_TAG
from racetui.career.season.folders import saved_seasons
from racetui.career.season.storage import OpenSeason
from racetui.storage.saves.listing import latest_unfinished
from racetui.storage.saves.open_game import OpenGame, resume
from racetui.text.season.words import summary
from racetui.ui.app import RacetuiApp
from racetui.ui.offers import UnderWay
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.screens.quick_race import QuickPlayScreen
from racetui.ui.screens.season.screen import season_screen


def under_way(app: RacetuiApp) -> list[UnderWay]:
    """The app's own offers, and then the last unfinished game and season, the later first."""
    home = app.library.home
    found: list[tuple[datetime, UnderWay]] = []
    seasons = (each for each in saved_seasons(home) if each.is_unfinished)
    if season := next(seasons, None):
        label = f"Season: {summary(season)}"
        offer = UnderWay(label, lambda: season_screen(OpenSeason.carry_on(home, season.folder)))
        found.append((season.played, offer))
    if (game := latest_unfinished(home)) and game.header:
        label = f"{game.header.title}: {game.standing.partition(':')[0]}"
        found.append((game.played, UnderWay(label, lambda: game_screen(resume(game.path)))))
    found.sort(key=lambda each: each[0], reverse=True)
    return [*app.under_way(), *(offer for _, offer in found)]


def game_screen(opened: OpenGame) -> PlayScreen:
    """The screen for a game, which for a Quick race leads on to another."""
    return QuickPlayScreen(opened) if QUICK_TAG in opened.header.tags else PlayScreen(opened)
