"""Thinning out animation, so that keys stay quick on a busy server and a thin line."""

import mmap
import os
import struct

MOST_FRAMES = 20.0
FEWEST_FRAMES = 1.0

ANIMATION_SHARE = 0.3
"""How much of the machine all animation together may take. The rest is for answering keys."""

BYTES_PER_CELL = 22
"""What animation may send each second: 42 kB at 80×24."""

_MEMORY = 0.8


class ActiveCount:
    """How many visitors are being drawn for just now, in memory that they and the server share."""

    def __init__(self) -> None:
        self._memory = mmap.mmap(-1, 4)
        affinity = getattr(os, "sched_getaffinity", None)
        self._cores = len(affinity(0)) if affinity else os.cpu_count() or 1

    def count(self, busy: int) -> None:
        struct.pack_into("I", self._memory, 0, busy)

    def cpu_share(self) -> float:
        """The seconds of CPU time that one visitor's animation may take each second."""
        busy: int = struct.unpack_from("I", self._memory)[0]
        return ANIMATION_SHARE * self._cores / max(busy, 1)


class FrameRate:
    """Learns what one visitor's frames cost, and says how many of them can be afforded."""

    def __init__(self) -> None:
        self._cpu = 0.005
        self._bytes = 2000.0

    def learn(self, cpu_seconds: float, sent: int) -> None:
        """Takes in the cost of one more frame."""
        self._cpu = _MEMORY * self._cpu + (1 - _MEMORY) * cpu_seconds
        self._bytes = _MEMORY * self._bytes + (1 - _MEMORY) * sent

    def frames_per_second(self, cpu_share: float, cells: int) -> float:
        by_cpu = cpu_share / max(self._cpu, 1e-6)
        by_bytes = BYTES_PER_CELL * cells / max(self._bytes, 1)
        return max(min(by_cpu, by_bytes, MOST_FRAMES), FEWEST_FRAMES)
