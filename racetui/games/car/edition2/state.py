"""The state of a race under edition 2. What each car adds is at the end of `Car`."""

from dataclasses import dataclass, fields, replace

from racetui.games.car.edition2.schema import RaceSetup2
from racetui.games.car.state import Race


@dataclass(slots=True)
class Race2(Race):
    """A race, with what lies further up the road."""

    setup: RaceSetup2
    prizes: tuple[str, ...] = ()
    """What is on offer at the next checkpoint."""
    beyond: tuple[int, ...] = ()
    """On the Road, the sections that come after `ahead`."""

    @classmethod
    def of(cls, race: Race, prizes: tuple[str, ...] = (), beyond: tuple[int, ...] = ()) -> "Race2":
        """The same race, with room for what edition 2 adds."""
        shared = {each.name: getattr(race, each.name) for each in fields(Race)}
        return cls(**shared, prizes=prizes, beyond=beyond)

    def copy(self) -> "Race2":
        return Race2.of(Race.copy(self), self.prizes, self.beyond)

    def one_section_on(self) -> "Race2":
        """The same cars in the next section, for working out the rolls that wait there."""
        return replace(self, here=self.ahead)

    @property
    def eliminates(self) -> bool:
        """R22: whether the last car at each checkpoint is out."""
        return self.setup.rules.checkpoints.eliminates and not self.on_road

    def to_checkpoint(self, sections_on: int = 0) -> int:
        """R22: the sections to the next checkpoint, this one included. 0 if the flag comes first.

        A circuit counts back from the flag, and the Road on from the start.
        """
        every = self.setup.rules.checkpoints.every
        if self.on_road:
            return every - (self.travelled + sections_on) % every
        to_go = self.to_go - sections_on
        return (to_go - 1) % every + 1 if to_go > every else 0
