"""The interfaces that a mode's track, set-up and state must have for the engine."""

from typing import Protocol, Self


class Track(Protocol):
    """A track file that has been read."""

    @property
    def name(self) -> str: ...


class Setup(Protocol):
    """All that is fixed before a game starts: a pydantic model of the track, entrants and rules."""

    @property
    def track(self) -> Track: ...


class State(Protocol):
    """All that changes in a game: a slotted dataclass of values that pydantic can write and read.

    Its `setup` never changes, and a save holds it once. The seed is no part of it.
    """

    @property
    def setup(self) -> Setup: ...

    def copy(self) -> Self:
        """A copy that shares nothing mutable."""
