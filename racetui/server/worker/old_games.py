"""Deleting a visitor's oldest saves, so that a key's home never fills up with them."""

from contextlib import suppress

from racetui.career.records import keep_records
from racetui.server.limits import KEPT_GAMES
from racetui.storage.paths import Home
from racetui.storage.saves.listing import saved_games


def delete_old_games(home: Home) -> None:
    """Keeps the latest unfinished games and the latest finished ones. Results stay on record."""
    games = [each for each in saved_games(home) if each.header]
    old = [each.path for each in games if not each.finished][KEPT_GAMES:]
    old_finished = [each.path for each in games if each.finished][KEPT_GAMES:]
    if old_finished:
        save_error = keep_records(home, *old_finished)
        if not save_error:
            old += old_finished
    for path in old:
        with suppress(OSError):
            path.unlink()
