"""S1: the order of a round, as a pool that the program throws."""

from collections.abc import Sequence

from racetui.engine.pools import ImpossibleRollError, Outcome, Pool, ShownDie, Throw


class RoundOrder(Pool):
    """Each runner draws a number so large that ties are very rare."""

    __slots__ = ("groups", "runners")
    by_hand = False

    def __init__(self, runners: Sequence[str]) -> None:
        self.runners = runners
        self.groups = ((2 * len(runners), 255),)

    def read(self, faces: Sequence[int]) -> tuple[int, ...]:
        places = range(len(self.runners))
        return tuple(sorted(places, key=lambda each: (faces[2 * each], faces[2 * each + 1])))

    def allows(self, outcome: Outcome) -> bool:
        return isinstance(outcome, tuple) and sorted(outcome) == list(range(len(self.runners)))

    def parse(self, typed: str) -> Throw:
        raise ImpossibleRollError(self.how_to_type())

    def describe(self) -> str:
        return "drawn by lot"

    def how_to_type(self) -> str:
        return "The program draws the order."

    def summary(self, outcome: Outcome) -> str:
        assert isinstance(outcome, tuple)
        return ", ".join(self.runners[each] for each in outcome)

    def show(self, faces: Sequence[int]) -> tuple[ShownDie, ...]:
        return ()
