"""A season that saves itself at every step.

A choice, or a result with all that it pays, enters season.json in one replacement of it. Until a
result has, it waits in the round's save. So whenever the program dies, each has happened once or
not yet.
"""

from datetime import datetime
from pathlib import Path
from typing import Self

from racetui.career.assists import marks_of
from racetui.career.season import choices
from racetui.career.season.folders import (
    SEASON_FILE,
    SEASON_FORMAT,
    SeasonFile,
    lock_season,
    new_folder,
    season_file,
)
from racetui.career.season.races import prepare_race
from racetui.career.season.results import settle
from racetui.career.season.rules import Deal
from racetui.career.season.state import PLAYER, Phase, Season
from racetui.engine.drivers import HUMAN, NPC
from racetui.engine.journal import Rollers
from racetui.games.car.schema.setup import RaceSetup
from racetui.games.car.state import Race
from racetui.storage.content.folders import is_file
from racetui.storage.errors import FileError
from racetui.storage.locks import Lock
from racetui.storage.paths import Home
from racetui.storage.saves.compression import read_save
from racetui.storage.saves.loading import load_save
from racetui.storage.saves.open_game import OpenGame, resume, start
from racetui.storage.writing import set_aside

SEASON_TAG = "season"


class OpenSeason:
    """A season being played. It holds the folder's lock, so two programs never play one season.

    A failed write never stops it: `save_error` says what went wrong, and each change tries again.
    While `watching`, the program drives and chooses in a person's place.
    """

    def __init__(self, home: Home, folder: Path | None, started: str, season: Season) -> None:
        self.home = home
        self.folder = folder
        self.started = started
        self.season = season
        self.watching = season.driver != HUMAN
        self.save_error = ""
        self._lock: Lock | None = None
        self._is_closed = False
        self._before_deals: list[Season] = []

    @classmethod
    def begin(cls, home: Home, season: Season) -> Self:
        opened = cls(home, None, datetime.now().astimezone().isoformat(), season)
        opened._save(season)
        return opened

    @classmethod
    def carry_on(cls, home: Home, folder: Path) -> Self:
        """Opens a season. Raises `FileError` if it is damaged, too new, or open elsewhere."""
        SEASON_FORMAT.read(season_file(folder))
        lock = lock_season(folder)
        try:
            # Another program may have played on between the first look and the lock.
            file = SEASON_FORMAT.read(season_file(folder))
        except FileError:
            lock.close()
            raise
        opened = cls(home, folder, file.started, file.season)
        opened._lock = lock
        return opened

    # Between races

    @property
    def can_take_back(self) -> bool:
        """Deals can be taken back until the next stop is chosen."""
        return bool(self._before_deals)

    def take(self, option: choices.Option) -> None:
        """Takes an option, and saves the season. Raises `RefusedError` if it cannot be taken."""
        taken = choices.take(self.season, option)
        self._before_deals = [*self._before_deals, self.season] if isinstance(option, Deal) else []
        self._save(taken)

    def take_back(self) -> None:
        if not self._before_deals:
            raise choices.RefusedError("There is no choice to take back.")
        self._save(self._before_deals.pop())

    def retire(self) -> None:
        self._before_deals = []
        self._save(choices.retire(self.season))

    # Rounds

    def open_round(self) -> OpenGame:
        """Starts the race that was chosen, or resumes it. Raises `FileError` for a bad save."""
        season = self.season
        path = self.folder / f"round-{len(season.reports) + 1}.jsonl" if self.folder else None
        if path and is_file(path) and not _is_of_round(path, season):
            set_aside(path, ".original")
        if path and is_file(path):
            opened = resume(path)
        else:
            tags = {SEASON_TAG: self.started}
            opened = start(prepare_race(season), season.stop.seed, path, tags=tags)
            opened.notices.clear()
        game = opened.game
        if self.watching and game.people and not game.result:
            game.reseat(dict.fromkeys(game.people, NPC), Rollers.PROGRAM)
        return opened

    def close_round(self, opened: OpenGame) -> bool:
        """Closes a round's game, and enters its result if it has one that is not yet entered."""
        opened.close()
        game, season = opened.game, self.season
        if not (game.result and season.phase is Phase.RACE and game.seed == season.stop.seed):
            return False
        assert isinstance(game.state, Race)
        events = [beat.event for entry in game.journal.entries for beat in entry.beats]
        self._save(settle(season, game.state, events, marks_of(game.journal)))
        return True

    # The file

    def close(self) -> None:
        """Releases the folder's lock, after one more try at writing anything that is unsaved."""
        if self.save_error and not self._is_closed:
            self._save(self.season)
        if self._lock:
            self._lock.close()
        self._is_closed = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _save(self, season: Season) -> None:
        self.season = season
        try:
            if self.folder is None:
                folder = new_folder(self.home)
                self._lock, self.folder = lock_season(folder), folder
            file = SeasonFile(started=self.started, season=season)
            SEASON_FORMAT.replace(season_file(self.folder), self.folder / SEASON_FILE, file)
        except FileError as error:
            self.save_error = f"The season is not being saved: {error.mistakes[0].cause}."
        else:
            self.save_error = ""


def _is_of_round(path: Path, season: Season) -> bool:
    """Whether a save is of the round that is under way.

    It is not if it was cut off before its first step, or if it began after choices that a failed
    write kept out of the season.
    """
    if read_save(path).count(b"\n") < 2:
        return False
    save, team = load_save(path), season.player
    assert isinstance(save.setup, RaceSetup)
    cars = {entry.who: (entry.car, entry.damage) for entry in save.setup.entries}
    return (save.header.seed, cars.get(PLAYER)) == (season.stop.seed, (team.fitted, team.damage))
