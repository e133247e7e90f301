"""What a table must do to its miniatures and counters to keep up with the game."""

from racetui.engine.game import Game, is_by_person
from racetui.engine.journal import Chosen, Corrected, Entry, Reseated, Rolled
from racetui.engine.views import View
from racetui.storage.saves.open_game import TABLE_TAG, OpenGame


class Miniatures:
    """Lists the moves that a table must make, since the view that it last matched.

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
            self._shown = self._game.journal.view_after()
            self.moves = self._shown.moves_since(self._matched)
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


def _last_matched(game: Game) -> View:
    """The view that the table had matched when a game was left, so that a resume lists the rest."""
    journal = game.journal
    entries = journal.entries
    end = len(entries)
    # The rolls of a form acknowledge nothing until the last of them has been made.
    while game.rolls_title and _leaves_form_open(entries[end - 1], game):
        end -= 1
    start = max(journal.turn_start(max(journal.turn_start(), 1)), 1)
    for index in reversed(range(start, end)):
        if isinstance(entries[index], Rolled | Chosen) and is_by_person(entries[index]):
            start = index
            break
    matched = journal.view_after(start)
    for index in range(start, len(entries)):
        if isinstance(entries[index], Corrected) and not journal.view_after(index).moves_since(
            matched
        ):
            matched = journal.view_after(index + 1)
    return matched


def _leaves_form_open(entry: Entry, game: Game) -> bool:
    """Whether an entry may have been made since the open rolls were asked for."""
    if isinstance(entry, Rolled):
        return entry.action == game.action and not entry.beats
    return isinstance(entry, Corrected | Reseated)
