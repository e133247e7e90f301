"""How loaded the server is, in memory that all its processes share."""

import mmap
import os

from racetui.server.limits import ANIMATION_SHARE

_BUSY, _IS_FULL = range(2)


class ServerLoad:
    """The server sets these figures, and workers and the rooms process read them."""

    def __init__(self) -> None:
        self._figures = memoryview(mmap.mmap(-1, 8)).cast("I")
        affinity = getattr(os, "sched_getaffinity", None)
        self._cores = len(affinity(0)) if affinity else os.cpu_count() or 1

    def set_busy(self, workers: int) -> None:
        """Says how many workers are drawing just now."""
        self._figures[_BUSY] = workers

    def cpu_share(self) -> float:
        """The seconds of CPU time that one visitor's animation may take each second."""
        return ANIMATION_SHARE * self._cores / max(self._figures[_BUSY], 1)

    @property
    def is_full(self) -> bool:
        """Whether the server has no space to keep anything new."""
        return bool(self._figures[_IS_FULL])

    @is_full.setter
    def is_full(self, is_full: bool) -> None:
        self._figures[_IS_FULL] = is_full
