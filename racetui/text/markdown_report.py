"""A game as a report in Markdown, fit to post."""

import re
from collections.abc import Iterable, Iterator, Sequence

from racetui.career.assists import in_words, marks_of
from racetui.engine import review
from racetui.engine.events import Weight
from racetui.engine.journal import Checkpoint, Journal
from racetui.engine.lineup import Side
from racetui.engine.story import Paragraph, Story
from racetui.engine.views import View
from racetui.games.three_roll.view import ChaseView
from racetui.schema import printable
from racetui.session.players_view import for_players
from racetui.storage.saves.format import standing
from racetui.storage.saves.loading import Save
from racetui.storage.saves.open_game import TABLE_TAG
from racetui.text.notes import Note, read_notes

MOST_COLUMNS = 20
MOST_MOMENTS = 3
"""How many paragraphs of each turn are told, unless more than that are dramatic."""

# Emphasis, links, HTML, tables, maths and mentions; then what forums turn into links by themselves.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~#&$@^{}]|:(?=\S)|(?<=www)\.", re.IGNORECASE)


def escaped(text: str) -> str:
    """`text` as Markdown that shows just that text, anywhere but at the start of a line."""
    return _MARKUP.sub(r"\\\g<0>", printable(text).strip())


def report_lines(saves: Sequence[Save], notes: str = "") -> Iterator[str]:
    """A report of these games, without their secrets. `notes` are the referee's, one to a line."""
    placed = read_notes(notes)
    for number, save in enumerate(saves, 1):
        if number > 1:
            yield ""
        is_last = number == len(saves)
        own = [each for each in placed if each.game == number or (is_last and each.game > number)]
        yield from _game_lines(save, own)


def _game_lines(save: Save, notes: Sequence[Note]) -> Iterator[str]:
    header = save.header
    journal = Journal(list(for_players(save.journal.entries)))
    last = journal.checkpoints()[-1]
    yield from (f"# {escaped(header.title)}", "")
    yield f"**{escaped(standing(last))}**" + ("" if last.result else " (unfinished)")
    facts = f"{save.info.title}, played on {escaped(header.started[:10])} with seed {header.seed}."
    is_on_table = TABLE_TAG in header.tags
    used = "" if is_on_table else in_words(marks_of(save.journal))
    yield from ("", facts + (f" Played with {used}." if used else ""))
    yield from ("", "## Result" if last.result else "## Standings", "")
    yield from _standings(journal, has_luck=not is_on_table)
    chart = "Lap chart" if save.mode.has_laps else "Chart"
    yield from ("", f"## {chart}", "", *_chart(journal, save.mode.turn_word))
    story = Story.of(journal, save.mode.turn_word, end=-1 if last.result else None)
    if moments := list(_moments(story, journal, notes)):
        yield from ("", "## How it went", "", *moments)
    turns = {each.turn for each in story.paragraphs}
    if others := [each for each in notes if each.turn not in turns]:
        yield from ("", "## The referee's notes", "")
        yield from (f"- **Note.** {escaped(each.line)}" for each in others)


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]], align: str) -> Iterator[str]:
    """`align` has a letter for each column: left, centre or right."""
    rules = {"l": ":--", "c": ":-:", "r": "--:"}
    for row in (headings, [rules[letter] for letter in align], *rows):
        yield f"| {' | '.join(row)} |"


def _standings(journal: Journal, has_luck: bool) -> Iterator[str]:
    luck = review.luck(journal)
    standings = journal.result.standings if journal.result else journal.view_after().standings()
    rows = []
    for place, each in enumerate(standings, 1):
        name = f"**{escaped(each.name)}**" if each.won else escaped(each.name)
        notes = escaped(", ".join(filter(None, [each.side, each.note])))
        fortune = f"{round(luck.get(each.who, 0), 1) + 0.0:+.1f}"
        rows.append([str(place), escaped(each.who), name, notes, *[fortune] * has_luck])
    headings = ["Place", "Letter", "Name", "Condition", *["Luck"] * has_luck]
    yield from _table(headings, rows, "rcllr"[: len(headings)])
    if has_luck:
        yield from ("", "Luck is the successes rolled above what the dice should give.")


def _chart(journal: Journal, turn_word: str) -> Iterator[str]:
    """A row for each level and a column for each turn. A long game shows evenly spaced turns."""
    levels, labels = review.levels(journal), journal.view_after().chart_rows()
    count = len(review.charted(journal))
    columns = min(count, MOST_COLUMNS)
    moments = [round(n * (count - 1) / max(columns - 1, 1)) for n in range(columns)]
    deepest = max((level or 0 for path in levels.values() for level in path), default=0)
    labels += [str(level) for level in range(len(labels) + 1, deepest + 1)]
    winners = [each.who for each in journal.result.standings if each.won] if journal.result else []

    def cell(level: int, moment: int) -> str:
        here = sorted(who for who, path in levels.items() if path[moment] == level)
        return " ".join(f"**{escaped(who)}**" if who in winners else escaped(who) for who in here)

    rows = (
        [escaped(label), *(cell(level, moment) for moment in moments)]
        for level, label in enumerate(labels, 1)
    )
    headings = [turn_word, *(str(moment or "Start") for moment in moments)]
    return _table(headings, rows, "l" + "c" * columns)


def _moments(story: Story, journal: Journal, notes: Sequence[Note]) -> Iterator[str]:
    """A line for each turn, with its tactics and the referee's notes under it."""
    views = _views_by_turn(journal)
    starts = [index for index, each in enumerate(story.paragraphs) if each.is_heading]
    for start, end in zip(starts, [*starts[1:], None], strict=False):
        heading, *turn = story.paragraphs[start:end]
        title, text = story.text(heading), " ".join(map(story.text, _weightiest(turn)))
        chase = [view for view in views[heading.turn] if isinstance(view, ChaseView)]
        below = [f"**Note.** {escaped(each.text)}" for each in notes if each.turn == heading.turn]
        if chase and heading.turn:
            title = f"{title}, {chase[0].scene.name}"
            below[:0] = _tactics(chase)
        if text or below:
            yield f"- **{escaped(title)}.** {escaped(text)}".rstrip()
            yield from (f"  - {line}" for line in below)


def _weightiest(turn: Sequence[Paragraph]) -> list[Paragraph]:
    """The paragraphs of a turn that are worth telling, in the order in which they happened."""
    dramatic = sum(each.weight is Weight.DRAMATIC for each in turn)
    notable = [n for n, each in enumerate(turn) if each.weight > Weight.ROUTINE]
    notable.sort(key=lambda n: (-turn[n].weight, -len(turn[n].rolls())))
    return [turn[n] for n in sorted(notable[: max(dramatic, MOST_MOMENTS)])]


def _views_by_turn(journal: Journal) -> dict[int, list[View]]:
    views: dict[int, list[View]] = {}
    for entry in journal.entries:
        if isinstance(entry, Checkpoint):
            this_turn = views[entry.turn] = [entry.view]
        this_turn += [beat.view for beat in entry.beats if beat.view]
    return views


def _tactics(views: Sequence[ChaseView]) -> list[str]:
    """The tactic that each side of a three-roll chase took in a round."""
    taken = {
        side: team.tactic for view in views for side, team in view.teams.items() if team.tactic
    }
    sides = {Side.PURSUED: "The pursued", Side.PURSUER: "The pursuers"}
    return [
        f"{name} try *{escaped(taken[side])}*." for side, name in sides.items() if side in taken
    ]
