"""Narrative dice: six kinds of die whose symbols cancel, and their exact odds."""

from racetui.dice.narrative.dice import KINDS, NO_EDGE, Dice, Edge, Symbols
from racetui.dice.narrative.full_pool import FullPool
from racetui.dice.narrative.notation import (
    MAX_DICE,
    AmbiguousPoolError,
    PoolError,
    read_full_pool,
    read_pool,
)
from racetui.dice.narrative.pool import NarrativePool

__all__ = [
    "KINDS",
    "MAX_DICE",
    "NO_EDGE",
    "AmbiguousPoolError",
    "Dice",
    "Edge",
    "FullPool",
    "NarrativePool",
    "PoolError",
    "Symbols",
    "read_full_pool",
    "read_pool",
]
