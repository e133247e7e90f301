"""A room's lobby: who is in, what will be raced, and after a race its result and the rematch."""

from dataclasses import replace
from time import monotonic
from typing import ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.widgets import Static

from racetui.engine.prompts import counted
from racetui.server.rooms import field
from racetui.server.rooms import messages as m
from racetui.server.rooms.client import RoomsClient
from racetui.server.worker.online import lobby_painting
from racetui.server.worker.online.base import OFFLINE, WIDTHS, OnlineApp, RoomsNews, online_app
from racetui.server.worker.online.dialogs import STYLES, TauntDialog, ask_for_nickname
from racetui.server.worker.online.leaderboard_screen import DAILY_RACE, TODAY, LeaderboardScreen
from racetui.server.worker.online.lobby_fields import lobby_fields
from racetui.server.worker.online.race_screen import SharedRaceScreen, names_in_words
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.drawing.spans import Line, Span, write
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.menu import MenuScreen
from racetui.ui.screens.message_card import MessageCard
from racetui.ui.screens.result.screen import TIME_TO_LOOK
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.buttons import Button, paint_buttons
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.fields import Field, PickField
from racetui.ui.widgets.form import Form
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar
from racetui.ui.widgets.too_small import NARROW


class LobbyScreen(BaseScreen[None]):
    """The screen for as long as a visitor is in a room. Each race is shown over it."""

    CSS_PATH = STYLES
    SMALLEST = NARROW
    HORIZONTAL_BREAKPOINTS = WIDTHS
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "ready", "ready", priority=True),
        Binding("backspace,u", "unready", "not ready", key_display="u"),
        Binding("g", "start_without", "go without them"),
        Binding("w", "watch", "watch the race"),
        Binding("space", "list", "list"),
        Binding("n", "nickname", "nickname"),
        Binding("t", "taunt", "taunt"),
        Binding("l", "leaderboard", "board"),
        Binding("escape,q", "leave", "leave"),
    ]

    def __init__(
        self, destination: m.Join | m.JoinDaily | m.Watch, gives_way_to_menu: bool = False
    ) -> None:
        super().__init__()
        self._gives_way_to_menu = gives_way_to_menu
        self._destination = destination
        self._lobby: m.Lobby | None = None
        self._unconfirmed: dict[type, m.Pick | m.Settings] = {}
        """Changes that have been sent, and are shown already so that the form answers at once."""
        self._game_shown = ""
        self._settings_raced: m.Settings | None = None
        self._race_ended_at = 0.0
        self._title = TitleBar("Room")
        self._picture = CanvasWidget(self._paint_picture, "picture")
        self._people = lobby_painting.People(self._paint_people, "people")
        self._form = Form(self._fields)
        self._about = Static(id="about", markup=False)
        self._next = CanvasWidget(self._paint_next, "next")

    def compose(self) -> ComposeResult:
        yield self._title
        yield self._picture
        yield Container(self._people, self._form, id="people-and-choices")
        yield self._about
        yield self._next
        yield KeyBar()

    @property
    def _rooms(self) -> RoomsClient:
        return online_app(self).rooms

    @property
    def _you(self) -> m.Player | None:
        lobby = self._lobby
        return lobby.players[lobby.you] if lobby and lobby.you is not None else None

    @property
    def _is_racing(self) -> bool:
        return self._rooms.race is not None and not self._rooms.race.journal.result

    # Following the room

    def on_mount(self) -> None:
        self._rooms.go(self._destination)

    def leave(self, result: None = None) -> None:
        if not self.is_active:
            return
        self._rooms.go(m.Leave())
        if self._gives_way_to_menu:
            self.app.switch_screen(MenuScreen())
        else:
            super().leave(result)

    def on_screen_resume(self) -> None:
        self._follow_room()

    def on_rooms_news(self, news: RoomsNews) -> None:
        if not news.updates or any(isinstance(each, m.Notice) for each in news.updates):
            self._unconfirmed.clear()
        self._follow_room()

    def _follow_room(self) -> None:
        rooms = self._rooms
        race = rooms.race
        if rooms.refusal and self.is_active:
            self._explain(rooms.refusal)
        elif race and race.game != self._game_shown and rooms.lobby:
            if race.journal.result:
                self._game_shown, self._settings_raced = race.game, rooms.lobby.settings
            elif self.is_active or race.seat:
                self._show_race()
        if self.is_active:
            self._redraw()

    def _explain(self, reply: m.Arrived) -> None:
        destination, may_watch = self._destination, reply.may_watch
        self._rooms.go(m.Leave())

        def go_on(key: str | None) -> None:
            if key == "w" and may_watch and isinstance(destination, m.Join):
                self._destination = m.Watch(destination.room)
                self._rooms.go(self._destination)
            else:
                self.call_later(self.leave)

        keys = [("w", "watch"), ("esc", "back")] if may_watch else [("enter", "OK")]
        app, lines = online_app(self), [reply.refusal]
        if isinstance(destination, m.JoinDaily) and not app.has_key:
            lines.append(
                "Allow this site's cookie." if app.entrance.is_browser else "Use an SSH key."
            )
        app.push_screen(MessageCard("Sorry", lines, keys), go_on)

    def _show_race(self) -> None:
        race, lobby = self._rooms.race, self._rooms.lobby
        if not (race and lobby):
            return
        self._game_shown, self._settings_raced = race.game, lobby.settings
        self._unconfirmed.clear()
        while self.app.screen is not self:
            self.app.pop_screen()

        def go_on(_: None) -> None:
            self._race_ended_at = monotonic()
            was_left_early = self._rooms.race is race and not race.journal.result
            if was_left_early and (race.seat or lobby.you is None):
                self.call_later(self.leave)

        self.app.push_screen(SharedRaceScreen(race), go_on)

    def _redraw(self) -> None:
        lobby = self._rooms.lobby and self._with_unconfirmed(self._rooms.lobby)
        old, self._lobby = self._lobby, lobby
        if lobby is None:
            self._next.repaint()
            return
        track = field.track_for(lobby.settings.track, lobby.daily)
        title = "Ranked daily" if lobby.daily else f"Room {lobby.room}"
        watching = f"{lobby.spectators} watching" if lobby.spectators else ""
        raced = [f"after {counted(lobby.races, 'race')}"] if lobby.races and not lobby.daily else []
        self._title.show(
            title, [track.name, lobby.daily or track.usual.info.title, *raced], watching
        )
        if old is None or _pictured(old) != _pictured(lobby):
            self._picture.repaint()
        self._people.show(lobby)
        self._next.repaint()
        # Rows come and go with the kind of track, and the cursor stays with its own.
        labels, label = [each.label for each in self._fields()], self._form.field.label
        self._form.update(labels.index(label) if label in labels else None)
        if lobby.may_start_at and not (old and old.may_start_at):
            self.set_timer(max(lobby.may_start_at - monotonic(), 0) + 0.1, self._follow_room)

    def _with_unconfirmed(self, lobby: m.Lobby) -> m.Lobby:
        if lobby.you is None:
            return lobby
        players, settings = list(lobby.players), lobby.settings
        you = players[lobby.you]
        for kind, change in list(self._unconfirmed.items()):
            if change in (settings, m.Pick(you.car, you.side)):
                del self._unconfirmed[kind]
            elif isinstance(change, m.Pick):
                players[lobby.you] = replace(
                    you, car=change.car, side=change.side, is_ready=False, who=""
                )
            else:
                settings = change
                players = [replace(each, is_ready=False, who="") for each in players]
        return replace(lobby, players=players, settings=settings)

    # Keys

    def _fields(self) -> list[Field]:
        return lobby_fields(self._lobby, self._change) if self._lobby else [Field("")]

    def _change(self, change: m.Pick | m.Settings) -> None:
        self._unconfirmed[type(change)] = change
        self._rooms.send(change)
        self._redraw()

    def on_form_changed(self) -> None:
        self._about.update(self._form.field.about, layout=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        you, lobby = self._you, self._lobby
        is_ready = you is not None and you.is_ready
        is_daily = lobby is not None and bool(lobby.daily)
        has_tried = lobby is not None and lobby.has_tried
        is_spectator = isinstance(self._destination, m.Watch)
        allowed = {
            "ready": not (is_ready or is_spectator or has_tried or self._is_racing),
            "unready": is_ready,
            "start_without": is_ready and self._may_start,
            "watch": self._is_racing,
            "list": isinstance(self._form.field, PickField),
            "nickname": you is not None,
            "taunt": you is not None and not is_daily,
        }
        return allowed.get(action, True)

    @property
    def _may_start(self) -> bool:
        start = self._lobby.may_start_at if self._lobby else None
        return start is not None and monotonic() >= start

    @property
    def _ready_label(self) -> str:
        lobby = self._lobby
        return "start" if lobby and lobby.daily else "rematch" if lobby and lobby.races else "ready"

    def key_labels(self) -> KeyLabels:
        return {"ready": self._ready_label, "pick": ""}

    def action_ready(self) -> None:
        if monotonic() > self._race_ended_at + TIME_TO_LOOK:
            self._rooms.send(m.Ready(True))

    def action_unready(self) -> None:
        self._rooms.send(m.Ready(False))

    def action_start_without(self) -> None:
        self._rooms.send(m.StartWithout())

    def action_watch(self) -> None:
        self._show_race()

    def action_list(self) -> None:
        self._form.action_pick()

    def action_nickname(self) -> None:
        ask_for_nickname(online_app(self))

    def action_taunt(self) -> None:
        self.app.push_screen(TauntDialog())

    def action_leaderboard(self) -> None:
        day = self._lobby.daily if self._lobby else ""
        self.app.push_screen(LeaderboardScreen(DAILY_RACE if day else TODAY, day))

    # Drawing

    def _paint_picture(self, canvas: Canvas) -> None:
        """Paints the last result or, once the host has picked another track, the starting grid."""
        lobby, race, raced = self._lobby, self._rooms.race, self._settings_raced
        if lobby is None:
            return
        if race and race.journal.result and raced and raced.track == lobby.settings.track:
            lobby_painting.paint_result(canvas, race, race.journal.result)
        else:
            lobby_painting.paint_grid(canvas, lobby)

    def _paint_people(self, canvas: Canvas) -> None:
        if self._lobby:
            lobby_painting.paint_people(canvas, self._lobby, self._is_racing)

    def _paint_next(self, canvas: Canvas) -> None:
        """What happens next, the buttons for it, and how friends can come."""
        notes = self._notes(canvas.palette, canvas.width)
        top = canvas.height - len(notes) - 2
        canvas.centred(top, cut(self._what_next(), canvas.width), bold=True)
        if self._lobby:
            paint_buttons(self._next, canvas, top + 1, self._buttons(self._lobby))
        for y, line in enumerate(notes, top + 2):
            width = sum(cell_len(span.text) for span in line)
            write(canvas, max(canvas.width - width, 0) // 2, y, line)

    def _notes(self, palette: Palette, width: int) -> list[Line]:
        """One or two lines to go under the buttons."""
        lobby = self._lobby
        if lobby is None:
            return []
        label = Span("Friends join with  ", palette.dim)
        command = online_app(self).entrance.invitation.format(lobby.room)
        lines = [[Span(command, palette.good, bold=True)]]
        if lobby.daily:
            lines = [[Span("Everyone has the same car, rivals and dice.", palette.dim)]]
        elif cell_len(label.text + command) <= width:
            lines[0].insert(0, label)
        else:
            lines.insert(0, [label])
        if lobby.is_server_full:
            lines = [[Span("The server is full: no replay will be kept.", palette.bad)], lines[-1]]
        return lines

    def _buttons(self, lobby: m.Lobby) -> list[Button]:
        """The two most useful things that the visitor may do now, and the way out."""
        by_action = {
            "ready": Button("enter", self._ready_label.capitalize()),
            "start_without": Button("g", "Go now"),
            "unready": Button("u", "Not ready"),
            "watch": Button("w", "Watch"),
        }
        if lobby.has_tried:
            by_action["leaderboard"] = Button("l", "Leaderboard")
        by_action["nickname"] = Button("n", "Nickname")
        allowed = [each for action, each in by_action.items() if self.check_action(action, ())]
        return [*allowed[:2], Button("escape", "Leave")]

    def _what_next(self) -> str:
        lobby, you = self._lobby, self._you
        if not self._rooms.is_connected:
            return OFFLINE
        if lobby is None:
            return ""
        if lobby.daily:
            return "That was your ranked try." if lobby.has_tried else "You have one ranked try."
        if self._is_racing:
            return "A race is on. You are in the next one."
        if you and not you.is_ready:
            return "Time for a rematch?" if lobby.races else "Say when you are ready."
        if len(lobby.players) < 2:
            return "Waiting for people: a race takes two."
        late = names_in_words([each.name for each in lobby.players if not each.is_ready])
        return f"Waiting for {late}."


def _pictured(lobby: m.Lobby) -> object:
    """All that the picture depends on. It is by far the costliest part to paint."""
    runners = [(each.car, each.side) for each in lobby.players]
    return lobby.settings.track, runners, lobby.you, lobby.game, lobby.races


def daily_screen(app: OnlineApp) -> LobbyScreen:
    return LobbyScreen(m.JoinDaily())
