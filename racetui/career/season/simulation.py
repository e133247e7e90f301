"""Playing a season with no screen. With the autopilot, it is the one that `--watch` shows."""

from collections.abc import Callable

from racetui.career.season.autopilot import best_option
from racetui.career.season.choices import Option, take
from racetui.career.season.races import prepare_race
from racetui.career.season.results import settle
from racetui.career.season.state import Phase, Season
from racetui.engine.drivers import NPC, drivers_of
from racetui.engine.mode import Drivers
from racetui.engine.simulation import play_out


def play_race(season: Season, custom_drivers: Drivers | None = None) -> Season:
    """Plays the race or the job that is under way."""
    ready = prepare_race(season)
    drivers = drivers_of(ready.mode, custom_drivers)
    seats = {who: drivers.get(name, drivers[NPC]) for who, name in ready.seats.items()}
    race = ready.mode.start(ready.setup)
    played = play_out(ready.mode, race, season.stop.seed, seats, drivers[NPC])
    return settle(season, race, played.events)


def play_season(
    season: Season,
    choose: Callable[[Season], Option] = best_option,
    custom_drivers: Drivers | None = None,
) -> Season:
    """Plays a season to its end. `choose` makes every choice between races."""
    while not season.is_over:
        season = (
            play_race(season, custom_drivers)
            if season.phase is Phase.RACE
            else take(season, choose(season))
        )
    return season
