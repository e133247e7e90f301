"""Listing the vehicles in a player's folder."""

from dataclasses import dataclass, field
from pathlib import Path

from racetui.games.three_roll.schema.vehicle import VehicleFile
from racetui.storage.content.folders import content_by_id
from racetui.storage.errors import FileError
from racetui.storage.paths import Home
from racetui.storage.toml.reader import read_document


@dataclass(slots=True)
class Vehicles:
    """A player's vehicles in order of id, and an error for each file that cannot be read."""

    by_id: dict[str, VehicleFile] = field(default_factory=dict)
    errors: list[FileError] = field(default_factory=list)


def vehicles_folder(home: Home) -> Path:
    return home.root / "vehicles"


def list_vehicles(home: Home) -> Vehicles:
    found = Vehicles()
    for vehicle_id, path in sorted(content_by_id([vehicles_folder(home)]).items()):
        try:
            found.by_id[vehicle_id] = read_document(path).as_model(VehicleFile)
        except FileError as error:
            found.errors.append(error)
    return found
