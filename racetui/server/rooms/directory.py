"""All of a server's rooms and viewers. It has no sockets, and is told the time."""

import sqlite3
from datetime import date
from math import inf
from pathlib import Path

from racetui.engine.drivers import NPC
from racetui.server import limits, names
from racetui.server.database import QueuedDatabase
from racetui.server.leaderboard.board import Leaderboard
from racetui.server.load import ServerLoad
from racetui.server.log import log
from racetui.server.names import RefusedError
from racetui.server.paths import races_folder
from racetui.server.rooms import field
from racetui.server.rooms import messages as m
from racetui.server.rooms.public_journal import JournalWriter
from racetui.server.rooms.room import Room, RoomFullError
from racetui.server.rooms.stored_room import StoredRoom, stored_rooms
from racetui.server.rooms.updates import update_viewer
from racetui.server.rooms.viewer import Role, Viewer
from racetui.storage.content.game_request import STANDARD_TRACK
from racetui.storage.errors import FileError
from racetui.storage.saves.loading import load_save
from racetui.storage.saves.tidying import compress_finished

USUAL_SETTINGS = m.Settings(STANDARD_TRACK, limits.USUAL_CLOCK, NPC)


class RoomDirectory:
    """Carries out viewers' requests, within the limits. Call `advance` after each, and on time."""

    def __init__(self, folder: Path, allowed: limits.Limits, load: ServerLoad, now: float) -> None:
        """Opens the database in a server's folder, and its races. Raises `FileError`."""
        self.rooms: dict[str, Room] = {}
        self._database = database = QueuedDatabase(folder)
        self._load = load
        self._board = Leaderboard(database, folder)
        self._limits = allowed
        self._viewers: list[Viewer] = []
        compress_finished(races_folder(folder))
        for stored in stored_rooms(database):
            room = self.rooms[stored.name] = Room(stored, database, self._board, now)
            try:
                room.resume_race(now)
            except FileError as error:
                log.warning("race %s cannot carry on: %s", stored.game, error)
                room.abandon_race()

    def close(self) -> None:
        """Leaves every race and the database whole on the disk."""
        for room in self.rooms.values():
            if room.race:
                room.race.opened.close()
        self._database.close()

    @property
    def spectators(self) -> set[str]:
        """The identities of all who are watching a room."""
        return {each.identity for each in self._viewers if each.role is Role.WATCHING}

    def connect(self, viewer: Viewer) -> None:
        self._viewers.append(viewer)
        self._send_seats()

    def disconnect(self, viewer: Viewer, now: float) -> None:
        self._viewers.remove(viewer)
        self._take_out(viewer, now, on_purpose=False)

    def handle(self, viewer: Viewer, request: m.Request, now: float) -> None:
        if isinstance(request, m.Destination):
            self._move(viewer, request, now)
            return
        try:
            if isinstance(request, m.Rename):
                self._rename(viewer, request.nickname)
            elif isinstance(request, m.AskLeaderboard):
                self._send_leaderboard(viewer, request.day)
            elif isinstance(request, m.AskReplay):
                viewer.tell(self._replay(viewer, request.game))
            elif viewer.role is Role.PLAYING:
                self._check_name(viewer)
                self.rooms[viewer.room].handle(viewer, request, now)
            else:
                raise RefusedError("You are not playing in a room.")
        except RefusedError as refusal:
            viewer.tell(m.Notice(str(refusal)))
        except sqlite3.Error as error:
            viewer.tell(m.Notice(_database_failed(error)))

    def advance(self, now: float) -> float:
        """Moves every race on, and updates every viewer. Returns when it is next needed."""
        self._database.catch_up()
        for room in list(self.rooms.values()):
            if room.is_server_full != self._load.is_full:
                room.is_server_full = self._load.is_full
                room.version += 1
            self._advance_room(room, now)
            if room.is_unused and now > room.emptied_at + limits.EMPTY_ROOM_SECONDS:
                self._close(room, now)
        self._send_seats()
        for viewer in self._viewers:
            if viewer.room:
                update_viewer(viewer, self.rooms[viewer.room])
            elif viewer.role is Role.BROWSING and not viewer.outbox.is_full:
                self._send_list(viewer)
        return min((room.wakes_at for room in self.rooms.values()), default=inf)

    def _advance_room(self, room: Room, now: float) -> None:
        try:
            if room.advance(now) and self._limits.stored_races:
                self._board.keep_latest(self._limits.stored_races)
        except Exception:  # A fault in one game must not stop every other room.
            log.exception("race %s cannot carry on", room.stored.game)
            room.abandon_race()
            for viewer in room.viewers:
                viewer.tell(m.Notice("Sorry, the race has crashed. The host has the details."))

    def _send_seats(self) -> None:
        seats: dict[str, list[m.OwnSeat]] = {}
        for room in self.rooms.values():
            for identity, seat in room.own_seats().items():
                seats.setdefault(identity, []).append(seat)
        for viewer in self._viewers:
            if (own := seats.get(viewer.identity, [])) != viewer.seats_sent:
                viewer.seats_sent = own
                viewer.outbox.send(m.Seats(own))

    # Going to a room

    def _move(self, viewer: Viewer, destination: m.Destination, now: float) -> None:
        self._take_out(viewer, now, on_purpose=True)
        reply = m.Arrived()
        try:
            if isinstance(destination, m.Join):
                self._play_in(self._room(names.room_name(destination.room), now), viewer, now)
            elif isinstance(destination, m.JoinDaily):
                self._play_in(self._daily_room(viewer, now), viewer, now)
            elif isinstance(destination, m.Watch):
                self._watch(self._room(names.room_name(destination.room), now), viewer)
            elif isinstance(destination, m.Preview):
                self._preview(viewer)
            elif isinstance(destination, m.Browse):
                viewer.move(Role.BROWSING)
                self._check_name(viewer)
        except RefusedError as error:
            reply = m.Arrived(str(error), may_watch=isinstance(error, RoomFullError))
        except sqlite3.Error as error:
            reply = m.Arrived(_database_failed(error))
        viewer.outbox.send(reply)

    def _take_out(self, viewer: Viewer, now: float, on_purpose: bool) -> None:
        if viewer.room:
            self.rooms[viewer.room].remove(viewer, now, on_purpose)
        viewer.move(Role.NOTHING)

    def _room(
        self, name: str, now: float, settings: m.Settings = USUAL_SETTINGS, daily: str = ""
    ) -> Room:
        """The room of this name, made if need be. The longest unused room makes way for it."""
        if name not in self.rooms:
            if len(self.rooms) >= self._limits.rooms:
                unused = [room for room in self.rooms.values() if room.is_unused]
                if not unused:
                    raise RefusedError(
                        f"This server's limit on rooms is {self._limits.rooms}, and all are in "
                        "use. Join one of them, or try again in a few minutes."
                    )
                self._close(min(unused, key=lambda room: room.emptied_at), now)
            stored = StoredRoom(name, settings, daily)
            self.rooms[name] = Room(stored, self._database, self._board, now)
        return self.rooms[name]

    def _daily_room(self, viewer: Viewer, now: float) -> Room:
        """A key's own room for the daily race, under a name that nobody can type.

        A try may run past midnight.
        """
        if not viewer.has_key:
            raise RefusedError("The ranked daily race needs to know you when you come back.")
        for room in self.rooms.values():
            if room.stored.daily and room.is_racing and viewer.identity in room.taken:
                return room
        day = str(date.today())
        settings = m.Settings(field.daily_track(day).id, limits.DAILY_CLOCK, NPC)
        return self._room(f"daily {day} {viewer.identity}", now, settings, day)

    def _close(self, room: Room, now: float) -> None:
        for viewer in room.viewers:
            self._take_out(viewer, now, on_purpose=False)
        self._database.write(room.stored.deleting())
        del self.rooms[room.stored.name]

    def _play_in(self, room: Room, viewer: Viewer, now: float) -> None:
        self._check_name(viewer)
        if earlier := room.players.get(viewer.identity):
            self._take_out(earlier, now, on_purpose=False)
        room.add_player(viewer, now)
        viewer.move(Role.PLAYING, room.stored.name)

    def _watch(self, room: Room, viewer: Viewer) -> None:
        if room.spectators >= self._limits.spectators:
            raise RefusedError(
                f"This server's limit on spectators is {self._limits.spectators} to a room, "
                f"and {room.stored.name} has reached it."
            )
        viewer.move(Role.WATCHING, room.stored.name)
        room.audience.append(viewer)
        room.version += 1

    def _preview(self, viewer: Viewer) -> None:
        live = [room for room in self._listed_rooms() if room.is_racing and room.players]
        if not live:
            raise RefusedError("No race is in progress.")
        room = max(live, key=lambda room: len(room.players))
        viewer.move(Role.PREVIEWING, room.stored.name)
        room.audience.append(viewer)

    def _listed_rooms(self) -> list[Room]:
        return [room for room in self.rooms.values() if room.taken and not room.stored.daily]

    def _send_list(self, viewer: Viewer) -> None:
        rooms = self._listed_rooms()
        version = hash(tuple((room.stored.name, room.version) for room in rooms))
        if version != viewer.version_sent:
            viewer.version_sent = version
            viewer.send_if_changed(m.RoomList([_listing(room, viewer) for room in rooms]))

    # Nicknames

    def _check_name(self, viewer: Viewer) -> None:
        """Gives a viewer their key's nickname, or a new one if they have none that is allowed."""
        nicknames = self._board.nicknames
        name = nicknames.of(viewer.identity) if viewer.has_key else self._keyless_name(viewer)
        if not name or nicknames.is_removed(name):
            name = nicknames.make_up(viewer.identity, self._names_in_use(viewer))
        if name != viewer.name:
            self._set_name(viewer, name)

    def _keyless_name(self, viewer: Viewer) -> str:
        """The nickname of a visitor with no key. Between connections, only a room has it."""
        members = (room.stored.members.get(viewer.identity) for room in self.rooms.values())
        name = viewer.name or next((each.name for each in members if each), "")
        return name if self._is_free(name, viewer) else ""  # It may be taken while they are away.

    def _rename(self, viewer: Viewer, typed: str) -> None:
        name = names.nickname(typed)
        if not self._is_free(name, viewer):
            raise RefusedError(f"The nickname {name} is taken.")
        self._set_name(viewer, name)

    def _is_free(self, name: str, viewer: Viewer) -> bool:
        is_in_use = names.folded(name) in self._names_in_use(viewer)
        return not is_in_use and self._board.nicknames.is_free(name, viewer.identity)

    def _names_in_use(self, viewer: Viewer) -> set[str]:
        others = (each for each in self._viewers if each.identity != viewer.identity)
        return {names.folded(each.name) for each in others}

    def _set_name(self, viewer: Viewer, name: str) -> None:
        self._board.nicknames.set(viewer.identity, name, viewer.has_key)
        viewer.name = name
        if viewer.room:
            self.rooms[viewer.room].rename(viewer)
        viewer.outbox.send(m.Named(name))

    # The leaderboard

    def _may_see_daily(self, viewer: Viewer, day: str) -> bool:
        """Whether a viewer may replay a daily race.

        That shows its dice, so it is only for those who can no longer try.
        """
        is_racing_it = any(
            room.stored.daily == day and viewer.identity in room.players and not room.stored.races
            for room in self.rooms.values()
        )
        is_past = day < str(date.today()) and not is_racing_it
        return is_past or self._board.has_finished_try(day, viewer.identity)

    def _send_leaderboard(self, viewer: Viewer, day: str) -> None:
        self._check_name(viewer)
        today = str(date.today())
        hiding = None if self._may_see_daily(viewer, today) else today
        viewer.tell(self._board.tables(day or today, limits.LEADERBOARD_ROWS, hiding))

    def _replay(self, viewer: Viewer, game: str) -> m.Replay:
        listed = self._board.game(game)
        if listed is None:
            raise RefusedError("The server has no replay of that race.")
        if listed.daily and not self._may_see_daily(viewer, listed.daily):
            raise RefusedError("A replay would show today's dice. Finish your own try first.")
        try:
            save = load_save(self._board.save_path(listed.id))
        except FileError as error:
            log.warning("race %s cannot be replayed: %s", listed.id, error)
            raise RefusedError(
                "Sorry, that race cannot be read. The host has the details."
            ) from None
        public = JournalWriter(save.header, save.setup)
        public.add(save.journal.entries)
        return m.Replay(public.header, public.entries)


def _database_failed(error: sqlite3.Error) -> str:
    log.warning("the database has failed: %s", error)
    return "Sorry, the server cannot keep records just now. The host has the details."


def _listing(room: Room, viewer: Viewer) -> m.ListedRoom:
    players = [room.stored.members[each].name for each in room.taken]
    progress = room.race.progress if room.race and room.is_racing else ""
    is_yours = viewer.identity in room.taken
    return m.ListedRoom(room.stored.name, room.track.name, players, progress, is_yours)
