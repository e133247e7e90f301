"""`racetui import`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from racetui.cli import options


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An adversary file, in JSON.")],
    as_json: options.Json = False,
) -> None:
    """Turn an adversary file into characters for the three-roll chase, in your own folder."""
    from racetui.schema import printable
    from racetui.storage.importers.adversaries import import_adversaries
    from racetui.storage.paths import Home

    done = import_adversaries(file, Home.default())
    if as_json:
        characters = [
            {"id": each.id, "name": each.sheet.name, "type": each.sheet.type, "pools": each.pools()}
            for each in done.characters
        ]
        print(json.dumps({"characters": characters, "warnings": done.warnings}))
        return
    for warning in done.warnings:
        print(printable(warning), file=sys.stderr)
    for each in done.characters:
        pools = each.pools()
        essentials = (
            f"Athletics {pools['Athletics'] or '-'}, Resilience {pools['Resilience'] or '-'}"
        )
        print(f"  {each.id:<28} {each.sheet.type:<8} {essentials}")
    count, first = len(done.characters), done.characters[0]
    group = "*4" if first.sheet.type == "minion" else ""
    print(f"{count} character{'s' * (count != 1)} in {first.path.parent}")
    print(f"Try: racetui play open-table --pursuer '{first.id}{group}'")
