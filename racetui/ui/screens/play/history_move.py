"""A request to go to another point in a game, and what the player is told of it."""

from dataclasses import dataclass
from enum import Enum, auto

from racetui.session.history import History


class MoveKind(Enum):
    """The ways to move through a game's history."""

    UNDO = auto()
    REDO = auto()
    BACK = auto()
    OVERRULE = auto()


@dataclass(slots=True)
class HistoryMove:
    """Where the player asked to go. Going back leaves `keep` entries, just before `label`."""

    way: MoveKind
    keep: int | None = None
    label: str = ""

    def make(self, history: History) -> tuple[bool, str]:
        """Moves the game there. Returns whether the screen must be redrawn, and what to say."""
        match self.way:
            case MoveKind.UNDO:
                news = f"Undone: {history.undo_label()}"
                return (True, news) if history.undo() else (False, "There is nothing to undo.")
            case MoveKind.REDO:
                news = f"Redone: {history.redo_label()}"
                return (True, news) if history.redo() else (False, "There is nothing to redo.")
            case MoveKind.BACK:
                if self.keep is not None and history.go_back(self.keep):
                    return True, f"Back to: {self.label}"
                return False, "Nothing has happened since."
            case MoveKind.OVERRULE:
                if history.overrule(self.keep):
                    return True, ""
                return True, "There is no decision to make here. Pick one from the log: w."
