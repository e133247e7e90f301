"""A fast game loop for simulations, with no views, sentences, journal or checkpoints.

Given the same seed and drivers, it plays the same game as `Game`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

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

_Key = Callable[[str, str], str]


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

    def rules_applied(self) -> list[str]:
        """A rule's id for each time that it was applied."""
        ids = [event.rule for event in self.events] + self.reasons
        return list(filter(None, ids))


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
    key, send, record = Keys(address).next, steps.send, playout.events.append
    try:
        for asked in steps:
            # The commonest come first. Each answer brings the next thing that the rules yield.
            while type(asked) is not Event:
                if type(asked) is Choice:
                    who = asked.who
                    driver = seats.get(who, default)
                    asked = send(_choose(asked, key(who, asked.purpose), driver, playout))
                elif asked is ACTION_BOUNDARY:
                    asked = send(None)
                elif type(asked) is Roll:
                    asked = send(outcome_at(key(asked.who, asked.purpose), asked.pool))
                elif type(asked) is RollGroup:
                    asked = send(_roll_all(asked, key))
                else:
                    assert type(asked) is ChoiceGroup
                    asked = send(_choose_all(asked, key, seats, default, playout))
            record(asked)
    except StopIteration:
        return


def _roll_all(group: RollGroup, key: _Key) -> list[Outcome]:
    return [outcome_at(key(each.who, each.purpose), each.pool) for each in group.rolls]


def _choose_all(
    group: ChoiceGroup, key: _Key, seats: Drivers, default: Driver[Any], playout: Playout
) -> list[Option]:
    return [
        _choose(each, key(each.who, each.purpose), seats.get(each.who, default), playout)
        for each in group.choices
    ]


def _choose(choice: Choice, address: str, driver: Driver[Any], playout: Playout) -> Option:
    if len(choice.options) > 1:
        playout.choices += 1
    return check_legal(choice, _think(driver(playout.state, choice), address, playout.reasons))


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
