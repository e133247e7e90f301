"""One room: who is in it, its lobby, and the races that it starts."""

import secrets
from datetime import datetime
from math import inf

from racetui.engine.drivers import IllegalAnswerError
from racetui.server import limits
from racetui.server.database import Database
from racetui.server.leaderboard.board import SEED_BYTES, Leaderboard
from racetui.server.log import log
from racetui.server.names import RefusedError
from racetui.server.rooms import field
from racetui.server.rooms import messages as m
from racetui.server.rooms.race import SharedRace
from racetui.server.rooms.stored_room import Member, StoredRoom
from racetui.server.rooms.viewer import Role, Viewer
from racetui.storage.saves.open_game import resume, start

DAILY_ROOM = "daily"
"""What the leaderboard calls the room of a ranked daily race."""

_RACE_CHANGED = "The host has changed the race. Get ready again if it suits you."
_NOT_SAVED = (
    "The server cannot save this race just now. You can race on, "
    "but a restart would go back to the last turn that was saved."
)


class RoomFullError(RefusedError):
    """A room has no place for another player, though it may still be watched."""


class Room:
    """A named place where people race each other. `version` changes whenever it does.

    Methods raise `RefusedError` for what a visitor may not do. `race` is the race in progress, or
    the last one until the next begins.
    """

    def __init__(
        self, stored: StoredRoom, database: Database, board: Leaderboard, now: float
    ) -> None:
        self.stored = stored
        self.version = 0
        self.players: dict[str, Viewer] = {}
        self.audience: list[Viewer] = []
        self.race: SharedRace | None = None
        self.emptied_at = now
        self.is_server_full = False
        self._database = database
        self._board = board
        self._ready: dict[str, field.Seat | None] = {}
        """Those who are ready, each with the seat that the lobby showed them then."""
        self._is_replay_kept = True
        self._save_error = ""
        self._may_start_at: float | None = None
        self._starts_without = False

    def resume_race(self, now: float) -> None:
        """Opens the latest race again after a restart. Raises `FileError`."""
        stored, path = self.stored, self._board.save_path(self.stored.game)
        if stored.is_racing or path.exists():
            self.race = SharedRace(resume(path), stored.seats.values(), stored.settings.clock, now)
            if not stored.is_racing:
                self.race.opened.close()

    # Who is here

    @property
    def is_racing(self) -> bool:
        return self.stored.is_racing

    @property
    def is_unused(self) -> bool:
        return not (self.players or self.spectators or self.is_racing)

    @property
    def viewers(self) -> list[Viewer]:
        return [*self.players.values(), *self.audience]

    @property
    def spectators(self) -> int:
        return sum(each.role is Role.WATCHING for each in self.audience)

    @property
    def taken(self) -> list[str]:
        """The identities with a place here: those present, and those whose seat waits for them."""
        seated = self.stored.seats if self.is_racing else {}
        return [each for each in self.stored.members if each in self.players or each in seated]

    def own_seats(self) -> dict[str, m.OwnSeat]:
        """The seat to go back to, for each identity that is still in the race."""
        if not (self.race and self.is_racing):
            return {}
        seat = m.OwnSeat(self.stored.name, self.track.name, bool(self.stored.daily))
        return {each: seat for each, who in self.stored.seats.items() if who not in self.race.out}

    def seat_of(self, viewer: Viewer) -> str:
        is_player = self.players.get(viewer.identity) is viewer
        return self.stored.seats.get(viewer.identity, "") if is_player else ""

    def add_player(self, viewer: Viewer, now: float) -> None:
        identity, members = viewer.identity, self.stored.members
        if identity not in self.taken and len(self.taken) >= limits.ROOM_PLAYERS:
            raise RoomFullError(
                f"The room {self.stored.name} is full: a room takes {limits.ROOM_PLAYERS} players."
            )
        self.players[identity] = viewer
        members.setdefault(identity, Member(viewer.name, viewer.has_key))
        self.rename(viewer)
        gone = [each for each in members if each not in self.taken]
        for each in gone[: max(len(members) - limits.REMEMBERED_SCORES, 0)]:
            del members[each]
        if self.race and self.is_racing and (who := self.seat_of(viewer)):
            self.race.connect(who, now)
        if self._save_error:
            viewer.tell(m.Notice(_NOT_SAVED))
        self._changed(now)

    def remove(self, viewer: Viewer, now: float, on_purpose: bool) -> None:
        if self.race and self.is_racing and (who := self.seat_of(viewer)):
            if on_purpose:
                self.race.leave(who, now)
            else:
                self.race.disconnect(who, now)
        if viewer in self.audience:
            self.audience.remove(viewer)
        elif self.players.get(viewer.identity) is viewer:
            del self.players[viewer.identity]
            self._ready.pop(viewer.identity, None)
        if viewer.role is not Role.PREVIEWING:
            self.emptied_at = now
            self._changed(now)

    def rename(self, viewer: Viewer) -> None:
        """Shows a player's present nickname. A runner keeps its name to the end of its race."""
        is_in_the_race = self.is_racing and viewer.identity in self.stored.seats
        if self.players.get(viewer.identity) is viewer and not is_in_the_race:
            self.stored.members[viewer.identity].name = viewer.name
            self.version += 1

    # The lobby

    @property
    def track(self) -> field.Track:
        stored = self.stored
        return field.track_for(stored.settings.track, stored.daily)

    def lobby(self, viewer: Viewer) -> m.Lobby:
        stored, taken = self.stored, self.taken
        is_player = self.players.get(viewer.identity) is viewer
        return m.Lobby(
            room=DAILY_ROOM if stored.daily else stored.name,
            daily=stored.daily,
            has_tried=bool(stored.daily) and self._board.has_tried(stored.daily, viewer.identity),
            settings=stored.settings,
            players=[self._player(identity) for identity in taken],
            you=taken.index(viewer.identity) if is_player else None,
            spectators=self.spectators,
            races=stored.races,
            game=stored.game if self.race else "",
            may_start_at=self._may_start_at,
            is_server_full=self.is_server_full,
        )

    def _player(self, identity: str) -> m.Player:
        member, is_ready = self.stored.members[identity], identity in self._ready
        is_host = identity == self._host and not self.stored.daily
        seat = self._ready.get(identity)
        who, side = (seat.who, seat.side) if seat else ("", member.side)
        return m.Player(member.name, member.car, side, is_ready, is_host, member.score, who)

    @property
    def _host(self) -> str | None:
        """The room's host: of those present, whoever came first."""
        return next((each for each in self.stored.members if each in self.players), None)

    def handle(self, viewer: Viewer, request: m.RoomRequest, now: float) -> None:
        """Carries out the request of one of the `players`."""
        if isinstance(request, m.Taunt):
            self._taunt(viewer, request.number, now)
            return
        if isinstance(request, m.Answer | m.TakeBack):
            self._play(viewer, request)
        elif self.is_racing and (self.seat_of(viewer) or not isinstance(request, m.Pick)):
            return  # A key that was on its way when the race began.
        elif isinstance(request, m.Pick):
            self._pick(viewer, request)
        elif isinstance(request, m.Settings):
            self._change_settings(viewer, request)
        elif isinstance(request, m.StartWithout):
            self._start_without(viewer, now)
        else:
            self._set_ready(viewer, request.is_ready)
        self._changed(now)

    def _pick(self, viewer: Viewer, pick: m.Pick) -> None:
        if self.stored.daily:
            raise RefusedError("Everyone drives the same car in the daily race.")
        if pick.car and pick.car not in field.cars():
            raise RefusedError("There is no such car.")
        member = self.stored.members[viewer.identity]
        member.car, member.side = pick.car, pick.side
        self._ready.pop(viewer.identity, None)

    def _change_settings(self, viewer: Viewer, settings: m.Settings) -> None:
        if self.stored.daily or viewer.identity != self._host:
            raise RefusedError("Only a room's host can change its race.")
        is_known = settings.track in field.tracks() and settings.rivals in field.RIVALS
        if not is_known or settings.clock not in limits.CLOCKS:
            raise RefusedError("There is no such track, clock or driver.")
        if settings != self.stored.settings:
            self.stored.settings = settings
            for identity in self._ready.keys() - {viewer.identity}:
                self.players[identity].tell(m.Notice(_RACE_CHANGED))
            self._ready.clear()

    def _set_ready(self, viewer: Viewer, is_ready: bool) -> None:
        daily = self.stored.daily
        if not is_ready:
            self._ready.pop(viewer.identity, None)
        elif daily and self._board.has_tried(daily, viewer.identity):
            raise RefusedError("You have had today's ranked try. There is a new race tomorrow.")
        else:
            seats = field.seat_players(self.track, [self._player(each) for each in self.taken])
            self._ready[viewer.identity] = seats[self.taken.index(viewer.identity)]

    def _start_without(self, viewer: Viewer, now: float) -> None:
        is_time = self._may_start_at is not None and now >= self._may_start_at
        if not is_time or viewer.identity not in self._ready:
            raise RefusedError(
                f"Two people must have been ready for {limits.START_WITHOUT_SECONDS} seconds "
                "before they can start without the rest."
            )
        self._starts_without = True

    def _taunt(self, viewer: Viewer, number: int, now: float) -> None:
        if number not in range(len(m.TAUNTS)):
            raise RefusedError("There is no such taunt.")
        if viewer.taunted_at is not None and now < viewer.taunted_at + limits.TAUNT_SECONDS:
            raise RefusedError(f"You can taunt once every {limits.TAUNT_SECONDS} seconds.")
        viewer.taunted_at = now
        for each in self.viewers:
            if each.role is not Role.PREVIEWING:
                each.tell(m.Taunted(self.stored.members[viewer.identity].name, number))

    def _changed(self, now: float) -> None:
        self.version += 1
        if len(self._ready) < (1 if self.stored.daily else 2):
            self._may_start_at, self._starts_without = None, False
        elif self._may_start_at is None:
            self._may_start_at = now + limits.START_WITHOUT_SECONDS

    @property
    def _is_time_to_start(self) -> bool:
        are_enough_ready = self._may_start_at is not None
        return are_enough_ready and (
            self._starts_without or self._ready.keys() == self.players.keys()
        )

    # The race

    def _start_race(self, now: float) -> None:
        stored, track = self.stored, self.track
        identities = [each for each in self.taken if each in self._ready]
        players = [self._player(each) for each in identities]
        self._ready.clear()
        self._changed(now)
        game = f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(4)}"
        is_daily = bool(stored.daily)
        seed = (
            self._board.daily_seed(stored.daily) if is_daily else secrets.randbits(8 * SEED_BYTES)
        )
        prepared = field.prepare_race(track, players, stored.settings.rivals)
        opened = start(prepared, seed, self._board.save_path(game))
        seats = zip(identities, field.seat_players(track, players), strict=True)
        stored.seats = {identity: seat.who for identity, seat in seats if seat}
        self.race = SharedRace(opened, stored.seats.values(), stored.settings.clock, now)
        stored.game, stored.is_racing = game, True
        tried = [self._board.beginning_try(stored.daily, identities[0], game)] if is_daily else []
        self._database.write(stored.storing(), *tried)
        self._is_replay_kept = not self.is_server_full
        for who in stored.seats.values():
            self.race.connect(who, now)
        log.info("race %s began, with %d seated", game, len(stored.seats))

    def _play(self, viewer: Viewer, request: m.Answer | m.TakeBack) -> None:
        who = self.seat_of(viewer)
        if not (self.race and self.is_racing and who):
            raise RefusedError("You have no seat in a race here.")
        if isinstance(request, m.TakeBack):
            self.race.take_back(who)
            return
        try:
            self.race.answer(who, request.key, request.option)
        except IllegalAnswerError as error:
            self.race.take_back(who)
            is_late = who not in self.race.questions or self.race.questions[who].key != request.key
            raise RefusedError(
                "Too late: that question has closed." if is_late else error
            ) from None

    @property
    def wakes_at(self) -> float:
        return self.race.wakes_at if self.race and self.is_racing else inf

    def advance(self, now: float) -> bool:
        """Starts the race if it is time, and moves it on. Returns whether it has just ended."""
        if self._is_time_to_start:
            self._start_race(now)
        if not (self.race and self.is_racing):
            return False
        self.race.patience = self._patience
        if self.race.advance(now):
            self.version += 1
        self._report_saving(self.race.opened.save_error)
        for viewer in self.players.values():
            if self.seat_of(viewer) in self.race.timed_out:
                viewer.tell(m.Notice("Your time ran out, so the default was played."))
        if self.race.is_over:
            self._record_result(self.race, now)
        return self.race.is_over

    @property
    def _patience(self) -> float:
        """How long a race should wait for its people, once they are all disconnected."""
        stored = self.stored
        if not any(stored.members[each].has_key for each in stored.seats):
            return limits.ABANDONED_BY_GUESTS_SECONDS
        return limits.ABANDONED_IN_DEMAND_SECONDS if self.players else limits.ABANDONED_SECONDS

    def _report_saving(self, error: str) -> None:
        """Tells the players and the log when the race stops being saved, and when it is again."""
        if bool(error) != bool(self._save_error):
            log.warning("race %s: %s", self.stored.game, error or "It is being saved again.")
            for viewer in self.players.values():
                viewer.tell(m.Notice(_NOT_SAVED if error else "This race is being saved again."))
        self._save_error = error

    def _record_result(self, race: SharedRace, now: float) -> None:
        stored = self.stored
        race.opened.close()
        finishers = [
            race.finisher(who, identity, stored.members[identity].name)
            for identity, who in stored.seats.items()
        ]
        for each in finishers:
            stored.members[each.identity].score += each.placing.points
        stored.races += 1
        stored.is_racing = False
        name = DAILY_ROOM if stored.daily else stored.name
        title = race.opened.header.title
        self._board.record(stored.game, name, title, stored.daily, finishers, stored.storing())
        log.info("race %s ended", stored.game)
        if self.is_server_full and not self._is_replay_kept:  # The lobby had said so.
            self._board.delete_games([stored.game])
            log.warning("race %s has no replay: the server is full", stored.game)
        self._save_error = ""
        for viewer in self.players.values():
            self.rename(viewer)
        self.emptied_at = now
        self.version += 1

    def abandon_race(self) -> None:
        """Gives up a race that cannot go on. Its save is left for the host to look at."""
        if self.race:
            self.race.opened.close()
        self.race, self.stored.game, self.stored.is_racing = None, "", False
        self.version += 1
        self._save_error = ""
        self._database.write(self.stored.storing())
