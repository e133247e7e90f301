"""A stored format: its version, and the steps that lead up to it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

Plain = dict[str, Any]
"""A JSON object or a TOML table, as it was read."""

DataT = TypeVar("DataT")


@dataclass(frozen=True)
class Format(Generic[DataT]):
    """One stored format. `noun` names one of its files in messages.

    The first of its `steps` turns a whole file in version 1 into version 2, and so on. A new key
    with a default needs no step.
    """

    noun: str
    steps: tuple[Callable[[DataT], DataT], ...] = ()

    @property
    def version(self) -> int:
        """The version that is written now."""
        return 1 + len(self.steps)

    def upgrade(self, data: DataT, version: int) -> DataT:
        """A file of that version, as the present version would hold it."""
        for step in self.steps[version - 1 :]:
            data = step(data)
        return data
