"""What is under the road in a race: the recap, the map and the cards."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

from racetui.games.car.text.recap import MOST_LINES, Recap
from racetui.session.hand import MOST_CARDS
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Span, named, wrapped, write
from racetui.ui.screens.play.hand_view import HandView, foot_rows
from racetui.ui.screens.play.heading import paint_heading
from racetui.ui.screens.play.prompt_view import AddButton, PromptView
from racetui.ui.screens.play.question_panel import QuestionPanel
from racetui.ui.screens.play.tips import tip_lines
from racetui.ui.widgets.cards.card import NARROWEST

_LEAST_RECAP_ROWS = 2
_CARD_ROWS = 7
"""A card with its three facts and two lines of text."""


class Foot(NamedTuple):
    """The rows for the recap and for the hand. They depend on the screen's size alone."""

    recap: int
    hand: int

    @classmethod
    def at(cls, screen: Size) -> "Foot":
        width, height = screen
        recap = MOST_LINES + (height >= 27)
        if width >= MOST_CARDS * NARROWEST:
            cards = _CARD_ROWS
            recap += (height >= 32) + (height >= 36)  # Room for the map, and for a margin over it.
        else:
            # Stacked, a card has a line for its text, or has it in its border, or is one line.
            cards = MOST_CARDS * (4 if height >= 46 else 3 if height >= 35 else 1)
            recap += cards == MOST_CARDS
        return cls(recap, cards + foot_rows(width - 2))


def paint_question(canvas: Canvas, foot: Foot, questions: QuestionPanel, button: AddButton) -> int:
    """Paints the open question from the bottom up. Returns how many rows are left above it."""
    palette, view, width = canvas.palette, questions.prompt_view, canvas.width - 2
    assert view is not None
    tip = tip_lines(questions.tip, width, palette)
    is_unfolded = isinstance(view, HandView) and view.hand.is_unfolded
    most = canvas.height - len(tip) - 1 - (0 if tip or is_unfolded else _LEAST_RECAP_ROWS)
    rows = _rows_of(view, foot, Region(0, 0, width, most))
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
    return y


def paint_played(canvas: Canvas, foot: Foot, played: HandView) -> int:
    """Paints the hand where it was while it was asked. Returns how many rows are left above it."""
    rows = _rows_of(played, foot, Region(0, 0, canvas.width - 2, canvas.height - MOST_LINES))
    area = Region(1, canvas.height - rows, canvas.width - 2, rows)
    played.paint_played(canvas, area)
    return area.y


def paint_recap(canvas: Canvas, area: Region, recap: Recap, details: Sequence[str]) -> None:
    """Paints the recap and, in the lines that it does not need, some details."""
    palette, rows = canvas.palette, min(area.height, MOST_LINES)
    names = recap.names | {recap.you: "You"}
    lines = [named(text, names, palette, palette.text) for text in recap.lines(area.width, rows)]
    for detail in details:
        more = wrapped([Span(detail, palette.dim)], area.width)
        lines += more if len(lines) + len(more) <= rows else []
    for y, line in enumerate(lines, area.y):
        write(canvas, area.x, y, line, area.width)


def _rows_of(view: PromptView, foot: Foot, room: Region) -> int:
    """A plan's hand is always as tall, so that nothing moves from turn to turn."""
    is_hand = isinstance(view, HandView) and view.prompt.parts and not view.hand.is_unfolded
    if is_hand:
        return min(foot.hand, room.height)
    needed = view.rows_needed(room)
    is_in_boxes = not (view.prompt.parts or view.prompt.is_amount)
    return min(max(needed, _CARD_ROWS), room.height) if is_in_boxes else needed
