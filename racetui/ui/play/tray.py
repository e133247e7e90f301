"""The dice of the latest contest, shown while the game plays on."""

from textual.geometry import Region

from racetui.engine.story import Story
from racetui.ui.canvas import Canvas, pad
from racetui.ui.prose import Span, dice, length, write

NAME_WIDTH = 14


def paint_tray(canvas: Canvas, area: Region, story: Story) -> str:
    """Paints the last rolls with their faces and named modifiers. Returns what they were for."""
    look = canvas.look
    told = next((each for each in reversed(story.paragraphs[-12:]) if each.rolls()), None)
    rolls = told.rolls()[-max(area.height // 2, 1) :] if told else []
    x = area.x + NAME_WIDTH + 1
    for index, roll in enumerate(rolls):
        y = area.y + 2 * index
        name = pad(story.name(roll.who), NAME_WIDTH)
        canvas.text(area.x, y, name, look.ink(roll.who), bold=True)
        total = Span(f"= {roll.summary}", look.text, bold=True)
        faces = [*dice(roll.dice, look, roomy=True), total]
        if length(faces) > area.right - x:
            faces = [*dice(roll.dice, look), total]
        if length(faces) > area.right - x:
            faces = [total]
        write(canvas, x, y, faces, area.right - x)
        canvas.text(x, y + 1, roll.pool, look.dim, width=area.right - x)
    return ", ".join(dict.fromkeys(roll.purpose for roll in rolls))
