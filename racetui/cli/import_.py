"""The `racetui import` command: other tools' characters and vehicles, into the player's folder."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from racetui.cli import options

if TYPE_CHECKING:
    from racetui.games.three_roll.schema.character import Character
    from racetui.games.three_roll.schema.vehicle import VehicleFile
    from racetui.storage.importers.saving import Placed


def command(
    paths: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...",
            help="Files or folders of Adversaries JSON, Foundry VTT actors or OggDude XML.",
        ),
    ],
    as_json: options.Json = False,
) -> None:
    """Import characters and vehicles from other tools.

    They are for the three-roll chase.

    \b
    Examples:
      racetui import adversaries.json
      racetui import exports/
    """
    from racetui.games.three_roll.schema.character import Character
    from racetui.schema import printable
    from racetui.storage.importers.reading import read_files
    from racetui.storage.importers.saving import save
    from racetui.storage.paths import Home

    found = read_files(paths)
    placed = save(found.entries, Home.default())
    warnings = [f"{error}." for error in found.errors]
    warnings += [f"{each.content.name}: {note}." for each in placed for note in each.notes]
    if not as_json:
        for warning in warnings:
            print(printable(warning), file=sys.stderr)
        _print_listing(placed, len(found.errors))
        return
    characters, vehicles = [], []
    for each in placed:
        if isinstance(each.content, Character):
            characters.append(_character_facts(each.id, each.content))
        else:
            vehicles.append(_vehicle_facts(each.id, each.content))
    facts = {"characters": characters, "vehicles": vehicles, "warnings": warnings}
    print(json.dumps(facts | {"left_out": len(found.errors)}))


def _character_facts(character_id: str, character: Character) -> dict[str, object]:
    keys = {"name", "type", "strain_threshold", "wound_threshold", "suffered", "injuries"}
    facts = character.model_dump(mode="json", include={*keys, "group_size"})
    return {"id": character_id, **facts, "pools": character.pools()}


def _vehicle_facts(vehicle_id: str, vehicle: VehicleFile) -> dict[str, object]:
    return {"id": vehicle_id, **vehicle.model_dump(mode="json", exclude={"kind"})}


def _print_listing(placed: list[Placed], left_out: int) -> None:
    from racetui.games.three_roll.schema.character import Character, CharacterType
    from racetui.schema import printable

    example = ""
    for each in placed:
        content = each.content
        if not isinstance(content, Character):
            print(f"  {each.id:<28} vehicle  {content.summary()}")
            continue
        pools = content.pools()
        athletics, resilience = pools["Athletics"] or "-", pools["Resilience"] or "-"
        print(f"  {each.id:<28} {content.type:<8} Athletics {athletics}, Resilience {resilience}")
        group = f"*{content.group_size or 4}" if content.type is CharacterType.MINION else ""
        example = example or f"{each.id}{group}"
    for kind in ("character", "vehicle"):
        if paths := list(dict.fromkeys(e.path for e in placed if e.content.kind == kind)):
            noun = kind if len(paths) == 1 else f"{kind}s"
            print(printable(f"{len(paths)} {noun} in {paths[0].parent}"))
    if left_out:
        print(f"{left_out} could not be imported, for the reasons above.")
    if example:
        print(f"Try: racetui play open-table --pursuer '{example}'")
