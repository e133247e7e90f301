"""T3 and T6: what the symbols on a roll can be spent on."""

from dataclasses import dataclass
from enum import StrEnum

from racetui.dice.narrative import Edge, Symbols
from racetui.engine.events import Event
from racetui.engine.lineup import Side
from racetui.games.three_roll.events import EventKind
from racetui.games.three_roll.state import Chase, Phase, opponent


class Boon(StrEnum):
    """A result that changes a later roll, for better or worse."""

    SUCCESS = "success"
    ADVANTAGE = "advantage"
    TRIUMPH = "triumph"
    THREAT = "threat"
    DESPAIR = "despair"

    @property
    def is_bad(self) -> bool:
        return self in (Boon.THREAT, Boon.DESPAIR)

    def edge(self, count: int) -> Edge:
        if self is Boon.ADVANTAGE:
            return Edge(boosts=count)
        if self is Boon.THREAT:
            return Edge(setbacks=count)
        return Edge(upgrades=count) if self is Boon.TRIUMPH else Edge(harder=count)


class Spend(StrEnum):
    CHASE = "chase"
    TACTICS = "tactics"
    SCENERY = "scenery"
    INJURY = "injury"
    STORY = "story"


@dataclass(slots=True)
class Windfall:
    """`count` of one boon from a roll by `who`, still to be spent under `rule`."""

    who: str
    boon: Boon
    count: int
    rule: str

    def taken_by(self, spend: Spend) -> int:
        """The Chase roll takes all that are left, to save questions. Other spends take one."""
        return self.count if spend is Spend.CHASE else 1

    def lands_on(self, chase: Chase) -> Side:
        """A Success hinders the other side. All else changes the roller's own dice."""
        side = chase.runners[self.who].side
        return opponent(side) if self.boon is Boon.SUCCESS else side

    def placed_by(self, chase: Chase) -> str:
        """The roller places its good results, and the other side its bad ones."""
        side = chase.runners[self.who].side
        return chase.leader(opponent(side)) if self.boon.is_bad else self.who


def boons(chase: Chase, symbols: Symbols) -> dict[Boon, int]:
    """T3, T6: the results that repeat, and apply whether or not the check succeeded."""
    price = chase.setup.rules.symbols_for_a_die
    return {
        Boon.ADVANTAGE: max(symbols.advantage, 0) // price,
        Boon.TRIUMPH: symbols.triumphs,
        Boon.THREAT: max(-symbols.advantage, 0) // price,
        Boon.DESPAIR: symbols.despairs,
    }


def bank(chase: Chase, windfall: Windfall, spend: Spend) -> Event:
    """Sets dice aside for the coming Tactics or Chase roll."""
    count = windfall.taken_by(spend)
    chase.teams[windfall.lands_on(chase)].bank(Phase(spend), windfall.boon.edge(count))
    detail = f"{windfall.boon} {spend}"
    return Event(EventKind.BANKED, windfall.rule, windfall.who, amount=count, detail=detail)


def tell_story(windfall: Windfall) -> Event:
    return Event(EventKind.STORY, windfall.rule, windfall.who, detail=windfall.boon)
