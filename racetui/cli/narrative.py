"""What `odds` and `roll` share: reading a pool of narrative dice, and charting it."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Annotated, Literal

import typer

if TYPE_CHECKING:
    from collections.abc import Mapping
    from fractions import Fraction

    from racetui.dice.narrative import Dice

Pool = Annotated[
    list[str],
    typer.Argument(metavar="POOL", help="Dice by colour, such as yygpp or 2y 1g 2p."),
]
MeaningOfP = Annotated[
    Literal["proficiency", "purple"] | None,
    typer.Option("--p", help="What p means in a pool that also has a, c, d or s."),
]

_BAR_WIDTH = 40
_RARE = 0.001
"""Totals that are rarer than this are added to the row at their end of a chart."""


def ask_pool(typed: str, p_means: str | None, may_ask: bool, flag: str = "POOL") -> Dice:
    """Reads a pool. A `p` that could be either die is asked about, if anyone is there to answer."""
    from racetui.dice.narrative import AmbiguousPoolError, PoolError, read_pool

    try:
        try:
            return read_pool(typed)
        except AmbiguousPoolError as error:
            if p_means:
                return read_pool(typed, p_means == "proficiency")
            if not (may_ask and sys.stdin and sys.stdin.isatty()):
                raise PoolError(f"{error} Add --p proficiency or --p purple.") from None
            print(error, file=sys.stderr)
            return read_pool(typed, typer.confirm("Is p proficiency?", default=True, err=True))
    except PoolError as error:
        raise typer.BadParameter(str(error), param_hint=flag) from None


def in_words(dice: Dice) -> str:
    return f"{dice.letters()}: {dice.words()}" if any(dice) else dice.words()


def block_for(context: typer.Context, ascii_only: bool) -> str:
    """What bars are drawn with."""
    is_unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    return "█" if is_unicode and not (ascii_only or context.obj) else "#"


def print_chart(dice: Dice, block: str, rolled: tuple[int, int] | None = None) -> None:
    """The spread of net Successes and of net Advantage, with the rows that were `rolled` marked."""
    from racetui.dice.narrative.odds import Tally, distribution

    headings = {
        Tally.SUCCESSES: "Net Successes (1 or more succeeds)",
        Tally.ADVANTAGE: "Net Advantage (below 0 is Threat)",
    }
    for index, (tally, heading) in enumerate(headings.items()):
        chances = distribution(dice, tally)
        common = [total for total, chance in chances.items() if chance >= _RARE]
        low, high = common[0], common[-1]
        rows: dict[str, Fraction] = {}
        marked = ""
        for total, chance in chances.items():
            row = min(max(total, low), high)
            beyond = "<=" if row == low > min(chances) else ">=" * (row == high < max(chances))
            label = f"{beyond}{row}"
            rows[label] = rows.get(label, 0) + chance
            marked = label if rolled and rolled[index] == total else marked
        print(f"\n{heading}")
        print_bars(rows, block, marked)


def print_bars(rows: Mapping[str, Fraction], block: str, marked: str = "") -> None:
    longest = max(rows.values())
    for label, chance in rows.items():
        bar = block * round(_BAR_WIDTH * chance / longest)
        note = " <- rolled" if label == marked else ""
        print(f"{label:>6} {percent(chance):>7} {bar}{note}".rstrip())


def percent(chance: Fraction) -> str:
    """Only a certainty is shown as 0% or 100%."""
    shown = f"{float(chance):.1%}"
    if 0 < chance < 1:
        return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(shown, shown)
    return shown
