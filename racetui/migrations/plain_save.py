"""A whole saved game as plain data, which is what a save's migration works on."""

from collections.abc import Iterator
from dataclasses import dataclass

from racetui.migrations.format import Plain


@dataclass(slots=True)
class PlainSave:
    """A save's first line and all the others, without their checksums.

    Every view is written out in full and shares nothing with another, so a step may change any
    part in place. A list of saves reads only first lines, so `records` may be empty.
    """

    header: Plain
    records: list[Plain]

    @property
    def setup(self) -> Plain:
        setup: Plain = self.header["setup"]
        return setup

    def checkpoints(self) -> Iterator[Plain]:
        """The record that starts each turn, even if it was later undone."""
        return (record for record in self.records if record["record"] == "checkpoint")

    def states(self) -> Iterator[Plain]:
        return (checkpoint["state"] for checkpoint in self.checkpoints())

    def beats(self) -> Iterator[Plain]:
        return (beat for record in self.records for beat in record.get("beats", ()))

    def views(self) -> Iterator[Plain]:
        """The view at each turn's start, and then those after events."""
        return (each["view"] for each in (*self.checkpoints(), *self.beats()) if "view" in each)
