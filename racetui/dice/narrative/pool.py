"""`NarrativePool`: narrative dice as the engine rolls them, and as a table types their result."""

import re
from collections.abc import Sequence
from functools import lru_cache

from racetui.dice.narrative import odds
from racetui.dice.narrative.dice import BLANK, DESPAIR, KINDS, TRIUMPH, Dice, Edge, Kind, Symbols
from racetui.engine.pools import (
    ImpossibleRollError,
    Outcome,
    Pool,
    ShownDie,
    Throw,
    UnlistedResultError,
)

Part = tuple[str, Dice | Edge]
"""Some of a pool's dice, or a change to them, with the name of its cause."""

_KEYS = "s Success, a Advantage, f Failure, t Threat, ! Triumph, d Despair"
_MAX_LENGTH = 400
_WORDS = {
    "SUCCESS": "S",
    "ADVANTAGE": "A",
    "FAILURE": "F",
    "THREAT": "T",
    "TRIUMPH": TRIUMPH,
    "DESPAIR": DESPAIR,
}
_TERM = re.compile(rf"(?:([0-9]{{1,2}})\s*)?(?:({'|'.join(_WORDS)})(?:E?S)?\b|([^\s,+]))")
_NUMBERS = re.compile("([!dD]*)(-?[0-9])(-?[0-9])")


class NarrativePool(Pool):
    """A pool made of named parts. All dice are added before any is upgraded.

    Its outcome is the four numbers of `Symbols`.
    """

    __slots__ = ("dice", "groups", "parts")

    def __init__(self, *parts: Part) -> None:
        self.parts = [(name, part) for name, part in parts if any(part)]
        self.dice, self.groups = _gather(*[part for _, part in self.parts])

    def read(self, faces: Sequence[int]) -> tuple[int, ...]:
        thrown = zip(self.dice.each(), faces, strict=True)
        return tuple(Symbols.of("".join(kind.faces[face - 1] for kind, face in thrown)))

    def allows(self, outcome: Outcome) -> bool:
        if isinstance(outcome, int) or len(outcome) != len(Symbols._fields):
            return False
        return odds.can_show(self.dice, Symbols(*outcome))

    def parse(self, typed: str) -> Throw:
        """Symbols, cancelled or not; or each die's face in turn, as its symbols or its number."""
        typed = typed.strip().upper()
        if not typed or len(typed) > _MAX_LENGTH:
            raise ImpossibleRollError(self.how_to_type())
        if faces := self._faces(typed.replace(",", " ").split()):
            return Throw(self.read(faces), faces)
        symbols = Symbols() if typed == "0" else Symbols.of(_spell_out(typed))
        if not self.allows(symbols):
            raise UnlistedResultError(self._why_not(symbols))
        return Throw(tuple(symbols))

    def describe(self) -> str:
        parts = ", ".join(
            f"{name} {part.letters()}" if isinstance(part, Dice) else f"{name}: {part.words()}"
            for name, part in self.parts
        )
        return f"{self.dice.letters()} ({parts})" if parts else "no dice"

    def how_to_type(self) -> str:
        return f"{_KEYS}, 0 none"

    def how_to_type_numbers(self) -> str:
        return "Successes then Advantage: 21, 00. Failure or Threat: -10, 1-2. Triumph: !21"

    def from_numbers(self, typed: str) -> str | None:
        """Net Successes and net Advantage, after a `!` or a `d` for each Triumph or Despair."""
        numbers = _NUMBERS.fullmatch(typed)
        if numbers is None:
            return None
        marks, successes, advantage = numbers.groups()
        triumphs = marks.count(TRIUMPH)
        return Symbols(int(successes), int(advantage), triumphs, len(marks) - triumphs).letters()

    def summary(self, outcome: Outcome) -> str:
        return _symbols(outcome).words()

    def show(self, faces: Sequence[int]) -> tuple[ShownDie, ...]:
        return tuple(
            ShownDie(f"{kind.letter}:{kind.faces[face - 1]}", kind.colour)
            for kind, face in zip(self.dice.each(), faces, strict=True)
        )

    def is_complete(self, typed: str) -> bool:
        return typed == "0"

    def luck(self, outcome: Outcome) -> float:
        return float(_symbols(outcome).successes - odds.mean(self.dice, odds.Tally.SUCCESSES))

    def _faces(self, entries: list[str]) -> tuple[int, ...] | None:
        """The faces, if there is one entry for each die and every entry is on its die."""
        dice = list(self.dice.each())
        if entries == ["0"] or not all(re.fullmatch("[0-9]+", entry) for entry in entries):
            found = tuple(map(_find_face, dice, entries))
            return found if len(entries) == len(dice) and all(found) else None
        if len(entries) != len(dice):
            order = self.dice.letters()
            raise ImpossibleRollError(
                f"Type symbols such as ssat, or a number for each of {order}."
            )
        for kind, entry in zip(dice, entries, strict=True):
            if not 1 <= int(entry) <= len(kind.faces):
                raise ImpossibleRollError(f"A {kind.colour} die has no face {entry}.")
        return tuple(map(int, entries))

    def _why_not(self, symbols: Symbols) -> str:
        for shown, held, name, colour in (
            (symbols.triumphs, self.dice.yellow, "Triumph", "yellow"),
            (symbols.despairs, self.dice.red, "Despair", "red"),
        ):
            if shown > held:
                return f"Each {name} needs a {colour} die, and this pool has {held or 'none'}."
        return f"{self.dice.letters() or 'No dice'} cannot come to {symbols.words()}."


@lru_cache(maxsize=4096)
def _gather(*parts: Dice | Edge) -> tuple[Dice, tuple[tuple[int, int], ...]]:
    dice, edge = Dice(), Edge()
    for part in parts:
        if isinstance(part, Dice):
            dice = dice.plus(part)
        else:
            edge = edge.plus(part)
    dice = dice.given(edge).thrown()
    return dice, tuple(zip(dice, (len(kind.faces) for kind in KINDS), strict=True))


def _symbols(outcome: Outcome) -> Symbols:
    assert not isinstance(outcome, int)
    return Symbols(*outcome)


def _find_face(kind: Kind, entry: str) -> int:
    """The number of a face with these symbols, or 0 if the die has none."""
    matches = (n for n, face in enumerate(kind.faces, 1) if sorted(face) == sorted(entry))
    return next(matches, 0)


def _spell_out(typed: str) -> str:
    """One letter for each symbol: `2S 1 THREAT` is `SST`."""
    letters = ""
    for count, word, letter in _TERM.findall(typed):
        if letter and letter not in (BLANK, *_WORDS.values()):
            raise ImpossibleRollError(f"{letter.lower()!r} is not a symbol. Type {_KEYS}.")
        letters += _WORDS.get(word, letter) * int(count or 1)
    return letters
