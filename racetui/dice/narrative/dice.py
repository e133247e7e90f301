"""The six kinds of narrative die, pools of them, and the symbols that they roll."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

TRIUMPH = "!"
DESPAIR = "D"
BLANK = "-"


class Symbols(NamedTuple):
    """The result of a roll after cancelling. Failures and Threat count below zero.

    A Triumph's own Success and a Despair's own Failure are already in `successes`.
    """

    successes: int = 0
    advantage: int = 0
    triumphs: int = 0
    despairs: int = 0

    @classmethod
    def of(cls, letters: str) -> "Symbols":
        """The result of these symbols, written in the letters S, A, F, T, ! and D."""
        count = letters.count
        triumphs, despairs = count(TRIUMPH), count(DESPAIR)
        successes = count("S") + triumphs - count("F") - despairs
        return cls(successes, count("A") - count("T"), triumphs, despairs)

    @property
    def succeeded(self) -> bool:
        return self.successes >= 1

    def letters(self) -> str:
        """The fewest symbols that give this result, or `0` if there are none."""
        plain = self.successes - self.triumphs + self.despairs
        pairs = "S" * plain + "F" * -plain + "A" * self.advantage + "T" * -self.advantage
        return pairs + TRIUMPH * self.triumphs + DESPAIR * self.despairs or "0"

    def words(self) -> str:
        successes = _counted(
            (self.successes, "Success", "Successes"), (-self.successes, "Failure", "Failures")
        )
        return ", ".join(filter(None, [successes or "no Success", self.side_effects()]))

    def side_effects(self) -> str:
        """All but the Successes and Failures, in words."""
        return _counted(
            (self.advantage, "Advantage", "Advantage"),
            (-self.advantage, "Threat", "Threat"),
            (self.triumphs, "Triumph", "Triumphs"),
            (self.despairs, "Despair", "Despairs"),
        )


def _counted(*counts: tuple[int, str, str]) -> str:
    return ", ".join(f"{n} {one if n == 1 else many}" for n, one, many in counts if n > 0)


@dataclass(frozen=True, slots=True)
class Kind:
    """One kind of die. Its faces are in the order of the numbers on an ordinary die."""

    letter: str
    name: str
    colour: str
    faces: tuple[str, ...]


def _kind(letter: str, name: str, colour: str, faces: str) -> Kind:
    return Kind(letter, name, colour, tuple(faces.split()))


KINDS = (
    _kind("y", "proficiency", "yellow", "- S S SS SS A SA SA SA AA AA !"),
    _kind("g", "ability", "green", "- S S SS A A SA AA"),
    _kind("b", "boost", "blue", "- - S SA AA A"),
    _kind("r", "challenge", "red", "- F F FF FF T T FT FT TT TT D"),
    _kind("p", "difficulty", "purple", "- F FF T T T TT FT"),
    _kind("k", "setback", "black", "- - F F T T"),
)
"""In the order of the fields of `Dice`."""


class Edge(NamedTuple):
    """The dice and upgrades that are added to one roll. `harder` counts difficulty upgrades."""

    boosts: int = 0
    setbacks: int = 0
    upgrades: int = 0
    harder: int = 0

    def plus(self, other: "Edge") -> "Edge":
        return Edge(*map(int.__add__, self, other))

    def words(self) -> str:
        names = ("boost", "setback", "ability upgrade", "difficulty upgrade")
        counts = zip(self, names, strict=True)
        return ", ".join(f"{n} {name}s" if n > 1 else f"{n} {name}" for n, name in counts if n)


NO_EDGE = Edge()


class Dice(NamedTuple):
    """A pool, as the number of dice of each kind.

    In a part of a pool, `black` below zero is a talent that removes so many setback dice.
    """

    yellow: int = 0
    green: int = 0
    blue: int = 0
    red: int = 0
    purple: int = 0
    black: int = 0

    @classmethod
    @cache
    def for_skill(cls, characteristic: int, rank: int) -> "Dice":
        """A skill's pool: as many dice as the higher number, of which the lower are yellow."""
        return cls(min(characteristic, rank), abs(characteristic - rank))

    def opposing(self) -> "Dice":
        """A skill's dice as the difficulty of someone else's check."""
        return Dice(red=self.yellow, purple=self.green)

    def plus(self, other: "Dice") -> "Dice":
        return Dice(*map(int.__add__, self, other))

    def given(self, edge: Edge) -> "Dice":
        yellow, green = _upgrade(self.yellow, self.green, edge.upgrades)
        red, purple = _upgrade(self.red, self.purple, edge.harder)
        return Dice(yellow, green, self.blue + edge.boosts, red, purple, self.black + edge.setbacks)

    def thrown(self) -> "Dice":
        """The dice of a whole pool: a talent removes only the setback dice that are there."""
        return self._replace(black=0) if self.black < 0 else self

    def each(self) -> Iterable[Kind]:
        """Every die, in the order that they are thrown and shown."""
        return (kind for kind, count in zip(KINDS, self, strict=True) for _ in range(count))

    def letters(self) -> str:
        removed = f" {self.black}k" if self.black < 0 else ""
        return "".join(kind.letter for kind in self.each()) + removed

    def words(self) -> str:
        counts = zip(KINDS, self, strict=True)
        phrases = ", ".join(f"{n} {kind.name} ({kind.colour})" for kind, n in counts if n)
        return phrases or "no dice"

    def colours(self) -> str:
        """The dice to pick up, as in "2 purple 1 black"."""
        counts = zip(KINDS, self, strict=True)
        return " ".join(f"{count} {kind.colour}" for kind, count in counts if count)


def _upgrade(greater: int, lesser: int, times: int) -> tuple[int, int]:
    """Applies upgrades.

    Each upgrade turns a lesser die into a greater one, or adds a lesser if there is none.
    """
    turned = min(lesser, times)
    added_and_turned, added = divmod(times - turned, 2)
    return greater + turned + added_and_turned, lesser - turned + added
