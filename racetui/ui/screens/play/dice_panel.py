"""The dice of the latest contest, shown while the game plays on."""

from rich.cells import cell_len
from textual.geometry import Region

from racetui.engine.journal import Rolled
from racetui.engine.questions import TABLE
from racetui.engine.story import Story
from racetui.ui.drawing.canvas import Canvas, pad
from racetui.ui.drawing.spans import Line, Span, fitted_dice, length, wrapped, write
from racetui.ui.theme.palette import Palette

LONGEST_NAME = 14
ROWS_A_ROLL = 2


def paint_dice_panel(canvas: Canvas, area: Region, story: Story) -> str:
    """Paints the last rolls with their faces and named modifiers. Returns what they were for.

    Where rows are short, each pool moves up beside its faces, and then the earliest rolls go.
    """
    palette = canvas.palette
    rolls = _latest_rolls(story)[-max(area.height // ROWS_A_ROLL, 1) :]
    indent = min(max((cell_len(story.name(roll.who)) for roll in rolls), default=0), LONGEST_NAME)

    def lay_out(is_packed: bool) -> list[Line]:
        lines = []
        for roll in rolls:
            roller = Span(f"{pad(story.name(roll.who), indent)} ", palette.ink(roll.who), bold=True)
            lines += _lines(roller, roll, palette, area.width, is_packed)
        return lines

    lines = lay_out(is_packed=False)
    while len(lines) > area.height and len(lines := lay_out(is_packed=True)) > area.height:
        if len(rolls) == 1:
            # The last row takes all that is left, so that it ends in an ellipsis.
            last = max(area.height - 1, 0)
            lines[last:] = [[span for line in lines[last:] for span in line]]
            break
        rolls = rolls[1:]
    for y, line in enumerate(lines, area.y):
        write(canvas, area.x, y, line, area.width)
    return ", ".join(dict.fromkeys(roll.purpose for roll in rolls))


def _latest_rolls(story: Story) -> list[Rolled]:
    """The rolls of the last action in which a runner rolled.

    The table's own draws, such as a prize's, are left out: their faces say nothing by themselves.
    """
    for paragraph in reversed(story.paragraphs[-12:]):
        if rolls := [roll for roll in paragraph.rolls() if roll.who != TABLE]:
            return rolls
    return []


def _lines(roller: Span, roll: Rolled, palette: Palette, width: int, is_packed: bool) -> list[Line]:
    """The faces over the pool. A pool too long for a row of its own begins beside them."""
    total, pool = Span(f"= {roll.summary}", palette.text, bold=True), Span(roll.pool, palette.dim)
    faces = fitted_dice(roll.dice, palette, width - length([roller, total]), roomy=True)
    lines = [[roller, *faces, total], [Span(" " * length([roller]), palette.dim), pool]]
    if not is_packed and max(map(length, lines)) <= width:
        return lines
    flowing = [roller, *fitted_dice(roll.dice, palette, 0), total, Span("  ", palette.dim), pool]
    return wrapped(flowing, width, indent=1)
