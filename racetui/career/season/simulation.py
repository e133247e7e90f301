"""Playing a season with no screen and no files. It is the same season that `--watch` shows."""

from collections.abc import Iterator

from racetui.career.season.results import settle
from racetui.career.season.rounds import begin_round, prepare_round, round_seed
from racetui.career.season.shop_ai import spend
from racetui.career.season.state import PLAYER, Season
from racetui.engine.drivers import NPC, drivers_of
from racetui.engine.simulation import play_out


def play_round(season: Season, spends: bool = True) -> Season:
    """Plays the next round. The player's seat, which is not a person's, shops if it `spends`."""
    season = begin_round(spend(season, PLAYER) if spends else season)
    ready = prepare_round(season)
    drivers = drivers_of(ready.mode)
    seats = {who: drivers.get(name, drivers[NPC]) for who, name in ready.seats.items()}
    race = ready.mode.start(ready.setup)
    played = play_out(ready.mode, race, round_seed(season), seats, drivers[NPC])
    return settle(season, race, played.events)


def play_season(season: Season, spends: bool = True) -> Iterator[Season]:
    """The season after each of its remaining rounds."""
    while not season.is_over:
        season = play_round(season, spends)
        yield season
