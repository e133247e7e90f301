"""The board of the car game."""

from racetui.ui.boards.car.board import RaceBoard

__all__ = ["RaceBoard"]
