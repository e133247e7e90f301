"""The log of a game as text: a journal's entries, grouped into one paragraph for each action."""

from dataclasses import dataclass, field

from racetui.engine.events import Weight
from racetui.engine.journal import (
    CLOCK,
    Beat,
    Checkpoint,
    Chosen,
    Corrected,
    Entry,
    Journal,
    Reseated,
    Rolled,
)
from racetui.engine.views import View


@dataclass(slots=True)
class Paragraph:
    """What happened in one action, and the rolls and decisions behind it.

    Keeping `start` entries of the journal goes back to just before it. A turn's heading is a
    paragraph too.
    """

    turn: int
    action: int
    start: int
    is_heading: bool = False
    sentences: list[str] = field(default_factory=list)
    weight: Weight = Weight.ROUTINE
    answers: list[Rolled | Chosen] = field(default_factory=list)
    runners: list[str] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)

    def say(self, sentence: str, weight: Weight) -> None:
        self.sentences.append(sentence)
        self.weight = max(self.weight, weight)

    def concerns(self, runners: list[str]) -> bool:
        return any(who in runners for who in self.runners)

    def rolls(self) -> list[Rolled]:
        """The rules' own rolls, without those that drivers made to decide."""
        return [each for each in self.answers if isinstance(each, Rolled) and not each.under]

    def decision_dice(self) -> list[str]:
        """Each NPC rule that was settled by one die, with its face: "N3 rolled 4"."""
        return [
            f"{each.rule} rolled {each.summary}"
            for each in self.answers
            if isinstance(each, Rolled) and each.under and each.rule and each.summary.isdigit()
        ]


class Story:
    """A list of paragraphs, built from a journal's entries and beats as they are added."""

    def __init__(self, turn_word: str) -> None:
        self.paragraphs: list[Paragraph] = []
        self.names: dict[str, str] = {}
        self._turn_word = turn_word
        self._turn = 0
        self._index = 0

    @classmethod
    def of(
        cls, journal: Journal, turn_word: str, start: int = 0, end: int | None = None
    ) -> "Story":
        """The story of the entries from `start`, which must be a checkpoint, up to `end`."""
        story = cls(turn_word)
        for index, entry in enumerate(journal.entries[start:end], start):
            story.add_entry(index, entry)
            for beat in entry.beats:
                story.add_beat(beat)
        return story

    def add_entry(self, index: int, entry: Entry) -> None:
        self._index = index
        if isinstance(entry, Checkpoint):
            self._begin_turn(entry)
        elif isinstance(entry, Reseated):
            self._aside(f"{entry.label}.")
        elif isinstance(entry, Corrected):
            if entry.waits:
                self._aside(f"This correction waits until the contest ends: {entry.label}.")
        else:
            paragraph = self._paragraph(entry.action, index)
            paragraph.answers.append(entry)
            cited = [entry.rule] if isinstance(entry, Rolled) else [g.rule for g in entry.grounds]
            _add_new(paragraph.rules, cited)
            if isinstance(entry, Chosen) and entry.overruled:
                paragraph.say(f"Overruled: {self.name(entry.who)}, {entry.label}.", Weight.DRAMATIC)
            elif isinstance(entry, Chosen) and entry.by == CLOCK:
                paragraph.say(f"{self.name(entry.who)} runs out of time.", Weight.NOTABLE)

    def add_beat(self, beat: Beat) -> None:
        if beat.view is not None:
            self._learn_names(beat.view)
        if beat.text:
            paragraph = self._paragraph(beat.action, self._index)
            paragraph.say(beat.text, beat.weight)
            _add_new(paragraph.runners, [beat.event.who, beat.event.other])
            _add_new(paragraph.rules, [beat.event.rule])

    def name(self, who: str) -> str:
        return self.names.get(who, "The table")

    def text(self, paragraph: Paragraph) -> str:
        """A paragraph's sentences or, where the commentary was silent, what was answered in it."""
        if paragraph.sentences:
            return " ".join(paragraph.sentences)
        last = paragraph.answers[-1]
        if isinstance(last, Chosen):
            return f"{self.name(last.who)}: {last.label}."
        rolls = [e for e in paragraph.answers if isinstance(e, Rolled) and not e.under]
        alike = [f"{each.who} {each.summary}" for each in rolls if each.purpose == last.purpose]
        return f"{last.purpose}: {', '.join(alike or [last.summary])}."

    def explain(self, answer: Rolled | Chosen) -> list[str]:
        """A roll with its dice, or a decision with its grounds, in plain lines."""
        name = self.name(answer.who)
        if isinstance(answer, Chosen):
            grounds = [" ".join(filter(None, [g.rule, g.text])) for g in answer.grounds]
            return [f"{name}: {line}" for line in grounds or [answer.label]]
        dice = f" [{' '.join(die.text for die in answer.dice)}]" if answer.dice else ""
        return [f"{name}, {answer.purpose}: {answer.pool}{dice} = {answer.summary}"]

    def _begin_turn(self, checkpoint: Checkpoint) -> None:
        self._turn = checkpoint.turn
        self._learn_names(checkpoint.view)
        if checkpoint.result:
            self._aside(checkpoint.result.headline)
        else:
            title = f"{self._turn_word} {self._turn}" if self._turn else "The start"
            self.paragraphs.append(Paragraph(self._turn, -1, self._index + 1, True, [title]))

    def _aside(self, sentence: str) -> None:
        paragraph = Paragraph(self._turn, -1, self._index)
        paragraph.say(sentence, Weight.DRAMATIC)
        self.paragraphs.append(paragraph)

    def _paragraph(self, action: int, start: int) -> Paragraph:
        last = self.paragraphs[-1]
        if (last.turn, last.action) != (self._turn, action):
            self.paragraphs.append(Paragraph(self._turn, action, start))
        return self.paragraphs[-1]

    def _learn_names(self, view: View) -> None:
        self.names.update((each.who, each.name) for each in view.standings())


def _add_new(known: list[str], found: list[str]) -> None:
    known.extend(each for each in dict.fromkeys(found) if each and each not in known)
