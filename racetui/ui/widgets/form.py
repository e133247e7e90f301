"""A form of one field to a row: a list of the rows, and a text box over the one being edited."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.message import Message
from textual.widgets import Input

from racetui.ui.drawing.canvas import cut
from racetui.ui.drawing.spans import Line, Span, column, letter
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.picker import Pickable, Picker
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.fields import (
    Field,
    Heading,
    NumberField,
    PickField,
    SteppedField,
    TextField,
    TypedField,
    ValueField,
)
from racetui.ui.widgets.item_list import LEFT_MARGIN, RIGHT_MARGIN, ItemList
from racetui.ui.widgets.text_input import TextInput

_ARROW_WIDTH, _BADGE_WIDTH, _GAP = 2, 4, 2
_PAGE, _ALL = 10, 1_000_000


class _Rows(ItemList, can_focus=False):
    """A form's rows. The form takes the clicks."""

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()


class _Box(TextInput):
    """A form's text box, which moves to whichever row is being edited."""

    DEFAULT_CSS = """
    _Box, _Box:focus {
        layer: box;
        background: $panel;
        text-style: bold;
    }
    """

    is_number = False

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Leaves Enter to the form. In a number, it leaves all but Backspace."""
        if self.is_number:
            return action == "delete_left"
        return action != "submit" and super().check_action(action, parameters)

    def action_delete_left(self) -> None:
        """Deletes a number's last digit, even while all of it is selected."""
        if self.is_number:
            self.cursor_position = len(self.value)
        super().action_delete_left()

    def on_hide(self, event: events.Hide) -> None:
        """Keeps the focus while its row is scrolled out of sight."""
        event.prevent_default()


class Form(Container, can_focus=True):
    """Shows and edits fields. The screen owns the values, and `fields` describes them afresh."""

    DEFAULT_CSS = """
    Form {
        layers: rows box;
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,shift+tab", "move(-1)", "move"),
        Binding("down,tab", "move(1)", "move"),
        Binding("left", "step(-1)", "change"),
        Binding("right", "step(1)", "change"),
        Binding("enter", "pick"),
        Binding("pageup", f"move(-{_PAGE})"),
        Binding("pagedown", f"move({_PAGE})"),
        Binding("home", f"move(-{_ALL})"),
        Binding("end", f"move({_ALL})"),
    ]

    class Changed(Message):
        """A value has changed, or the cursor has moved."""

    def __init__(self, fields: Callable[[], list[Field]], cursor: int = 0) -> None:
        super().__init__()
        self._describe = fields
        self.fields = fields()
        self.cursor = cursor
        self._typed: str | None = None
        """What has been typed in this row since the cursor came to it."""
        self._rows = _Rows(self._lines, cursor)
        self._box = _Box()

    @property
    def field(self) -> Field:
        return self.fields[self.cursor]

    def compose(self) -> ComposeResult:
        yield self._rows
        yield self._box

    def on_mount(self) -> None:
        self.watch(self._rows, "scroll_y", self._place_box, init=False)
        self._move_to(self.cursor)

    def on_resize(self) -> None:
        self._place_box()

    def on_focus(self) -> None:
        self._pass_focus()

    def update(self, cursor: int | None = None) -> None:
        """Asks for the fields again. Call it after changing values other than through a field."""
        before = self._edited()
        self.fields = self._describe()
        if self._edited() != before:
            self._typed = None
        self._move_to(self.cursor if cursor is None else cursor)

    def offer(
        self,
        title: str,
        choices: Sequence[Pickable],
        take: Callable[[Any], object],
        current: object = None,
    ) -> None:
        """Lists some choices, and passes the value of the one that is picked to `take`."""

        def picked(choice: Pickable | None) -> None:
            if choice:
                take(choice.value)
                self.update()

        self.app.push_screen(Picker(title, choices, current), picked)

    # Keys and clicks

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "step" or isinstance(self.field, SteppedField)

    def key_labels(self) -> KeyLabels:
        if self.field.act:
            return {"pick": "choose"}
        return {"pick": "list"} if isinstance(self.field, PickField) else {}

    def action_move(self, by: int) -> None:
        self._move_to(self.cursor + by, is_upward=by < 0)

    def action_step(self, by: int) -> None:
        if isinstance(field := self.field, SteppedField):
            self._typed = None
            field.step(by)
            self.update()

    def action_pick(self) -> None:
        field = self.field
        if field.act:
            field.act()
            self.update()
        elif isinstance(field, PickField):
            self.offer(field.label or "Swap for", field.choices, field.change, field.value)
        else:
            self.action_move(1)

    def on_input_changed(self, changed: Input.Changed) -> None:
        changed.stop()
        if isinstance(field := self.field, TypedField):
            self._typed = changed.value
            field.take(changed.value)
            self.fields = self._describe()
            self._move_to(self.cursor)

    def on_click(self, event: events.Click) -> None:
        """A click on a button or an arrow acts at once. Any other first moves the cursor."""
        index = self._rows.row_at(event)
        if index is None or isinstance(self.fields[index], Heading):
            return
        field, was_here = self.fields[index], index == self.cursor
        step = self._arrow_at(index, event.screen_x - self._rows.region.x - LEFT_MARGIN)
        self._move_to(index)
        if step:
            self.action_step(step)
        elif not isinstance(field, ValueField):
            if field.act and event.chain == 1:
                self.action_pick()
        elif was_here and not isinstance(field, TypedField):
            self.action_pick()

    def _arrow_at(self, index: int, x: int) -> int:
        """-1 if column `x` of a row is at its ◂, 1 if it is at its ▸, and otherwise 0."""
        if not isinstance(self.fields[index], SteppedField):
            return 0
        left = self._value_column(self._row_width)
        right = left + _ARROW_WIDTH + cell_len(self._value_text(index, self._row_width)) + 1
        return -1 if abs(x - left) <= 1 else int(abs(x - right) <= 1)

    # The cursor and the text box

    def _move_to(self, row: int, is_upward: bool = False) -> None:
        """Goes to a row or, if that is a heading, to the next field in the direction of travel."""
        stops = [i for i, each in enumerate(self.fields) if not isinstance(each, Heading)]
        onward = [i for i in stops if (i <= row if is_upward else i >= row)]
        row = min(onward or stops, key=lambda i: abs(i - row), default=0)
        if row != self.cursor:
            self.cursor, self._typed = row, None
        if not self.is_attached:
            return
        self._rows.update(row)
        self._fill_box()
        self._place_box()
        if self.screen.focused in (self, self._box):
            self._pass_focus()
        self.refresh_bindings()
        self.post_message(self.Changed())

    def _edited(self) -> tuple[str, str] | None:
        """The label and the value of the field that the text box is on."""
        field = self.field if self.cursor < len(self.fields) else None
        return (field.label, field.shown()) if isinstance(field, TypedField) else None

    def _fill_box(self) -> None:
        box, field = self._box, self.field
        box.display = isinstance(field, TypedField)
        if not isinstance(field, TypedField):
            return
        box.is_number = isinstance(field, NumberField)
        box.max_length, box.characters = field.limits()
        box.placeholder = field.placeholder if isinstance(field, TextField) else ""
        if self._typed is None:
            with box.prevent(Input.Changed):
                box.value = field.shown()
            box.cursor_position = len(box.value)
            if isinstance(field, TextField) and field.starts_selected:
                box.select_all()
        # The next digit replaces a number that the cursor has just come to, or that is complete.
        if box.is_number and (self._typed is None or len(box.value) >= box.max_length):
            box.select_all()

    def _place_box(self) -> None:
        if not isinstance(field := self.field, TypedField):
            return
        x = self._value_column(self._row_width)
        width = self._row_width - x
        if isinstance(field, NumberField):
            x, width = x + _ARROW_WIDTH, len(self._box.value) + 1
        self._box.styles.offset = (LEFT_MARGIN + x, self.cursor - self._rows.scroll_offset.y)
        self._box.styles.width = max(width, 1)

    def _pass_focus(self) -> None:
        is_typed = isinstance(self.field, TypedField)
        self.screen.set_focus(self._box if is_typed else self, scroll_visible=False)

    # The rows

    @property
    def _row_width(self) -> int:
        return self.size.width - LEFT_MARGIN - RIGHT_MARGIN

    def _value_column(self, width: int) -> int:
        labels = (
            cell_len(each.label) + (_BADGE_WIDTH if each.who else 0)
            for each in self.fields
            if isinstance(each, ValueField)
        )
        return min(max(labels, default=0), (width + 3) // 2) + _GAP

    def _value_text(self, index: int, width: int) -> str:
        field = self.fields[index]
        assert isinstance(field, ValueField)
        is_typing = index == self.cursor and self._typed is not None
        room = width - self._value_column(width)
        if isinstance(field, SteppedField):
            room -= 2 * _ARROW_WIDTH
        return cut(self._box.value if is_typing else field.shown(), max(room, 1))

    def _lines(self, palette: Palette, width: int) -> list[Line]:
        return [self._line(index, palette, width) for index in range(len(self.fields))]

    def _line(self, index: int, palette: Palette, width: int) -> Line:
        field = self.fields[index]
        if isinstance(field, Heading):
            title = f"{field.label.upper()} "
            rule = "─" * (width - cell_len(title) - 1)
            return [Span(title, palette.dim, bold=True), Span(rule, palette.line)]
        note = Span(f"  {field.note}".rstrip(), palette.dim)
        if not isinstance(field, ValueField):
            colour = palette.accent if field.act else palette.dim
            return [Span(field.label, colour, bold=bool(field.act)), note]
        is_here = index == self.cursor
        if is_here and isinstance(field, TypedField) and self._typed is not None:
            refusal = field.refusal(self._typed)
            note = Span(f"  {refusal}", palette.bad) if refusal else note
        value = Span(self._value_text(index, width), palette.text)
        if isinstance(field, SteppedField):
            value = Span(f"◂ {value.text} ▸", palette.text)
        elif isinstance(field, TextField) and not value.text:
            value = Span(field.placeholder, palette.dim)
        return [*_label(field, is_here, palette, self._value_column(width)), value, note]


def _label(field: Field, is_here: bool, palette: Palette, width: int) -> Line:
    if not field.who:
        return [column(field.label, width, palette.text if is_here else palette.dim)]
    name = column(f" {field.label}", width - _BADGE_WIDTH + 1, palette.ink(field.who))
    return [letter(field.who, palette), name]
