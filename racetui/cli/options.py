"""Arguments and options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from racetui.engine.lineup import Slot

ARGUMENTS = "racetui.arguments"
"""The key of a command's arguments, as they were typed, in its context's `meta`."""


def entered(
    context: typer.Context,
    cars: list[str] | None,
    pursued: list[str] | None,
    pursuers: list[str] | None,
) -> "list[Slot]":
    """The entrants in the order typed, which Typer keeps only among those of one flag."""
    from racetui.storage.content.entrants import slots

    flags = [argument.partition("=")[0] for argument in context.meta[ARGUMENTS]]
    places = [
        place
        for wanted in ("--car", "--pursued", "--pursuer")
        for place, flag in enumerate(flags)
        if flag == wanted
    ]
    by_place = dict(zip(places, slots(cars, pursued, pursuers), strict=False))
    return [by_place[place] for place in sorted(by_place)]


def latest_save() -> Path:
    """The save of the latest unfinished game, or else of the latest. Raises `FileError`."""
    from racetui.storage.paths import Home
    from racetui.storage.saves.listing import latest_unfinished, none_saved, saved_games

    home = Home.default()
    latest = latest_unfinished(home) or next(saved_games(home), None)
    if latest is None:
        raise none_saved(home)
    return latest.path


def _track_ids(incomplete: str) -> list[str]:
    from racetui.storage.content.library import Library

    return [item.id for item in Library().tracks().items if item.id.startswith(incomplete)]


def _runner_ids(incomplete: str, kind: str = "") -> list[str]:
    from racetui.storage.content.library import RUNNER_KINDS, Library

    infos = [info for each, info in RUNNER_KINDS.items() if kind in ("", each)]
    ids = {item.id for info in infos for item in Library().runners(info).items}
    return sorted(each for each in ids if each.startswith(incomplete))


def car_ids(incomplete: str) -> list[str]:
    return _runner_ids(incomplete, "car")


def _anyones_ids(incomplete: str) -> list[str]:
    return _runner_ids(incomplete)


def _entrants(flag: str, what: str, help_text: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(
        flag,
        metavar=f"{what}[:DRIVER]",
        help=help_text,
        autocompletion=car_ids if what == "CAR" else _anyones_ids,
    )
    return option


Track = Annotated[
    str,
    typer.Argument(
        metavar="TRACK", help="A name from `racetui list`, or a file.", autocompletion=_track_ids
    ),
]
Cars = Annotated[
    list[str] | None,
    _entrants("--car", "CAR", "Enter a car in a Race."),
]
Pursued = Annotated[list[str] | None, _entrants("--pursued", "WHO", "Enter one of the pursued.")]
Pursuers = Annotated[
    list[str] | None,
    _entrants("--pursuer", "WHO", "Enter a pursuer. WHO*4 is a group of four."),
]
Seed = Annotated[
    int | None,
    typer.Option(metavar="N", help="The same seed gives the same dice."),
]
Laps = Annotated[int | None, typer.Option(metavar="N", min=1, max=99, help="Laps of a circuit.")]
Rules = Annotated[Path | None, typer.Option(metavar="FILE", help="House rules.")]
Edition = Annotated[
    int | None,
    typer.Option(
        metavar="N",
        help="The car game's rules. 1 is the basic rules, which ask for each choice as it arises. "
        "2 is the full rules, with one plan a turn.",
        show_default="2, or 1 with --table",
    ),
]
Watch = Annotated[bool, typer.Option("--watch", help="Let the autopilot drive every seat.")]
Text = Annotated[bool, typer.Option("--text", help="Plain lines, for screen readers and pipes.")]
Ascii = Annotated[bool, typer.Option("--ascii", help="Draw with ASCII characters only.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
