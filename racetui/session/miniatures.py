"""What a table must do to its miniatures and counters to keep up with the game."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, Self

from racetui.engine.game import Game, is_by_person
from racetui.engine.journal import Checkpoint, Chosen, Corrected, Entry, Journal, Reseated, Rolled
from racetui.engine.views import View
from racetui.storage.saves.open_game import TABLE_TAG, OpenGame

BETWEEN_MOVES = "; "
"""What parts the moves of one contest, which share a line."""


def moves_between(journal: Journal, start: int, end: int) -> list[str]:
    """What the entries from `start` up to `end` ask of the table: a line for each contest."""
    views = [journal.view_after(start), *_views_after_actions(journal.entries[start:end])]
    contests = (after.moves_since(before) for before, after in pairwise(views))
    return [BETWEEN_MOVES.join(moves) for moves in contests if moves]


def _views_after_actions(entries: list[Entry]) -> Iterator[View]:
    action, view = None, None
    for entry in entries:
        if isinstance(entry, Checkpoint):
            yield from filter(None, [view, entry.view])
            view = None
        for beat in entry.beats:
            if view and beat.action != action:
                yield view
            action, view = beat.action, beat.view or view
    if view:
        yield view


def last_answer(journal: Journal, end: int) -> int:
    """Where a person last answered, in this turn or the one before. Failing that, its start."""
    start = max(journal.turn_start(max(journal.turn_start(end), 1)), 1)
    for index in reversed(range(start, end)):
        entry = journal.entries[index]
        if isinstance(entry, Rolled | Chosen) and is_by_person(entry):
            return index
    return start


class _Position(NamedTuple):
    """A point in a journal: how many entries there were, the last of them, and the view then."""

    length: int
    last: Entry
    view: View

    @classmethod
    def after(cls, journal: Journal, length: int) -> Self:
        return cls(length, journal.entries[length - 1], journal.view_after(length))

    def moves_to_match(self, journal: Journal) -> list[str]:
        """The moves since this point in order or, if it has been undone, what to put back."""
        entries = journal.entries
        if len(entries) >= self.length and entries[self.length - 1] is self.last:
            return moves_between(journal, self.length, len(entries))
        return journal.view_after().moves_since(self.view)


class Miniatures:
    """Lists the moves that a table must make, since the point that it last matched.

    Moves are shown with the next question, whose answer acknowledges them. Only a turn that asks
    nothing stops for them. A game that is not on a table never has any.
    """

    def __init__(self, opened: OpenGame) -> None:
        self.is_on_table = TABLE_TAG in opened.header.tags and not opened.has_left_the_table
        self.moves: list[str] = []
        """What is on show and not yet acknowledged."""
        self._game = game = opened.game
        self._matched = _last_matched(game)
        self._shown = self._matched
        self._due_in = game.turn + 2 if game.people else game.turn + 1

    def update(self) -> list[str]:
        """Lists in `moves` all that has changed since the table last matched."""
        if self.is_on_table:
            journal = self._game.journal
            self._shown = _Position.after(journal, len(journal.entries))
            self.moves = self._matched.moves_to_match(journal)
        return self.moves

    def must_stop(self) -> bool:
        """Whether a turn has gone by with moves to make and no question to show them with."""
        if not self.is_on_table or self._game.turn < self._due_in:
            return False
        self._due_in = self._game.turn + 1
        return not self._game.needs_person() and bool(self.update())

    def acknowledge(self, count: int | None = None) -> None:
        """Marks the first `count` of the listed moves, or all of them, as made."""
        del self.moves[:count]
        if not self.moves:
            self._matched = self._shown
            self._due_in = self._game.turn + 1

    def answered(self, turn: int) -> None:
        """Notes that this turn asked a question, so the next will probably ask one too."""
        self.acknowledge()
        self._due_in = turn + 2

    def corrected(self) -> None:
        """Counts the view as matched, since a correction copies the table and needs no move."""
        if not self.moves:
            self.update()
            self._matched, self.moves = self._shown, []


def _last_matched(game: Game) -> _Position:
    """Where the table had got to when a game was left, so that a resume lists the rest."""
    journal = game.journal
    entries = journal.entries
    end = len(entries)
    # The rolls of a form acknowledge nothing until the last of them has been made.
    while game.rolls_title and _leaves_form_open(entries[end - 1], game):
        end -= 1
    matched = last_answer(journal, end)
    for index in range(matched, len(entries)):
        if isinstance(entries[index], Corrected) and not moves_between(journal, matched, index):
            matched = index + 1
    return _Position.after(journal, matched)


def _leaves_form_open(entry: Entry, game: Game) -> bool:
    """Whether an entry may have been made since the open rolls were asked for."""
    if isinstance(entry, Rolled):
        return entry.action == game.action and not entry.beats
    return isinstance(entry, Corrected | Reseated)
