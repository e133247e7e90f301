"""The `racetui roll` command: one roll of a pool, shown among its odds."""

import json
import os
import secrets

import typer

from racetui.cli import narrative, options
from racetui.dice.narrative.full_pool import DARK, LIGHT


def command(
    context: typer.Context,
    pool: narrative.Pool,
    seed: options.Seed = None,
    p_means: narrative.MeaningOfP = None,
    as_json: options.Json = False,
    ascii_only: options.Ascii = False,
) -> None:
    """Roll narrative dice, and place the result among the odds.

    \b
    Examples:
      racetui roll yygpp
      racetui roll 2y 1g 2d --seed 7
    """
    dice = narrative.ask_pool(" ".join(pool), p_means, may_ask=not as_json)
    roll = dice.roll(f"{secrets.randbits(64) if seed is None else seed}/roll")
    symbols = roll.symbols
    if as_json:
        facts = {"pool": dice.letters(), "dice": [die.text for die in roll.shown]}
        points = {"light": roll.light, "dark": roll.dark} if dice.has_force_points else {}
        print(json.dumps(facts | symbols._asdict() | {"success": symbols.succeeded} | points))
        return
    print(narrative.in_words(dice), end="\n\n")
    typer.echo(" ".join(_painted(die.text, die.tone) for die in roll.shown))
    print("S Success, A Advantage, F Failure, T Threat, ! Triumph, D Despair, - blank")
    if dice.force:
        print(f"{LIGHT} light side point, {DARK} dark side point")
    print(f"\nThe check {'succeeds' if symbols.succeeded else 'fails'}: {symbols.words()}.")
    if dice.has_force_points:
        print(f"Force points: {roll.light} light, {roll.dark} dark.")
    totals = (symbols.successes, symbols.advantage, roll.light, roll.dark)
    narrative.print_charts(dice, narrative.block_for(context, ascii_only), totals)


def _painted(text: str, colour: str) -> str:
    if os.environ.get("NO_COLOR"):
        return f"[{text}]"
    ink = "black" if colour in ("yellow", "green", "white") else "bright_white"
    return typer.style(f"[{text}]", fg=ink, bg="magenta" if colour == "purple" else colour)
