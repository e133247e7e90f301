"""`RemoteSession`: the session of a game that runs in the rooms process."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil
from time import monotonic

from racetui.engine.drivers import IllegalAnswerError
from racetui.engine.questions import Option
from racetui.server.rooms import messages as m
from racetui.server.rooms.public_journal import JournalReader
from racetui.session.session import Permission, Question, Session, StaleAnswerError


class RemoteSession(Session):
    """A player's or a spectator's side of a shared race. It has no hints, undo, edits or seed.

    It never steps the game: its journal grows as updates arrive. `seat` is empty for a spectator.
    """

    def __init__(self, begun: m.RaceBegun, send: Callable[[m.Request], None]) -> None:
        self._reader = reader = JournalReader(begun.header, begun.entries)
        super().__init__(reader.info, reader.header, reader.setup, reader.journal, Permission.NONE)
        self.game = begun.game
        self.seat = begun.seat
        self.clock = m.RaceClock(0, None, {})
        self._send = send
        self._question: Question | None = None

    def take(self, update: m.RaceUpdate) -> None:
        if isinstance(update, m.RaceBegun):  # The same race again, on a new socket.
            self._reader.add(update.entries[len(self.journal.entries) :])
        elif isinstance(update, m.RaceMoved):
            self._reader.add(update.entries)
        elif isinstance(update, m.RaceClock):
            self.clock = update
        elif sent := update.question:
            self._question = Question(sent.key, sent.who, sent.name, sent.purpose, sent.prompt)
        else:
            self._question = None

    @property
    def seats(self) -> list[str]:
        return [self.seat] if self.seat else []

    @property
    def status(self) -> m.SeatStatus | None:
        """How this viewer's own seat stands."""
        return self.clock.seats.get(self.seat)

    @property
    def seconds_left(self) -> int:
        """The whole seconds on the clock, which stands still until the animation is due to end."""
        clock = self.clock
        if clock.ends_at is None:
            return 0
        return max(ceil(round(clock.ends_at - max(clock.starts_at, monotonic()), 1)), 0)

    @property
    def question(self) -> Question | None:
        return self._question

    def answer(self, key: str, option: Option) -> None:
        """Sends the answer, and shows the seat as ready without waiting to hear so."""
        if self._question is None or key != self._question.key:
            raise StaleAnswerError("That question is not open.")
        if all(offer.option != option for offer in self._question.prompt.offers):
            raise IllegalAnswerError(f"{option!r} is not an option here.")
        self._question = None
        self.clock = replace(self.clock, seats=self.clock.seats | {self.seat: m.SeatStatus.READY})
        self._send(m.Answer(key, option))

    def take_back(self) -> None:
        """Takes this viewer's seat back from the NPC rules."""
        self.clock = replace(self.clock, seats=self.clock.seats | {self.seat: m.SeatStatus.READY})
        self._send(m.TakeBack())
