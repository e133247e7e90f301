"""A request to go to another point in a game, and what the player is told of it."""

from dataclasses import dataclass
from enum import Enum, auto

from racetui.session.history import History


class Way(Enum):
    """The ways to move through a game's history."""

    UNDO = auto()
    REDO = auto()
    BACK = auto()
    OVERRULE = auto()


@dataclass(slots=True)
class Travel:
    """Where the player asked to go. Going back leaves `keep` entries, just before `label`."""

    way: Way
    keep: int | None = None
    label: str = ""

    def make(self, history: History) -> tuple[bool, str]:
        """Moves the game there. Returns whether the screen must be redrawn, and what to say."""
        match self.way:
            case Way.UNDO:
                news = f"Undone: {history.undo_label()}"
                return (True, news) if history.undo() else (False, "There is nothing to undo.")
            case Way.REDO:
                news = f"Redone: {history.redo_label()}"
                return (True, news) if history.redo() else (False, "There is nothing to redo.")
            case Way.BACK:
                if self.keep is not None and history.go_back(self.keep):
                    return True, f"Back to: {self.label}"
                return False, "Nothing has happened since."
            case Way.OVERRULE:
                if history.overrule(self.keep):
                    return True, ""
                return True, "There is no decision to make here. Pick one from the log: w."
