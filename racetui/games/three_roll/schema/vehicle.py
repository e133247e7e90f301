"""The schema of a vehicle's own file, from which any character can be given that vehicle."""

from typing import Annotated, Literal

from pydantic import Field

from racetui.games.three_roll.schema.character import Suffered, Threshold, Vehicle
from racetui.schema import FileModel, Name, number

MAX_PROFILE = 20
"""The most that a silhouette, a speed or a handling may be, either side of zero."""


class VehicleFile(FileModel):
    """A vehicle that belongs to no character yet.

    A chase uses its name and system strain. The other numbers only help a player to choose.
    """

    kind: Literal["vehicle"] = "vehicle"
    name: Name
    strain_threshold: Threshold
    suffered: Suffered = 0
    silhouette: Annotated[int, Field(ge=0, le=MAX_PROFILE), number] | None = None
    speed: Annotated[int, Field(ge=0, le=MAX_PROFILE), number] | None = None
    handling: Annotated[int, Field(ge=-MAX_PROFILE, le=MAX_PROFILE), number] | None = None

    def as_vehicle(self) -> Vehicle:
        """The part of it that a character's file holds."""
        return Vehicle(
            name=self.name, strain_threshold=self.strain_threshold, suffered=self.suffered
        )

    def summary(self) -> str:
        """Its numbers in one line, such as "system strain 4, speed 3, handling +1"."""
        parts = [f"system strain {self.strain_threshold}"]
        if self.suffered:
            parts[0] += f" ({self.suffered} suffered)"
        if self.silhouette is not None:
            parts.append(f"silhouette {self.silhouette}")
        if self.speed is not None:
            parts.append(f"speed {self.speed}")
        if self.handling is not None:
            parts.append(f"handling {self.handling:+}")
        return ", ".join(parts)
