"""The pool argument and the bar charts that `odds` and `roll` share."""

import sys
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Annotated, Literal

import typer

from racetui.dice.narrative import AmbiguousPoolError, FullPool, PoolError, read_full_pool
from racetui.dice.narrative.full_pool import DARK, LIGHT
from racetui.dice.narrative.odds import Tally

Pool = Annotated[
    list[str],
    typer.Argument(metavar="POOL", help="Dice such as yygpp, 2y 1g 2d 1sb or 2da+1dc."),
]
MeaningOfP = Annotated[
    Literal["proficiency", "purple"] | None,
    typer.Option("--p", metavar="MEANING", help="p is purple or proficiency. Alone, it is purple."),
]

_BAR_WIDTH = 40
_RARE = 0.001
"""The chance below which a total at the end of a chart has no row of its own."""


def ask_pool(typed: str, p_means: str | None, may_ask: bool, flag: str = "POOL") -> FullPool:
    """Reads a pool. A `p` that could be either die is asked about, if anyone is there to answer."""
    if option := next((word for word in typed.split() if word.startswith("--")), None):
        raise typer.BadParameter(f"There is no option called {option[:40]!r}.", param_hint=flag)
    try:
        try:
            return read_full_pool(typed, p_means == "proficiency" if p_means else None)
        except AmbiguousPoolError as error:
            if not (may_ask and sys.stdin and sys.stdin.isatty()):
                raise PoolError(f"{error} Add --p proficiency or --p purple.") from None
            print(error, file=sys.stderr)
            return read_full_pool(typed, typer.confirm("Is p proficiency?", default=True, err=True))
    except PoolError as error:
        raise typer.BadParameter(str(error), param_hint=flag) from None


def in_words(pool: FullPool) -> str:
    letters = pool.letters()
    return f"{letters}: {pool.words()}" if letters else pool.words()


def block_for(context: typer.Context, ascii_only: bool) -> str:
    """The character that bars are drawn with."""
    is_unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    return "█" if is_unicode and not (ascii_only or context.obj) else "#"


def print_charts(pool: FullPool, block: str, rolled: Sequence[int] = ()) -> None:
    """Charts net Successes, net Advantage and any Force points, and marks the `rolled` totals."""
    charts = {
        "Net Successes (1 or more succeeds)": pool.distribution(Tally.SUCCESSES),
        "Net Advantage (below 0 is Threat)": pool.distribution(Tally.ADVANTAGE),
    }
    if pool.has_force_points:
        charts["Light side points"] = pool.force_points(LIGHT)
        charts["Dark side points"] = pool.force_points(DARK)
    for index, (heading, chances) in enumerate(charts.items()):
        rows: dict[str, Fraction] = {}
        labels = _row_labels(chances)
        for total, chance in chances.items():
            rows[labels[total]] = rows.get(labels[total], 0) + chance
        print(f"\n{heading}")
        print_bars(rows, block, labels[rolled[index]] if rolled else "")


def _row_labels(chances: Mapping[int, Fraction]) -> dict[int, str]:
    """The label of each total's row. The rare totals at either end share a row."""
    common = [total for total, chance in chances.items() if chance >= _RARE]
    low, high = common[0], common[-1]
    labels = {total: str(total) for total in chances}
    if max(chances) > high:
        labels |= {total: f">={high}" for total in chances if total >= high}
    if min(chances) < low:
        labels |= {total: f"<={low}" for total in chances if total <= low}
    return labels


def print_bars(rows: Mapping[str, Fraction], block: str, marked: str = "") -> None:
    longest = max(rows.values())
    for label, chance in rows.items():
        bar = block * round(_BAR_WIDTH * chance / longest)
        note = " <- rolled" if label == marked else ""
        print(f"{label:>6} {percent(chance):>7} {bar}{note}".rstrip())


def percent(chance: Fraction) -> str:
    """A chance as a percentage. Only a certainty is shown as 0% or 100%."""
    shown = f"{float(chance):.1%}"
    if 0 < chance < 1:
        return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(shown, shown)
    return shown
