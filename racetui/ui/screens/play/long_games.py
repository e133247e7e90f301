"""Garbage-collector tuning that keeps a very long game quick to answer."""

import gc

from racetui.engine.journal import Journal

ENTRIES_BETWEEN_FREEZES = 4000
"""Several times a whole race, so an ordinary game never comes to this."""


class GcFreezer:
    """Hides a long journal from the cycle collector, which would stall a key to walk all of it."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._frozen = 0

    def keep_up(self) -> None:
        if len(self._journal.entries) >= self._frozen + ENTRIES_BETWEEN_FREEZES:
            self._frozen = len(self._journal.entries)
            gc.freeze()

    def close(self) -> None:
        if self._frozen:
            gc.unfreeze()
