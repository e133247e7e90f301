"""The Textual app that a worker runs."""

import asyncio
import os
import traceback
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from time import monotonic, process_time
from typing import Any

from rich.console import RenderableType
from textual import events
from textual.driver import Driver
from textual.notifications import SeverityLevel
from textual.screen import Screen
from textual.widget import Widget

from racetui.server.load import ServerLoad
from racetui.server.rooms import messages as m
from racetui.server.rooms.client import RoomsClient
from racetui.server.start_message import StartMessage
from racetui.server.worker.direct_drawing import DirectDrawing
from racetui.server.worker.driver import PtyDriver
from racetui.server.worker.frame_rate import FrameRate
from racetui.server.worker.online import leaderboard_screen, lobby_screen, rooms_screen
from racetui.server.worker.online.base import OnlineApp
from racetui.server.worker.online.lobby_screen import LobbyScreen
from racetui.server.worker.online.race_screen import SharedRaceScreen
from racetui.server.worker.online.turn_reminder import remind_of_turn
from racetui.server.worker.online.welcome_screen import OnlineWelcomeScreen
from racetui.server.worker.space import Space
from racetui.server.worker.touch import TAPS, aimed, button_labels, keys_for_the_page
from racetui.session.lookout import Lookout
from racetui.storage.content.library import Library
from racetui.storage.paths import Home
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.offers import MenuItem, UnderWay
from racetui.ui.screens.menu import MenuScreen
from racetui.ui.screens.message_card import MessageCard
from racetui.ui.screens.watch import players_screen
from racetui.ui.screens.welcome.races import WelcomeRaces
from racetui.ui.screens.welcome.screen import WelcomeScreen
from racetui.ui.textual_internals import SharedStylesheet, driver_of
from racetui.ui.widgets.canvas_widget import CanvasWidget

RESIZE_SECONDS = 1.0
"""Textual may draw the whole screen several times as it settles on a new size."""

_NO_FOLDER = "This server is full, so your games will last only for this visit."

FRIENDS = MenuItem("f", "Race friends", "Join a room, watch one or make one.", rooms_screen.screen)
RANKED = (
    MenuItem("d", "Ranked daily", "One try, against everyone here.", lobby_screen.daily_screen),
    MenuItem("l", "Leaderboard", "Standings, and races to replay.", leaderboard_screen.screen),
)


@dataclass(frozen=True, slots=True)
class Preloaded:
    """What the spawner makes once for all workers. `program` is the folders of the game's code."""

    library: Library
    races: WelcomeRaces
    program: list[Path]
    load: ServerLoad


class VisitorApp(OnlineApp):
    """The game as a visitor has it: no paths of the host's, and a frame rate to suit the load."""

    def __init__(
        self,
        home: Home,
        preloaded: Preloaded,
        start: StartMessage,
        rooms: RoomsClient,
        space: Space,
    ) -> None:
        library = copy(preloaded.library)
        library.home = home
        super().__init__(library, self._first_screen, start.terminal.ascii)
        self.stylesheet = SharedStylesheet(variables=self.get_css_variables())
        self.has_key, self.keeps_files = start.has_key, start.is_kept
        self.rooms, self.entrance = rooms, start.entrance
        self.has_panicked = False
        self._unknown_until: float | None = None
        self._space = space
        self._is_warned = False
        self._is_touch = start.terminal.is_touch
        self._keys_on_the_page = ""
        self._buttons_seen: dict[str, str] = {}
        self._preloaded = preloaded
        self._direct: DirectDrawing | None = None
        self._frame_rate = FrameRate()
        self._cpu_used, self._sent = process_time(), 0
        rooms.listeners.append(self.pass_on_news)

    def _first_screen(self) -> Screen[None]:
        room = self.entrance.room
        if self.entrance.save:
            return players_screen(Lookout(Path(self.entrance.save)))
        if room is None:
            return OnlineWelcomeScreen(self._preloaded.races, self.rooms)
        if self.entrance.is_watching:
            return LobbyScreen(m.Watch(room))
        return LobbyScreen(m.Join(room), gives_way_to_menu=True)

    def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, lambda _: self._warn_if_full())
        self.screen_change_signal.subscribe(self, lambda _: self._remind_of_turn())
        if self._is_touch:
            self.add_class("-touch")
            self.screen_change_signal.subscribe(self, self._follow_keys)

    def _remind_of_turn(self) -> None:
        is_covered = any(isinstance(each, SharedRaceScreen) for each in self.screen_stack[:-1])
        if self.screen_stack:
            remind_of_turn(self, self.rooms.race if is_covered else None)

    def _warn_if_full(self) -> None:
        """Says that nothing new will be kept, each time that this becomes true."""
        warning = _NO_FOLDER if self.has_key and not self.keeps_files else self._space.warning()
        if not warning:
            self._is_warned = False
        elif not (self._is_warned or self._is_in_a_room):
            self._is_warned = True
            if isinstance(self.screen, MenuScreen | WelcomeScreen):
                self.push_screen(MessageCard("No space", [warning], [("enter", "OK")]))
            else:
                self.toast(warning)

    # Touch screens

    def _follow_keys(self, screen: Screen[Any]) -> None:
        screen.bindings_updated_signal.unsubscribe(self)
        screen.bindings_updated_signal.subscribe(self, lambda _: self._offer_keys())
        self._offer_keys()

    def _offer_keys(self) -> None:
        """Tells the page of the top screen's keys, if they have changed."""
        driver = driver_of(self)
        if driver and self.screen_stack and self._is_touch:
            keys = keys_for_the_page(self.screen)
            if keys != self._keys_on_the_page:
                self._keys_on_the_page = keys
                driver.write(keys)

    def _follow_buttons(self) -> None:
        if self.screen_stack and (buttons := button_labels(self.screen)) != self._buttons_seen:
            self._buttons_seen = buttons
            self._offer_keys()

    async def on_event(self, event: events.Event) -> None:
        is_aiming = self._is_touch and self.screen_stack
        if is_aiming and isinstance(event, TAPS) and not event.is_forwarded:
            event = aimed(event, self.screen)
        await super().on_event(event)

    # The way back

    @property
    def _is_in_a_room(self) -> bool:
        return any(isinstance(each, LobbyScreen) for each in self.screen_stack)

    def under_way(self) -> list[UnderWay]:
        return [
            UnderWay(f"Your ranked try at {seat.track}", partial(LobbyScreen, m.JoinDaily()))
            if seat.is_daily
            else UnderWay(f"Your race in room {seat.room}", partial(LobbyScreen, m.Join(seat.room)))
            for seat in self.rooms.seats
        ]

    def pass_on_news(self, updates: list[m.Update]) -> None:
        super().pass_on_news(updates)
        self.call_later(self._remind_of_turn)
        if any(isinstance(each, m.Seats) for each in updates):
            for screen in self.screen_stack[-1:]:
                if isinstance(screen, MenuScreen | WelcomeScreen):
                    screen.call_later(screen.refresh_offers)

    def enter_again(self) -> None:
        """Greets a browser that has opened its link again. A room's link leads to that room.

        Someone who has gone on to another game, and has no seat there, is left at that game.
        """
        self.redraw_everything()
        self._keys_on_the_page = ""
        self._offer_keys()
        room = self.entrance.room
        has_seat = any(seat.room == room for seat in self.rooms.seats)
        if room and not self._is_in_a_room and (has_seat or isinstance(self.screen, MenuScreen)):
            self.push_screen(LobbyScreen(m.Join(room)))

    def menu(self, items: Sequence[MenuItem]) -> Sequence[MenuItem]:
        quick, season, daily, *others = items
        dailies = (*RANKED, replace(daily, label="Unranked daily"))
        return [quick, FRIENDS, season, replace(daily, opens=None, items=dailies), *others]

    def get_driver_class(self) -> type[Driver]:
        return PtyDriver

    def draw_directly(self, widget: Widget, old: Canvas, new: Canvas) -> bool:
        driver = driver_of(self)
        if not (isinstance(driver, PtyDriver) and isinstance(widget, CanvasWidget)):
            return False
        self._direct = self._direct or DirectDrawing(driver.differ)
        asyncio.get_running_loop().call_soon(self._end_frame, driver)
        return self._direct.draw(widget, old, new)

    def _end_frame(self, driver: PtyDriver) -> None:
        """Sends together what all widgets have just drawn."""
        driver.flush()
        self.after_frame()

    def before_frame(self, is_whole_screen: bool) -> None:
        """Has every cell sent just after a resize, when a terminal may show anything."""
        driver = driver_of(self)
        if is_whole_screen and isinstance(driver, PtyDriver) and self._unknown_until:
            driver.differ.forget()
            if monotonic() > self._unknown_until:
                self._unknown_until = None

    def on_resize(self) -> None:
        self._unknown_until = monotonic() + RESIZE_SECONDS

    def redraw_everything(self) -> None:
        self.on_resize()
        self.refresh(layout=True)

    def after_frame(self) -> None:
        """Sets the rate of animation by what frames are costing."""
        driver = driver_of(self)
        if not isinstance(driver, PtyDriver) or driver.sent == self._sent:
            return
        if self._is_touch:
            self._follow_buttons()
        now = process_time()
        if self._sent:
            self._frame_rate.learn(now - self._cpu_used, driver.sent - self._sent)
        self._cpu_used, self._sent = now, driver.sent
        share = self._preloaded.load.cpu_share()
        self.frames_per_second = self._frame_rate.frames_per_second(share, self.size.area)

    def toast(self, message: object, severity: SeverityLevel = "warning") -> None:
        """Leaves the host's folders out of any path in the message."""
        folders = [*self._preloaded.program, self.library.home.root.resolve()]
        text = str(message)
        for folder in sorted(map(str, folders), key=len, reverse=True):
            text = text.replace(f"{folder}{os.sep}", "").replace(folder, "")
        super().toast(text, severity)

    def crash_message(self, error: Exception) -> str:
        """The traceback, for the server log. The server tells the visitor."""
        return "".join(traceback.format_exception(error)).rstrip()

    def panic(self, *renderables: RenderableType) -> None:
        self.has_panicked = True
        super().panic(*renderables)
