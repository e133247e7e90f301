"""The folders in which seasons are kept: listing, reading, locking and deleting them.

Each holds season.json and an ordinary save for each round. They are kept apart from the player's
other saves, so nothing offers a round as a loose game.
"""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from racetui.career.checked_json import CheckedJsonFormat
from racetui.career.season.state import Season
from racetui.migrations.seasons import FORMER_FILES, FORMER_FORMATS, SEASON
from racetui.schema import FileModel
from racetui.storage.content.folders import is_file
from racetui.storage.errors import FileError, cause_of
from racetui.storage.locks import Lock
from racetui.storage.paths import Home
from racetui.storage.scanning import files_matching, folder_error, latest_first

SEASON_FILE = "season.json"


class SeasonFile(FileModel):
    """The body of season.json. `started` tells one season from another, wherever it is copied."""

    started: str
    season: Season


SEASON_FORMAT = CheckedJsonFormat("season", SEASON, SeasonFile, FORMER_FORMATS)


@dataclass(slots=True)
class SavedSeason:
    """One entry in the list of saved seasons.

    With no `season` it cannot be opened, and `error` says why.
    """

    folder: Path
    played: datetime
    season: Season | None = None
    error: FileError | None = None

    @property
    def is_unfinished(self) -> bool:
        return self.season is not None and not self.season.is_over


def seasons_folder(home: Home) -> Path:
    return home.root / "seasons"


def season_file(folder: Path) -> Path:
    """The file that holds a folder's season."""
    paths = [folder / name for name in (SEASON_FILE, *FORMER_FILES)]
    return next(filter(is_file, paths), paths[0])


def season_files(home: Home) -> list[Path]:
    return [season_file(folder) for folder in files_matching(seasons_folder(home), "*")]


def saved_seasons(home: Home) -> Iterator[SavedSeason]:
    """The saved seasons, the last played first. An unreadable one is listed too."""
    if unreadable := folder_error(seasons_folder(home)):
        yield SavedSeason(seasons_folder(home), datetime.now(), error=unreadable)
    for played, path in latest_first(season_files(home)):
        try:
            yield SavedSeason(path.parent, played, SEASON_FORMAT.read(path).season)
        except FileError as error:
            yield SavedSeason(path.parent, played, error=error)


def delete_season(folder: Path) -> None:
    """Deletes a season. Raises `FileError` if it is open elsewhere or cannot be removed."""
    with lock_season(folder):
        try:
            season_file(folder).unlink(missing_ok=True)
        except OSError as error:
            raise FileError(folder, f"cannot be deleted: {cause_of(error)}") from None
    shutil.rmtree(folder, ignore_errors=True)


def lock_season(folder: Path) -> Lock:
    """Keeps other programs out of a season. Raises `FileError` if one is there already."""
    if not (lock := Lock.take(folder / "lock")):
        raise FileError(folder, "this season is open in another racetui")
    return lock


def new_folder(home: Home) -> Path:
    """Makes the next numbered folder, which claims that number against any other program."""
    parent = seasons_folder(home)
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
