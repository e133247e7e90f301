"""T3 and T6: what the symbols on a roll can be spent on."""

from dataclasses import dataclass, replace
from enum import StrEnum

from racetui.dice.narrative import Edge, Symbols
from racetui.engine.events import Event
from racetui.engine.lineup import Side
from racetui.games.three_roll.events import EventKind
from racetui.games.three_roll.rules.suggestions import Suggestion
from racetui.games.three_roll.state import Chase, Phase, opponent


class Effect(StrEnum):
    """A result that changes a later roll, for better or worse."""

    SUCCESS = "success"
    ADVANTAGE = "advantage"
    TRIUMPH = "triumph"
    THREAT = "threat"
    DESPAIR = "despair"

    @property
    def is_bad(self) -> bool:
        return self in (Effect.THREAT, Effect.DESPAIR)

    def edge(self, count: int) -> Edge:
        if self is Effect.ADVANTAGE:
            return Edge(boosts=count)
        if self is Effect.THREAT:
            return Edge(setbacks=count)
        return Edge(upgrades=count) if self is Effect.TRIUMPH else Edge(harder=count)


class Spend(StrEnum):
    """What an effect can be spent on."""

    CHASE = "chase"
    TACTICS = "tactics"
    SCENERY = "scenery"
    INJURY = "injury"
    STORY = "story"


@dataclass(slots=True)
class Unspent:
    """What is left to spend of a roll by `who`: `count` of one effect, under `rule`."""

    who: str
    effect: Effect
    count: int
    rule: str

    def taken_by(self, spend: Spend) -> int:
        """How many effects a spend uses: one, or for the Chase roll all, to save questions."""
        return self.count if spend is Spend.CHASE else 1

    def lands_on(self, chase: Chase) -> Side:
        """The side whose dice it changes: the other's for a Success, and otherwise the roller's."""
        side = chase.runners[self.who].side
        return opponent(side) if self.effect is Effect.SUCCESS else side

    def placed_by(self, chase: Chase) -> str:
        """Who spends it: the roller for a good result, and the other side for a bad one."""
        side = chase.runners[self.who].side
        return chase.leader(opponent(side)) if self.effect.is_bad else self.who


def effects_of(chase: Chase, symbols: Symbols) -> dict[Effect, int]:
    """T3, T6: the results that repeat, and apply whether or not the check succeeded."""
    price = chase.setup.rules.symbols_for_a_die
    return {
        Effect.ADVANTAGE: max(symbols.advantage, 0) // price,
        Effect.TRIUMPH: symbols.triumphs,
        Effect.THREAT: max(-symbols.advantage, 0) // price,
        Effect.DESPAIR: symbols.despairs,
    }


def one_use_each(line: list[Suggestion]) -> list[Suggestion]:
    """The line, with whatever a suggestion leaves unspent following it as another."""
    found = []
    for each in line:
        choice, option, unspent = each.choice, each.option, each.choice.facts
        while isinstance(unspent, Unspent) and unspent.taken_by(Spend(str(option))) < unspent.count:
            found.append(Suggestion(replace(choice, facts=replace(unspent, count=1)), option))
            unspent, option = replace(unspent, count=unspent.count - 1), choice.options[0]
        found.append(Suggestion(replace(choice, facts=unspent), option))
    return found


def bank(chase: Chase, unspent: Unspent, spend: Spend) -> Event:
    """Sets dice aside for the coming Tactics or Chase roll."""
    count = unspent.taken_by(spend)
    chase.teams[unspent.lands_on(chase)].bank(Phase(spend), unspent.effect.edge(count))
    detail = f"{unspent.effect} {spend}"
    return Event(EventKind.BANKED, unspent.rule, unspent.who, amount=count, detail=detail)


def tell_story(unspent: Unspent) -> Event:
    return Event(EventKind.STORY, unspent.rule, unspent.who, detail=unspent.effect)
