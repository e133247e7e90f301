"""`racetui list`: shows the tracks, cars, characters and vehicles."""

from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING

from racetui.cli import options

if TYPE_CHECKING:
    from racetui.storage.content.library import Item


def command(as_json: options.Json = False) -> None:
    """List the tracks, cars, characters and vehicles.

    \b
    Examples:
      racetui list
      racetui list --json
    """
    from racetui.schema import printable
    from racetui.storage.content.library import RUNNER_KINDS, Library
    from racetui.storage.content.vehicles import list_vehicles
    from racetui.storage.scanning import folder_error

    library = Library()
    sections = [("tracks", library.tracks())]
    sections += [(info.runners, library.runners(info)) for info in RUNNER_KINDS.values()]
    listing: dict[str, list[dict[str, str | bool]]] = {"tracks": [], "cars": [], "characters": []}
    for heading, found in sections:
        listing[heading] += [_described(item) for item in found.items]
    vehicles = list_vehicles(library.home)
    listing["vehicles"] = [
        {"id": vehicle_id, "kind": each.kind, "name": each.name, "shipped": False}
        for vehicle_id, each in vehicles.by_id.items()
    ]
    errors = [error for _, found in sections for error in found.errors] + vehicles.errors
    for complaint in dict.fromkeys(map(str, errors)):
        print(f"Skipped {complaint}", file=sys.stderr)
    if unreadable := folder_error(library.home.root):
        print(f"Skipped {unreadable}", file=sys.stderr)
    if as_json:
        print(json.dumps(listing))
        return
    for heading, items in listing.items():
        if items:
            print(heading.capitalize())
        for item in items:
            yours = "" if item["shipped"] else "  (yours)"
            print(f"  {_padded(str(item['id']))} {item['kind']:<11} {item['name']}{yours}")
    print(printable(f"Your own files go in {library.home.root}"))


def _padded(item_id: str) -> str:
    from rich.cells import cell_len

    return item_id + " " * (22 - cell_len(item_id))


def _described(item: Item) -> dict[str, str | bool]:
    sheet = item.sheet
    return {"id": item.id, "kind": sheet.kind, "name": sheet.name, "shipped": item.is_shipped}
