"""`racetui play`: starts a race, a road or a chase."""

from pathlib import Path
from typing import Annotated

import typer

from racetui.cli import options
from racetui.cli.terminal import need_terminal, play_game


def command(
    context: typer.Context,
    track: options.Track = "dust-bowl",
    car: options.Cars = None,
    pursued: options.Pursued = None,
    pursuer: options.Pursuers = None,
    seed: options.Seed = None,
    laps: options.Laps = None,
    rules: options.Rules = None,
    edition: options.Edition = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Save to this file.")] = None,
    table: Annotated[bool, typer.Option("--table", help="Follow a table with real dice.")] = False,
    variant: Annotated[
        bool | None,
        typer.Option(
            "--variant/--source",
            help="Keep a chase's long pursuit or wary rule, or play by the source's.",
            show_default="--source for a shipped chase at a table",
        ),
    ] = None,
    watch: options.Watch = False,
    text: options.Text = False,
    ascii_only: options.Ascii = False,
) -> None:
    """Play a race, a road or a chase.

    With no entrants the track's own field plays, with you in its first seat. DRIVER is human, npc,
    ace or random.

    \b
    Examples:
      racetui play
      racetui play dust-bowl --laps 1 --car tin-saint --car tin-saint:ace
      racetui play --watch --text --seed 7
    """
    from racetui.engine.drivers import HUMAN, NPC
    from racetui.engine.journal import Rollers
    from racetui.storage.content.game_request import Request, prepare
    from racetui.storage.content.library import Library
    from racetui.storage.saves.open_game import TABLE_TAG, start

    library = Library()
    field = options.entered(context, car, pursued, pursuer)
    request = Request(track, field, laps, rules, edition=edition, at_table=table, variant=variant)
    prepared = prepare(library, request)
    if watch:
        prepared.seats = {who: NPC if by == HUMAN else by for who, by in prepared.seats.items()}
    if not text:
        need_terminal()
    rollers, tags = (Rollers.OWN, {TABLE_TAG: "yes"}) if table else (Rollers.PROGRAM, {})
    opened = start(prepared, seed, save or library.home, rollers, tags, keep_plain=save is not None)
    play_game(opened, text, ascii_only or context.obj)
