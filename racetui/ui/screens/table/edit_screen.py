"""The edit screen: a form of everything that a table may correct by hand."""

from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from racetui.engine.questions import TABLE, Option
from racetui.session.edits import WAITS, Edit, Editor
from racetui.session.history import History
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.picker import Pickable, Picker
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.fields import Field, NumberField, PickField, TextField
from racetui.ui.widgets.form import Form
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar

_TAKES_BACK = "The game goes back to this decision, and you make it. Until you do, U comes back."


class EditScreen(BaseScreen[int]):
    """A form of the corrections to one runner, or to the whole game.

    A value is set when the cursor leaves it, so that several steps of it make one correction.
    Its result is how many entries to keep to reopen a decision that is to be overruled.
    """

    CSS_PATH = "edit_screen.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "next_subject(1)", "runner", priority=True),
        Binding("shift+tab", "next_subject(-1)", priority=True),
        Binding("o", "overrule", "overrule"),
        Binding("escape,q", "leave", "done"),
    ]

    def __init__(self, editor: Editor, history: History, who: str = TABLE) -> None:
        super().__init__()
        self._editor = editor
        self._history = history
        self._who = who
        self._draft: tuple[int, Edit, Option] | None = None
        """The row that is being changed, and its value so far."""
        self._said: list[str] = []
        self._form = Form(self._fields)
        self._report = CanvasWidget(self._paint_report, "edits")

    def compose(self) -> ComposeResult:
        yield TitleBar("Edit", ["The table is the truth", "Each change can be undone"])
        yield self._form
        yield self._report
        yield KeyBar()

    def key_labels(self) -> KeyLabels:
        return {"next_subject(1)": ("tab A-Z", "runner")}

    def on_key(self, event: events.Key) -> None:
        """Shows the runner whose capital letter is pressed, unless a text box has taken the key."""
        if event.character and event.character in self._editor.subjects():
            event.stop()
            self._turn_to(event.character)
            self._form.update()

    def action_next_subject(self, by: int) -> None:
        subjects = list(self._editor.subjects())
        self._turn_to(subjects[(subjects.index(self._who) + by) % len(subjects)])
        self._form.update()

    def on_form_changed(self) -> None:
        if self._draft and self._draft[0] != self._form.cursor:
            self._set_draft()
            self._form.update()
        elif self._editor.game.result:
            self.leave()

    def action_leave(self) -> None:
        self._set_draft()
        self.leave()

    def _fields(self) -> list[Field]:
        subjects = [Pickable(who, name) for who, name in self._editor.subjects().items()]
        head: list[Field] = [
            PickField("Change", value=self._who, choices=subjects, change=self._turn_to)
        ]
        if self._editor.game.result:
            return head
        edits = enumerate(self._editor.edits(self._who), len(head))
        overrule = Field("Overrule an NPC decision", act=self.action_overrule)
        return [*head, *(self._field(row, edit) for row, edit in edits), overrule]

    def _field(self, row: int, edit: Edit) -> Field:
        note, value = WAITS if edit.waits else "", edit.current
        if edit.reader:
            return self._text_field(row, edit)
        if value is None:
            return Field(f"{edit.label}…", note, partial(self._pick, edit))
        if self._draft and self._draft[0] == row and self._draft[2] != value:
            note, value = f"was {edit.words_for(value)}", self._draft[2]
        change = partial(self._change, row, edit)
        if isinstance(edit.values, range):
            note = note or f"{edit.values[0]} to {edit.values[-1]}"
            allowed = edit.values
            return NumberField(edit.label, note, value=int(value), allowed=allowed, change=change)
        return PickField(edit.label, note, value=value, choices=_choices(edit), change=change)

    def _text_field(self, row: int, edit: Edit) -> Field:
        is_changed = self._draft is not None and self._draft[0] == row
        value = self._draft[2] if self._draft and is_changed else edit.current
        return TextField(
            edit.label,
            WAITS if edit.waits else "",
            value=str(value or ""),
            change=partial(self._change, row, edit),
            placeholder=f"as in {next(iter(edit.values))}",
            starts_selected=True,
        )

    def _turn_to(self, who: str) -> None:
        self._set_draft()
        self._who = who

    def _change(self, row: int, edit: Edit, value: Option) -> None:
        if self._draft and self._draft[0] != row:
            self._set_draft()
        self._draft = (row, edit, value)

    def _set_draft(self) -> None:
        if self._draft:
            (_, edit, value), self._draft = self._draft, None
            if value != (edit.current if edit.current is not None else ""):
                self._make(edit, value)

    def _make(self, edit: Edit, value: Option) -> None:
        if not self._editor.game.result:
            self._said.append(edit.make(value))
            self._report.repaint()

    def _pick(self, edit: Edit) -> None:
        def take(picked: Pickable | None) -> None:
            if picked:
                self._make(edit, picked.value)
                self._form.update()

        self._set_draft()
        self.app.push_screen(Picker(edit.label, _choices(edit)), take)

    def action_overrule(self) -> None:
        def take(picked: Pickable | None) -> None:
            if picked:
                self.call_later(self.leave, picked.value)

        self._set_draft()
        found = self._history.decisions()
        if not found:
            self.racetui.toast("No NPC has decided anything yet.", "information")
            return
        parts = {keep: label.partition(": ") for keep, label in found.items()}
        choices = [
            Pickable(keep, what, when, _TAKES_BACK) for keep, (when, _, what) in parts.items()
        ]
        self.app.push_screen(Picker("Overrule", choices), take)

    def _paint_report(self, canvas: Canvas) -> None:
        palette = canvas.palette
        canvas.text(0, 0, "─" * canvas.width, palette.line)
        is_waiting = not self._editor.game.between_actions
        advice = f"A contest is under way, so a correction {WAITS}." if is_waiting else ""
        if any(each.roll.pool.editable_fields() for each in self._editor.game.rolls):
            advice = 'Only the rows marked "This roll" change the roll that is open.'
        if not self._said:
            canvas.text(2, 1, advice, palette.accent, width=canvas.width - 4)
        for y, line in enumerate(self._said[1 - canvas.height :], 1):
            canvas.text(2, y, line, palette.accent, width=canvas.width - 4)


def _choices(edit: Edit) -> list[Pickable]:
    return [Pickable(value, edit.words_for(value)) for value in edit.values]
