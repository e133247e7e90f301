"""Choosing random rivals whose cost is like the player's."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random
from typing import Any

from racetui.engine.mode import AnyMode
from racetui.storage.content.library import Item

LIKE_COST = 1
"""Costs this close are alike."""


@dataclass(frozen=True, slots=True)
class Dealt:
    """A rival, and the cost that it must be tuned to if its own is not alike."""

    item: Item
    tuned_to: int | None = None

    def sheet(self, mode: AnyMode, rules: Any) -> Any:
        sheet = self.item.sheet
        return sheet if self.tuned_to is None else mode.tuned(sheet, rules, self.tuned_to)


def deal(
    mode: AnyMode, rules: Any, runners: Sequence[Item], cost: int, count: int, random: Random
) -> list[Dealt]:
    """Picks `count` random rivals.

    Those of like cost come first, and nobody is dealt twice until all have been dealt once.
    """
    deck = [
        Dealt(item, None if abs((mode.cost(item.sheet, rules) or 0) - cost) <= LIKE_COST else cost)
        for item in runners
    ]
    deck.sort(key=lambda each: (each.tuned_to is not None, random.random()))
    return list(islice(cycle(deck), count))
