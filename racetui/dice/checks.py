"""Checks: three six-sided dice that must come to a score or less."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import product
from math import fsum

from racetui.engine.corrections import EditableField
from racetui.engine.pools import ImpossibleRollError, Outcome, Pool, ShownDie, Throw
from racetui.engine.questions import TABLE, Option

WAYS = dict(sorted(Counter(map(sum, product(range(1, 7), repeat=3))).items()))
"""How many of the 216 throws come to each total."""
THROWS = 216
REFEREE = "referee"
MODIFIERS = range(-9, 10)

Part = tuple[str, int]
"""Something that goes into a score, with its name: ("Climbing", 13) or ("slow", -2)."""


@cache
def success_chance(score: int) -> float:
    return sum(ways for total, ways in WAYS.items() if total <= score) / THROWS


@cache
def margin_chances(score: int) -> tuple[tuple[int, float], ...]:
    """Each margin with its chance, best first. A margin below 0 is a failure."""
    return tuple((score - total, ways / THROWS) for total, ways in WAYS.items())


@cache
def contest_chance(score: int, against: int, must_succeed: bool = False) -> float:
    """The chance of a better margin than a defender's, who takes ties."""
    wins = sum(
        ways * their_ways
        for total, ways in WAYS.items()
        for theirs, their_ways in WAYS.items()
        if score - total > against - theirs and (total <= score or not must_succeed)
    )
    return wins / THROWS**2


def reach_chance(score: int, total: int, target: int, checks: int, first: int = 0) -> float:
    """The chance that margins bring `total` up to `target` within so many checks.

    Failures lower the total, but never below 0. `first` is added to the first check's score.
    """
    if total >= target:
        return 1.0
    if checks <= 0:
        return 0.0
    if not first:
        return _reach_from_each_total(score, target, checks)[total]
    return _after_one_check(score + first, total, _reach_from_each_total(score, target, checks - 1))


@cache
def mean_checks(score: int, target: int, patience: int = 20) -> tuple[float, ...]:
    """From each total, how many checks it takes to reach `target`, counting at most `patience`."""
    within = [_reach_from_each_total(score, target, checks) for checks in range(patience)]
    return tuple(patience - fsum(chances) for chances in zip(*within, strict=True))


@cache
def _reach_from_each_total(score: int, target: int, checks: int) -> tuple[float, ...]:
    if checks == 0:
        return (0.0,) * target
    later = _reach_from_each_total(score, target, checks - 1)
    return tuple(_after_one_check(score, total, later) for total in range(target))


def _after_one_check(score: int, total: int, later: Sequence[float]) -> float:
    target = len(later)
    return fsum(
        [
            chance if total + margin >= target else chance * later[max(total + margin, 0)]
            for margin, chance in margin_chances(score)
        ]
    )


class Check(Pool):
    """3d6 against a score that is the sum of named parts. The outcome is the dice's total."""

    __slots__ = ("parts", "score")
    groups = ((3, 6),)

    def __init__(self, *parts: Part) -> None:
        self.parts = parts
        self.score = sum([amount for _, amount in parts])

    def margin(self, total: int) -> int:
        return self.score - total

    def read(self, faces: Sequence[int]) -> int:
        return sum(faces)

    def allows(self, outcome: Outcome) -> bool:
        return outcome in WAYS

    def parse(self, typed: str) -> Throw:
        """A total such as "11", or three faces such as "452", "4 5 2" or "4+5+2"."""
        plain = unicodedata.normalize("NFKC", typed).strip()
        if not re.fullmatch(r"[0-9][0-9 ,+]{0,20}", plain):
            raise ImpossibleRollError(self.how_to_type())
        numbers = re.findall("[0-9]+", plain)
        if len(numbers) == 1 and len(numbers[0]) < 3:
            if int(numbers[0]) not in WAYS:
                raise ImpossibleRollError(f"Three dice come to 3 to 18, not {numbers[0]}.")
            return Throw(int(numbers[0]))
        faces = tuple(map(int, numbers[0] if len(numbers) == 1 else numbers))
        if len(faces) != 3:
            raise ImpossibleRollError(f"A check is three dice, not {len(faces)}.")
        if wrong := [face for face in faces if not 1 <= face <= 6]:
            raise ImpossibleRollError(f"A die shows 1 to 6, not {wrong[0]}.")
        return Throw(sum(faces), faces)

    def is_complete(self, typed: str) -> bool:
        """Whether the entry is whole: a total that no face begins, such as 8, or three faces."""
        return bool(re.fullmatch("[789]|1[078]|[1-6]{3}", typed))

    def describe(self) -> str:
        (skill, base), *modifiers = self.parts
        sources = [f"{skill} {base}", *(f"{name} {amount:+}" for name, amount in modifiers)]
        return f"3d6, {self.score} or less ({', '.join(sources)})"

    def how_to_type(self) -> str:
        return "Type the total (3 to 18) or the three faces, as in 452."

    def summary(self, outcome: Outcome) -> str:
        assert isinstance(outcome, int)
        margin = self.margin(outcome)
        if margin == 0:
            return f"{outcome}, just made"
        return f"{outcome}, {'made' if margin > 0 else 'missed'} by {abs(margin)}"

    def show(self, faces: Sequence[int]) -> tuple[ShownDie, ...]:
        tone = "hit" if sum(faces) <= self.score else "miss"
        return tuple(ShownDie(str(face), tone) for face in faces)

    def editable_fields(self) -> list[EditableField]:
        current = sum(amount for name, amount in self.parts[1:] if name == REFEREE)
        return [EditableField(TABLE, "modifier", "Modifier", MODIFIERS, current, key="1")]

    def correct(self, field: str, value: Option) -> None:
        skill, *modifiers = self.parts
        modifiers = [part for part in modifiers if part[0] != REFEREE]
        if value:
            modifiers.append((REFEREE, int(value)))
        self.parts = (skill, *modifiers)
        self.score = sum(amount for _, amount in self.parts)

    def luck(self, outcome: Outcome) -> float:
        assert isinstance(outcome, int)
        return (outcome <= self.score) - success_chance(self.score)
