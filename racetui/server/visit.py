"""One visit: a client's terminal joined to a worker process. It knows nothing of SSH."""

import secrets
import socket
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic
from typing import Protocol

from racetui.server.endings import Ending
from racetui.server.input_limit import InputLimit
from racetui.server.limits import AWAY_SECONDS, LARGEST_FLOOD, Limits
from racetui.server.pty_link import PtyLink
from racetui.server.rooms_link import RoomsLink
from racetui.server.spawner import Spawner
from racetui.server.start_message import Entrance, StartMessage, read_report
from racetui.server.terminal import RESET, USUAL_SIZE, Terminal
from racetui.server.visitor_storage import VisitHome


class Client(Protocol):
    """What a front end, such as SSH, does for a visit."""

    def show(self, output: bytes) -> None:
        """Sends output to the visitor's terminal."""

    def say_goodbye(self, ending: Ending, lines: list[str]) -> None:
        """Shows the last lines of the visit, and closes the connection."""


@dataclass(frozen=True, slots=True)
class Visitor:
    """What a front end knows of someone who has logged in."""

    address: str
    key: str
    """The hex digest of a credential that the client has proved to have, or empty with none."""
    terminal: Terminal
    entrance: Entrance

    @property
    def why_not_kept(self) -> str:
        """Why this visitor's files would last only for the visit."""
        if self.key:
            return "the server is full"
        return "your browser sends no cookie" if self.entrance.is_browser else "you have no SSH key"


class Visit:
    """Carries keys and sizes to one worker, and its output back to the client."""

    def __init__(self, visitor: Visitor, client: Client, limits: Limits) -> None:
        self.visitor = visitor
        self.client = client
        self.last_output = monotonic()
        self._identity = visitor.key or f"guest-{secrets.token_hex(16)}"
        self._limits = limits
        self._input = InputLimit(limits.input_bytes_per_second, monotonic())
        self._size = USUAL_SIZE
        self._link: PtyLink | None = None
        self._ending: Ending | None = None
        self._early_keys = b""
        self._heard_at = monotonic()
        self._is_away = self._is_paused = False
        self._rooms_socket: socket.socket | None = None

    # What the front end calls

    def hear(self) -> None:
        """Notes any sign that the client is still there, such as its answer to a keepalive."""
        self._heard_at = monotonic()

    def type(self, data: bytes) -> None:
        keys = self._input.take(data, monotonic())
        if self._input.dropped > LARGEST_FLOOD:
            self.end(Ending.FLOOD)
        elif self._link is None:
            self._early_keys += keys
        elif keys:
            self._link.press(keys)
            if self._input.is_flooded:
                self._link.tell_of_flood()

    def resize(self, width: int, height: int) -> None:
        """Changes the terminal's size. A dimension of zero is ignored, as RFC 4254 requires."""
        self._size = (width or self._size[0], height or self._size[1])
        if self._link:
            self._link.resize(*self._size)

    def tell_of_new_page(self) -> None:
        """Tells the worker that a browser has opened its link again, and has a blank terminal."""
        if self._link:
            self._link.tell_of_new_page()

    def pause(self) -> None:
        """Holds back output from a client that is not reading it."""
        self._is_paused = True
        self._control_flow()

    def resume(self) -> None:
        self._is_paused = False
        self._control_flow()

    def end(self, why: Ending) -> None:
        """Stops the worker. The first reason given is the one that the visitor is told."""
        self._ending = self._ending or why
        if self._link:
            self._link.hang_up()

    # What the server calls

    def end_if_idle(self, now: float, rooms: RoomsLink) -> None:
        quiet = now - self._input.last_heard
        if self._identity in rooms.spectators:
            if quiet > self._limits.watch_seconds:
                self.end(Ending.WATCHED)
        elif quiet > self._limits.idle_seconds:
            self.end(Ending.IDLE)

    def check_presence(self, now: float, rooms: RoomsLink) -> None:
        """Takes a silent visitor out of their room, and lets them back when they are heard again.

        So others get the host's role and the nickname, while the visit waits for them to wake.
        """
        is_away = now - self._heard_at > AWAY_SECONDS
        if is_away != self._is_away:
            self._is_away = is_away
            self.link_to_rooms(rooms)
            self._control_flow()

    def link_to_rooms(self, rooms: RoomsLink) -> None:
        """Cuts the worker's socket to the rooms process. Unless it is away, it gets a new one."""
        self._cut_from_rooms()
        if self._link and not self._is_away:
            with suppress(OSError):  # With no descriptor to spare, the visit has no rooms.
                self._rooms_socket = rooms.connect(self._identity, bool(self.visitor.key))
                self._link.send_rooms_socket(self._rooms_socket)

    async def play(
        self, spawner: Spawner, rooms: RoomsLink, home: VisitHome
    ) -> tuple[Ending, list[str]]:
        """Runs a worker to its end. Returns why it ended, and the lines that it has for the log."""
        if self._ending:
            return self._ending, []
        visitor = self.visitor
        start = StartMessage(
            str(home.path), visitor.terminal, bool(visitor.key), home.is_kept, visitor.entrance
        )
        self._link = PtyLink(spawner, start, self._size, self._show)
        self.link_to_rooms(rooms)
        self._link.press(self._early_keys)
        ending, details = read_report(await self._link.report())
        self._link = None
        self._cut_from_rooms()
        if self._ending:
            # A worker that is hung up on may report terminal errors, which are not worth logging.
            ending, details = self._ending, []
        if ending is not Ending.QUIT:
            self._show(RESET.encode())
        return ending, details

    def _cut_from_rooms(self) -> None:
        if self._rooms_socket:
            with self._rooms_socket, suppress(OSError):
                self._rooms_socket.shutdown(socket.SHUT_RDWR)
            self._rooms_socket = None

    def _control_flow(self) -> None:
        if self._link and (self._is_paused or self._is_away):
            self._link.pause()
        elif self._link:
            self._link.resume()

    def _show(self, output: bytes) -> None:
        self.last_output = monotonic()
        self.client.show(output)
