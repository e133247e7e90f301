"""Listing a player's saved games, from the first line and the last turn of each."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from racetui.schema import printable
from racetui.storage.errors import FileError
from racetui.storage.paths import Home
from racetui.storage.saves.compression import is_compressed, read_save
from racetui.storage.saves.format import Header, standing
from racetui.storage.saves.loading import DAMAGE, load_recording, read_header
from racetui.storage.scanning import files_matching, folder_error, latest_first

_CHECKPOINT = b'\n{"record":"checkpoint"'
_GOING_BACK = (b'\n{"record":"undo"', b'\n{"record":"redo"')
_END_SIZE = 100_000
"""The bytes at either end of a save in which its first line and its last turn are looked for."""


@dataclass(slots=True)
class SavedGame:
    """A save in a list. With no `header` it cannot be opened, and `standing` says why."""

    path: Path
    played: datetime
    header: Header | None
    standing: str
    finished: bool = False


def saved_games(home: Home) -> Iterator[SavedGame]:
    """The saved games, the last played first. An unreadable folder is listed with its error."""
    if unreadable := folder_error(home.saves):
        yield SavedGame(home.saves, datetime.now(), None, unreadable.mistakes[0].cause)
    for played, path in latest_first(files_matching(home.saves, "*.jsonl")):
        yield _summary(path, played)


def latest_unfinished(home: Home) -> SavedGame | None:
    saves = latest_first(files_matching(home.saves, "*.jsonl"))
    games = (_summary(path, played) for played, path in saves if not is_finished(path))
    return next((each for each in games if each.header and not each.finished), None)


def none_saved(home: Home) -> FileError:
    """The error for a command that has found no save to open."""
    empty = FileError(home.saves, "there is no saved game here. Start one with `racetui play`")
    return folder_error(home.saves) or empty


def is_finished(path: Path) -> bool:
    """Whether a save plainly holds a finished game: it is compressed, or ends with a result."""
    opening, ending = _ends(path)
    last = _last_turn(ending)
    return is_compressed(opening) or (last is not None and last[1])


def _summary(path: Path, played: datetime) -> SavedGame:
    try:
        opening, ending = _ends(path)
        if is_compressed(opening) or b"\n" not in opening or _CHECKPOINT not in ending:
            opening = ending = read_save(path)
        header, _ = read_header(path, opening.partition(b"\n")[0])
        if (last := _last_turn(ending)) is None:
            checkpoint = load_recording(path).journal.checkpoints()[-1]
            last = printable(standing(checkpoint)), bool(checkpoint.result)
    except FileError as error:
        return SavedGame(path, played, None, printable(error.mistakes[0].cause))
    return SavedGame(path, played, header, *last)


def _ends(path: Path) -> tuple[bytes, bytes]:
    """The first and the last bytes of a file, or none if it cannot be read."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                opening = file.readline(_END_SIZE)
                if is_compressed(opening):
                    return opening, b""
                file.seek(max(0, file.seek(0, os.SEEK_END) - _END_SIZE))
                return opening, file.read()
    return b"", b""


def _last_turn(ending: bytes) -> tuple[str, bool] | None:
    """How the game stands and whether it is over, if its last checkpoint is there and stands."""
    _, found, turn = ending.rpartition(_CHECKPOINT)
    if found and not any(record in turn for record in _GOING_BACK):
        with suppress(*DAMAGE):
            checkpoint = json.loads(found + turn.partition(b"\n")[0])
            return printable(checkpoint["standing"]), "result" in checkpoint
    return None
