"""`Follower`: a read-only session that follows the save of a game that is open elsewhere."""

from pathlib import Path

from racetui.engine.journal import Entry, Journal
from racetui.session.players_view import for_players
from racetui.session.session import Permission, Session
from racetui.storage.saves.following import GrowingSave
from racetui.storage.saves.open_game import TABLE_TAG

POLL_SECONDS = 0.2


class Follower(Session):
    """A session that reads a growing save, with no lock, and hides the referee's secrets."""

    def __init__(self, path: Path) -> None:
        """Reads the save for the first time. Raises `FileError`."""
        self._file = GrowingSave(path)
        self._known: list[Entry] = []
        """The save's own entries that the journal shows."""
        self._people: set[str] = set()
        save = self._file.save
        super().__init__(save.info, save.header, save.setup, Journal(), Permission.NONE)
        self.is_on_table = TABLE_TAG in save.header.tags
        self._show(save.journal)

    def poll(self) -> bool:
        """Takes in what the save has gained. True if anything shown was taken back."""
        return self._file.update() and self._show(self._file.save.journal)

    def _show(self, recorded: Journal) -> bool:
        known, entries = self._known, recorded.entries
        is_only_longer = 0 < len(known) <= len(entries) and entries[len(known) - 1] is known[-1]
        is_taken_back = not is_only_longer and entries[: len(known)] != known
        if not is_only_longer:
            known.clear()
            self._people.clear()
        # Whether an event is secret depends on the view, which is whole at the start of a turn.
        start = recorded.turn_start(len(known)) if known else 0
        public = list(for_players(entries[start:], self._people))
        self.journal.entries[len(known) :] = public[len(known) - start :]
        self.journal.marks[:] = recorded.marks
        known += entries[len(known) :]
        return is_taken_back
