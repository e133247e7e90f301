"""The state of a race under edition 2. What each car adds is at the end of `Car`."""

from dataclasses import dataclass, field, fields, replace
from typing import TYPE_CHECKING

from racetui.games.car.edition2.schema import RaceRules2, RaceSetup2
from racetui.games.car.state import Race


@dataclass(slots=True)
class Race2(Race):
    """A race, with what lies further up the road."""

    if TYPE_CHECKING:
        rules: RaceRules2 = field(init=False)

    setup: RaceSetup2
    prizes: tuple[str, ...] = ()
    """What is on offer at the next checkpoint."""
    beyond: tuple[int, ...] = ()
    """On the Road, the sections that come after `ahead`."""
    to_destination: int = 0
    """R26: on the Road, the sections that are left, this one included."""
    escort_order: str = ""

    @classmethod
    def of(cls, race: Race) -> "Race2":
        """The same race, with room for what edition 2 adds."""
        return cls(**{each.name: getattr(race, each.name) for each in fields(Race)})

    def copy(self) -> "Race2":
        twin = Race2.of(Race.copy(self))
        twin.prizes, twin.beyond = self.prizes, self.beyond
        twin.to_destination, twin.escort_order = self.to_destination, self.escort_order
        return twin

    @property
    def sections_left(self) -> int:
        """The sections to the flag or the destination, this one included."""
        return self.to_go or self.to_destination

    def one_section_on(self) -> "Race2":
        """The same cars in the next section, for working out the rolls that wait there."""
        return replace(self, here=self.ahead)

    @property
    def eliminates(self) -> bool:
        """R22: whether the last car at each checkpoint is out."""
        return self.rules.checkpoints.eliminates and not self.on_road

    def to_checkpoint(self, sections_on: int = 0) -> int:
        """R22: the sections to the next checkpoint, this one included. 0 if the end comes first.

        A circuit counts back from the flag, and the Road on from the start.
        """
        every = self.rules.checkpoints.every
        if self.on_road:
            to_fork = every - (self.travelled + sections_on) % every
            return to_fork if to_fork < self.to_destination - sections_on else 0
        to_go = self.to_go - sections_on
        return (to_go - 1) % every + 1 if to_go > every else 0
