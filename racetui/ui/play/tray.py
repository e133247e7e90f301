"""The dice of the latest contest, shown while the game plays on."""

from rich.cells import cell_len
from textual.geometry import Region

from racetui.engine.journal import Rolled
from racetui.engine.story import Story
from racetui.ui.canvas import Canvas, pad
from racetui.ui.look import Look
from racetui.ui.prose import Line, Span, fitted_dice, length, wrapped, write

LONGEST_NAME = 14
ROWS_A_ROLL = 2


def paint_tray(canvas: Canvas, area: Region, story: Story) -> str:
    """Paints the last rolls with their faces and named modifiers. Returns what they were for."""
    look = canvas.look
    told = next((each for each in reversed(story.paragraphs[-12:]) if each.rolls()), None)
    rolls = told.rolls()[-max(area.height // ROWS_A_ROLL, 1) :] if told else []
    names = [story.name(roll.who) for roll in rolls]
    indent = min(max(map(cell_len, names), default=0), LONGEST_NAME) + 1
    for index, (name, roll) in enumerate(zip(names, rolls, strict=True)):
        roller = Span(f"{pad(name, indent - 1)} ", look.ink(roll.who), bold=True)
        lines = _lines(roller, roll, look, area.width)
        for y, line in enumerate(lines, area.y + ROWS_A_ROLL * index):
            write(canvas, area.x, y, line, area.width)
    return ", ".join(dict.fromkeys(roll.purpose for roll in rolls))


def _lines(roller: Span, roll: Rolled, look: Look, width: int) -> tuple[Line, Line]:
    """The faces over the pool. A pool too long for a row of its own begins beside them."""
    total, pool = Span(f"= {roll.summary}", look.text, bold=True), Span(roll.pool, look.dim)
    under = [Span(" " * length([roller]), look.dim), pool]
    if length(under) <= width:
        room = width - length([roller, total])
        return [roller, *fitted_dice(roll.dice, look, room, roomy=True), total], under
    flowing = [roller, *fitted_dice(roll.dice, look, 0), total, Span("  ", look.dim), pool]
    first, *rest = wrapped(flowing, width)
    return first, [Span(" ", look.dim), *(span for line in rest for span in line)]
