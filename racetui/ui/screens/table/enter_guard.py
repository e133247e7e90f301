"""Telling an Enter that ends an entry, which was already taken, from one that is an answer."""

USUAL_SECONDS = 3.0
"""How long after an entry an Enter still belongs to it, unless it would roll someone's dice."""

SHORT_SECONDS = 0.6
"""The same, for someone whose last such entry had no Enter after it."""


class EnterGuard:
    """Remembers whether the last key ended an entry by itself, as `9` does on 3d6.

    Some people press Enter after every entry, and others never do when it is not needed.
    """

    def __init__(self) -> None:
        self._taken_at: float | None = None
        self._seconds = USUAL_SECONDS

    def entry_taken(self, time: float) -> None:
        """Notes that a key pressed at this time has ended an entry without Enter."""
        self._taken_at = time

    def swallows(self, key: str, time: float, would_roll: bool) -> bool:
        """Whether a key is the Enter of the last entry. Every key must be passed here first."""
        taken_at, self._taken_at = self._taken_at, None
        if taken_at is None:
            return False
        is_its_enter = key == "enter" and (would_roll or time - taken_at < self._seconds)
        self._seconds = USUAL_SECONDS if is_its_enter else SHORT_SECONDS
        return is_its_enter
