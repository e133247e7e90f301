"""`racetui sim`: plays many games and prints their figures."""

from __future__ import annotations

import json
import sys
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from racetui.cli import INTERRUPTED, options

if TYPE_CHECKING:
    from racetui.sim.running import Experiment
    from racetui.sim.tally import Tally


def command(
    context: typer.Context,
    track: options.Track = "dust-bowl",
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many to play.")] = 1000,
    seed: options.Seed = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=256, help="Cores to use; all by default.")
    ] = None,
    car: options.Cars = None,
    pursued: options.Pursued = None,
    pursuer: options.Pursuers = None,
    laps: options.Laps = None,
    rules: options.Rules = None,
    edition: options.Edition = None,
    as_json: options.Json = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print a row for each entrant.")] = False,
    ascii_only: options.Ascii = False,
) -> None:
    """Play many games and report who wins.

    DRIVER is npc, ace or random, and npc unless it is named. Ctrl+C gives the results so far.

    \b
    Examples:
      racetui sim dust-bowl --games 2000 --seed 1
      racetui sim --car tin-saint:ace --car tin-saint --games 100 --json
    """
    from racetui.engine.drivers import NPC
    from racetui.sim import report
    from racetui.sim.running import Experiment, cores
    from racetui.storage.content.game_request import Request, prepare
    from racetui.storage.content.library import Library
    from racetui.storage.saves.open_game import new_seed
    from racetui.text.printing import printer
    from racetui.text.sim_report import figure_lines

    if as_json and as_csv:
        context.fail("Choose either --json or --csv.")
    field = options.entered(context, car, pursued, pursuer)
    request = Request(track, field, laps, rules, first_seat=NPC, edition=edition)
    experiment = Experiment(prepare(Library(), request), new_seed() if seed is None else seed)
    tally = _run(experiment, games, min(jobs or cores(), games))
    figures = report.report(experiment, tally)
    if as_json:
        print(json.dumps(figures))
    elif as_csv:
        print(report.as_csv(figures), end="")
    else:
        printer(ascii_only or context.obj)(*figure_lines(figures))
    if tally.games < games:
        print(f"Stopped after {tally.games:,} of {games:,} games.", file=sys.stderr)
        raise typer.Exit(INTERRUPTED)


def _run(experiment: Experiment, games: int, jobs: int) -> Tally:
    """Plays the games under a progress bar, until they are done or Ctrl+C is pressed."""
    from racetui.sim.running import simulate
    from racetui.sim.tally import Tally

    latest = Tally()
    hidden = not sys.stderr.isatty()
    try:
        with (
            typer.progressbar(length=games, file=sys.stderr, show_pos=True, hidden=hidden) as bar,
            closing(simulate(experiment, games, jobs)) as totals,
        ):
            for total in totals:
                bar.update(total.games - latest.games)
                latest = total
    except KeyboardInterrupt:
        pass
    return latest
