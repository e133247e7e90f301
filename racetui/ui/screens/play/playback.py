"""Playback of a journal at a human pace. The game is always ahead of what is on screen."""

from collections import deque
from typing import Any

from racetui.engine.events import Event
from racetui.engine.journal import Beat, Checkpoint, Chosen, Journal, Rolled
from racetui.engine.prompts import Prospect
from racetui.engine.questions import TABLE
from racetui.engine.story import Paragraph, Story
from racetui.engine.views import View
from racetui.ui.boards.board import Board, Scene

RECENT_ENTRIES = 120
"""Enough of the past to fill the log. Telling no more keeps undo quick in any game."""

OWN_ROLL_SECONDS = 0.8


class Playback:
    """Reveals entries and their beats one by one, as `advance` is given time."""

    def __init__(self, journal: Journal, board: Board[Any], turn_word: str) -> None:
        self.journal = journal
        self.people: tuple[str, ...] = ()
        self.clock = 0.0
        self._board = board
        self._turn_word = turn_word
        self._beats: deque[Beat] = deque()
        self._event: Event | None = None
        self._running: tuple[View | None, frozenset[str]] = None, frozenset()
        self.jump(len(journal.entries))

    def jump(self, shown: int) -> None:
        """Goes straight to where the first `shown` entries have happened."""
        start = self.journal.turn_start(max(shown - RECENT_ENTRIES, 1))
        self.story = Story.of(self.journal, self._turn_word, start, shown)
        self.shown = shown
        self.view = self.journal.view_after(shown)
        self.news = len(self.story.paragraphs) - 1
        """The index of the first paragraph that the player has not yet acted on."""
        self._beats.clear()
        self._rolls: tuple[Rolled, ...] = ()
        self._end_animation()

    @property
    def is_caught_up(self) -> bool:
        return self.shown == len(self.journal.entries) and not self._beats and self._left <= 0

    @property
    def untold_beats(self) -> int:
        """How many of the journal's beats are yet to be shown."""
        return len(self._beats) + sum(
            len(each.beats) for each in self.journal.entries[self.shown :]
        )

    @property
    def running(self) -> frozenset[str]:
        """The runners that are not out. It is cached, since every binding asks at every key."""
        if self._running[0] is not self.view:
            runners = frozenset(each.who for each in self.view.standings() if not each.out)
            self._running = self.view, runners
        return self._running[1]

    @property
    def latest(self) -> Paragraph:
        return self.story.paragraphs[-1]

    def mark_as_read(self) -> None:
        """Marks the log as read, up to the paragraph that the next answer belongs to."""
        following = self.journal.entries[self.shown : self.shown + 1]
        answer = following[0] if following else None
        is_same_action = isinstance(answer, Chosen | Rolled) and answer.action == self.latest.action
        self.news = len(self.story.paragraphs) - is_same_action

    def scene(self, asked: str = "", preview: Prospect | None = None) -> Scene[View]:
        progress = 1 - self._left / self._length if self._left > 0 else 1.0
        return Scene(
            self.view,
            self._before,
            self._event,
            progress,
            self.clock,
            self.people,
            asked,
            self._rolls,
            preview,
        )

    def advance(self, seconds: float) -> float:
        """Plays on for so long, and returns the time left over once nothing more is to be shown."""
        while True:
            spent = min(seconds, self._left)
            self._left -= spent
            seconds -= spent
            if seconds != float("inf"):
                self.clock += spent
            if self._left > 0:
                return 0.0
            self._end_animation()
            if self._beats:
                self._reveal_beat(self._beats.popleft())
            elif self.shown < len(self.journal.entries):
                self._reveal_entry()
            else:
                return seconds

    def _end_animation(self) -> None:
        self._before, self._event = self.view, None
        self._left = self._length = 0.0

    def _reveal_entry(self) -> None:
        entry = self.journal.entries[self.shown]
        self.story.add_entry(self.shown, entry)
        self.shown += 1
        self._beats.extend(entry.beats)
        if isinstance(entry, Checkpoint):
            self.view, self._rolls = entry.view, ()
            return
        self._keep_rolls_of(entry.action)
        if isinstance(entry, Rolled) and not entry.under and entry.who != TABLE:
            self._rolls += (entry,)
            if self._is_personal() and self._is_watched(entry):
                self._left = self._length = OWN_ROLL_SECONDS

    def _keep_rolls_of(self, action: int) -> None:
        self._rolls = tuple(roll for roll in self._rolls if roll.action == action)

    def _is_watched(self, roll: Rolled) -> bool:
        """Whether a roll is on show. A board that stands alone draws only contests' dice."""
        is_contest = any(die.tone in ("hit", "miss") for die in roll.dice)
        return is_contest or not self._board.stands_alone

    def _is_personal(self) -> bool:
        """Whether the latest action is a person's, or is against one."""
        told = self.latest
        has_say = any(each.who in self.people and isinstance(each, Chosen) for each in told.answers)
        return has_say or told.concerns(list(self.people))

    def _reveal_beat(self, beat: Beat) -> None:
        self.story.add_beat(beat)
        self._keep_rolls_of(beat.action)
        self._event = beat.event
        self.view = beat.view or self.view
        self._left = self._length = self._board.seconds(beat, self.people)
