"""Finding and deleting the folders of visitors who have been away a long time."""

import secrets
import shutil
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from racetui.server.disk import locked
from racetui.server.paths import kept_folder


def absent_since(folder: Path, when: datetime) -> list[Path]:
    """The homes in a server's folder whose visitors have not been here since `when`."""
    return [home for home in sorted(kept_folder(folder).glob("*/")) if _is_absent(home, when)]


def delete_home(home: Path, when: datetime) -> bool:
    """Deletes a home, unless its visitor has come back since `when`. Raises `OSError`."""
    with suppress(BlockingIOError, FileNotFoundError), locked(home):
        if home.stat().st_mtime < when.timestamp():
            # Renamed first, so that a visitor who arrives now never sees half a folder.
            shutil.rmtree(home.rename(home.with_name(f"pruned-{secrets.token_hex(8)}")))
            return True
    return False


def _is_absent(home: Path, when: datetime) -> bool:
    with suppress(BlockingIOError, FileNotFoundError), locked(home):
        return home.stat().st_mtime < when.timestamp()
    return False
