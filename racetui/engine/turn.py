"""One turn in progress: the rules' generator, stopped at its next question."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from racetui.engine.corrections import Correction
from racetui.engine.events import Event, Sentence, Weight
from racetui.engine.journal import Beat, Checkpoint, Corrected
from racetui.engine.mode import Mode
from racetui.engine.pools import Outcome
from racetui.engine.questions import ActionBoundary, Choice, Option, Roll, RollGroup
from racetui.engine.seeded import Keys
from racetui.engine.views import share

CORRECTED = "corrected"
LAPSED = "correction-lapsed"


@dataclass(slots=True)
class OpenRoll:
    """A roll that awaits its answer. A driver's is `under` the key of its choice."""

    key: str
    roll: Roll
    under: str = ""


@dataclass(slots=True)
class OpenChoice:
    """A choice that awaits its answer, with what its driver has rolled so far, by key."""

    key: str
    choice: Choice
    rolled: dict[str, Outcome] = field(default_factory=dict)


class Turn:
    """Runs the rules from a checkpoint, one answer at a time, and collects what happens."""

    def __init__(
        self, mode: Mode[Any], checkpoint: Checkpoint, corrections: Iterable[Corrected] = ()
    ) -> None:
        self.mode = mode
        self.number = checkpoint.turn
        self.state = checkpoint.state.copy()
        self.view = checkpoint.view
        self.action = 0
        self.between_actions = True
        """Nothing has been answered or reported since the last rest."""
        self.due = list(corrections)
        self.choice: OpenChoice | None = None
        self.rolls: list[OpenRoll] = []
        self.roll_group: RollGroup | None = None
        self.beats: list[Beat] = []
        """What has happened and is not yet in the journal."""
        self.finished = False
        self._keys = Keys()
        self._outcomes: dict[str, Outcome | None] = {}
        if checkpoint.result is None:
            self._steps = mode.turn(self.state)
            self._make_corrections()
            self._run(None)

    def choose(self, option: Option) -> None:
        self.between_actions = False
        self.choice = None
        self._run(option)

    def settle(self, key: str, outcome: Outcome) -> None:
        """Answers one open roll, and goes on if it was the last."""
        self.between_actions = False
        self._outcomes[key] = outcome
        self.rolls = [each for each in self.rolls if each.key != key]
        if not self.rolls:
            outcomes = list(self._outcomes.values())
            roll_group, self.roll_group = self.roll_group, None
            self._run(outcomes if roll_group else outcomes[0])

    def take_beats(self, count: int | None = None) -> list[Beat]:
        taken = self.beats[:count]
        del self.beats[:count]
        return taken

    def _run(self, answer: object) -> None:
        while True:
            try:
                asked = self._steps.send(answer)
            except StopIteration:
                self._end_action()
                self.finished = True
                return
            answer = None
            if isinstance(asked, Event):
                self.between_actions = False
                self._report(asked, self.mode.narrate(self.state, asked))
            elif isinstance(asked, ActionBoundary):
                self._end_action()
            elif isinstance(asked, RollGroup) and not asked.rolls:
                answer = []
            else:
                self._open(asked)
                return

    def _open(self, asked: Choice | Roll | RollGroup) -> None:
        if isinstance(asked, Choice):
            self.choice = OpenChoice(self._keys.next(asked.who, asked.purpose), asked)
            return
        self.roll_group = asked if isinstance(asked, RollGroup) else None
        rolls = asked.rolls if isinstance(asked, RollGroup) else [asked]
        self.rolls = [OpenRoll(self._keys.next(roll.who, roll.purpose), roll) for roll in rolls]
        self._outcomes = dict.fromkeys(each.key for each in self.rolls)

    def _end_action(self) -> None:
        self.action += 1
        self.between_actions = True
        self._make_corrections()

    def _make_corrections(self) -> None:
        ready = [entry for entry in self.due if entry.action <= self.action]
        self.due = [entry for entry in self.due if entry.action > self.action]
        for entry in ready:
            self._correct(entry.correction, entry.label)

    def _correct(self, correction: Correction, label: str) -> None:
        if any(editable.accepts(correction) for editable in self.mode.editable_fields(self.state)):
            self.mode.correct(self.state, correction)
            kind, text = CORRECTED, f"Corrected: {label}."
        else:
            kind, text = LAPSED, f"A correction no longer applies: {label}."
        event = Event(kind, who=correction.who, detail=correction.field)
        self._report(event, Sentence(text, Weight.DRAMATIC))

    def _report(self, event: Event, sentence: Sentence) -> None:
        view = share(self.view, self.mode.view(self.state))
        changed = None if view is self.view else view
        self.view = view
        self.beats.append(Beat(event, self.action, sentence.text, sentence.weight, changed))
