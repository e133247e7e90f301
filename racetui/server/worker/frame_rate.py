"""A worker's frame rate, which falls so that keys stay quick on a busy server or a slow link."""

from racetui.server.limits import ANIMATION_BYTES_PER_CELL, FEWEST_FRAMES, MOST_FRAMES

_SMOOTHING = 0.8
"""The weight of the past in the running average of a frame's cost."""


class FrameRate:
    """Learns what one visitor's frames cost, and says how many of them can be afforded."""

    def __init__(self) -> None:
        self._cpu = 0.005
        self._bytes = 2000.0

    def learn(self, cpu_seconds: float, sent: int) -> None:
        """Records the cost of one more frame."""
        self._cpu = _SMOOTHING * self._cpu + (1 - _SMOOTHING) * cpu_seconds
        self._bytes = _SMOOTHING * self._bytes + (1 - _SMOOTHING) * sent

    def frames_per_second(self, cpu_share: float, cells: int) -> float:
        by_cpu = cpu_share / max(self._cpu, 1e-6)
        by_bytes = ANIMATION_BYTES_PER_CELL * cells / max(self._bytes, 1)
        return max(min(by_cpu, by_bytes, MOST_FRAMES), FEWEST_FRAMES)
