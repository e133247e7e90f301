"""The two sides of a lane."""

from enum import StrEnum


class Direction(StrEnum):
    """A change of lane, or the side on which to pass."""

    STAY = "stay"
    INSIDE = "inside"
    OUTSIDE = "outside"
