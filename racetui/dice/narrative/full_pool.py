"""A pool with Force dice and added symbols, as `odds` and `roll` take it. No chase has those."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from racetui.dice.narrative import odds
from racetui.dice.narrative.dice import Dice, Kind, Symbols
from racetui.dice.narrative.odds import Contest, Tally
from racetui.dice.narrative.pool import NarrativePool
from racetui.engine.pools import ShownDie
from racetui.engine.seeded import throw

LIGHT = "L"
DARK = "N"

FORCE = Kind("w", "Force", "white", ("N",) * 6 + ("NN", "L", "L") + ("LL",) * 3)
"""The Force die. Its light and dark side points never cancel, and play no part in success."""


class Roll(NamedTuple):
    """The dice as they fell, and the totals, which include whatever the pool adds."""

    shown: tuple[ShownDie, ...]
    symbols: Symbols
    light: int
    dark: int


class FullPool(NamedTuple):
    """Dice, with the symbols and the light and dark side points that are added to any roll."""

    dice: Dice
    added: Symbols = Symbols()
    force: int = 0
    light: int = 0
    dark: int = 0

    @property
    def has_force_points(self) -> bool:
        return bool(self.force or self.light or self.dark)

    def letters(self) -> str:
        """The pool in a form that reads back as itself: `yygw + 1 success`."""
        parts = [self.dice.letters() + FORCE.letter * self.force, *self._additions()]
        return " + ".join(filter(None, parts))

    def words(self) -> str:
        parts = [self.dice.words()] if any(self.dice) or not self.force else []
        if self.force:
            parts.append(f"{self.force} {FORCE.name} ({FORCE.colour})")
        return ", ".join(parts + [f"{addition} added" for addition in self._additions()])

    def _additions(self) -> list[str]:
        added = self.added
        plain = added.successes - added.triumphs + added.despairs
        counts = {
            "success": plain,
            "failure": -plain,
            "advantage": added.advantage,
            "threat": -added.advantage,
            "triumph": added.triumphs,
            "despair": added.despairs,
            "light": self.light,
            "dark": self.dark,
        }
        return [f"{count} {name}" for name, count in counts.items() if count > 0]

    def roll(self, address: str) -> Roll:
        """The roll that seeded dice give at an address."""
        pool = NarrativePool(("", self.dice))
        faces = throw(address, pool)
        symbols = Symbols(*map(int.__add__, pool.read(faces), self.added))
        # Yellow dice are thrown in place of Force dice, since both have twelve sides.
        numbers = throw(f"{address}/force", NarrativePool(("", Dice(yellow=self.force))))
        force_faces = [FORCE.faces[number - 1] for number in numbers]
        shown = [ShownDie(f"{FORCE.letter}:{face}", FORCE.colour) for face in force_faces]
        points = "".join(force_faces)
        light, dark = self.light + points.count(LIGHT), self.dark + points.count(DARK)
        return Roll((*pool.show(faces), *shown), symbols, light, dark)

    def distribution(self, tally: Tally) -> dict[int, Fraction]:
        """The chance of each total, from the lowest."""
        added = tally.of(self.added)
        chances = odds.distribution(self.dice, tally)
        return {total + added: chance for total, chance in chances.items()}

    def force_points(self, side: str) -> dict[int, Fraction]:
        """The chance of each number of points of one side, `LIGHT` or `DARK`, from the lowest."""
        ways = Counter({self.light if side == LIGHT else self.dark: 1})
        for _ in range(self.force):
            before, ways = ways, Counter()
            for points, count in before.items():
                for face in FORCE.faces:
                    ways[points + face.count(side)] += count
        return {points: Fraction(ways[points], ways.total()) for points in sorted(ways)}

    def success(self) -> Fraction:
        chances = self.distribution(Tally.SUCCESSES)
        return sum((chance for total, chance in chances.items() if total >= 1), Fraction())

    def triumph(self) -> Fraction:
        return Fraction(1) if self.added.triumphs else odds.triumph(self.dice)

    def despair(self) -> Fraction:
        return Fraction(1) if self.added.despairs else odds.despair(self.dice)

    def contest(self, other: "FullPool") -> Contest:
        lead = Tally.RANK.of(self.added) - Tally.RANK.of(other.added)
        return odds.contest(self.dice, other.dice, lead)
