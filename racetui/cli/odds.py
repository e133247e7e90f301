"""The `racetui odds` command: the exact odds of one pool, or of one against another."""

import json
from fractions import Fraction
from typing import Annotated

import typer

from racetui.cli import narrative, options
from racetui.dice.narrative.full_pool import DARK, LIGHT
from racetui.dice.narrative.odds import Tally


def command(
    context: typer.Context,
    pool: narrative.Pool,
    versus: Annotated[
        str | None, typer.Option(metavar="POOL", help="Give the odds of beating this pool.")
    ] = None,
    p_means: narrative.MeaningOfP = None,
    as_json: options.Json = False,
    ascii_only: options.Ascii = False,
) -> None:
    """Work out the exact odds of a pool of narrative dice.

    \b
    Examples:
      racetui odds yygpp
      racetui odds 2y 1g 2d --versus ggg
    """
    dice = narrative.ask_pool(" ".join(pool), p_means, may_ask=not as_json)
    other = None
    if versus is not None:
        other = narrative.ask_pool(versus, p_means, may_ask=not as_json, flag="--versus")
    if other is None:
        figures = {
            "success": dice.success(),
            "triumph": dice.triumph(),
            "despair": dice.despair(),
            "mean_advantage": _mean(dice.distribution(Tally.ADVANTAGE)),
        }
        if dice.has_force_points:
            figures["mean_light"] = _mean(dice.force_points(LIGHT))
            figures["mean_dark"] = _mean(dice.force_points(DARK))
    else:
        figures = dice.contest(other)._asdict()
    if as_json:
        pools = {"pool": dice.letters()} | ({} if other is None else {"versus": other.letters()})
        print(json.dumps({name: str(figure) for name, figure in figures.items()} | pools))
        return

    block = narrative.block_for(context, ascii_only)
    print(narrative.in_words(dice))
    if other is not None:
        print(f"against {narrative.in_words(other)}\n")
        narrative.print_bars({name.title(): chance for name, chance in figures.items()}, block)
        print("\nNet Successes decide, and then net Advantage.")
        return
    print()
    for name in ("success", "triumph", "despair"):
        print(f"{name.title():<14} {narrative.percent(figures[name]):>7}")
    print(f"Mean Advantage {float(figures['mean_advantage']):>+7.2f}")
    if dice.has_force_points:
        print(f"Mean light     {float(figures['mean_light']):>7.2f}")
        print(f"Mean dark      {float(figures['mean_dark']):>7.2f}")
    narrative.print_charts(dice, block)


def _mean(chances: dict[int, Fraction]) -> Fraction:
    return sum((total * chance for total, chance in chances.items()), Fraction())
