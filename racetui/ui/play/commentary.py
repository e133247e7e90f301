"""The log beside the roster: the latest paragraphs, with what is new picked out."""

from racetui.engine.events import Weight
from racetui.engine.journal import Chosen, Rolled
from racetui.engine.story import Paragraph, Story
from racetui.files.settings import Detail
from racetui.ui.canvas import Canvas
from racetui.ui.look import Look
from racetui.ui.play.playback import Playback
from racetui.ui.prose import Line, Span, dice, length, named, wrapped, write

NARROWEST = 40
"""The columns that the log has at 80×24."""

ROOM_FOR_ROUTINE = 16
"""A log with fewer rows than this leaves out routine paragraphs, unless it is set to say all."""


def paint_log(canvas: Canvas, playback: Playback, detail: Detail) -> None:
    look, story = canvas.look, playback.story
    least = _least_weight(detail, canvas.height)
    lines: list[tuple[Line, bool]] = []
    for index in reversed(range(len(story.paragraphs))):
        paragraph = story.paragraphs[index]
        is_own = paragraph.concerns(list(playback.people)) and paragraph.weight >= least - 1
        if paragraph.is_heading:
            is_told = canvas.height > 8
        else:
            is_told = bool(paragraph.sentences) and (paragraph.weight >= least or is_own)
        if is_told:
            is_new = index >= playback.news
            told = _lines(story, paragraph, playback.people, detail, is_new, look)
            width = canvas.width - 3
            lines[:0] = [(row, is_new) for line in told for row in wrapped(line, width, 1)]
        if len(lines) >= canvas.height:
            break
    canvas.fill(0, 0, 1, canvas.height, look.page, "│", look.line)
    for y, (line, is_new) in enumerate(lines[-canvas.height :]):
        if is_new:
            canvas.text(0, y, "┃", look.accent)
        write(canvas, 2, y, line)


def roll_line(story: Story, roll: Rolled, look: Look, roomy: bool = False) -> Line:
    """Who rolled what: "Wasp 1 2 5 = 5"."""
    return [
        Span(f"{story.name(roll.who)} ", look.ink(roll.who)),
        *dice(roll.dice, look, roomy),
        Span(f"= {roll.summary}", look.text, bold=True),
    ]


def _least_weight(detail: Detail, rows: int) -> Weight:
    if detail is Detail.BRIEF:
        return Weight.DRAMATIC
    return Weight.ROUTINE if detail is Detail.FULL or rows >= ROOM_FOR_ROUTINE else Weight.NOTABLE


def _lines(
    story: Story, told: Paragraph, people: tuple[str, ...], detail: Detail, is_new: bool, look: Look
) -> list[Line]:
    if told.is_heading:
        return [[Span(f"── {story.text(told)}", look.dim)]]
    text = named(story.text(told), story.names, look, look.text if is_new else look.dim)
    if detail is Detail.FULL:
        lines = [text]
        for answer in told.answers:
            if isinstance(answer, Chosen) and answer.grounds:
                lines += [[Span(f" {line}", look.dim)] for line in story.explain(answer)]
            elif isinstance(answer, Rolled) and not answer.under:
                lines.append([Span(" ", look.dim), *roll_line(story, answer, look)])
        return lines
    if detail is Detail.BRIEF:
        return [text]
    if decided := told.decision_dice():
        text.append(Span(f" ({decided[-1]})", look.dim))
    rolls = told.rolls()[-2:]
    if not (told.concerns(list(people)) and any(roll.who in people for roll in rolls)):
        return [text]
    faces = [_short_roll(roll, look) for roll in rolls]
    side_by_side = [span for line in faces for span in line]
    return [text, side_by_side] if length(side_by_side) <= NARROWEST else [text, *faces]


def _short_roll(roll: Rolled, look: Look) -> Line:
    faces = dice(roll.dice, look)
    total = roll.summary.rpartition("= ")[2]
    is_crowded = len(roll.dice) > 4 and all(len(die.text) == 1 for die in roll.dice)
    return [
        Span(f" {roll.who} ", look.ink(roll.who), bold=True),
        *(faces[::2] if is_crowded else faces),
        Span(f" = {total} ", look.dim),
    ]
