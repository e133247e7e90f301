"""The welcome screen as the server shows it: with a live race, if there is one, and the rooms."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from racetui.server.rooms import messages as m
from racetui.server.rooms.client import RoomsClient
from racetui.server.worker.online.base import online_app
from racetui.server.worker.online.lobby_screen import LobbyScreen
from racetui.server.worker.online.race_screen import names_in_words, pace_to_keep_up
from racetui.server.worker.online.rooms_screen import RoomsScreen
from racetui.ui.screens.welcome.races import WelcomeRaces
from racetui.ui.screens.welcome.screen import WelcomeScreen
from racetui.ui.widgets.buttons import Button


class OnlineWelcomeScreen(WelcomeScreen):
    """The server's welcome screen. It shows a room's live race, or else a race of NPCs."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f", "friends", "race friends"),
        Binding("w", "watch", "watch"),
    ]

    def __init__(self, races: WelcomeRaces, rooms: RoomsClient) -> None:
        self._live = rooms.race if rooms.lobby else None
        self._room = rooms.lobby.room if rooms.lobby else ""
        self._people = [each.name for each in rooms.lobby.players] if rooms.lobby else []
        self._least_pace = 0.0
        super().__init__(races, self._live)

    def on_rooms_news(self) -> None:
        if self._live and self.is_active:
            shown_by = self._live.clock.starts_at
            self._least_pace = pace_to_keep_up(self.playback, self.board, shown_by)
            self.start_clock()

    @property
    def pace(self) -> float:
        return max(super().pace, self._least_pace)

    def stop_showing(self) -> None:
        online_app(self).rooms.go(m.Leave())

    def heading(self) -> str:
        if self._live:
            return f"Live: {names_in_words(self._people)} in the room {self._room}"
        return super().heading()

    def other_offers(self) -> list[Button]:
        return [Button("f", "Race friends"), *([Button("w", "Watch")] if self._live else [])]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "watch" or self._live is not None

    def action_friends(self) -> None:
        self.open(RoomsScreen())

    def action_watch(self) -> None:
        self.open(LobbyScreen(m.Watch(self._room)))
