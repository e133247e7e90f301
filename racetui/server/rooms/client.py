"""A worker's end of its socket to the rooms process. It draws nothing."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress

from racetui.server.limits import LONGEST_UPDATE
from racetui.server.rooms import messages as m
from racetui.server.rooms.remote_session import RemoteSession

Listener = Callable[[list[m.Update]], None]
"""Is given each batch of updates once they are taken in. It is empty if the socket has changed."""

_CHUNK = 65_536


class RoomsClient:
    """A worker's client of the rooms: it sends requests, and keeps the state that updates bring.

    Given a new socket after the rooms process has restarted, it goes back to the same place.
    """

    def __init__(self) -> None:
        self.nickname = ""
        self.seats: list[m.OwnSeat] = []
        self.rooms: list[m.ListedRoom] | None = None
        self.lobby: m.Lobby | None = None
        self.race: RemoteSession | None = None
        self.refusal: m.Arrived | None = None
        """Why the visitor could not go to their latest destination, if they could not."""
        self.listeners: list[Listener] = []
        self._socket: socket.socket | None = None
        self._unread = bytearray()
        self.destination: m.Destination = m.Leave()
        self._replies_awaited = 0

    @property
    def is_connected(self) -> bool:
        return self._socket is not None

    def attach(self, link: socket.socket) -> None:
        self.close()
        self._socket, self._unread, self._replies_awaited = link, bytearray(), 0
        asyncio.get_running_loop().add_reader(link, self._read)
        if not isinstance(self.destination, m.Leave | m.Preview):
            self._travel()
        self._notify([])

    def close(self) -> None:
        if self._socket:
            asyncio.get_running_loop().remove_reader(self._socket)
            self._socket.close()
            self._socket = None
        if self.race:
            self.race.take(m.Asked(None))  # An answer could go nowhere. It will be asked again.

    def go(self, destination: m.Destination) -> None:
        self.destination = destination
        self.rooms = self.lobby = self.race = self.refusal = None
        self._travel()

    def send(self, request: m.Request) -> None:
        """Sends a request.

        With no socket it is lost, and any question that it answered is asked again.
        """
        if self._socket:
            with suppress(OSError):
                self._socket.sendall(m.encode(request))

    def _read(self) -> None:
        assert self._socket is not None
        try:
            data = self._socket.recv(_CHUNK)
        except OSError:
            data = b""
        if not data or len(self._unread) > LONGEST_UPDATE:
            self.close()
            self._notify([])
        else:
            self.receive(data)

    def receive(self, data: bytes) -> None:
        self._unread += data
        if b"\n" in data:
            *lines, self._unread = self._unread.split(b"\n")
            updates = [m.decode_update(bytes(line)) for line in lines]
            for update in updates:
                self._take(update)
            self._notify(updates)

    def _travel(self) -> None:
        self._replies_awaited += 1
        self.send(self.destination)

    def _take(self, update: m.Update) -> None:
        if isinstance(update, m.Named):
            self.nickname = update.nickname
        elif isinstance(update, m.Seats):
            self.seats = update.seats
        elif isinstance(update, m.Arrived):
            self._replies_awaited -= 1
            self.refusal = update if update.refusal and not self._replies_awaited else None
        elif not self._replies_awaited:
            self._take_news_of_here(update)

    def _take_news_of_here(self, update: m.Update) -> None:
        if isinstance(update, m.RoomList):
            self.rooms = update.rooms
        elif isinstance(update, m.Lobby):
            self.lobby = update
            if not update.game:
                self.race = None
        elif isinstance(update, m.RaceBegun) and not (self.race and self.race.game == update.game):
            self.race = RemoteSession(update, self.send)
        elif isinstance(update, m.RaceUpdate) and self.race:
            self.race.take(update)

    def _notify(self, updates: list[m.Update]) -> None:
        for listener in list(self.listeners):
            listener(updates)
