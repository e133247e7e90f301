"""The board of the staged chase."""

from racetui.ui.boards.staged.board import StagedBoard

__all__ = ["StagedBoard"]
