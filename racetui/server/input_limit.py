"""The rate limit on a visitor's input."""

from codecs import getincrementaldecoder

from racetui.server.limits import BURST_SECONDS, FLOOD_OVER_SECONDS

_END_OF_PASTE = b"\x1b[201~"


class InputLimit:
    """Passes on whole, valid UTF-8 at no more than `rate` bytes a second, and drops floods."""

    def __init__(self, rate: int, now: float) -> None:
        self.is_flooded = False
        self.dropped = 0
        self.last_heard = now
        self._rate = rate
        self._allowance = float(rate * BURST_SECONDS)
        self._decoder = getincrementaldecoder("utf-8")("ignore")

    def take(self, data: bytes, now: float) -> bytes:
        """The part of `data` to pass on to the worker."""
        quiet, self.last_heard = now - self.last_heard, now
        self._allowance = min(self._allowance + quiet * self._rate, self._rate * BURST_SECONDS)
        was_flooded = self.is_flooded and quiet < FLOOD_OVER_SECONDS
        self.is_flooded = was_flooded or len(data) > self._allowance
        if not self.is_flooded:
            self._allowance -= len(data)
            return self._decoder.decode(data).encode()
        self.dropped += len(data)
        self._decoder.reset()
        # The game may have seen a paste begin, and would wait for ever for its end.
        return b"" if was_flooded else _END_OF_PASTE
