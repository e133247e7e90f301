"""Deleting and compressing saves that nobody has open."""

import os
from contextlib import suppress
from pathlib import Path

from racetui.storage.errors import FileError, cause_of
from racetui.storage.locks import lock_beside
from racetui.storage.saves.compression import compressed, is_compressed, read_save
from racetui.storage.saves.listing import is_finished
from racetui.storage.scanning import files_matching
from racetui.storage.writing import replace_whole


def delete_save(path: Path) -> None:
    """Deletes a save. Raises `FileError` if it is being played, or cannot be removed."""
    if not os.path.lexists(path):
        return
    lock = lock_beside(path)
    if lock is None:
        raise FileError(path, "this game is open in another racetui")
    with lock:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise FileError(path, f"cannot be deleted: {cause_of(error)}") from None


def compress_finished(folder: Path) -> None:
    """Compresses the finished saves anywhere in a folder, as closing each would have.

    One that is open, or cannot be read or written, is left as it is.
    """
    for path in files_matching(folder, "**/*.jsonl"):
        with suppress(OSError, FileError):
            if _is_worth_compressing(path) and (lock := lock_beside(path)):
                with lock:
                    if _is_worth_compressing(path):  # It may have been played on meanwhile.
                        replace_whole(path, compressed(read_save(path)), keep_time=True)


def _is_worth_compressing(path: Path) -> bool:
    if not is_finished(path):
        return False
    with path.open("rb") as file:
        return not is_compressed(file.read(2))
