"""A driver's decision in progress, which pauses whenever it needs a roll."""

from racetui.engine.journal import LoggedReason
from racetui.engine.pools import Outcome
from racetui.engine.questions import Option, Reason, Thinking
from racetui.engine.turn import OpenChoice, OpenRoll


class Deliberation:
    """Runs a driver until it has either an `option`, or a `roll` that it waits for.

    Rolls that the journal already holds for this choice are used again, not repeated.
    """

    def __init__(self, asked: OpenChoice, thinking: Thinking[Option]) -> None:
        self.roll: OpenRoll | None = None
        self.option: Option | None = None
        self.grounds: list[LoggedReason] = []
        self._asked = asked
        self._thinking = thinking
        self._rolls = 0
        self._run(None)

    def settle(self, outcome: Outcome) -> None:
        assert self.roll is not None
        self._asked.rolled[self.roll.key] = outcome
        self.roll = None
        self._run(outcome)

    def _run(self, answer: Outcome | None) -> None:
        while True:
            try:
                yielded = self._thinking.send(answer)
            except StopIteration as decided:
                self.option = decided.value
                return
            if isinstance(yielded, Reason):
                self.grounds.append(LoggedReason(yielded.rule, yielded.sentence()))
                answer = None
                continue
            self._rolls += 1
            key = f"{self._asked.key}/{yielded.purpose}/{self._rolls}"
            answer = self._asked.rolled.get(key)
            if answer is None or not yielded.pool.allows(answer):
                self.roll = OpenRoll(key, yielded, under=self._asked.key)
                return
