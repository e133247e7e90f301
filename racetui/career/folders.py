"""The folder in which a season or a run is kept: saving, listing, opening and deleting it.

It holds one JSON file and an ordinary save for each round. They are kept apart from the player's
other saves, so nothing offers a round as a loose game. A deal, or a result with all that it pays,
enters the JSON file in one replacement of it; until a result has, it waits in the round's save. So
whenever the program dies, each has happened once or not yet.
"""

import shutil
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from io import FileIO
from itertools import count
from pathlib import Path
from typing import Generic, Self, TypeVar

from racetui.career.assists import marks_of
from racetui.career.checked_json import CheckedJsonFormat
from racetui.career.content import CIRCUIT
from racetui.career.run.state import Run
from racetui.career.season.state import Season
from racetui.engine.drivers import HUMAN, NPC
from racetui.engine.events import Event
from racetui.engine.journal import Rollers
from racetui.games.car.state import Race
from racetui.migrations.format import Plain
from racetui.schema import FileModel
from racetui.storage.content.folders import is_file
from racetui.storage.content.game_request import Prepared
from racetui.storage.decoding import read_bytes
from racetui.storage.errors import FileError, cause_of
from racetui.storage.locks import open_lock_file
from racetui.storage.paths import Home
from racetui.storage.saves.loading import SAVE_LIMIT, load_save
from racetui.storage.saves.open_game import OpenGame, resume, start
from racetui.storage.scanning import files_matching, folder_error, latest_first
from racetui.storage.versions import stored_edition
from racetui.storage.writing import set_aside

SEASON_TAG = "season"
SEASON_FILE, RUN_FILE = "season.json", "run.json"

SeasonT = TypeVar("SeasonT", Season, Run)
"""A season of either kind: the classic one, or a run."""


class SeasonFile(FileModel, Generic[SeasonT]):
    """The body of season.json or run.json.

    `started` tells one season from another, wherever its folder is copied.
    """

    started: str
    season: SeasonT


def check_edition(path: Path, body: Plain) -> None:
    stored_edition(path, CIRCUIT, body["season"].get("edition", 1))


def seasons_folder(home: Home) -> Path:
    return home.root / "seasons"


@dataclass(slots=True)
class Saved(Generic[SeasonT]):
    """One entry in the list of saved seasons.

    With no `season` it cannot be opened, and `error` says why.
    """

    folder: Path
    played: datetime
    season: SeasonT | None = None
    error: FileError | None = None

    @property
    def is_unfinished(self) -> bool:
        return self.season is not None and not self.season.is_over


class OpenFolder(ABC, Generic[SeasonT]):
    """A season being played. It holds the folder's lock, so two programs never play one season.

    A failed write never stops it: `save_error` says what went wrong, and each change tries again.
    While `watching`, the program drives and chooses in a person's place.
    """

    FILE: str
    FORMAT: CheckedJsonFormat[SeasonFile[SeasonT]]

    def __init__(self, home: Home, folder: Path | None, started: str, season: SeasonT) -> None:
        self.home = home
        self.folder = folder
        self.season: SeasonT = season
        self.watching = season.driver != HUMAN
        self.save_error = ""
        self.started = started
        self._lock: FileIO | None = None

    @classmethod
    def saved(cls, home: Home) -> Iterator[Saved[SeasonT]]:
        """The saved seasons, the last played first. An unreadable folder is listed too."""
        parent = seasons_folder(home)
        if unreadable := folder_error(parent):
            yield Saved(parent, datetime.now(), error=unreadable)
        paths = (folder / cls.FILE for folder in files_matching(parent, "*"))
        for played, path in latest_first(paths):
            try:
                yield Saved(path.parent, played, cls.FORMAT.read(path).season)
            except FileError as error:
                yield Saved(path.parent, played, error=error)

    @classmethod
    def begin(cls, home: Home, season: SeasonT) -> Self:
        opened = cls(home, None, datetime.now().astimezone().isoformat(), season)
        opened._save(season)
        return opened

    @classmethod
    def carry_on(cls, home: Home, folder: Path) -> Self:
        """Opens a season. Raises `FileError` if it is damaged, too new, or open elsewhere."""
        cls.FORMAT.read(folder / cls.FILE)
        lock = _lock(folder)
        try:
            # Another program may have played on between the first look and the lock.
            file = cls.FORMAT.read(folder / cls.FILE)
        except FileError:
            lock.close()
            raise
        opened = cls(home, folder, file.started, file.season)
        opened._lock = lock
        return opened

    @abstractmethod
    def _seed_under_way(self) -> int | None:
        """The seed of the round that has begun and has no result yet, if there is one."""

    @abstractmethod
    def _settled(self, race: Race, events: Sequence[Event], marks: Sequence[str]) -> SeasonT:
        """The season after the round that is under way."""

    def _open_game(self, ready: Prepared, seed: int) -> OpenGame:
        """Starts the game of the round that is under way, or resumes it."""
        name = f"round-{len(self.season.reports) + 1}.jsonl"
        path = self.folder / name if self.folder else None
        if path and is_file(path) and not _is_of_round(path, ready, seed):
            set_aside(path, ".original")
        if path and is_file(path):
            opened = resume(path)
        else:
            opened = start(ready, seed, path, tags={SEASON_TAG: self.started})
            opened.notices.clear()
        game = opened.game
        if self.watching and game.people and not game.result:
            game.reseat(dict.fromkeys(game.people, NPC), Rollers.PROGRAM)
        return opened

    def close_round(self, opened: OpenGame) -> bool:
        """Closes a round's game, and enters its result if it has one that is not yet entered."""
        opened.close()
        game = opened.game
        if not (game.result and game.seed == self._seed_under_way()):
            return False
        assert isinstance(game.state, Race)
        events = [beat.event for entry in game.journal.entries for beat in entry.beats]
        self._save(self._settled(game.state, events, marks_of(game.journal)))
        return True

    def close(self) -> None:
        """Releases the folder's lock, after one more try at writing anything that is unsaved."""
        if self.save_error and not (self._lock and self._lock.closed):
            self._save(self.season)
        if self._lock:
            self._lock.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _save(self, season: SeasonT) -> None:
        self.season = season
        try:
            if self.folder is None:
                folder = _new_folder(seasons_folder(self.home))
                self._lock, self.folder = _lock(folder), folder
            file = self.FORMAT.model_type(started=self.started, season=season)
            self.FORMAT.write(self.folder / self.FILE, file)
        except FileError as error:
            self.save_error = f"The season is not being saved: {error.mistakes[0].cause}."
        else:
            self.save_error = ""


def delete_season(folder: Path) -> None:
    """Deletes a season. Raises `FileError` if it is open elsewhere or cannot be removed."""
    with _lock(folder):
        try:
            for name in (SEASON_FILE, RUN_FILE):
                (folder / name).unlink(missing_ok=True)
        except OSError as error:
            raise FileError(folder, f"cannot be deleted: {cause_of(error)}") from None
    shutil.rmtree(folder, ignore_errors=True)


def _lock(folder: Path) -> FileIO:
    try:
        lock = open_lock_file(folder / "lock")
    except OSError as error:
        raise FileError(folder, f"its folder cannot be written: {cause_of(error)}") from None
    if lock is None:
        raise FileError(folder, "this season is open in another racetui")
    return lock


def _new_folder(parent: Path) -> Path:
    """Makes the next numbered folder, which claims that number against any other program."""
    try:
        parent.mkdir(parents=True, exist_ok=True)
        taken = [int(each.name) for each in parent.iterdir() if each.name.isdecimal()]
        folders = (parent / str(number) for number in count(max(taken, default=0) + 1))
        return next(folder for folder in folders if _claim(folder))
    except OSError as error:
        raise FileError(parent, f"its folder cannot be made: {cause_of(error)}") from None


def _claim(folder: Path) -> bool:
    try:
        folder.mkdir()
    except FileExistsError:
        return False
    return True


def _is_of_round(path: Path, ready: Prepared, seed: int) -> bool:
    """Whether a save is of this very round.

    It is not if it was cut off before its first step, or if it began after deals that a failed
    write kept out of the season.
    """
    if read_bytes(path, SAVE_LIMIT).count(b"\n") < 2:
        return False
    save = load_save(path)
    return (save.header.seed, save.setup) == (seed, ready.setup)
