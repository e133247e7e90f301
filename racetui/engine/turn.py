"""One turn in progress: the rules' generator, stopped at its next question."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from racetui.engine.corrections import ROLLER_FIELD, Correction
from racetui.engine.events import Event, Sentence, Weight
from racetui.engine.journal import Beat, Checkpoint, Corrected
from racetui.engine.mode import AnyMode
from racetui.engine.pools import Outcome
from racetui.engine.questions import ActionBoundary, Choice, ChoiceGroup, Option, Roll, RollGroup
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
        self, mode: AnyMode, checkpoint: Checkpoint, corrections: Iterable[Corrected] = ()
    ) -> None:
        self.mode = mode
        self.number = checkpoint.turn
        assert checkpoint.state is not None
        self.state = checkpoint.state.copy()
        self.view = checkpoint.view
        self.action = 0
        self.between_actions = True
        """Nothing has been answered or reported since the last action boundary."""
        self.due = list(corrections)
        self.choices: list[OpenChoice] = []
        self.choice_group: ChoiceGroup | None = None
        self.rolls: list[OpenRoll] = []
        self.roll_group: RollGroup | None = None
        self.beats: list[Beat] = []
        """What has happened and is not yet in the journal."""
        self.finished = False
        self._keys = Keys()
        self._answers: dict[str, Option | Outcome | None] = {}
        if checkpoint.result is None:
            self._steps = mode.turn(self.state)
            self._make_corrections()
            self._run(None)

    def open_choice(self, key: str) -> OpenChoice | None:
        return next((each for each in self.choices if each.key == key), None)

    def is_in_open_group(self, key: str) -> bool:
        """Whether a key is that of a choice in the open `ChoiceGroup`, answered or not."""
        return self.choice_group is not None and key in self._answers

    def choose(self, key: str, option: Option) -> None:
        """Answers one open choice, and goes on if it was the last."""
        self.choices = [each for each in self.choices if each.key != key]
        self._take_answer(key, option)

    def settle(self, key: str, outcome: Outcome) -> None:
        """Answers one open roll, and goes on if it was the last."""
        self.rolls = [each for each in self.rolls if each.key != key]
        self._take_answer(key, outcome)

    def correct_roll(self, entry: Corrected) -> bool:
        """Changes the open roll that an entry names. False if none can be changed in that way."""
        correction = entry.correction
        roll = next((each.roll for each in self.rolls if each.key == entry.roll), None)
        if roll is None or not any(d.accepts(correction) for d in roll.pool.editable_fields()):
            return False
        roll.pool.correct(correction.field, correction.value)
        if correction.field == ROLLER_FIELD:
            roll.who = str(correction.value)
        self.between_actions = False
        event = Event(CORRECTED, who=roll.who, detail=correction.field)
        self._report(event, Sentence(f"Corrected: {entry.label}.", Weight.DRAMATIC))
        return True

    def take_beats(self, count: int | None = None) -> list[Beat]:
        taken = self.beats[:count]
        del self.beats[:count]
        return taken

    def _take_answer(self, key: str, answer: Option | Outcome) -> None:
        self.between_actions = False
        self._answers[key] = answer
        if self.choices or self.rolls:
            return
        answers, is_group = list(self._answers.values()), self.choice_group or self.roll_group
        self.choice_group = self.roll_group = None
        self._run(answers if is_group else answers[0])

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
            elif self._open(asked):
                return
            else:
                answer = []

    def _open(self, asked: Choice | ChoiceGroup | Roll | RollGroup) -> bool:
        """Opens a question, or all of a group's. False for an empty group."""
        key = self._keys.next
        if isinstance(asked, Choice | ChoiceGroup):
            choices = asked.choices if isinstance(asked, ChoiceGroup) else [asked]
            self.choices = [OpenChoice(key(each.who, each.purpose), each) for each in choices]
            self.choice_group = asked if isinstance(asked, ChoiceGroup) and choices else None
            self._answers = dict.fromkeys(each.key for each in self.choices)
        else:
            rolls = asked.rolls if isinstance(asked, RollGroup) else [asked]
            self.rolls = [OpenRoll(key(each.who, each.purpose), each) for each in rolls]
            self.roll_group = asked if isinstance(asked, RollGroup) and rolls else None
            self._answers = dict.fromkeys(each.key for each in self.rolls)
        return bool(self._answers)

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
