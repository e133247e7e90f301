"""The play screen's keys: which of them work at each moment, and what the key bar calls them."""

from collections.abc import Iterable
from dataclasses import dataclass

from textual.binding import Binding, BindingType

from racetui.games.car.schema.setup import RaceSetup
from racetui.session.dice_form import NOTHING_KEY, REST_KEY, DiceForm
from racetui.session.session import Permission, Session
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.play.hand_view import MORE_KEY
from racetui.ui.screens.play.question_panel import QuestionPanel

FOR_THE_QUESTION = ("left", "right", "up", "down", "tab", NOTHING_KEY, "enter", REST_KEY, MORE_KEY)
"""Keys that the open question or dice form gives a meaning to, and names for the key bar."""

BINDINGS: list[BindingType] = [
    *(Binding(key, f"press('{key}')") for key in FOR_THE_QUESTION),
    Binding("space", "space", "skip"),
    Binding("s", "skip", "skip to the result"),
    Binding("w,l", "why", "why"),
    Binding("i", "inspect", "cars"),
    Binding("h", "hint", "hint"),
    Binding("u", "undo", "undo"),
    Binding("ctrl+y", "redo", "redo"),
    Binding("o", "overrule", "overrule"),
    Binding("e", "edit", "edit"),
    Binding("question_mark,f1", "help", "help"),
    Binding("q", "leave", "quit"),
    Binding("escape", "escape"),
]

_SPEED = ("change_speed(1)", "change_speed(-1)")


@dataclass(slots=True)
class KeyState:
    """All that decides what the keys do. A viewer `is_watching` if it has no runner left."""

    session: Session
    questions: QuestionPanel
    is_over: bool
    is_watching: bool

    @property
    def is_held(self) -> bool:
        """Whether the game is paused at a step that was undone."""
        history = self.session.history
        return self.session.is_paused and history is not None and bool(history.redo_label())

    @property
    def is_running(self) -> bool:
        return not (self.questions.is_waiting or self.is_over or self.session.is_paused)

    def allows(self, action: str) -> bool:
        permissions = self.session.permissions
        match action:
            case "undo" | "redo":
                return Permission.UNDO in permissions
            case "edit":
                return Permission.EDIT in permissions
            case "hint":
                return Permission.HINTS in permissions and bool(self.questions.hand_in_front)
            case "inspect":
                return isinstance(self.session.setup, RaceSetup)
            case "overrule":
                return self.is_held
            case "skip":
                return self.is_watching and self.is_running
        return True

    def labels(self, actions: Iterable[str]) -> KeyLabels:
        """The labels that differ from the bindings' own. `actions` are all that are bound."""
        form, view = self.questions.form_in_front, self.questions.view_in_front
        if (form and form.blank.typed) or (view and view.prompt.reader):
            return dict.fromkeys(actions, "") | {"press('enter')": "done", "escape": "back"}
        hidden = [
            "space",
            *([] if self.is_held else ["redo"]),
            *([] if self.is_running else _SPEED),
        ]
        shown = _dice_labels(form) if form else view.key_labels() if view else self._idle_labels()
        return {**dict.fromkeys(hidden, ""), **shown}

    def _idle_labels(self) -> KeyLabels:
        if self.questions.is_waiting:
            return {"press('enter')": "done"}
        if self.is_over:
            return {"press('enter')": "result"}
        if self.session.is_paused:
            return {"space": "carry on"}
        return {"space": "pause" if self.is_watching else "skip"}


def _dice_labels(form: DiceForm) -> KeyLabels:
    labels = {"enter": "roll for me", NOTHING_KEY: "nothing" if form.is_mostly_nothing else ""}
    if len(form.unanswered) > 1:
        labels |= {"up": "row", "down": "row", REST_KEY: "roll all"}
    return {f"press('{key}')": label for key, label in labels.items()}
