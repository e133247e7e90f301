"""Opening or starting the season that `racetui season` asks for."""

from racetui.career.content import CIRCUIT
from racetui.career.season.folders import saved_seasons, seasons_folder
from racetui.career.season.generate import new_season
from racetui.career.season.progress import Progress
from racetui.career.season.storage import OpenSeason
from racetui.engine.drivers import HUMAN, NPC
from racetui.engine.lineup import SetupError
from racetui.games.car.schema.cars import CarSheet
from racetui.schema import find_word
from racetui.storage.content.entrants import slots
from racetui.storage.content.library import Library
from racetui.storage.errors import FileError
from racetui.storage.paths import Home
from racetui.storage.saves.open_game import new_seed
from racetui.storage.scanning import folder_error


def carry_on(home: Home, number: str | None, watch: bool) -> OpenSeason | None:
    """Opens a saved season. One that cannot be read is reported, never skipped for another."""
    if number is not None and (unreadable := folder_error(seasons_folder(home))):
        raise unreadable
    for saved in saved_seasons(home):
        if saved.error and number is None:
            cause = f"{saved.error.mistakes[0].cause}. `racetui season --new` starts another"
            raise FileError(saved.error.path, cause)
        season = saved.season
        is_open = season and not season.is_over and (season.driver != HUMAN) == watch
        if saved.folder.name == number or (number is None and is_open):
            return OpenSeason.carry_on(home, saved.folder)
    if number is not None:
        raise SetupError(f'There is no season "{number}". `racetui season --list` shows them.')
    return None


def _car_and_driver(car: str | None, watch: bool) -> tuple[str | None, str]:
    """The two halves of --car. With --watch, the NPC rules drive in a person's place."""
    name, driver = None, HUMAN
    for slot in slots([car] if car is not None else None, None, None):
        if slot.count > 1:
            raise SetupError("You drive one car in a season.")
        name, driver = str(slot.runner), slot.driver or HUMAN
    return name, NPC if watch and find_word(driver, [HUMAN]) else driver


def begin(
    library: Library, seed: int | None, car: str | None, rung: int | None, watch: bool
) -> OpenSeason:
    """Starts a season. One that plays itself earns nothing, so it may be on any rung."""
    name, driver = _car_and_driver(car, watch)
    progress = Progress.of(library.home)
    try:
        sheet: CarSheet | None = None if name is None else library.runner(CIRCUIT, name).sheet
    except FileError:
        if not (sheet := progress.feat_car(name or "")):
            raise
    season = new_season(
        new_seed() if seed is None else seed, sheet, 1 if rung is None else rung, driver
    )
    if season.driver == HUMAN:
        progress.check_rung(season.rung)
    return OpenSeason.begin(library.home, season)
