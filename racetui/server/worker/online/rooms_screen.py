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
from racetui.ui.drawing.canvas import pad
from racetui.ui.drawing.logo import paint_pack
from racetui.ui.drawing.spans import Line, Span
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.item_list import ItemList
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar

_NAME, _TRACK, _PLAYERS = LONGEST_ROOM_NAME + 2, 17, 9


class RoomsScreen(BaseScreen[None]):
    """The list of rooms, kept up to date, under a first row that makes a new one."""

    CSS_PATH = STYLES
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

    def compose(self) -> ComposeResult:
        yield self._title
        yield CanvasWidget(paint_pack, "pack")
        headings = f"{'Room':{_NAME}}{'Track':{_TRACK}}{'Players':{_PLAYERS}}Now"
        yield Static(headings, classes="headings")
        yield self._list
        yield self._about
        yield KeyBar()

    def on_mount(self) -> None:
        self._browse()

    def leave(self, result: None = None) -> None:
        online_app(self).rooms.go(m.Leave())
        super().leave(result)

    def on_screen_resume(self) -> None:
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
        if room := self._room:
            return {"select": "join" if _has_a_place(room) else "watch"}
        return {"select": "name it"}

    @property
    def _room(self) -> m.ListedRoom | None:
        index = self._list.cursor - 1
        return self._rooms[index] if 0 <= index < len(self._rooms) else None

    def _browse(self) -> None:
        online_app(self).rooms.go(m.Browse())
        self._show_about()

    def _make_room(self, name: str | None) -> None:
        if name:
            self.call_later(self._enter, m.Join(name))

    def _enter(self, destination: m.Join | m.Watch) -> None:
        self.app.push_screen(LobbyScreen(destination), lambda _: self._browse())

    def _show_about(self) -> None:
        app = online_app(self)
        if not app.rooms.is_connected:
            about = OFFLINE
        elif room := self._room:
            about = f"In {room.name}: {', '.join(room.players)}."
        else:
            command = app.invitation.format("NAME")
            about = f"Up to {ROOM_PLAYERS} people race in a room. Friends come straight in with:"
            about += f"\n{command}"
        self._about.update(about, layout=False)
        self.refresh_bindings()

    def _lines(self, palette: Palette, width: int) -> list[Line]:
        new = [Span("+ Make a room", palette.accent, bold=True)]
        return [new, *(_room_line(room, palette) for room in self._rooms)]


def _has_a_place(room: m.ListedRoom) -> bool:
    return room.is_yours or len(room.players) < ROOM_PLAYERS


def _room_line(room: m.ListedRoom, palette: Palette) -> Line:
    if room.is_yours:
        now = Span("your seat is waiting", palette.accent)
    elif room.progress:
        now = Span(f"racing: {room.progress}", palette.text)
    elif _has_a_place(room):
        now = Span("open", palette.good)
    else:
        now = Span("full", palette.dim)
    return [
        Span(pad(room.name, _NAME), palette.text, bold=True),
        Span(pad(room.track, _TRACK), palette.dim),
        Span(pad(f"{len(room.players)} of {ROOM_PLAYERS}", _PLAYERS), palette.dim),
        now,
    ]


def screen(app: OnlineApp) -> RoomsScreen:
    return RoomsScreen()
