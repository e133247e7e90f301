"""The small boxes that open over an online screen: one asks for a name, one offers the taunts."""

from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.widgets import Input, Static

from racetui.server import names
from racetui.server.limits import LONGEST_NICKNAME, LONGEST_ROOM_NAME
from racetui.server.rooms import messages as m
from racetui.server.worker.online.base import OnlineApp, online_app
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.buttons import Button, paint_buttons
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.item_list import ItemList
from racetui.ui.widgets.text_input import TextInput
from racetui.ui.widgets.too_small import NARROW

STYLES = Path(__file__).with_name("online.tcss")


class _Buttons(CanvasWidget):
    """A dialog's two buttons: one for Enter, and one that cancels."""

    def __init__(self, label: str) -> None:
        super().__init__(id="buttons")
        self._label = label

    def paint(self, canvas: Canvas) -> None:
        paint_buttons(self, canvas, 1, [Button("enter", self._label), Button("escape", "Cancel")])


class NameDialog(BaseScreen[str]):
    """Asks for a name. `check` gives it as it will be used, or raises `RefusedError`."""

    CSS_PATH = STYLES
    SMALLEST = NARROW

    def __init__(self, title: str, about: str, longest: int, check: Callable[[str], str]) -> None:
        super().__init__()
        self._heading, self._longest, self._check = title, longest, check
        self._about = Static(about, markup=False)

    def compose(self) -> ComposeResult:
        box = VerticalGroup(
            TextInput(longest=self._longest), self._about, _Buttons("OK"), classes="dialog"
        )
        box.border_title = self._heading
        yield box

    def on_input_submitted(self, submitted: Input.Submitted) -> None:
        try:
            self.leave(self._check(submitted.value))
        except names.RefusedError as refusal:
            self._about.update(str(refusal))
            self._about.add_class("refusal")


class TauntDialog(BaseScreen[None]):
    """Lists the set taunts, and sends the one that is picked."""

    CSS_PATH = STYLES
    SMALLEST = NARROW
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(str(number + 1), f"say({number})") for number in range(len(m.TAUNTS))
    ]

    def compose(self) -> ComposeResult:
        box = VerticalGroup(ItemList(self._lines), _Buttons("Say it"), classes="dialog")
        box.border_title = "Say to the room"
        yield box

    def on_option_list_option_selected(self, selected: ItemList.OptionSelected) -> None:
        self.action_say(selected.option_index)

    def action_say(self, number: int) -> None:
        online_app(self).rooms.send(m.Taunt(number))
        self.leave()

    def _lines(self, palette: Palette, width: int) -> list[Line]:
        return [
            [Span(f"{number} ", palette.accent, bold=True), Span(taunt, palette.text)]
            for number, taunt in enumerate(m.TAUNTS, 1)
        ]


def ask_for_nickname(app: OnlineApp) -> None:
    def rename(name: str | None) -> None:
        if name:
            app.rooms.send(m.Rename(name))

    lasts = "It is kept for your next visit." if app.has_key else "It lasts for this visit."
    about = f"You are {app.rooms.nickname}. Up to {LONGEST_NICKNAME} characters. {lasts}"
    app.push_screen(NameDialog("Your nickname", about, LONGEST_NICKNAME, names.nickname), rename)


def room_name_dialog() -> NameDialog:
    about = "Friends join by this name. If there is no such room, it is made."
    return NameDialog("The room's name", about, LONGEST_ROOM_NAME, names.room_name)
