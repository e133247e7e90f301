"""The board of the car game."""

from racetui.ui.boards.race.board import RaceBoard

__all__ = ["RaceBoard"]
