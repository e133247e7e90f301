"""What a visitor types, made safe for the game to read."""

from codecs import getincrementaldecoder

BURST_SECONDS = 2
"""So many seconds' allowance may arrive at once."""

CALM_SECONDS = 0.5
"""A flood is over after this much quiet. Any sooner, and its tail would be taken for keys."""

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
        quiet, self.last_heard = now - self.last_heard, now
        self._allowance = min(self._allowance + quiet * self._rate, self._rate * BURST_SECONDS)
        was_flooded = self.is_flooded and quiet < CALM_SECONDS
        self.is_flooded = was_flooded or len(data) > self._allowance
        if not self.is_flooded:
            self._allowance -= len(data)
            return self._decoder.decode(data).encode()
        self.dropped += len(data)
        self._decoder.reset()
        # The game may have seen a paste begin, and would wait for ever for its end.
        return b"" if was_flooded else _END_OF_PASTE
