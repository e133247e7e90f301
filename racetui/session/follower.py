"""`Follower`: a read-only session that follows the save of a game that is open elsewhere."""

from pathlib import Path

from racetui.engine.journal import Entry, Journal
from racetui.session.players_view import for_players
from racetui.session.session import Permission, Session
from racetui.storage.errors import FileError
from racetui.storage.saves.loading import load_recording

POLL_SECONDS = 0.2


class Follower(Session):
    """A session that reads a growing save, with no lock, and hides the referee's secrets."""

    def __init__(self, path: Path) -> None:
        """Reads the save for the first time. Raises `FileError`."""
        self._path = path
        self._stamp = self._file_stamp()
        save = load_recording(path)
        self._recorded: list[Entry] = save.journal.entries
        journal = Journal(list(for_players(self._recorded)), marks=save.journal.marks)
        super().__init__(save.info, save.header, save.setup, journal, Permission.NONE)

    def poll(self) -> bool:
        """Reads the save again if it has changed. True if anything shown was taken back.

        A save that cannot be read just now, or that holds another game, is waited for.
        """
        stamp = self._file_stamp()
        if stamp == self._stamp:
            return False
        try:
            save = load_recording(self._path)
        except FileError:
            return False
        self._stamp = stamp
        if save.header != self.header:
            return False
        known, self._recorded = self._recorded, save.journal.entries
        self.journal.entries[:] = for_players(self._recorded)
        self.journal.marks[:] = save.journal.marks
        return self._recorded[: len(known)] != known

    def _file_stamp(self) -> tuple[int, int] | None:
        try:
            status = self._path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size
