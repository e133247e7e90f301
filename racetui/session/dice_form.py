"""Typing real dice: one form for all the rolls that are open."""

from collections.abc import Callable
from dataclasses import dataclass

from racetui.engine.game import Game
from racetui.engine.journal import Checkpoint, Rolled
from racetui.engine.pools import ImpossibleRollError, Throw
from racetui.engine.turn import OpenRoll

LONGEST_ENTRY = 120
NOTHING_KEY = "n"
REST_KEY = "r"

_MOVES = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}


@dataclass(slots=True)
class Blank:
    """One roll on the form. Once it is answered, `summary` says what it came to."""

    asked: OpenRoll
    typed: str = ""
    summary: str = ""


class DiceForm:
    """A form for the open rolls. Each answer goes to `roll` at once, so none is ever lost."""

    def __init__(self, game: Game, roll: Callable[[OpenRoll, Throw | None], None]) -> None:
        self._roll = roll
        self.game = game
        self.blanks = [Blank(asked) for asked in game.rolls]
        self.cursor = 0
        self.refusal = ""
        self.title = game.rolls_title or game.rolls[0].roll.purpose
        self.earlier = [] if self.is_mostly_nothing else _rolled_in_this_action(game)
        """What has been rolled so far in this contest, newest first: often the score to beat."""

    @property
    def blank(self) -> Blank:
        return self.blanks[self.cursor]

    @property
    def unanswered(self) -> list[Blank]:
        return [each for each in self.blanks if not each.summary]

    @property
    def is_mostly_nothing(self) -> bool:
        """Whether these are rolls like a turn's events, which one key can wave through."""
        return all(each.asked.roll.pool.uneventful() is not None for each in self.blanks)

    def hint(self) -> str:
        how = self.blank.asked.roll.pool.how_to_type()
        if not self.is_mostly_nothing:
            return how
        if len(self.blanks) == 1:
            return f"{how} Or {NOTHING_KEY} for nothing."
        who = "anyone" if len(self.unanswered) == len(self.blanks) else "anyone else"
        return f"Did {who} roll one? {NOTHING_KEY} for no, or the capital letter and the total."

    def press(self, key: str, character: str | None) -> None:
        """Takes one key. `character` is what it prints, if anything."""
        blank, self.refusal = self.blank, ""
        if key in _MOVES:
            self._move(_MOVES[key])
        elif key == "enter":
            self.enter(blank.typed)
        elif key in ("backspace", "escape"):
            blank.typed = blank.typed[:-1] if key == "backspace" else ""
        elif character and (blank.typed or not self._shortcut(character)):
            blank.typed = (blank.typed + character).lstrip()[:LONGEST_ENTRY]
            if blank.typed and blank.asked.roll.pool.is_complete(blank.typed):
                self.enter(blank.typed)

    def enter(self, typed: str) -> None:
        """Answers the roll at the cursor, or sets `refusal`. With no text, the program rolls."""
        blank, typed = self.blank, typed.strip()
        blank.typed = self.refusal = ""
        try:
            self._answer(blank, blank.asked.roll.pool.parse(typed) if typed else None)
        except ImpossibleRollError as error:
            self.refusal = str(error)

    def point_at(self, who: str) -> bool:
        """Moves to a runner's open roll. False if it has none."""
        blank = next((each for each in self.unanswered if each.asked.roll.who == who), None)
        if blank:
            self.cursor = self.blanks.index(blank)
        return blank is not None

    def finish(self, key: str) -> bool:
        """Answers all that is left, if this is the key for "nothing" or for "roll the rest"."""
        if key != REST_KEY and not (key == NOTHING_KEY and self.is_mostly_nothing):
            return False
        for blank in self.unanswered:
            quiet = blank.asked.roll.pool.uneventful() if key == NOTHING_KEY else None
            self._answer(blank, None if quiet is None else Throw(quiet))
        return True

    def _shortcut(self, character: str) -> bool:
        # Elsewhere a capital letter may be a symbol on a die.
        return self.finish(character) or (self.is_mostly_nothing and self.point_at(character))

    def _answer(self, blank: Blank, throw: Throw | None) -> None:
        entries = self.game.journal.entries
        index = len(entries)
        self._roll(blank.asked, throw)
        rolled = entries[index]
        assert isinstance(rolled, Rolled)
        blank.typed, blank.summary = "", rolled.summary
        if self.unanswered:
            self._move(1)

    def _move(self, by: int) -> None:
        self.cursor = (self.cursor + by) % len(self.blanks)
        if self.blank.summary:
            self._move(by)


def _rolled_in_this_action(game: Game) -> list[Rolled]:
    found = []
    for entry in reversed(game.journal.entries):
        if isinstance(entry, Checkpoint):
            break
        if isinstance(entry, Rolled) and entry.action == game.action and not entry.under:
            found.append(entry)
    return found
