"""The records: every finished game that a person played, and every finished season.

They are read from the saves, and copied into records.json, which outlives them. A game is known by
its header, so however often it is undone, resumed or copied, it has one line: its latest result.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import inf
from pathlib import Path

from pydantic import Field

from racetui.career.assists import marks_of, people_in
from racetui.career.checked_json import LIMIT, CheckedJsonFormat
from racetui.career.season.feats import tallies_of
from racetui.career.season.folders import (
    SEASON_FORMAT,
    delete_season,
    season_file,
    season_files,
    seasons_folder,
)
from racetui.career.season.state import PLAYER
from racetui.engine.drivers import HUMAN
from racetui.engine.journal import Chosen, Rolled
from racetui.migrations.seasons import RECORDS
from racetui.schema import FileModel
from racetui.storage.decoding import is_zero_filled
from racetui.storage.errors import FileError, cause_of
from racetui.storage.locks import lock_beside
from racetui.storage.paths import Home
from racetui.storage.saves.loading import Save, load_recording
from racetui.storage.scanning import files_matching
from racetui.storage.writing import set_aside


class GameRecord(FileModel):
    """The result of one finished game.

    `place` is among `field` runners, and 0 in a game of sides. `levels` is turn by turn.
    """

    started: str
    mode: str
    track: str
    runner: str
    place: int
    field: int
    won: bool
    out: bool
    levels: tuple[int, ...]
    marks: tuple[str, ...]
    tags: dict[str, str]
    edition: int


class SeasonRecord(FileModel):
    """The result of one finished season. `difficulty` is the name of its `rung`.

    `place` is 0 for a season that was given up. One that is not on the ladder has rung 0, and no
    `tallies` for feats.
    """

    started: str
    runner: str
    difficulty: str
    place: int
    points: int
    marks: tuple[str, ...]
    rung: int
    tallies: dict[str, int]


class RecordsFile(FileModel):
    """The body of records.json.

    `seen` has the size and time of each file when it was read, so that none is read twice.
    """

    games: dict[str, GameRecord] = Field(default_factory=dict)
    seasons: dict[str, SeasonRecord] = Field(default_factory=dict)
    seen: dict[str, tuple[int, int]] = Field(default_factory=dict)


RECORDS_FORMAT = CheckedJsonFormat("records", RECORDS, RecordsFile)


class Records:
    """A player's records. An unreadable file is left alone, and `save_error` says so."""

    def __init__(self, home: Home) -> None:
        self.home = home
        self.save_error = ""
        self._path = home.root / "records.json"
        self._file = RecordsFile()
        try:
            self._file = self._read_file()
        except FileError as error:
            self._fail(error.mistakes[0].cause)

    @classmethod
    def up_to_date(cls, home: Home, also: Sequence[Path] = (), since: float = 0) -> "Records":
        records = cls(home)
        for _ in records.catch_up(also, since):
            pass
        return records

    @property
    def games(self) -> list[GameRecord]:
        """The recorded games, the latest first."""
        return sorted(self._file.games.values(), key=lambda game: game.started)[::-1]

    @property
    def seasons(self) -> list[SeasonRecord]:
        return sorted(self._file.seasons.values(), key=lambda each: each.started)[::-1]

    def catch_up(self, also: Sequence[Path] = (), since: float = 0) -> Iterator[None]:
        """Reads whatever has changed, pausing after each file, and then writes the records.

        `also` is saves that are kept elsewhere. Others are passed over if they are older than
        `since`, so that a caller who wants only today's games need not wait for the rest.
        """
        seasons = season_files(self.home)
        paths = [
            *files_matching(self.home.saves, "*.jsonl"),
            *files_matching(seasons_folder(self.home), "*/*.jsonl"),
            *seasons,
            *also,
        ]
        stamps = {}
        for path in paths:
            with suppress(OSError):
                status = path.stat()
                if status.st_mtime >= since or path in also:
                    stamps[path] = (status.st_mtime_ns, status.st_size)
        unread = [path for path in stamps if self._file.seen.get(self._key(path)) != stamps[path]]
        for path in sorted(unread, key=stamps.__getitem__):
            with suppress(FileError):
                if path in seasons:
                    self._read_season(path)
                else:
                    self._read_game(load_recording(path))
                self._file.seen[self._key(path)] = stamps[path]
            yield
        if unread:
            self._write()

    def _key(self, path: Path) -> str:
        root = self.home.root
        return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()

    def _read_game(self, save: Save) -> None:
        header, games = save.header, self._file.games
        key = f"{header.started} {header.seed} {header.title}"
        if record := record_of(save):
            # A copy made before an undo must not remove the mark.
            marks = dict.fromkeys((*(games[key].marks if key in games else ()), *record.marks))
            games[key] = record.model_copy(update={"marks": tuple(marks)})

    def _read_season(self, path: Path) -> None:
        file = SEASON_FORMAT.read(path)
        season = file.season
        if season.is_over and season.driver == HUMAN:
            self._file.seasons[file.started] = SeasonRecord(
                started=file.started,
                runner=season.player.name,
                difficulty=season.rungs[-1].name,
                place=0 if season.retired else season.position(PLAYER),
                points=season.player.points,
                marks=season.marks,
                rung=season.rung if season.is_on_ladder else 0,
                tallies=tallies_of(season) if season.is_on_ladder else {},
            )

    def _read_file(self) -> RecordsFile:
        try:
            return RECORDS_FORMAT.read(self._path) if self._path.exists() else RecordsFile()
        except OSError as error:
            raise FileError(self._path, cause_of(error)) from None
        except FileError:
            if not is_zero_filled(self._path, LIMIT):
                raise
        # Nobody can mend such a file, so the records start again from the saves.
        set_aside(self._path, ".damaged")
        return RecordsFile()

    def _write(self) -> None:
        """Writes the records, merged with whatever another program has written meanwhile."""
        if not (lock := lock_beside(self._path)):
            self._fail("another racetui is writing them")
            return
        try:
            with lock:
                theirs, ours = self._read_file(), self._file
                self._file = RecordsFile(
                    games=theirs.games | ours.games,
                    seasons=theirs.seasons | ours.seasons,
                    seen=ours.seen,
                )
                RECORDS_FORMAT.write(self._path, self._file)
        except FileError as error:
            self._fail(error.mistakes[0].cause)

    def _fail(self, cause: str) -> None:
        self.save_error = f"Records are not being kept in {self._path.name}: {cause}."


def keep_records(home: Home, *paths: Path) -> str:
    """Enters just these files in the records, wherever they are. Returns the error, if any."""
    return Records.up_to_date(home, paths, since=inf).save_error


def retire_season(home: Home, folder: Path) -> None:
    """Deletes a season once the records have its results. Raises `FileError`."""
    files = (*files_matching(folder, "*.jsonl"), season_file(folder))
    if save_error := keep_records(home, *files):
        raise FileError(folder, f"the season is kept, so as to lose no record. {save_error}")
    delete_season(folder)


def record_of(save: Save) -> GameRecord | None:
    """The record of a finished game that a person played, or else None.

    Their best runner counts.
    """
    journal, result = save.journal, save.journal.result
    people = people_in(journal)
    if result is None or not (mine := [each for each in result.standings if each.who in people]):
        return None
    best = mine[0]
    has_played = any(isinstance(e, Chosen | Rolled) and e.by == HUMAN for e in journal.entries)
    if not has_played and journal.checkpoints()[-1].seating.seats.get(best.who) != HUMAN:
        return None
    turns = (
        each for checkpoint in journal.checkpoints()[1:] for each in checkpoint.view.standings()
    )
    return GameRecord(
        started=save.header.started,
        mode=save.header.mode,
        track=save.header.title,
        runner=best.name,
        place=0 if best.side else result.standings.index(best) + 1,
        field=len(result.standings),
        won=best.won,
        out=best.out,
        levels=tuple(each.level for each in turns if each.who == best.who and not each.out),
        marks=marks_of(journal),
        tags=save.header.tags,
        edition=save.header.edition,
    )
