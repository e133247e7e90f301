"""Reading what a side rides in, such as `Speeder 12` or `Bike 6 each`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from racetui.engine.lineup import SetupError
from racetui.games.three_roll.schema.character import MAX_THRESHOLD, Vehicle
from racetui.games.three_roll.schema.vehicle import VehicleFile
from racetui.schema import find_word, printable
from racetui.session.chase_setup.people_line import entries, read_entry

_EACH = re.compile(r"(?:^|[\s,]+)(?:one )?each$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Ride:
    """What a side rides in. With no `vehicle`, that is whatever its members' files give them."""

    vehicle: Vehicle | None
    is_shared: bool


def read_ride(line: str, stored: Mapping[str, VehicleFile], usual_threshold: int) -> Ride:
    """One vehicle for all of a side or, after a count or before "each", one for each of it.

    It is a stored vehicle, or a name and a threshold. Raises `SetupError`.
    """
    entry, is_each = _EACH.subn("", " ".join(printable(line).split()))
    if not entry:
        return Ride(None, not is_each)
    known = {name: each for key, each in stored.items() for name in (each.name, key)}
    if name := find_word(entry, known):
        return Ride(known[name].as_vehicle(), not is_each)
    if len(entries(entry)) > 1:
        raise SetupError("A side has one kind of vehicle. Type it as in Speeder 12.")
    typed = read_entry(entry)
    if typed.pool or typed.is_nemesis or typed.number > MAX_THRESHOLD:
        raise SetupError(f"{typed.name} needs only a threshold, of at most {MAX_THRESHOLD}.")
    name = find_word(typed.name, known)
    vehicle = Vehicle(name=typed.name, strain_threshold=typed.number or usual_threshold)
    if name and not typed.number:
        vehicle = known[name].as_vehicle()
    return Ride(vehicle, not is_each and typed.count <= 1)
