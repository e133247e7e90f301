"""A classic season that saves itself at every step."""

from collections.abc import Sequence

from racetui.career.checked_json import CheckedJsonFormat
from racetui.career.folders import SEASON_FILE, OpenFolder, SeasonFile, check_edition
from racetui.career.season import shop
from racetui.career.season.results import settle
from racetui.career.season.rounds import begin_round, prepare_round, round_seed
from racetui.career.season.shop_ai import spend
from racetui.career.season.state import PLAYER, Deal, Season
from racetui.engine.events import Event
from racetui.games.car.state import Race
from racetui.migrations.seasons import SEASON
from racetui.storage.saves.open_game import OpenGame


class OpenSeason(OpenFolder[Season]):
    """A classic season being played."""

    FILE = SEASON_FILE
    FORMAT = CheckedJsonFormat("season", SEASON, SeasonFile[Season], check_edition)

    def make(self, deal: Deal) -> None:
        self._save(shop.make(self.season, deal))

    def take_back(self) -> None:
        self._save(shop.take_back(self.season))

    def open_round(self) -> OpenGame:
        """Starts the next round, or resumes it. Raises `FileError` if its save cannot be used."""
        if not self.season.under_way:
            self._save(begin_round(spend(self.season, PLAYER) if self.watching else self.season))
        return self._open_game(prepare_round(self.season), round_seed(self.season))

    def _seed_under_way(self) -> int | None:
        return round_seed(self.season) if self.season.under_way else None

    def _settled(self, race: Race, events: Sequence[Event], marks: Sequence[str]) -> Season:
        return settle(self.season, race, events, marks)


saved_seasons = OpenSeason.saved
