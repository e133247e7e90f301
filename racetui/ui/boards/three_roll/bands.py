"""The range bands across the board: the chasers keep to the left, and the fleers move out."""

from racetui.engine.lineup import Side
from racetui.games.three_roll.schema.scenario import RANGES
from racetui.games.three_roll.view import ChaseView
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.theme.palette import BLACK


def column(width: int, band: float) -> float:
    """The middle of a band. The chasers stand in band -1."""
    return (band + 1.5) * width / (len(RANGES) + 1)


def paint_ruler(canvas: Canvas, y: int, view: ChaseView) -> None:
    """The bands by name, with the present one lit and each side's goal flagged."""
    palette = canvas.palette
    canvas.fill(0, y, canvas.width, 1, palette.panel)
    goals = {view.caught_at: ("⚑", palette.bad), view.escape_at: ("⚑", palette.good)}
    canvas.text(1, y, "Range", palette.dim)
    for band, name in enumerate(RANGES):
        canvas.text(round(column(canvas.width, band - 0.5)), y, "│", palette.line)
        flag, colour = goals.get(name, ("", palette.dim))
        text = f" {flag} {name.title()} " if flag else f" {name.title()} "
        x = round(column(canvas.width, band) - len(text) / 2 + 0.5)
        if name is view.range:
            canvas.badge(x, y, text, palette.paints[0], BLACK)
        else:
            canvas.text(x, y, text, colour, bold=bool(flag))


def paint_goals(canvas: Canvas, y: int, view: ChaseView) -> None:
    """What happens at each goal, written on the ground above its band."""
    palette = canvas.palette
    goals = {view.caught_at.band: ("caught" if view.caught_at.band == 0 else "fight", Side.PURSUER)}
    if view.escape_at:
        goals[view.escape_at.band] = ("escape", Side.PURSUED)
    if view.rounds and not view.ending:
        left = view.rounds - view.round + 1
        clock = " last round " if left == 1 else f" safe in {left} rounds "
        x = round(column(canvas.width, 2.5 if view.escape_at else 3.7) - len(clock) / 2)
        canvas.text(x, y, clock, palette.good, palette.panel)
    for band, (word, side) in goals.items():
        x = round(column(canvas.width, band) - len(word) / 2 - 0.5)
        canvas.text(
            x, y, f" {word} ", palette.good if side is Side.PURSUED else palette.bad, palette.panel
        )
