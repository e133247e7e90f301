"""The board of the three-roll chase."""

from racetui.ui.boards.three_roll.board import ThreeRollBoard

__all__ = ["ThreeRollBoard"]
