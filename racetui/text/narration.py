"""A journal in plain lines."""

from collections.abc import Iterator, Sequence

from racetui.career.assists import in_words, marks_of
from racetui.engine import review
from racetui.engine.drivers import HUMAN
from racetui.engine.events import Weight
from racetui.engine.journal import Chosen, Journal
from racetui.engine.prompts import percent
from racetui.engine.story import Paragraph, Story
from racetui.storage.saves.format import standing
from racetui.storage.saves.loading import Save
from racetui.storage.saves.open_game import TABLE_TAG
from racetui.storage.settings import Detail


class Narrator:
    """A narrator for text mode, which tells each part of a growing journal once."""

    def __init__(self, journal: Journal, turn_word: str, detail: Detail, start: int = 0) -> None:
        """Starts the narration at the checkpoint `start`."""
        self.story = Story(turn_word)
        self._journal = journal
        self._detail = detail
        self._read = start
        self._paragraph = self._sentences = self._answers = 0

    def news(self, people: Sequence[str] = ()) -> Iterator[str]:
        """What has happened since the last call. The dice of people's contests are always told."""
        for index, entry in enumerate(self._journal.entries[self._read :], self._read):
            self.story.add_entry(index, entry)
            for beat in entry.beats:
                self.story.add_beat(beat)
        self._read = len(self._journal.entries)
        for index in range(self._paragraph, len(self.story.paragraphs)):
            if index > self._paragraph:
                self._paragraph, self._sentences, self._answers = index, 0, 0
            yield from self._untold(self.story.paragraphs[index], people)

    def _untold(self, told: Paragraph, people: Sequence[str]) -> Iterator[str]:
        sentences, answers = told.sentences[self._sentences :], told.answers[self._answers :]
        self._sentences, self._answers = len(told.sentences), len(told.answers)
        if told.is_heading and sentences:
            yield from ("", f"== {sentences[0]} ==")
            return
        own = [each for each in told.answers if each.who in people]
        is_own = any(told.sentences or isinstance(each, Chosen) for each in own)
        if self._detail is Detail.BRIEF and told.weight < Weight.DRAMATIC and not is_own:
            return
        if sentences:
            yield " ".join(sentences)
        for answer in answers if self._detail is not Detail.BRIEF else ():
            if isinstance(answer, Chosen):
                is_told = bool(answer.grounds)
            else:
                is_told = self._detail is Detail.FULL or (is_own and not answer.under)
            if is_told:
                yield from (f"    {line}" for line in self.story.explain(answer))


def replay_lines(save: Save, detail: Detail) -> Iterator[str]:
    """A whole saved game, from its recorded words alone."""
    journal, header = save.journal, save.header
    last = journal.checkpoints()[-1]
    people = [who for who, driver in last.seating.seats.items() if driver == HUMAN]
    yield f"{header.title}, seed {header.seed}"
    yield from Narrator(journal, save.mode.turn_word, detail).news(people)
    if journal.result:
        yield from result_lines(journal, TABLE_TAG in header.tags)
    else:
        yield from ("", *journal.view_after().in_words(), f"Unfinished. {standing(last)}")


def result_lines(journal: Journal, is_on_table: bool = False) -> Iterator[str]:
    """The final standings. Luck and the use of undo or hints are of no interest to a table."""
    assert journal.result is not None
    luck = review.luck(journal)
    yield from ("", "Result")
    for place, each in enumerate(journal.result.standings, 1):
        verdict = "on the winning side" if each.out or each.dropped_out else "winner"
        facts = [each.side, verdict if each.won else "", each.note]
        if not is_on_table:
            facts.append(f"luck {round(luck.get(each.who, 0), 1) + 0.0:+.1f}")
        yield f"{place}. {each.who} {each.name}: {', '.join(filter(None, facts))}"
    if not is_on_table and (used := in_words(marks_of(journal))):
        yield f"Played with: {used}."


def review_lines(own: review.Review) -> Iterator[str]:
    """The coach's review, as the result screen has it."""
    turn_word, chances = own.game.mode.turn_word, list(own.chances())
    figures = [
        f"{'end' if point.result else point.turn}: {percent(chance)}"
        for point, chance in zip(review.charted(own.game.journal), chances, strict=True)
        if chance is not None
    ]
    yield from ("", "The coach's review")
    yield f"Your chance of winning as each {turn_word.lower()} began. {', '.join(figures)}."
    blunders = review.costliest(own.blunders())
    for each in blunders:
        yield f"{-each.cost:.0%} {each.in_words(turn_word)} Better: {each.better}."
    if not blunders:
        yield review.NO_BLUNDER
    if setback := own.setback(chances):
        yield f"{-setback.cost:.0%} {setback.in_words(turn_word)}"
    yield review.ASSUMPTION
