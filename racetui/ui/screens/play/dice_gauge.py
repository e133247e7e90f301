"""The dice gauge: the Bonus Dice that a plan spends, and the next corner's limit."""

from functools import partial

from textual.geometry import Region

from racetui.engine.prompts import Gauge
from racetui.session.hand import Hand
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span
from racetui.ui.screens.play.prompt_view import AddButton
from racetui.ui.theme.palette import Palette

_MOST_SPACED = 10
"""More dice than this are drawn with no gaps between them."""


def paint_gauge(canvas: Canvas, row: Region, hand: Hand, gauge: Gauge, button: AddButton) -> int:
    """Paints a pip for each die held, between buttons for fewer and more. Returns the column after.

    The pips of the hand's stake are filled, and those that the chosen card spends are lit.
    """
    palette, y = canvas.palette, row.y

    def step(x: int, sign: str, by: int) -> int:
        button(Region(x, y, 3, 1), partial(hand.change_stake, by))
        return canvas.text(x, y, f" {sign} ", palette.accent, palette.panel, bold=True)

    x = step(canvas.text(row.x, y, "Dice ", bold=True), "-", -1) + 1
    room = row.right - x - 5
    gap = " " if gauge.held <= _MOST_SPACED and 2 * gauge.held < room else ""
    for die in range(1, min(gauge.held, room) + 1):
        if gauge.limit == die - 1:
            x = canvas.text(x, y, f"┃{gap}", palette.bad)
        is_over = gauge.limit is not None and die > gauge.limit
        colour = palette.dim if die > gauge.spent else palette.bad if is_over else palette.accent
        button(Region(x, y, 1 + len(gap), 1), partial(hand.stake_at_least, die))
        x = canvas.text(x, y, ("●" if die <= max(hand.stake, gauge.spent) else "○") + gap, colour)
    return step(x + (not gap), "+", 1) + 1


def gauge_in_words(gauge: Gauge, stake: int, title: str, palette: Palette) -> Line:
    """What the card called `title` spends, and what the limit means for it."""
    if not gauge.held:
        return [Span("None left.", palette.dim)]
    if gauge.spent < stake:
        spending = f"{title} spends {gauge.spent or 'none'}."
    else:
        spending = f"Spend {gauge.spent} of {gauge.held}."
    if gauge.limit is not None and gauge.spent > gauge.limit:
        warning = gauge.warning.removesuffix(".") or "Too fast for the corner"
        return [
            Span(f"{spending} ", palette.text),
            Span(f"{warning[:1].upper()}{warning[1:]}.", palette.bad, True),
        ]
    has_limit = gauge.limit is not None and gauge.limit < gauge.held
    more = f"Over {gauge.limit} risks a skid." if has_limit else "Dice raise the odds."
    return [Span(f"{spending} ", palette.text), Span(more, palette.dim)]
