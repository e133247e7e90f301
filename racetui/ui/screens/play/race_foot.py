"""What is under the road in a race: the recap, the map and the cards, or else the commentary."""

from typing import NamedTuple

from textual.geometry import Region, Size

from racetui.games.car.text.recap import MOST_LINES
from racetui.session.hand import MOST_CARDS
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, named, wrapped, write
from racetui.ui.screens.play.hand_view import HandView, foot_rows
from racetui.ui.screens.play.heading import paint_heading
from racetui.ui.screens.play.prompt_view import AddButton
from racetui.ui.screens.play.question_panel import QuestionPanel
from racetui.ui.screens.play.tips import tip_lines
from racetui.ui.widgets.cards.card import NARROWEST

_LEAST_RECAP_ROWS = 2


class Foot(NamedTuple):
    """The rows for the recap and for the hand. They depend on the screen's size alone."""

    recap: int
    hand: int

    @classmethod
    def at(cls, screen: Size) -> "Foot":
        width, height = screen
        recap = MOST_LINES + (height >= 27) + (height >= 32 and width >= 80) + (height >= 44)
        if width >= MOST_CARDS * NARROWEST:
            cards = 7
        else:
            cards = MOST_CARDS * (4 if height >= 46 else 3 if height >= 35 else 1)
            recap += cards == MOST_CARDS
        return cls(recap, cards + foot_rows(width - 2))


def paint_question(
    canvas: Canvas, foot: Foot, questions: QuestionPanel, button: AddButton, beside: int
) -> int:
    """Paints the open question from the bottom up, and the recap in the rows that it leaves.

    `beside` columns of those rows are kept free. Returns how many rows they are.
    """
    palette, view, width = canvas.palette, questions.prompt_view, canvas.width - 2
    assert view is not None
    tip = tip_lines(questions.tip, width, palette)
    most = canvas.height - len(tip) - 1 - (0 if tip else _LEAST_RECAP_ROWS)
    needed = view.rows_needed(Region(0, 0, width, canvas.height))
    rows = min(foot.hand if view.prompt.parts else needed, most)
    y = canvas.height - rows
    view.paint(canvas, Region(1, y, width, rows), button)
    if not view.prompt.parts or questions.is_in_doubt:
        y -= 1
        paint_heading(canvas, y, questions.heading())
    elif isinstance(view, HandView) and not view.has_room(Region(0, 0, width, rows)):
        y -= 1
        write(canvas, 1, y, view.about_the_card(palette), width)
    y -= len(tip)
    for row, line in enumerate(tip, y):
        write(canvas, 1, row, line, width)
    lines = _recap_lines(canvas, questions, width - beside, y)
    for row, line in enumerate(lines, int(y > max(len(lines), MOST_LINES))):
        write(canvas, 1, row, line, width - beside)
    return y


def _recap_lines(canvas: Canvas, questions: QuestionPanel, width: int, rows: int) -> list[Line]:
    """The recap and, in the lines that it does not need, a plan's details."""
    palette, recap, rows = canvas.palette, questions.recap, min(rows, MOST_LINES)
    assert questions.question is not None
    if not (recap and rows > 0):
        return []
    names, prompt = recap.names | {questions.who: "You"}, questions.question.prompt
    lines = [named(text, names, palette, palette.text) for text in recap.lines(width, rows)]
    for detail in prompt.details if prompt.parts else ():
        more = wrapped([Span(detail, palette.dim)], width)
        lines += more if len(lines) + len(more) <= rows else []
    return lines
