"""One shared race: its game, the questions that are open to its people, and their clock."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from math import inf
from statistics import mean
from time import perf_counter

from racetui.engine.drivers import HUMAN, NPC
from racetui.engine.journal import CLOCK, Entry
from racetui.engine.prompts import Prompt
from racetui.engine.questions import Option
from racetui.engine.views import View
from racetui.server import limits
from racetui.server.leaderboard.board import Finisher
from racetui.server.leaderboard.tables import Placing
from racetui.server.rooms.messages import RaceClock, SeatStatus, SentQuestion
from racetui.server.rooms.public_journal import JournalWriter
from racetui.server.rooms.time_budget import seconds_to_answer
from racetui.session.local import LocalSession
from racetui.session.session import Permission
from racetui.storage.saves.open_game import OpenGame
from racetui.ui.boards.board import board_for

THINKING_SLICE = 0.02
"""The seconds for which one race may keep the others waiting, plus one decision or question."""

NETWORK_SECONDS = 0.5
"""An answer is still taken this long after the clock has shown zero."""


class SharedRace:
    """A game whose `seats` belong to people elsewhere. Every method is told the time.

    `advance` plays until people are needed, and then waits for them: for the animation, and then
    for the clock. It should be called at `wakes_at`, and after any other method.
    """

    def __init__(self, opened: OpenGame, seats: Collection[str], clock: int, now: float) -> None:
        self.opened = opened
        self.public = JournalWriter(opened.header, opened.game.setup)
        self.questions: dict[str, SentQuestion] = {}
        self.wakes_at = now
        self.timed_out: list[str] = []
        """The seats that the clock answered for in the latest `advance`."""
        self.patience: float = limits.ABANDONED_SECONDS
        """How long the race waits once all its people are disconnected."""
        self._game = opened.game
        self._sessions = {who: LocalSession(opened, [who], Permission.NONE) for who in seats}
        self._board = board_for(opened.info, opened.game.setup)
        self._clock = clock
        self._shown_at = self._ends_at = now
        self._due_at = now + clock * limits.RACE_CLOCKS
        self._extra_seconds = limits.FIRST_QUESTION_SECONDS
        self._planned_turn: int | None = None
        self._misses: Counter[str] = Counter()
        self._connected: set[str] = set()
        self._left: set[str] = set()
        self._automatic = {who for who in seats if self._game.driver_of(who) != HUMAN}
        """The seats for the NPC rules to drive. The game is told when it next moves."""
        self._abandoned_at: float | None = now
        self.public.add(self._game.journal.entries[: self._game.revealed])
        self.out = self._runners_out()

    @property
    def is_over(self) -> bool:
        return self._game.result is not None

    @property
    def progress(self) -> str:
        return ", ".join(self._view.status()[:1])

    @property
    def _view(self) -> View:
        return self._game.journal.view_after(self._game.revealed)

    def _runners_out(self) -> set[str]:
        return {each.who for each in self._view.standings() if each.out}

    def clock(self) -> RaceClock:
        out = self.out
        seats = {who: SeatStatus.OUT if who in out else self._status(who) for who in self._sessions}
        ends_at = self._ends_at if self.questions else None
        if self._abandoned_at is not None and not self.is_over:
            ends_at = self._waits_until()
        return RaceClock(self._shown_at, ends_at, seats)

    def _status(self, who: str) -> SeatStatus:
        if self._abandoned_at is not None and who not in self._left:
            return SeatStatus.AWAY
        if who in self.questions:
            return SeatStatus.THINKING if who in self._connected else SeatStatus.AWAY
        return SeatStatus.NPC if who in self._automatic else SeatStatus.READY

    # What people do

    def answer(self, who: str, key: str, option: Option) -> None:
        """Takes a seat's answer. Raises `IllegalAnswerError` unless its open question allows it."""
        is_asked = who in self.questions
        self._give(who, key if is_asked else "", option, HUMAN)
        self._misses[who] = 0

    def connect(self, who: str, now: float) -> None:
        """Notes that a seat's person has arrived or come back."""
        if self._abandoned_at is not None and now > self._abandoned_at:
            self._extra_seconds = limits.RETURN_SECONDS
            self._due_at += now - self._abandoned_at + limits.RETURN_SECONDS
            if self.questions:
                self._start_clock(now)
        self._abandoned_at = None
        self._connected.add(who)
        self._left.discard(who)
        self.take_back(who)

    def disconnect(self, who: str, now: float) -> None:
        """Notes that a seat's person has gone. They may come back before their clock runs out."""
        self._connected.discard(who)
        if not self._connected:
            self._abandoned_at = now

    def leave(self, who: str, now: float) -> None:
        """Hands a seat to the NPC rules at once, because its person has chosen to go."""
        self.disconnect(who, now)
        self._left.add(who)
        self._automatic.add(who)
        if who in self.questions:
            self._play_default(who)

    def take_back(self, who: str) -> None:
        self._automatic.discard(who)
        self._misses[who] = 0

    # Moving on

    def advance(self, now: float) -> bool:
        """Plays as far as it may. Returns whether anything that people can see has changed."""
        self.wakes_at, self.timed_out = self._waits_until(), []
        if now < self.wakes_at:
            return False
        self.timed_out = list(self.questions)
        for who in self.timed_out:
            self._time_out(who)
        if self._abandoned_at is not None:
            self._automatic = set(self._sessions)
        self._reseat()
        is_blocked = self._play()
        self._publish(now)
        if is_blocked and self._prepare_questions():
            self._ask(now)
        self.wakes_at = self._waits_until()
        return True

    def _waits_until(self) -> float:
        if self.is_over:
            return inf
        if self._abandoned_at is not None:
            may_return = self._left != set(self._sessions)
            return self._abandoned_at + (self.patience if may_return else 0)
        if self.questions:
            return self._ends_at + NETWORK_SECONDS
        is_at_a_new_turn = self.public.turn_starts[-1] == len(self._game.journal.entries) - 1
        return self._shown_at if is_at_a_new_turn and self._is_paced() else -inf

    def _is_paced(self) -> bool:
        """Whether the race must go at the speed of its animation, so that someone can take over.

        That is when the NPC rules are driving every person who is still in it.
        """
        statuses = set(self.clock().seats.values()) - {SeatStatus.OUT}
        return self._abandoned_at is None and statuses == {SeatStatus.NPC}

    def _time_out(self, who: str) -> None:
        self._play_default(who)
        self._misses[who] += 1
        if self._misses[who] >= limits.MISSES_BEFORE_NPC or who not in self._connected:
            self._automatic.add(who)

    def _play_default(self, who: str) -> None:
        question = self.questions[who]
        self._give(who, question.key, question.prompt.default, CLOCK)

    def _give(self, who: str, key: str, option: Option, by: str) -> None:
        self._sessions[who].answer(key, option, by)
        del self.questions[who]
        if self.questions:
            # Computer drivers in the same group may come next, and must not hold up the others.
            self._game.run()

    def _reseat(self) -> None:
        wanted = {who: NPC if who in self._automatic else HUMAN for who in self._sessions}
        changed = {who: name for who, name in wanted.items() if self._game.driver_of(who) != name}
        if changed and not self.is_over:
            self._game.reseat(changed)

    def _play(self) -> bool:
        """Steps the game for a slice of time, or to a new turn. True if it can go no further."""
        turn, deadline = self._game.turn, perf_counter() + THINKING_SLICE
        while self._game.step():
            if self._game.turn != turn or perf_counter() > deadline:
                return self.is_over
        return True

    def _publish(self, now: float) -> None:
        fresh = self._game.journal.entries[len(self.public.entries) : self._game.revealed]
        self.public.add(fresh)
        self.out = self._runners_out()
        shown_at = max(self._shown_at, now) + sum(map(self._animation_seconds, fresh))
        self._shown_at = min(shown_at, now + limits.LONGEST_ANIMATION_SECONDS)

    def _animation_seconds(self, entry: Entry) -> float:
        return sum(map(self._board.seconds, entry.beats))

    def _prepare_questions(self) -> bool:
        """Works out people's odds for a slice of time. True once every question is ready."""
        deadline = perf_counter() + THINKING_SLICE
        for session in self._sessions.values():
            if perf_counter() > deadline:
                return False
            _ = session.question  # The session keeps it.
        return True

    def _ask(self, now: float) -> None:
        for who, session in self._sessions.items():
            question = session.question
            # A question that is nobody's own is open to every seat. The first is asked.
            if question and all(question.key != each.key for each in self.questions.values()):
                self.questions[who] = SentQuestion(
                    question.key,
                    question.who,
                    question.name,
                    question.purpose,
                    _without_shortcuts(question.prompt),
                )
        self._start_clock(now)

    def _start_clock(self, now: float) -> None:
        is_plan = any(question.prompt.parts for question in self.questions.values())
        if is_plan:
            self._planned_turn = self._game.turn
        is_follow_up = not is_plan and self._planned_turn == self._game.turn
        starts_at = max(self._shown_at, now)
        seconds = seconds_to_answer(self._clock, self._due_at - starts_at, self._view, is_follow_up)
        self._ends_at = starts_at + seconds + self._extra_seconds
        self._extra_seconds = 0

    # The result

    def finisher(self, who: str, identity: str, name: str) -> Finisher:
        """How a seat did. It scores a point for each rival that it has beaten."""
        assert self._game.result is not None
        standings = self._game.result.standings
        own = next(each for each in standings if each.who == who)
        if own.side is None:
            place = standings.index(own) + 1
            points = len(standings) - place
        else:
            place = 1 if own.won else 2
            points = sum(each.side != own.side for each in standings) if own.won else 0
        positions = [
            [each.who for each in checkpoint.view.standings()].index(who) + 1
            for checkpoint in self._game.journal.checkpoints()[1:]
        ]
        return Finisher(identity, Placing(name, place, points), own.won, round(mean(positions), 2))


def _without_shortcuts(prompt: Prompt) -> Prompt:
    """A prompt without its shortcuts. They are edits, which a shared race does not have."""
    details = prompt.details
    for key in prompt.shortcuts:
        details = tuple(line.replace(f" ({key} changes)", "") for line in details)
    return replace(prompt, details=details, shortcuts={})
