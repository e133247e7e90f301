"""`Lookout`: finds the game that the players' screen should show, and then the next."""

from datetime import datetime
from pathlib import Path

from racetui.session.follower import Follower
from racetui.storage.errors import FileError
from racetui.storage.saves.listing import is_finished
from racetui.storage.scanning import files_matching, latest_first

LOOK_SECONDS = 1.0


class Lookout:
    """Watches a folder of saves for whichever game is being played, or else stays with one save."""

    def __init__(self, path: Path) -> None:
        """`path` is a save or a folder, which need not exist yet. Raises `FileError`."""
        self.follower = Follower(path) if path.is_file() else None
        self.stays = self.follower is not None
        self._folder = path
        self._following: Path | None = None
        self._seen: dict[Path, datetime] = {}
        self.look()

    def look(self) -> bool:
        """Turns to an unfinished game that has been played since the last look. True if it did.

        A table game that is under way is left only for another table game.
        """
        if self.stays:
            return False
        saves = latest_first(files_matching(self._folder, "*.jsonl"))
        seen, self._seen = self._seen, {path: played for played, path in saves}
        now = self.follower
        is_table_waiting = now is not None and now.is_on_table and not now.journal.result
        for played, path in saves:
            if path == self._following or seen.get(path) == played or is_finished(path):
                continue
            try:
                found = Follower(path)
            except FileError:
                continue
            if not found.journal.result and (found.is_on_table or not is_table_waiting):
                self.follower, self._following = found, path
                return True
        return False
