"""`racetui roll`."""

import json
import os

import typer

from racetui.cli import narrative, options


def command(
    context: typer.Context,
    pool: narrative.Pool,
    seed: options.Seed = None,
    p_means: narrative.MeaningOfP = None,
    as_json: options.Json = False,
    ascii_only: options.Ascii = False,
) -> None:
    """Roll a pool of narrative dice, and show where the result falls among the odds."""
    import secrets

    from racetui.dice.narrative import NarrativePool, Symbols
    from racetui.engine.seeded import throw

    dice = narrative.ask_pool(" ".join(pool), p_means, may_ask=not as_json)
    thrown = NarrativePool(("", dice))
    faces = throw(f"{secrets.randbits(64) if seed is None else seed}/roll", thrown)
    symbols, shown = Symbols(*thrown.read(faces)), thrown.show(faces)
    if as_json:
        facts = {"pool": dice.letters(), "dice": [die.text for die in shown]}
        print(json.dumps(facts | symbols._asdict() | {"success": symbols.succeeded}))
        return
    print(narrative.in_words(dice), end="\n\n")
    typer.echo(" ".join(_painted(die.text, die.tone) for die in shown))
    print("S Success, A Advantage, F Failure, T Threat, ! Triumph, D Despair, - blank\n")
    print(f"The check {'succeeds' if symbols.succeeded else 'fails'}: {symbols.words()}.")
    narrative.print_chart(dice, narrative.block_for(context, ascii_only), symbols[:2])


def _painted(text: str, colour: str) -> str:
    if os.environ.get("NO_COLOR"):
        return f"[{text}]"
    ink = "black" if colour in ("yellow", "green") else "bright_white"
    return typer.style(f"[{text}]", fg=ink, bg="magenta" if colour == "purple" else colour)
