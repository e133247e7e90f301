"""A run that saves itself at every step."""

from collections.abc import Sequence
from operator import attrgetter

from racetui.career.checked_json import CheckedJsonFormat
from racetui.career.folders import RUN_FILE, OpenFolder, Saved, SeasonFile, check_edition
from racetui.career.run import choices
from racetui.career.run.races import prepare_race, race_seed
from racetui.career.run.results import settle
from racetui.career.run.rules import Deal
from racetui.career.run.state import Phase, Run
from racetui.career.season.shop import RefusedError
from racetui.career.season.state import Season
from racetui.career.season.storage import OpenSeason, saved_seasons
from racetui.engine.events import Event
from racetui.games.car.state import Race
from racetui.migrations.seasons import RUN
from racetui.storage.paths import Home
from racetui.storage.saves.open_game import OpenGame


class OpenRun(OpenFolder[Run]):
    """A run being played. Deals can be taken back until the next stop is chosen."""

    FILE = RUN_FILE
    FORMAT = CheckedJsonFormat("run", RUN, SeasonFile[Run], check_edition)

    _before_deals: tuple[Run, ...] = ()

    @property
    def can_take_back(self) -> bool:
        return bool(self._before_deals)

    def take(self, option: choices.Option) -> None:
        """Takes an option, and saves the run. Raises `RefusedError` if it cannot be taken."""
        taken = choices.take(self.season, option)
        self._before_deals = (*self._before_deals, self.season) if isinstance(option, Deal) else ()
        self._save(taken)

    def take_back(self) -> None:
        if not self._before_deals:
            raise RefusedError("There is no choice to take back.")
        self._save(self._before_deals[-1])
        self._before_deals = self._before_deals[:-1]

    def retire(self) -> None:
        self._before_deals = ()
        self._save(choices.retire(self.season))

    def open_round(self) -> OpenGame:
        """Starts the race that was chosen, or resumes it. Raises `FileError` for a bad save."""
        return self._open_game(prepare_race(self.season), race_seed(self.season))

    def _seed_under_way(self) -> int | None:
        return race_seed(self.season) if self.season.phase is Phase.RACE else None

    def _settled(self, race: Race, events: Sequence[Event], marks: Sequence[str]) -> Run:
        return settle(self.season, race, events, marks)


def saved_of_both_kinds(home: Home) -> list[Saved[Season] | Saved[Run]]:
    """Classic seasons and runs, from the one played last to the first."""
    by_folder: dict[object, Saved[Season] | Saved[Run]] = {}
    by_folder |= {saved.folder: saved for saved in saved_seasons(home)}
    by_folder |= {saved.folder: saved for saved in OpenRun.saved(home)}
    return sorted(by_folder.values(), key=attrgetter("played"), reverse=True)


def carry_on(home: Home, saved: Saved[Season] | Saved[Run]) -> OpenSeason | OpenRun:
    """Opens a season of either kind. Raises `FileError`."""
    if saved.error:
        raise saved.error
    kind = OpenRun if isinstance(saved.season, Run) else OpenSeason
    return kind.carry_on(home, saved.folder)
