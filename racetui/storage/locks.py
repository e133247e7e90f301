"""File locks, which keep two programs from writing one save, season or records file."""

from io import FileIO
from pathlib import Path


def try_lock(file: FileIO) -> bool:
    """Locks a file until it is closed or the program dies. False if another program has it.

    A disk that has no locks, as some network drives have none, is used without one.
    """
    import portalocker  # It is slow to import, and a race's first frame does not need it.

    try:
        portalocker.lock(file, portalocker.LOCK_EX | portalocker.LOCK_NB)
    except portalocker.LockException as error:
        return not isinstance(error, portalocker.AlreadyLocked)
    return True


def open_lock_file(path: Path) -> FileIO | None:
    """Opens and locks an empty file that guards others. None if another program has it.

    Raises `OSError` if the file cannot be made.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        file = FileIO(path, "a")
    except OSError:
        if not path.is_file():
            raise
        # A read-only handle can be locked too, so a season in a read-only folder still plays.
        file = FileIO(path, "r")
    if try_lock(file):
        return file
    file.close()
    return None
