"""The one-line form of a pass: the passer's total, and the facts of N2 that may need changing."""

from enum import IntEnum

from racetui.games.car.choices import Direction
from racetui.oracle import contests
from racetui.oracle.oracle import Oracle

MOST = 99


class Blank(IntEnum):
    """The form's fields, from left to right."""

    TOTAL = 0
    SIDE = 1
    AUTO = 2
    DICE = 3


class PassForm:
    """What has been entered for a pass. One digit is a whole total, but a 1 waits for more."""

    def __init__(self, oracle: Oracle) -> None:
        self._oracle = oracle
        self.at = Blank.TOTAL
        self._total: int | None = None

    def blanks(self) -> list[tuple[str, str]]:
        auto, dice = contests.defence(self._oracle)
        return [
            ("Total", "_" if self._total is None else f"{self._total}_"),
            ("Passer is on the", contests.opponents(self._oracle)[0].side),
            ("Defender's autos", str(auto)),
            ("dice", str(dice)),
        ]

    def clear(self) -> None:
        self.at, self._total = Blank.TOTAL, None

    def press(self, key: str) -> None:
        if key in ("tab", "shift+tab"):
            self.at = Blank((self.at + (1 if key == "tab" else -1)) % len(Blank))
        elif key in ("left", "right"):
            self._step(1 if key == "right" else -1)
        elif key == "backspace":
            self._total = None
        elif key == "enter" and self.at is Blank.TOTAL and self._total is not None:
            self.submit(self._total)
        elif key == "enter":
            self.at = Blank.TOTAL
        elif key.isdigit():
            self._type(int(key))

    def _type(self, digit: int) -> None:
        if self.at in (Blank.AUTO, Blank.DICE):
            self._step(digit - contests.defence(self._oracle)[self.at is Blank.DICE])
        elif self._total == 1:
            self.submit(10 + digit)
        elif digit == 1:
            self.at, self._total = Blank.TOTAL, 1
        else:
            self.submit(digit)

    def _step(self, by: int) -> None:
        contest, (auto, dice) = contests.opponents(self._oracle)[0], contests.defence(self._oracle)
        if self.at is Blank.TOTAL:
            self._total = min(max((self._total or 0) + by, 0), MOST)
        elif self.at is Blank.SIDE:
            contest.side = (
                Direction.OUTSIDE if contest.side is Direction.INSIDE else Direction.INSIDE
            )
        elif self.at is Blank.AUTO:
            contest.extra_auto += max(by, -auto)
        else:
            contest.extra_dice += max(by, -dice)

    def submit(self, total: int) -> None:
        self.clear()
        contests.take_total(self._oracle, total)
