"""The log beside the roster: the latest paragraphs, with what is new picked out."""

from collections.abc import Sequence
from typing import NamedTuple

from racetui.engine.events import Weight
from racetui.engine.journal import Chosen, Rolled
from racetui.engine.story import Paragraph, Story
from racetui.storage.settings import Detail
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, dice, fitted_dice, length, named, wrapped, write
from racetui.ui.screens.play.playback import Playback
from racetui.ui.theme.palette import Palette

ROOM_FOR_ROUTINE = 16
"""A log with fewer rows than this leaves out routine paragraphs, unless it is set to say all."""

_ONE_D6 = ((1, 6),)


class _Told(NamedTuple):
    """A paragraph's rows. Own news is what has just happened to a runner of the viewer's."""

    rows: list[Line]
    is_new: bool
    is_own_news: bool


def paint_log(
    canvas: Canvas, playback: Playback, detail: Detail, scroll: int = 0, has_dice: bool = True
) -> int:
    """Paints the log, `scroll` rows back from its end, and returns how far back that really was.

    Without `has_dice` it is only the commentary, unless `detail` asks for everything.
    """
    palette = canvas.palette
    rows = _latest_rows(canvas, playback, detail, scroll, has_dice)
    scroll = max(min(scroll, len(rows) - canvas.height), 0)
    del rows[len(rows) - scroll :]
    canvas.fill(0, 0, 1, canvas.height, palette.page, "│", palette.line)
    for y, (line, is_new) in enumerate(rows[-canvas.height :]):
        if is_new:
            canvas.text(0, y, "┃", palette.accent)
        write(canvas, 2, y, line)
        if y == 0 and line and line[0].text == " ":
            canvas.text(2, 0, "…", palette.dim)
    if scroll:
        canvas.text(canvas.width - 1, canvas.height - 1, "▼", palette.accent)
    return scroll


def roll_line(story: Story, roll: Rolled, palette: Palette) -> Line:
    """Who rolled what: "Wasp 1 2 5 = 5". A die that is its own total stands alone."""
    line = [Span(f"{story.name(roll.who)} ", palette.ink(roll.who)), *dice(roll.dice, palette)]
    if [die.text for die in roll.dice] == [roll.summary]:
        return line[:-1]
    return [*line, Span(f"= {roll.summary}", palette.text, bold=True)]


def _latest_rows(
    canvas: Canvas, playback: Playback, detail: Detail, scroll: int, has_dice: bool
) -> list[tuple[Line, bool]]:
    """Enough rows for the log at this `scroll`, if there are so many, and whether each is news."""
    story, width = playback.story, canvas.width - 3
    least = _least_weight(detail, canvas.height)
    wording = detail if has_dice or detail is Detail.FULL else Detail.BRIEF
    told: list[_Told] = []
    has_turn_spoken = True
    for index in reversed(range(len(story.paragraphs))):
        paragraph, is_new = story.paragraphs[index], index >= playback.news
        # A viewer who is out answers nothing more, so news must also lapse with time.
        is_recent = is_new and paragraph.turn >= playback.latest.turn - 1
        if not is_recent and _height(told) >= canvas.height + scroll:
            break
        is_own = paragraph.concerns(list(playback.people)) and paragraph.weight >= least - 1
        if paragraph.is_heading:
            is_told = canvas.height > 8 and has_turn_spoken
        else:
            is_told = bool(paragraph.sentences) and (paragraph.weight >= least or is_own)
        if is_told:
            has_turn_spoken = not paragraph.is_heading
            lines = _lines(playback, paragraph, wording, is_new, canvas.palette, width)
            rows = [row for line in lines for row in wrapped(line, width, 1)]
            told.insert(0, _Told(rows, is_new, is_own and is_recent))
    if not scroll:
        told = _own_news_first(told, canvas.height)
    return [(row, each.is_new) for each in told for row in each.rows]


def _own_news_first(told: list[_Told], height: int) -> list[_Told]:
    """Leaves out, oldest first, the paragraphs that would push own news off the top."""
    first = next((index for index, each in enumerate(told) if each.is_own_news), len(told))
    excess = _height(told[first:]) - height
    kept = told[:first]
    for each in told[first:]:
        if excess > 0 and not each.is_own_news:
            excess -= len(each.rows)
        else:
            kept.append(each)
    return kept


def _height(told: Sequence[_Told]) -> int:
    return sum(len(each.rows) for each in told)


def _least_weight(detail: Detail, rows: int) -> Weight:
    if detail is Detail.BRIEF:
        return Weight.DRAMATIC
    return Weight.ROUTINE if detail is Detail.FULL or rows >= ROOM_FOR_ROUTINE else Weight.NOTABLE


def _lines(
    playback: Playback, told: Paragraph, detail: Detail, is_new: bool, palette: Palette, width: int
) -> list[Line]:
    story, people = playback.story, playback.people
    if told.is_heading:
        return [[Span(f"── {story.text(told)}", palette.dim)]]
    text = named(story.text(told), story.names, palette, palette.text if is_new else palette.dim)
    if detail is Detail.FULL:
        lines = [text]
        for answer in told.answers:
            if isinstance(answer, Chosen) and answer.grounds:
                lines += [[Span(f" {line}", palette.dim)] for line in story.explain(answer)]
            elif isinstance(answer, Rolled) and not answer.under:
                lines.append([Span(" ", palette.dim), *roll_line(story, answer, palette)])
        return lines
    if detail is Detail.BRIEF:
        return [text]
    # A d6 can be looked up in its rule's table. The number of a lot would tell a reader nothing.
    has_d6 = any(isinstance(each, Rolled) and each.groups == _ONE_D6 for each in told.answers)
    if has_d6 and (decided := told.decision_dice()):
        text += [Span(" ", palette.dim), Span(f"({decided[-1]})", palette.dim, is_whole=True)]
    rolls = told.rolls()[-2:]
    if not (told.concerns(list(people)) and any(roll.who in people for roll in rolls)):
        return [text]
    side_by_side = [
        span for roll in rolls for span in _short_roll(roll, palette, width // len(rolls))
    ]
    if length(side_by_side) <= width + 1:
        return [text, side_by_side]
    return [text, *(_short_roll(roll, palette, width) for roll in rolls)]


def _short_roll(roll: Rolled, palette: Palette, width: int) -> Line:
    letter = Span(f" {roll.who} ", palette.ink(roll.who), bold=True)
    summary = f"= {roll.summary.rpartition('= ')[2]} "
    total = Span(summary, palette.dim, is_whole=len(summary) < width)
    return [letter, *fitted_dice(roll.dice, palette, width - length([letter, total]) + 1), total]
