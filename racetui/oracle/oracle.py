"""`Oracle`: runs the NPC rules for a table, logs their decisions, and can undo."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from typing import TypeVar

from racetui.engine import seeded
from racetui.engine.journal import LoggedReason
from racetui.engine.pools import ShownDie
from racetui.engine.questions import Roll, Thinking
from racetui.games.car.ai import npc_rules
from racetui.games.car.schema.field_types import MOST_BONUS_DICE
from racetui.games.car.schema.rules import NpcRules, RaceRules
from racetui.oracle.table import Book, Piece, Table

T = TypeVar("T")

MOST_UNDOS = 50
MOST_NOTES = 300


@dataclass(slots=True)
class Note:
    """What the table is to do, with the dice and the rules behind it. `who` is "" for a heading."""

    change: int
    who: str
    text: str
    dice: list[ShownDie] = field(default_factory=list)
    grounds: list[LoggedReason] = field(default_factory=list)


@dataclass(slots=True)
class Memory:
    """The oracle's stored state. There is no `book` until the player has been asked for it."""

    table: Table
    book: Book | None = None
    changes: int = 0
    earlier: list[Table] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)


class Oracle:
    """Decides for a table's NPCs. A change made inside `changing` is one step of undo."""

    def __init__(self, rules: RaceRules, memory: Memory) -> None:
        self.game_rules = rules
        self.memory = memory
        self._dice: list[ShownDie] = []
        self._grounds: list[LoggedReason] = []

    @property
    def table(self) -> Table:
        return self.memory.table

    @property
    def book(self) -> Book:
        return self.memory.book or Book()

    @property
    def rules(self) -> NpcRules:
        return self.book.over(self.game_rules.npc)

    @contextmanager
    def changing(self) -> Iterator[None]:
        memory, before = self.memory, deepcopy(self.table)
        memory.changes += 1
        yield
        has_news = memory.notes and memory.notes[-1].change == memory.changes
        if self.table == before and not has_news:
            memory.changes -= 1
            return
        memory.earlier = [*memory.earlier, before][-MOST_UNDOS:]
        del memory.notes[:-MOST_NOTES]

    def undo(self) -> bool:
        memory = self.memory
        if not memory.earlier:
            return False
        memory.table = memory.earlier.pop()
        memory.changes -= 1
        memory.notes = [note for note in memory.notes if note.change <= memory.changes]
        return True

    def ask(self, thinking: Thinking[T]) -> T:
        """Runs an NPC rule. Its dice and reasons go with the next thing that is said."""
        outcome = None
        while True:
            try:
                asked = thinking.send(outcome)
            except StopIteration as decided:
                decision: T = decided.value
                return decision
            outcome = None
            if isinstance(asked, Roll):
                faces = self.throw(asked)
                self._dice += asked.pool.show(faces)
                outcome = asked.pool.read(faces)
            else:
                self._grounds.append(LoggedReason(asked.rule, asked.sentence()))

    def throw(self, roll: Roll) -> Sequence[int]:
        self.table.throws += 1
        return seeded.throw(f"oracle/{self.table.seed}/{self.table.throws}", roll.pool)

    def say(self, car: Piece | None, text: str) -> None:
        """Writes a note: a sentence that follows a car's name, or with no car a heading."""
        who, sentence = (car.who, f"{car.name} {text}") if car else ("", text)
        self.memory.notes.append(
            Note(self.memory.changes, who, sentence, self._dice, self._grounds)
        )
        self._dice, self._grounds = [], []

    # What several rules share

    def spend(self, car: Piece, thinking: Thinking[int], purpose: str) -> int:
        """Asks how many Bonus Dice a car commits, and deducts them."""
        count = self.ask(thinking)
        car.dice -= count
        self.say(car, f"adds {bonus_dice(count)} {purpose}.")
        return count

    def usual(self, car: Piece, purpose: str) -> int:
        """N1: commits an NPC's Bonus Dice by the usual roll. It does nothing for a player's car."""
        if car.is_player:
            return 0
        thinking = npc_rules.bonus(self.rules, car.who, car.dice, self.table.is_last_section)
        return self.spend(car, thinking, purpose)

    def gain(self, car: Piece, dice: int) -> int:
        """Gives a car Bonus Dice, and returns how many it had room for."""
        most = car.most_dice if self.book.cap_dice else MOST_BONUS_DICE
        gained = max(min(dice, most - car.dice), 0)
        car.dice += gained
        return gained

    def pick(self, car: Piece, items: Sequence[str]) -> str | None:
        """N5: the item that a car uses of these, if any."""
        picking = npc_rules.pick_item(
            self.rules, car.who, stock(car, items), self.table.sections_left
        )
        return self.ask(picking) or None


def stock(car: Piece, items: Sequence[str]) -> list[npc_rules.Stocked]:
    return [npc_rules.Stocked(each, car.gear[each].name, car.uses.get(each)) for each in items]


def bonus_dice(count: int) -> str:
    return "1 Bonus Die" if count == 1 else f"{count or 'no'} Bonus Dice"
