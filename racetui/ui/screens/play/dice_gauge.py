"""The dice gauge: the Bonus Dice that a plan spends, and the next corner's limit."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Region

from racetui.engine.prompts import Gauge
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span
from racetui.ui.screens.play.prompt_view import AddButton
from racetui.ui.theme.palette import Palette

_MOST_SPACED = 10
"""More dice than this are drawn with no gaps between them."""


def paint_gauge(
    canvas: Canvas,
    row: Region,
    gauge: Gauge,
    stake: int,
    button: AddButton,
    spend: Callable[[int], None],
) -> int:
    """Paints a pip for each die held, filled up to `stake`. Returns the column after the last.

    A click on a pip has `spend` called with its number, and one on the 0 before them with 0.
    """
    palette, y = canvas.palette, row.y
    x = canvas.text(row.x, y, "Dice ", bold=True)
    gap = " " if gauge.held <= _MOST_SPACED and 2 * gauge.held + 10 <= row.width else ""
    button(Region(row.x, y, x + 2 - row.x, 1), partial(spend, 0))
    x = canvas.text(x, y, "0 ", palette.dim if stake else palette.accent, bold=not stake)
    for die in range(1, min(gauge.held, row.right - x - 1) + 1):
        if gauge.limit == die - 1:
            x = canvas.text(x, y, f"┃{gap}", palette.bad)
        is_over = gauge.limit is not None and die > gauge.limit
        colour = palette.dim if die > gauge.spent else palette.bad if is_over else palette.accent
        button(Region(x, y, 1 + len(gap), 1), partial(spend, die))
        x = canvas.text(x, y, ("●" if die <= max(stake, gauge.spent) else "○") + gap, colour)
    return x + (not gap)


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
