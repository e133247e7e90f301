"""`racetui chase`: starts a chase at a table, with no file."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from racetui.cli import options
from racetui.cli.terminal import need_terminal, play_game, run_app

_RANGES = "short, medium, long or extreme"


def command(
    context: typer.Context,
    party: Annotated[
        str | None, typer.Option(metavar="NAMES", help='The players: "Ann 12, Bo 11".')
    ] = None,
    against: Annotated[
        str | None, typer.Option(metavar="NAMES", help='The opposition: "4 guards ggg".')
    ] = None,
    chasing: Annotated[
        bool | None, typer.Option("--chasing/--fleeing", help="What the party is doing.")
    ] = None,
    start: Annotated[
        str | None, typer.Option("--range", metavar="RANGE", help=f"The start: {_RANGES}.")
    ] = None,
    rounds: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=99, help="A round limit; 0 for none.")
    ] = None,
    scenery: Annotated[
        str | None, typer.Option(metavar="TEXT", help='"Docking Bay 94, 1 setback".')
    ] = None,
    vehicle: Annotated[
        str | None, typer.Option(metavar="TEXT", help='What the party drives: "Speeder 12".')
    ] = None,
    their_vehicle: Annotated[
        str | None, typer.Option(metavar="TEXT", help='What the opposition drives: "Bike 6 each".')
    ] = None,
    on_foot: Annotated[bool, typer.Option("--on-foot", help="Leave the vehicles behind.")] = False,
    stages: Annotated[
        str | None, typer.Option(metavar="NAMES", help='A staged chase: "Street, Roofs | Sewer".')
    ] = None,
    countdown: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=0,
            max=30,
            help="A staged chase's time limit, in exchanges of five rounds; 0 for none.",
        ),
    ] = None,
    collapse: Annotated[
        bool | None,
        typer.Option("--collapse/--no-collapse", help="A line of stages goes after each exchange."),
    ] = None,
    zone: Annotated[
        str | None, typer.Option(metavar="SIZE", help="An encounter on tiles, wide by long: 3x4.")
    ] = None,
    tiles: Annotated[
        str | None, typer.Option(metavar="TEXT", help='In a zone: "B2 rough, C1 blocked".')
    ] = None,
    seed: options.Seed = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Save to this file.")] = None,
    text: options.Text = False,
    ascii_only: options.Ascii = False,
) -> None:
    """Start a chase at a table, with no file.

    The options fill in the set-up screen, and the rest is as it was last time. With --text the
    chase starts at once.

    \b
    Examples:
      racetui chase
      racetui chase --party "Ann 12, Bo 11" --against "4 guards ggg" --text
      racetui chase --vehicle "Speeder 12" --their-vehicle "Bike 6 each"
      racetui chase --stages "Street, Roofs (climbing) | Sewer, Docks" --collapse
      racetui chase --zone 3x4 --party "Ann 13 speed 4" --against "2 guards 12"
    """
    from racetui.engine.lineup import SetupError, Side
    from racetui.games.three_roll.schema.scenario import Range, Travel
    from racetui.schema import find_word, printable
    from racetui.session.chase_setup.plan import LONGEST_LINE
    from racetui.session.chase_setup.planner import STAGED, THREE_ROLL, ChasePlanner
    from racetui.storage.content.library import Library

    if start is not None and not find_word(start, Range):
        raise SetupError(f'--range is {_RANGES}, not "{start[:20]}".')
    if any(
        len(line or "") > LONGEST_LINE
        for line in (party, against, scenery, stages, zone, tiles, vehicle, their_vehicle)
    ):
        raise SetupError(f"A list has at most {LONGEST_LINE} characters.")
    travel = None if vehicle is None and their_vehicle is None else Travel.VEHICLE
    if on_foot:
        travel = Travel.FOOT
    is_zone = zone is not None or tiles is not None
    if is_zone and stages is not None:
        raise SetupError("Give either --stages, or --zone and its --tiles.")
    ground = _given(stages=stages, zone=zone, tiles=tiles)
    conditions = {
        THREE_ROLL: _given(
            start=start and Range(start),
            rounds=rounds,
            scenery=scenery,
            travel=travel,
            vehicle=vehicle,
            their_vehicle=their_vehicle,
        ),
        STAGED: _given(
            **ground, is_zone=is_zone if ground else None, countdown=countdown, collapses=collapse
        ),
    }
    kinds = [kind for kind, given in conditions.items() if given]
    if len(kinds) > 1:
        raise SetupError("A staged chase's options do not go with a three-roll chase's.")
    planner = ChasePlanner(Library())
    if kinds or party or against:
        planner.choose_kind(kinds[0] if kinds else THREE_ROLL)
    side = None if chasing is None else Side.PURSUER if chasing else Side.PURSUED
    people = _given(party=party, opposition=against, party_side=side)
    for key, value in (people | conditions[planner.plans.chase]).items():
        planner.change(key, value)
    ascii_only = ascii_only or context.obj
    if text:
        opened = planner.start(seed, save)
        for notice in planner.notices:
            print(f"Warning: {printable(notice)}", file=sys.stderr)
        play_game(opened, text, ascii_only)
        return
    need_terminal()
    from racetui.ui.screens.chase.screen import ChaseScreen

    run_app(lambda: ChaseScreen(planner, seed, save), ascii_only)


def _given(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value is not None}
