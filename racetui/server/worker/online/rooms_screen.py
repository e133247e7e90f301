"""The list of open rooms, from which a visitor joins one, watches one or makes one."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from racetui.server.limits import LONGEST_ROOM_NAME, ROOM_PLAYERS
from racetui.server.rooms import messages as m
from racetui.server.worker.online.base import OFFLINE, OnlineApp, online_app
from racetui.server.worker.online.dialogs import STYLES, ask_for_nickname, room_name_dialog
from racetui.server.worker.online.lobby_screen import LobbyScreen
from racetui.ui.drawing.canvas import Canvas, cut, pad
from racetui.ui.drawing.logo import paint_pack
from racetui.ui.drawing.spans import Line, Span
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.buttons import Button, paint_buttons
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.item_list import LEFT_MARGIN, RIGHT_MARGIN, ItemList
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar
from racetui.ui.widgets.too_small import NARROW

_WIDE = 70
"""The least width of a row that names the track."""


class RoomsScreen(BaseScreen[None]):
    """The list of rooms, kept up to date, under a first row that makes a new one."""

    CSS_PATH = STYLES
    SMALLEST = NARROW
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("w", "watch", "watch"),
        Binding("n", "nickname", "nickname"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._rooms: list[m.ListedRoom] = []
        self._title = TitleBar("Race friends")
        self._list = ItemList(self._lines)
        self._about = Static(classes="about", markup=False)
        self._buttons = CanvasWidget(self._paint_buttons, "buttons")

    def compose(self) -> ComposeResult:
        yield self._title
        yield CanvasWidget(paint_pack, "pack")
        yield CanvasWidget(_paint_headings, "headings")
        yield self._list
        yield self._about
        yield self._buttons
        yield KeyBar()

    def leave(self, result: None = None) -> None:
        online_app(self).rooms.go(m.Leave())
        super().leave(result)

    def on_screen_resume(self) -> None:
        rooms = online_app(self).rooms
        if self.is_active and rooms.destination != m.Browse():
            rooms.go(m.Browse())
        self.on_rooms_news()

    def on_rooms_news(self) -> None:
        rooms = online_app(self).rooms
        if rooms.rooms is not None:
            wanted = self._room.name if self._room else None
            if not self._rooms:
                wanted = next((room.name for room in rooms.rooms if room.is_yours), None)
            self._rooms = sorted(rooms.rooms, key=lambda room: not room.is_yours)
            names = [room.name for room in self._rooms]
            self._list.update(names.index(wanted) + 1 if wanted in names else 0)
        self._title.show("Race friends", [f"You are {rooms.nickname}"] if rooms.nickname else [])
        self._show_about()

    def on_option_list_option_highlighted(self) -> None:
        self._show_about()

    def on_option_list_option_selected(self) -> None:
        if room := self._room:
            self._enter(m.Join(room.name) if _has_a_place(room) else m.Watch(room.name))
        else:
            self.app.push_screen(room_name_dialog(), self._make_room)

    def action_watch(self) -> None:
        if room := self._room:
            self._enter(m.Watch(room.name))

    def action_nickname(self) -> None:
        ask_for_nickname(online_app(self))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "watch" or self._room is not None

    def key_labels(self) -> KeyLabels:
        return {"select": self._enter_label}

    @property
    def _enter_label(self) -> str:
        if room := self._room:
            return "join" if _has_a_place(room) else "watch"
        return "make a room"

    @property
    def _room(self) -> m.ListedRoom | None:
        index = self._list.cursor - 1
        return self._rooms[index] if 0 <= index < len(self._rooms) else None

    def _make_room(self, name: str | None) -> None:
        if name:
            self.call_later(self._enter, m.Join(name))

    def _enter(self, destination: m.Join | m.Watch) -> None:
        self.app.push_screen(LobbyScreen(destination))

    def _show_about(self) -> None:
        app = online_app(self)
        if not app.rooms.is_connected:
            about = OFFLINE
        elif room := self._room:
            about = f"{room.track}, with {', '.join(room.players)}."
        else:
            command = app.entrance.invitation.format("NAME")
            about = f"A room takes {ROOM_PLAYERS} people. Friends come straight in with:"
            about += f"\n{command}"
        self._about.update(about, layout=False)
        self._buttons.repaint()
        self.refresh_bindings()

    def _paint_buttons(self, canvas: Canvas) -> None:
        room = self._room
        buttons = [Button("enter", self._enter_label.capitalize())]
        if room and _has_a_place(room):
            buttons.append(Button("w", "Watch"))
        paint_buttons(self._buttons, canvas, 0, [*buttons, Button("escape", "Back")])

    def _lines(self, palette: Palette, width: int) -> list[Line]:
        new = [Span("+ Make a room", palette.accent, bold=True)]
        return [new, *(_room_line(room, palette, width) for room in self._rooms)]


def _has_a_place(room: m.ListedRoom) -> bool:
    return room.is_yours or len(room.players) < ROOM_PLAYERS


def _columns(width: int, name: str, track: str, players: str) -> tuple[str, str]:
    """A row's name, and then its other columns up to the last."""
    if width < _WIDE:
        return pad(cut(name, 14), 15), pad(players, 8)
    return pad(name, LONGEST_ROOM_NAME + 2), pad(track, 17) + pad(players, 9)


def _paint_headings(canvas: Canvas) -> None:
    columns = _columns(canvas.width - LEFT_MARGIN - RIGHT_MARGIN, "Room", "Track", "Players")
    canvas.text(LEFT_MARGIN, 1, "".join([*columns, "Now"]), canvas.palette.dim)


def _room_line(room: m.ListedRoom, palette: Palette, width: int) -> Line:
    if room.is_yours:
        now = Span("your seat waits", palette.accent)
    elif room.progress:
        now = Span(f"racing: {room.progress}", palette.text)
    elif _has_a_place(room):
        now = Span("open", palette.good)
    else:
        now = Span("full", palette.dim)
    name, rest = _columns(width, room.name, room.track, f"{len(room.players)} of {ROOM_PLAYERS}")
    return [Span(name, palette.text, bold=True), Span(rest, palette.dim), now]


def screen(app: OnlineApp) -> RoomsScreen:
    return RoomsScreen()
