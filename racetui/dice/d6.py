"""Six-sided dice: pools that count successes, and dice that are added up."""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import comb

from racetui.engine.pools import ImpossibleRollError, Outcome, Pool, ShownDie, Throw
from racetui.engine.seeded import d6_scoring

FACES = (1, 2, 3, 4, 5, 6)

Faces = tuple[int, ...]
"""The faces on which something happens, in order."""

Parts = tuple[tuple[str, int], ...]
"""Where a number comes from: (("Savvy", 3), ("inside", 1))."""


def in_words(faces: Faces) -> str:
    """Faces as a rulebook gives them: "1-3", "6" or "2, 4"."""
    if len(faces) > 1 and faces[-1] - faces[0] == len(faces) - 1:
        return f"{faces[0]}-{faces[-1]}"
    return ", ".join(map(str, faces)) or "no face"


def dice_in_words(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"


@lru_cache(maxsize=1024)
def count_chances(dice: int, faces: int) -> tuple[float, ...]:
    """The chance of each count, from 0, when `faces` of the six on each die count."""
    return tuple(
        comb(dice, count) * faces**count * (6 - faces) ** (dice - count) / 6**dice
        for count in range(dice + 1)
    )


def chance_below(total: int) -> float:
    """The chance that 2d6 come to less than `total`."""
    return sum(first + second < total for first in FACES for second in FACES) / 36


def _digits(typed: str) -> str:
    """What was typed, without separators or the `f` that announces faces."""
    digits = re.sub(r"[\s,+/-]", "", typed.strip().lower().removeprefix("f"))
    if not (digits.isascii() and digits.isdigit()):
        raise ImpossibleRollError("Type numbers only.")
    return digits


def _faces(digits: str, count: int) -> Faces:
    faces = tuple(map(int, digits))
    if wrong := [face for face in faces if face not in FACES]:
        raise ImpossibleRollError(f"A d6 has no {wrong[0]}.")
    if len(faces) != count:
        raise ImpossibleRollError(
            f"Expected the faces of {dice_in_words(count)}, not {len(faces)}."
        )
    return faces


def _parts_in_words(parts: Parts) -> str:
    if len(parts) == 1:
        return f" ({parts[0][0]})"
    return f" ({', '.join(f'{name} {amount}' for name, amount in parts)})" if parts else ""


class Count(Pool):
    """Dice of which those that show certain faces are counted."""

    __slots__ = ("dice", "groups", "hits", "scoring")

    def __init__(self, dice: int, hits: Faces) -> None:
        self.dice = dice
        self.hits = hits
        self.groups = ((dice, 6),)
        self.scoring = d6_scoring(dice, tuple(int(face in hits) for face in FACES))

    def read(self, faces: Sequence[int]) -> int:
        return sum(map(self.hits.count, faces))

    def allows(self, outcome: Outcome) -> bool:
        return isinstance(outcome, int) and 0 <= outcome <= self.dice and self._possible(outcome)

    def _possible(self, count: int) -> bool:
        return (bool(self.hits) or count == 0) and (len(self.hits) < 6 or count == self.dice)

    def parse(self, typed: str) -> Throw:
        """Reads a typed roll.

        A short entry is a count, and anything else is faces. A lone die's 2 to 6 is its face.
        """
        digits = _digits(typed)
        is_count = typed.strip().isdigit() and len(digits) <= len(str(self.dice))
        if is_count and not (self.dice == 1 and int(digits) > 1):
            if not self.allows(int(digits)):
                dice, hits = dice_in_words(self.dice), in_words(self.hits)
                raise ImpossibleRollError(f"{int(digits)} of {dice} cannot show {hits}.")
            return Throw(int(digits))
        faces = _faces(digits, self.dice)
        return Throw(self.read(faces), faces)

    def is_complete(self, typed: str) -> bool:
        if typed.isascii() and typed.isdigit() and len(typed) <= len(str(self.dice)):
            count = int(typed)
            if count <= self.dice:
                return count == 0 or count * 10 > self.dice
        return sum(key.isdigit() for key in typed) >= self.dice

    def describe(self) -> str:
        return f"{dice_in_words(self.dice)}, counting {in_words(self.hits)}"

    def how_to_type(self) -> str:
        return f"Type how many show {in_words(self.hits)}, or f and then the faces."

    def summary(self, outcome: Outcome) -> str:
        return f"{outcome} of {self.dice}"

    def show(self, faces: Sequence[int]) -> tuple[ShownDie, ...]:
        return tuple(ShownDie(str(face), "hit" if face in self.hits else "miss") for face in faces)

    def chances(self) -> tuple[float, ...]:
        """The chance of each outcome, from 0."""
        return count_chances(self.dice, len(self.hits))


class Successes(Count):
    """A pool of at least one die, and Auto Successes. Its outcome leaves the autos out."""

    __slots__ = ("_larger", "auto", "autos", "parts")

    def __init__(self, parts: Parts, autos: Parts, hits: Faces) -> None:
        self.parts = tuple(part for part in parts if part[1])
        self.autos = tuple(part for part in autos if part[1])
        if (short := 1 - sum(amount for _, amount in parts)) > 0:
            self.parts += (("minimum", short),)
        self.auto = max(sum(amount for _, amount in autos), 0)
        self._larger: dict[tuple[str, int], Successes] = {}
        super().__init__(sum(amount for _, amount in self.parts), hits)

    def plus(self, name: str, dice: int) -> "Successes":
        """This pool with more dice."""
        larger = self._larger.get((name, dice))
        if larger is None:
            larger = Successes((*self.parts, (name, dice)), self.autos, self.hits)
            self._larger[name, dice] = larger
        return larger

    def plus_auto(self, name: str, auto: int) -> "Successes":
        """This pool with more Auto Successes."""
        return shared_successes(self.parts, (*self.autos, (name, auto)), self.hits)

    def describe(self) -> str:
        dice = dice_in_words(self.dice) + _parts_in_words(self.parts)
        return f"{self.auto} auto{_parts_in_words(self.autos)} + {dice}" if self.autos else dice

    def summary(self, outcome: Outcome) -> str:
        assert isinstance(outcome, int)
        if self.auto:
            return f"{outcome} + {self.auto} auto = {outcome + self.auto}"
        return "1 success" if outcome == 1 else f"{outcome} successes"

    def luck(self, outcome: Outcome) -> float:
        assert isinstance(outcome, int)
        return outcome - self.dice * len(self.hits) / 6


shared_successes = lru_cache(maxsize=2048)(Successes)
"""Finds a pool that has been made before, which is much quicker than making it again."""


class Watched(Pool):
    """A pool that also reports the faces of its last few dice.

    Its outcome is the successes on all the dice, followed by those faces.
    """

    __slots__ = ("groups", "pool", "watched")

    def __init__(self, pool: Successes, watched: int) -> None:
        self.pool = pool
        self.watched = watched
        self.groups = pool.groups

    def read(self, faces: Sequence[int]) -> tuple[int, ...]:
        return (self.pool.read(faces), *faces[-self.watched :])

    def allows(self, outcome: Outcome) -> bool:
        if isinstance(outcome, int) or len(outcome) != self.watched + 1:
            return False
        others = Count(self.pool.dice - self.watched, self.pool.hits)
        faces = outcome[1:]
        return all(f in FACES for f in faces) and others.allows(outcome[0] - self.pool.read(faces))

    def parse(self, typed: str) -> Throw:
        faces = _faces(_digits(typed), self.pool.dice)
        return Throw(self.read(faces), faces)

    def is_complete(self, typed: str) -> bool:
        return sum(key.isdigit() for key in typed) >= self.pool.dice

    def describe(self) -> str:
        return self.pool.describe()

    def how_to_type(self) -> str:
        return f"Type all {self.pool.dice} faces, with the {self.pool.parts[-1][0]} dice last."

    def summary(self, outcome: Outcome) -> str:
        assert not isinstance(outcome, int)
        return self.pool.summary(outcome[0])

    def show(self, faces: Sequence[int]) -> tuple[ShownDie, ...]:
        return self.pool.show(faces)

    def luck(self, outcome: Outcome) -> float:
        assert not isinstance(outcome, int)
        return self.pool.luck(outcome[0])


class Total(Pool):
    """One or two dice, added up. `quiet` is a total on which nothing happens, if most are so."""

    __slots__ = ("dice", "groups", "quiet", "scoring")

    def __init__(self, dice: int, quiet: int | None = None) -> None:
        self.dice = dice
        self.quiet = quiet
        self.scoring = d6_scoring(dice, FACES)
        self.groups = ((dice, 6),)

    def read(self, faces: Sequence[int]) -> int:
        return sum(faces)

    def allows(self, outcome: Outcome) -> bool:
        return outcome in range(self.dice, 6 * self.dice + 1)

    def parse(self, typed: str) -> Throw:
        """Reads a typed total or faces. A number that could be the total is the total.

        So two ones are typed as `2` or `1 1`.
        """
        digits = _digits(typed)
        if self.dice > 1 and typed.strip().isdigit() and len(digits) <= 2:
            if self.allows(int(digits)):
                return Throw(int(digits))
            if len(digits) < self.dice:
                raise ImpossibleRollError(f"{self.describe()} cannot come to {digits}.")
        faces = _faces(digits, self.dice)
        return Throw(sum(faces), faces)

    def is_complete(self, typed: str) -> bool:
        if len(typed) == 1 and typed in "23456789":
            return True
        return sum(key.isdigit() for key in typed) >= self.dice

    def describe(self) -> str:
        return f"{self.dice}d6"

    def how_to_type(self) -> str:
        if self.dice == 1:
            return "Type the face, 1 to 6."
        return f"Type the total, {self.dice} to {6 * self.dice}, or f and then the faces."

    def summary(self, outcome: Outcome) -> str:
        return str(outcome)

    def uneventful(self) -> int | None:
        return self.quiet


D6 = Total(1)
