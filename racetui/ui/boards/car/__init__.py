"""The boards of the car game."""

from racetui.ui.boards.car.board import RaceBoard, RaceBoard2

__all__ = ["RaceBoard", "RaceBoard2"]
