"""The play screen's keys: which of them work at each moment, and what the key bar calls them."""

from collections.abc import Iterable
from dataclasses import dataclass

from textual.binding import Binding, BindingType

from racetui.games.car.schema.setup import RaceSetup
from racetui.session.dice_form import NOTHING_KEY, REST_KEY, DiceForm
from racetui.session.session import Permission, Session
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.play.question_panel import QuestionPanel

ARROWS = ("left", "right", "up", "down")

BINDINGS: list[BindingType] = [
    Binding("up", "move('up')", "row"),
    Binding("down", "move('down')", "row"),
    Binding("left", "move('left')", "change"),
    Binding("right", "move('right')", "change"),
    Binding(NOTHING_KEY, f"finish_dice('{NOTHING_KEY}')", "nothing"),
    Binding("enter", "enter", "choose"),
    Binding(REST_KEY, f"finish_dice('{REST_KEY}')", "roll all"),
    Binding("space", "space", "skip"),
    Binding("s", "skip", "skip to the result"),
    Binding("i", "inspect", "cars"),
    Binding("u", "undo", "undo"),
    Binding("U", "redo", "redo"),
    Binding("o", "overrule", "overrule"),
    Binding("w,l", "why", "why"),
    Binding("h", "hint", "hint"),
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

    def allows(self, action: str, parameters: tuple[object, ...]) -> bool:
        permissions, form = self.session.permissions, self.questions.form_in_front
        match action:
            case "undo" | "redo":
                return Permission.UNDO in permissions
            case "edit":
                return Permission.EDIT in permissions
            case "hint":
                return Permission.HINTS in permissions and bool(self.questions.view_in_front)
            case "inspect":
                return isinstance(self.session.setup, RaceSetup)
            case "overrule":
                return self.is_held
            case "skip":
                return self.is_watching and self.is_running
            case "finish_dice":
                return form is not None and (parameters == (REST_KEY,) or form.is_mostly_nothing)
        return True

    def labels(self, actions: Iterable[str]) -> KeyLabels:
        """The labels that differ from the bindings' own. `actions` are all that are bound."""
        form, view = self.questions.form_in_front, self.questions.view_in_front
        if form and form.blank.typed:
            return dict.fromkeys(actions, "") | {"enter": "done", "escape": "clear"}
        hidden = [*(f"move('{arrow}')" for arrow in ARROWS), "enter", "space"]
        hidden += [] if self.is_held else ["redo"]
        hidden += [] if self.is_running else _SPEED
        shown = _dice_labels(form) if form else view.key_labels() if view else self._idle_labels()
        return {**dict.fromkeys(hidden, ""), **shown}

    def _idle_labels(self) -> KeyLabels:
        if self.questions.is_waiting:
            return {"enter": "done"}
        if self.is_over:
            return {"enter": "result"}
        if self.session.is_paused:
            return {"space": "carry on"}
        return {"space": "pause" if self.is_watching else "skip"}


def _dice_labels(form: DiceForm) -> KeyLabels:
    labels = {"enter": "roll for me"}
    if len(form.unanswered) > 1:
        labels |= {"move('up')": "row", "move('down')": "row"}
    else:
        labels[f"finish_dice('{REST_KEY}')"] = ""
    return labels | dict.fromkeys(_SPEED, "adjust") if form.step_keys() else labels
