"""The heading of the panel at the foot of a game's screen."""

from rich.cells import cell_len

from racetui.ui.drawing.canvas import Canvas

Heading = tuple[str, str]
"""A title, and a note for the right-hand end."""


def paint_heading(canvas: Canvas, y: int, heading: Heading, is_lit: bool = True) -> None:
    """Paints a rule with the heading in it. It is lit while the panel waits for a key."""
    palette, (title, note) = canvas.palette, heading
    canvas.text(0, y, "─" * canvas.width, palette.accent if is_lit else palette.line)
    colour = palette.text if is_lit else palette.dim
    x = canvas.text(0, y, title and f" {title} ", colour, bold=True, width=canvas.width)
    if note and (start := canvas.width - cell_len(note) - 2) > x:
        canvas.text(start, y, f" {note} ", palette.dim)
