"""Counting the results of many games. Counts are whole, so they add up in any order."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt

from racetui.engine.simulation import Playout

_Z = 1.959964
"""The normal quantile of a 95% interval."""


@dataclass(slots=True)
class Tally:
    """The counts from some games.

    `wins` and `wrecks` are by runner, `places` by runner and place, `grid_wins` by grid spot.
    """

    games: int = 0
    turns: int = 0
    choices: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    wrecks: Counter[str] = field(default_factory=Counter)
    places: Counter[tuple[str, int]] = field(default_factory=Counter)
    grid_wins: Counter[int] = field(default_factory=Counter)
    rules: Counter[str] = field(default_factory=Counter)

    def count(self, playout: Playout) -> None:
        assert playout.result is not None
        self.games += 1
        self.turns += playout.turns
        self.choices += playout.choices
        self.rules.update(playout.rules_applied())
        for place, standing in enumerate(playout.result.standings, 1):
            self.places[standing.who, place] += 1
            self.wins[standing.who] += standing.won
            self.wrecks[standing.who] += standing.out
            if standing.won and playout.grid:
                self.grid_wins[playout.grid.index(standing.who) + 1] += 1

    def plus(self, other: "Tally") -> "Tally":
        return Tally(
            games=self.games + other.games,
            turns=self.turns + other.turns,
            choices=self.choices + other.choices,
            wins=self.wins + other.wins,
            wrecks=self.wrecks + other.wrecks,
            places=self.places + other.places,
            grid_wins=self.grid_wins + other.grid_wins,
            rules=self.rules + other.rules,
        )


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval for a share of wins."""
    if not games:
        return 0.0, 1.0
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return max(centre - reach, 0.0), min(centre + reach, 1.0)
