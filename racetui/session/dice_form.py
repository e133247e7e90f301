"""Typing real dice: one form for all the rolls that are open."""

from collections.abc import Callable
from dataclasses import dataclass

from racetui.engine.corrections import ANY_RESULT_FIELD, Correction, EditableField
from racetui.engine.game import Game
from racetui.engine.journal import Checkpoint, Rolled
from racetui.engine.pools import ImpossibleRollError, Pool, Throw, UnlistedResultError
from racetui.engine.prompts import counted
from racetui.engine.questions import Option
from racetui.engine.turn import OpenRoll

LONGEST_ENTRY = 120
NOTHING_KEY = "n"
REST_KEY = "r"
ANYWAY_KEY = "="
NUMBERS_KEY = "#"

_MOVES = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}
_STEPS = {"+": 1, "-": -1}


@dataclass(slots=True)
class Blank:
    """One roll on the form. Once it is answered, `summary` says what it came to."""

    asked: OpenRoll
    typed: str = ""
    summary: str = ""

    @property
    def pool(self) -> Pool:
        return self.asked.roll.pool


class DiceForm:
    """A form for the open rolls. Each answer goes to `roll` at once, so none is ever lost.

    With `correct`, an entry may also change the roll at the cursor: `+k` adds a die, and `xb` gives
    the field whose key is `x` to runner B.
    """

    def __init__(
        self,
        game: Game,
        roll: Callable[[OpenRoll, Throw | None], None],
        correct: Callable[[OpenRoll, Correction], object] | None = None,
    ) -> None:
        self._roll = roll
        self._correct = correct
        self.game = game
        self.blanks = [Blank(asked) for asked in game.rolls]
        self.cursor = 0
        self.refusal = ""
        self.unlisted = ""
        """The entry that was just refused, if the referee may take it anyway."""
        self.as_numbers: bool | None = None
        """Whether the player types symbols as two numbers, or None to leave it to the dice."""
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
        """Whether these rolls usually do nothing, as event rolls do, so one key can answer all."""
        return all(each.pool.uneventful() is not None for each in self.blanks)

    @property
    def takes_numbers(self) -> bool:
        """Whether the roll at the cursor is typed as two numbers, which need no Enter."""
        pool = self.blank.pool
        is_wanted = pool.prefers_numbers() if self.as_numbers is None else self.as_numbers
        return is_wanted and bool(pool.how_to_type_numbers())

    @property
    def fields(self) -> list[EditableField]:
        """What may be changed about the roll at the cursor."""
        return self.blank.pool.editable_fields() if self._correct else []

    @property
    def is_changing_dice(self) -> bool:
        """Whether the entry so far is a sign, which a die's letter is to follow."""
        typed = self.blank.typed
        is_a_number = typed == "-" and self.takes_numbers
        return typed in _STEPS and not is_a_number and bool(self.step_keys())

    def hint(self) -> str:
        """One line on what to type next."""
        pool = self.blank.pool
        if field := self._runner_field(self.blank.typed):
            runners = ", ".join(f"{who} {field.words_for(who)}" for who in field.values)
            return f"{field.label}? {runners}"
        how = pool.how_to_type_numbers() if self.takes_numbers else pool.how_to_type()
        if not self.is_mostly_nothing:
            return how
        if len(self.blanks) == 1:
            return f"{how} Or {NOTHING_KEY} for nothing."
        who = "anyone" if len(self.unanswered) == len(self.blanks) else "anyone else"
        return f"Did {who} roll one? {NOTHING_KEY} for no, or the capital letter and the total."

    def step_keys(self) -> str:
        """What may follow `+` or `-`."""
        stepped = (each for each in self.fields if each.key and isinstance(each.values, range))
        return ", ".join(f"{each.key} {each.label.lower()}" for each in stepped)

    def runner_keys(self) -> str:
        """The keys that are followed by a runner's letter."""
        named = (each for each in self.fields if self._runner_field(each.key))
        return ", ".join(f"{each.key} {each.label.lower()}" for each in named)

    def press(self, key: str, character: str | None) -> bool:
        """Takes one key, which prints `character`. True if that ended an entry without Enter."""
        blank, unlisted = self.blank, self.unlisted
        self.refusal = self.unlisted = ""
        if key in _MOVES:
            self._move(_MOVES[key])
        elif key == "enter":
            self.enter(blank.typed)
        elif key in ("backspace", "escape"):
            blank.typed = blank.typed[:-1] if key == "backspace" else ""
        elif character == ANYWAY_KEY and unlisted:
            self.enter(ANYWAY_KEY + unlisted)
            return True
        elif character == NUMBERS_KEY and blank.pool.how_to_type_numbers():
            self.as_numbers, blank.typed = not self.takes_numbers, ""
        elif character:
            return self._type(character)
        return False

    def enter(self, typed: str) -> None:
        """Takes an entry for the roll at the cursor, or sets `refusal`.

        With no text, the program rolls. A line of several results answers that many rolls in turn.
        """
        blank, typed = self.blank, typed.strip()
        blank.typed = self.refusal = self.unlisted = ""
        try:
            if not typed:
                self._let_the_program_roll(blank)
            elif change := self._change_meant_by(typed):
                self._change(*change)
            else:
                for result in self._results_in(typed):
                    self._take_result(result)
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
            quiet = blank.pool.uneventful() if key == NOTHING_KEY else None
            if quiet is not None:
                self._answer(blank, Throw(quiet))
            elif not self._unknown_field(blank):
                self._answer(blank, None)
        if self.unanswered:
            self.enter("")  # This says what is missing.
        return True

    def _type(self, character: str) -> bool:
        blank = self.blank
        if not blank.typed and self.finish(character):
            return True
        # Elsewhere a capital letter may be a symbol on a die.
        if not blank.typed and self.is_mostly_nothing and self.point_at(character):
            return False
        blank.typed = typed = (blank.typed + character).lstrip()[:LONGEST_ENTRY]
        if self.takes_numbers:
            is_complete = self._spelled_out(typed) != typed
        else:
            is_complete = bool(typed) and blank.pool.is_complete(typed)
        if is_complete or self._change_meant_by(typed):
            self.enter(typed)
            return True
        return False

    def _spelled_out(self, typed: str) -> str:
        return (self.takes_numbers and self.blank.pool.from_numbers(typed)) or typed

    def _results_in(self, line: str) -> list[str]:
        """A line such as `p b 02 m` as its results in numbers, or any other line as one entry."""
        results: list[str] = []
        begun = ""
        for character in line:
            begun = (begun + character).lstrip(" ,;")
            if self._spelled_out(begun) != begun:
                results, begun = [*results, begun], ""
        if begun or not results:
            return [line]
        if len(results) > len(self.unanswered):
            rolls = counted(len(self.unanswered), "roll")
            raise ImpossibleRollError(f"That is {len(results)} results, for {rolls}.")
        return results

    def _let_the_program_roll(self, blank: Blank) -> None:
        if unknown := self._unknown_field(blank):
            example = next(iter(unknown.values))
            raise ImpossibleRollError(
                f"The program needs {unknown.label} to roll it. Type that, as in {example}."
            )
        self._answer(blank, None)

    def _take_result(self, typed: str) -> None:
        blank = self.blank
        may_insist = any(each.field == ANY_RESULT_FIELD for each in self.fields)
        entry = self._spelled_out(typed.removeprefix(ANYWAY_KEY).strip())
        try:
            throw = blank.pool.parse(entry)
        except UnlistedResultError:
            if not (may_insist and typed.startswith(ANYWAY_KEY)):
                self.unlisted = typed if may_insist else ""
                raise
            self._send(Correction("", ANY_RESULT_FIELD, "yes"))
            throw = blank.pool.parse(entry)
        except ImpossibleRollError:
            if self._fill_in_unknown(entry):
                return
            raise
        self._answer(blank, throw)

    # Changing the roll

    def _unknown_field(self, blank: Blank) -> EditableField | None:
        return blank.pool.unknown_field() if self._correct else None

    def _fill_in_unknown(self, typed: str) -> bool:
        """Takes the text as the value that the roll lacks, if it can be read as one."""
        field = self._unknown_field(self.blank)
        if not (field and field.reader):
            return False
        try:
            value = field.reader(typed)
        except ValueError:
            return False
        self._change(field, value)
        return True

    def _runner_field(self, key: str) -> EditableField | None:
        named = (each for each in self.fields if not isinstance(each.values, range))
        return next((each for each in named if key and each.key == key), None)

    def _change_meant_by(self, typed: str) -> tuple[EditableField, Option] | None:
        first, rest = typed[:1], typed[1:].strip().lower()
        if not rest:
            return None
        if field := self._runner_field(first):
            return field, rest.upper()
        for field in self.fields if first in _STEPS else ():
            is_its_die = field.key.isalpha() and rest == f"1{field.key}"
            if (field.key == rest or is_its_die) and isinstance(field.current, int):
                return field, field.current + _STEPS[first]
        return None

    def _change(self, field: EditableField, value: Option) -> None:
        correction = Correction(field.who, field.field, value)
        if field.accepts(correction):
            self._send(correction)
        elif isinstance(value, int):
            way = "lower" if value < int(field.current or 0) else "higher"
            raise ImpossibleRollError(f"{field.label}: this roll can go no {way}.")
        else:
            raise ImpossibleRollError(f"{field.label}: one of {', '.join(map(str, field.values))}.")

    def _send(self, correction: Correction) -> None:
        assert self._correct is not None
        self._correct(self.blank.asked, correction)

    # Answering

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
