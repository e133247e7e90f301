"""Listing a player's saved games, without loading each one whole."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from racetui.schema import printable
from racetui.storage.decoding import read_bytes
from racetui.storage.errors import FileError
from racetui.storage.paths import Home
from racetui.storage.saves.format import Header, standing
from racetui.storage.saves.loading import DAMAGE, SAVE_LIMIT, load_recording, read_header
from racetui.storage.scanning import files_matching, folder_error, latest_first

_CHECKPOINT = b'\n{"record":"checkpoint"'
_GOING_BACK = (b'\n{"record":"undo"', b'\n{"record":"redo"')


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
        try:
            yield _summary(path, played)
        except FileError as error:
            yield SavedGame(path, played, None, printable(error.mistakes[0].cause))


def latest_unfinished(home: Home) -> SavedGame | None:
    return next((each for each in saved_games(home) if each.header and not each.finished), None)


def none_saved(home: Home) -> FileError:
    """The error for a command that has found no save to open."""
    empty = FileError(home.saves, "there is no saved game here. Start one with `racetui play`")
    return folder_error(home.saves) or empty


def _summary(path: Path, played: datetime) -> SavedGame:
    data = read_bytes(path, SAVE_LIMIT)
    header, _ = read_header(path, data.partition(b"\n")[0])
    tail = data[data.rfind(_CHECKPOINT) + 1 :]
    if not any(record in tail for record in _GOING_BACK):
        try:
            last = json.loads(tail.partition(b"\n")[0])
            return SavedGame(path, played, header, printable(last["standing"]), "result" in last)
        except DAMAGE:
            pass
    checkpoint = load_recording(path).journal.checkpoints()[-1]
    return SavedGame(path, played, header, printable(standing(checkpoint)), bool(checkpoint.result))
