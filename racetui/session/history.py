"""Undo, redo, going back and overruling, with a label for every step."""

from collections.abc import Callable

from racetui.engine.drivers import HUMAN
from racetui.engine.game import Game
from racetui.engine.journal import PROGRAM, Checkpoint, Chosen, Entry, Rolled
from racetui.engine.prompts import counted
from racetui.engine.story import Story

MOST_DECISIONS = 40


def can_overrule(entry: Entry) -> bool:
    return isinstance(entry, Chosen) and entry.by not in (HUMAN, PROGRAM) and len(entry.options) > 1


class History:
    """Moves a game back and forth. Each move says whether there was anywhere to go.

    `on_move` is called after each, with whether a driver's choice is now to be overruled.
    """

    def __init__(self, game: Game, on_move: Callable[[bool], None]) -> None:
        self._game = game
        self._on_move = on_move

    def undo(self) -> bool:
        return self._moved(self._game.undo())

    def redo(self) -> bool:
        return self._moved(self._game.redo())

    def go_back(self, keep: int) -> bool:
        """Takes back all but the first `keep` entries."""
        return self._moved(self._game.rewind(keep))

    def overrule(self, keep: int | None = None) -> bool:
        """Puts to a person the choice that follows `keep` entries, or else the open one."""
        if keep is not None:
            self.go_back(keep)
        choice = self._game.choice
        if choice is None or len(choice.options) == 1:
            return False
        self._on_move(True)
        return True

    @property
    def is_held(self) -> bool:
        """Whether the game was taken back to a step that it would otherwise make again at once."""
        game = self._game
        return bool(game.journal.undone) and not game.result and not game.needs_person()

    def undo_label(self) -> str:
        """What undo would take back, if anything."""
        index = self._game.last_by_person()
        return "" if index is None else self._describe(self._game.journal.entries[index])

    def redo_label(self) -> str:
        """What redo would bring back, if anything."""
        if not self._game.journal.undone:
            return ""
        first, *rest = self._game.journal.undone[-1]
        after = f" (and {counted(len(rest), 'step')} after it)" if rest else ""
        return self._describe(first) + after

    def start_of_turn(self) -> tuple[int, str]:
        """How many entries to keep to begin this turn again, or the last if this is untouched."""
        entries = self._game.journal.entries
        last = len(entries) - 1
        while last and isinstance(entries[last], Checkpoint):
            last -= 1
        start = self._game.journal.turn_start(last + 1)
        return start + 1, self._describe(entries[start]) if last else ""

    def next_step(self) -> str:
        """What the game is about to do, in a sentence."""
        game = self._game
        if game.rolls:
            roll = game.rolls[0].roll
            return f"Next: {game.name_of(roll.who)}, {roll.purpose}."
        return f"Next: {game.name_of(game.choice.who)} decides." if game.choice else ""

    def decisions(self) -> dict[int, str]:
        """The drivers' latest decisions, newest first, by the entries to keep to reopen each."""
        game = self._game
        entries, choice = game.journal.entries, game.choice
        found = {}
        if choice and game.driver_of(choice.who) != HUMAN and len(choice.options) > 1:
            found[len(entries)] = f"Now: {game.name_of(choice.who)}, not yet decided"
        turn = game.turn
        for index in reversed(range(game.journal.settled, len(entries))):
            entry = entries[index]
            if isinstance(entry, Checkpoint):
                turn = entry.turn - 1
            elif can_overrule(entry):
                found[index] = f"{self._turn_name(turn)}: {self._describe(entry)}"
            if len(found) == MOST_DECISIONS:
                break
        return found

    def log_lines(self) -> list[tuple[int, str]]:
        """Each line of the log, after the entries to keep to stand just before it."""
        game = self._game
        whole = Story.of(game.journal, game.mode.turn_word)
        shown = Story.of(game.journal, game.mode.turn_word, end=game.revealed)
        texts = [shown.text(each) for each in shown.paragraphs]
        texts += ["A secret choice."] * (len(whole.paragraphs) - len(texts))
        return [(each.start, text) for each, text in zip(whole.paragraphs, texts, strict=True)]

    def _moved(self, has_moved: bool) -> bool:
        if has_moved:
            self._on_move(False)
        return has_moved

    def _describe(self, entry: Entry) -> str:
        game = self._game
        if isinstance(entry, Checkpoint):
            return self._turn_name(entry.turn)
        if isinstance(entry, Rolled):
            return f"{game.name_of(entry.who)}, {entry.purpose}: {entry.summary}"
        if isinstance(entry, Chosen):
            label = "a secret choice" if self._is_secret(entry) else entry.label
            return f"{game.name_of(entry.who)}, {label}"
        return entry.label

    def _is_secret(self, entry: Chosen) -> bool:
        """Whether a choice is one of an unfinished group, and someone else may be looking."""
        game = self._game
        if game.people == [entry.who]:
            return False
        is_undone = any(each.key == entry.key for each in game.choices) and len(game.choices) > 1
        return is_undone or any(each is entry for each in game.journal.entries[game.revealed :])

    def _turn_name(self, turn: int) -> str:
        return f"{self._game.mode.turn_word} {turn}" if turn else "The start"
