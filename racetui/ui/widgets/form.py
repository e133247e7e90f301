"""A form of one field to a row: arrows move and change, typing types, Enter opens or acts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from rich.cells import cell_len
from textual import events
from textual.message import Message

from racetui.schema import printable
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.screens.picker import Pickable, Picker
from racetui.ui.theme.palette import BLACK
from racetui.ui.widgets.row_list import RowList


@dataclass
class Field:
    """A row that only shows something, or with an `act` a button. `note` stands after the value.

    `about` is for the screen to show while the cursor is here. `who` is a runner's letter.
    `entry` is typing in progress, which the form keeps until the cursor moves.
    """

    label: str
    note: str = ""
    act: Callable[[], object] | None = None
    about: str = ""
    who: str = ""
    entry: str = ""

    def shown(self) -> str:
        return ""

    def refusal(self) -> str:
        """Why the entry has not been taken, if it has not."""
        return ""

    def step(self, by: int) -> None:
        """Left or right was pressed."""

    def type(self, character: str, is_first: bool) -> bool:
        """Takes a typed character, or "" for Backspace. False leaves the key to the screen."""
        return False


class Heading(Field):
    """Stands over a group of rows. The cursor passes over it."""


@dataclass(kw_only=True)
class NumberField(Field):
    """Takes a typed number only once it is allowed: the 1 of 12 may be too low."""

    value: int
    allowed: range
    change: Callable[[int], object]

    def shown(self) -> str:
        return f"◂ {self.entry if self.refusal() else self.value} ▸"

    def refusal(self) -> str:
        is_refused = self.entry and not self._is_allowed(self.entry)
        return f"only {self.allowed[0]} to {self.allowed[-1]}" if is_refused else ""

    def step(self, by: int) -> None:
        self.change(max(min(self.value + by, self.allowed[-1]), self.allowed[0]))

    def type(self, character: str, is_first: bool) -> bool:
        if not character:
            self.entry = (self.entry or str(self.value))[:-1]
        elif character == "-" and self.allowed[0] < 0:
            self.entry = "-"
        elif character in "0123456789":
            is_full = len(self.entry.lstrip("-")) >= len(str(self.allowed[-1]))
            self.entry = character if is_full else self.entry + character
        else:
            return False
        if self._is_allowed(self.entry):
            self.change(int(self.entry))
        return True

    def _is_allowed(self, entry: str) -> bool:
        return entry not in ("", "-") and int(entry) in self.allowed


@dataclass(kw_only=True)
class TextField(Field):
    value: str
    change: Callable[[str], object]
    longest: int = 60

    def shown(self) -> str:
        return self.value

    def type(self, character: str, is_first: bool) -> bool:
        self.change((self.value + character)[: self.longest] if character else self.value[:-1])
        return True


@dataclass(kw_only=True)
class PickField(Field):
    """Left and right go through the choices, and Enter lists them."""

    value: Any
    choices: Sequence[Pickable]
    change: Callable[[Any], object]

    def shown(self) -> str:
        label = next((each.label for each in self.choices if each.value == self.value), self.value)
        return f"◂ {label} ▸"

    def step(self, by: int) -> None:
        values = [each.value for each in self.choices]
        index = values.index(self.value) + by if self.value in values else 0
        if values:
            self.change(values[index % len(values)])


class Form(RowList):
    """The screen owns the values. `fields` describes them afresh after every change."""

    class Changed(Message):
        """A value has changed, or the cursor has moved."""

    def __init__(self, fields: Callable[[], list[Field]], cursor: int = 0) -> None:
        self._describe = fields
        self.fields = fields()
        self._has_typed = False
        super().__init__(self._paint_field, len(self.fields), cursor)

    @property
    def field(self) -> Field:
        return self.fields[self.cursor]

    def update(self, cursor: int | None = None) -> None:
        """Call this after changing the values other than through a field."""
        entry = self.field.entry if self._has_typed else ""
        self.fields = self._describe()
        self.show(len(self.fields), cursor)
        if entry and self._has_typed:
            self.field.entry = entry
            self.repaint()

    def offer(
        self,
        title: str,
        choices: Sequence[Pickable],
        take: Callable[[Any], object],
        current: Any = None,
    ) -> None:
        """Lists some choices, and passes the value of the one that is picked to `take`."""

        def picked(choice: Pickable | None) -> None:
            if choice:
                take(choice.value)
                self.update()

        self.app.push_screen(Picker(title, choices, current), picked)

    def action_move(self, by: int) -> None:
        if by and self._has_typed:
            self._has_typed, self.field.entry = False, ""
        to = max(min(self.cursor + by, self.count - 1), 0)
        stops = [i for i, each in enumerate(self.fields) if not isinstance(each, Heading)]
        onward = [i for i in stops if (i <= to if by < 0 else i >= to)] or stops or [to]
        super().action_move(min(onward, key=lambda i: abs(i - to)) - self.cursor)
        self.post_message(self.Changed())

    def action_pick(self) -> None:
        field = self.field
        if field.act:
            field.act()
            self.update()
        elif isinstance(field, PickField):
            self.offer(field.label or "Swap for", field.choices, field.change, field.value)
        else:
            self.action_move(1)

    def on_key(self, event: events.Key) -> None:
        typed = "" if event.key == "backspace" else event.character if event.is_printable else None
        # A binding would act only after any letters typed just behind it, and on the wrong row.
        is_passing_on = event.key == "enter" and self._has_typed and not self.field.act
        if event.key in ("up", "down") or is_passing_on:
            self.action_move(-1 if event.key == "up" else 1)
        elif event.key in ("left", "right"):
            self.field.entry = ""
            self.field.step(1 if event.key == "right" else -1)
        elif typed is not None and self.field.type(typed, not self._has_typed):
            self._has_typed = True
        else:
            return
        event.stop()
        self.update()

    def on_paste(self, event: events.Paste) -> None:
        if isinstance(field := self.field, TextField):
            field.type(printable(event.text[: field.longest]) or " ", is_first=False)
            self.update()

    def _paint_field(self, canvas: Canvas, y: int, index: int) -> None:
        palette, field, is_here = canvas.palette, self.fields[index], index == self.cursor
        if isinstance(field, Heading):
            x = canvas.text(2, y, field.label.upper(), palette.dim, bold=True) + 1
            x = canvas.text(x, y, "─" * (canvas.width - x - 2), palette.line)
        elif type(field) is Field:
            colour = palette.accent if field.act else palette.dim
            x = canvas.text(2, y, field.label, colour, bold=bool(field.act), width=canvas.width - 3)
        else:
            valued = (each for each in self.fields if type(each) not in (Field, Heading))
            labels = (cell_len(each.label) + 4 * bool(each.who) for each in valued)
            x = min(max(labels), canvas.width // 2) + 4
            left, ink = 2, palette.text if is_here else palette.dim
            if field.who:
                left = canvas.badge(2, y, f" {field.who} ", palette.paint(field.who), BLACK) + 1
                ink = palette.ink(field.who)
            canvas.text(left, y, field.label, ink, width=x - left - 1)
            shown, room = field.shown(), canvas.width - x - 2
            while is_here and isinstance(field, TextField) and cell_len(shown) > max(room, 1):
                shown = f"…{shown[2:]}"
            x = canvas.text(x, y, shown, bold=is_here, width=room)
            if is_here and isinstance(field, TextField):
                x = canvas.badge(x, y, " ", palette.accent)
        note, colour = (
            (field.refusal(), palette.bad) if field.refusal() else (field.note, palette.dim)
        )
        canvas.text(x + 2, y, note, colour, width=canvas.width - x - 3)
