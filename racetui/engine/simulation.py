"""A fast game loop for simulations, with no views, sentences, journal or checkpoints.

Given the same seed and drivers, it plays the very game that `Game` does.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from racetui.engine.drivers import check_legal
from racetui.engine.events import Event
from racetui.engine.mode import AnyMode, Driver, Drivers
from racetui.engine.questions import Choice, ChoiceGroup, Option, Roll, RollGroup, Steps, Thinking
from racetui.engine.seeded import Keys, throw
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
    rules: defaultdict[str, int] = field(default_factory=lambda: defaultdict(int))
    events: list[Event] = field(default_factory=list)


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
            playout.grid = [each.who for each in mode.view(state).standings()]
        turn += 1
    playout.result, playout.turns = result, max(turn - 1, 0)
    playout.rules.pop("", None)
    return playout


def run_steps(
    steps: Steps[object],
    playout: Playout,
    address: str,
    seats: Drivers,
    default: Driver[Any],
) -> None:
    """Runs a turn, or any piece of the rules, on `playout.state` with the dice at `address`."""
    key = Keys().next
    send, rules, report = steps.send, playout.rules, playout.events.append

    def choose(choice: Choice) -> Option:
        thinking = seats.get(choice.who, default)(playout.state, choice)
        playout.choices += len(choice.options) > 1
        choice_address = f"{address}{key(choice.who, choice.purpose)}/"
        return check_legal(choice, _decide(thinking, choice_address, rules))

    answer: Any = None
    try:
        while True:
            asked = send(answer)
            if type(asked) is Event:
                rules[asked.rule] += 1
                report(asked)
                answer = None
            elif type(asked) is Choice:
                answer = choose(asked)
            elif type(asked) is Roll:
                answer = asked.pool.read(throw(address + key(asked.who, asked.purpose), asked.pool))
            elif type(asked) is ChoiceGroup:
                answer = [choose(choice) for choice in asked.choices]
            elif type(asked) is RollGroup:
                answer = [
                    roll.pool.read(throw(address + key(roll.who, roll.purpose), roll.pool))
                    for roll in asked.rolls
                ]
            else:
                answer = None
    except StopIteration:
        return


def _decide(thinking: Thinking[Option], address: str, rules: defaultdict[str, int]) -> Option:
    rolls = 0
    answer: Any = None
    try:
        while True:
            asked = thinking.send(answer)
            if isinstance(asked, Roll):
                rolls += 1
                answer = asked.pool.read(throw(f"{address}{asked.purpose}/{rolls}", asked.pool))
            else:
                rules[asked.rule] += 1
                answer = None
    except StopIteration as decided:
        return decided.value  # type: ignore[no-any-return]
