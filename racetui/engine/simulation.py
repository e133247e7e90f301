"""A fast game loop for simulations, with no views, sentences, journal or checkpoints.

Given the same seed and drivers, it plays the same game as `Game`.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from racetui.engine.decision_tree import DecisionTree
from racetui.engine.drivers import check_legal
from racetui.engine.events import Event
from racetui.engine.mode import AnyMode, Driver, Drivers
from racetui.engine.pools import Outcome
from racetui.engine.questions import (
    ACTION_BOUNDARY,
    Choice,
    ChoiceGroup,
    Option,
    Roll,
    RollGroup,
    Steps,
    Thinking,
)
from racetui.engine.seeded import Keys, outcome_at
from racetui.engine.state import State
from racetui.engine.views import Result


@dataclass(slots=True)
class Playout:
    """A finished game, and what was counted along the way. `grid` is the order after turn 0."""

    state: State
    result: Result | None = None
    grid: list[str] = field(default_factory=list)
    turns: int = 0
    choices: int = 0
    events: list[Event] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)
    """The rule id of each reason that a driver gave."""

    @property
    def rules(self) -> Counter[str]:
        """How often each rule was applied, by its id."""
        applied = Counter([event.rule for event in self.events] + self.reasons)
        del applied[""]
        return applied


def play_out(
    mode: AnyMode, state: State, seed: int, seats: Drivers, default: Driver[Any]
) -> Playout:
    """Plays from the start of a turn to the end of the game, changing `state` as it goes.

    `default` answers for whoever has no seat.
    """
    playout = Playout(state)
    turn = 0
    while (result := mode.result(state)) is None:
        run_steps(mode.turn(state), playout, f"{seed}/{turn}/", seats, default)
        if turn == 0 and not mode.sides:
            playout.grid = mode.order(state)
        turn += 1
    playout.result, playout.turns = result, max(turn - 1, 0)
    return playout


def run_steps(
    steps: Steps[object],
    playout: Playout,
    address: str,
    seats: Drivers,
    default: Driver[Any],
) -> None:
    """Runs a turn, or any piece of the rules, on `playout.state` with the dice at `address`."""
    key, send, events = Keys(address).next, steps.send, playout.events
    answer: object = None
    try:
        while True:
            asked = send(answer)
            if type(asked) is Event:
                events.append(asked)
                answer = None
            elif type(asked) is Choice:
                driver = seats.get(asked.who, default)
                answer = _choose(asked, key(asked.who, asked.purpose), driver, playout)
            elif asked is ACTION_BOUNDARY:
                answer = None
            elif type(asked) is Roll:
                answer = outcome_at(key(asked.who, asked.purpose), asked.pool)
            elif type(asked) is RollGroup:
                answer = [
                    outcome_at(key(each.who, each.purpose), each.pool) for each in asked.rolls
                ]
            elif type(asked) is ChoiceGroup:
                answer = [
                    _choose(
                        each, key(each.who, each.purpose), seats.get(each.who, default), playout
                    )
                    for each in asked.choices
                ]
    except StopIteration:
        return


def _choose(choice: Choice, address: str, driver: Driver[Any], playout: Playout) -> Option:
    """Has a driver make a choice, by following its tree if it gives one."""
    if len(choice.options) > 1:
        playout.choices += 1
    tree = driver(playout.state, choice)
    if not isinstance(tree, DecisionTree):
        return check_legal(choice, _think(tree, address, playout.reasons))
    while (roll := tree.roll) is not None:
        outcome = outcome_at(address + tree.roll_key, roll.pool)
        try:
            tree = tree.branches[outcome]
        except KeyError:
            tree = tree.grow(outcome)
    playout.reasons.extend(tree.applied)
    return tree.decision if tree.decision in choice.options else check_legal(choice, tree.decision)


def _think(thinking: Thinking[Option], address: str, reasons: list[str]) -> Option:
    """Runs a driver to its decision, and adds the rule id of each of its reasons to `reasons`."""
    rolls = 0
    answer: Outcome | None = None
    try:
        while True:
            asked = thinking.send(answer)
            if isinstance(asked, Roll):
                rolls += 1
                answer = outcome_at(f"{address}/{asked.purpose}/{rolls}", asked.pool)
            else:
                reasons.append(asked.rule)
                answer = None
    except StopIteration as decided:
        option: Option = decided.value
        return option
