"""Small parts of the strip above the road."""

from racetui.engine.prompts import percent
from racetui.games.car.view import RaceView, SectionView
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.theme.palette import Palette


def paint_chance_of_giving_up(canvas: Canvas, left: int, view: RaceView) -> None:
    """At the right of the top row, in fewer words if it would reach column `left`."""
    palette = canvas.palette
    chance = f"Each pursuer gives up: {percent(view.give_up)} "
    if left + len(chance) >= canvas.width:
        chance = f"Give up {percent(view.give_up)} "
    canvas.text(canvas.width - len(chance) - 1, 0, f" {chance}", palette.text, palette.page)


def shape_of(section: SectionView, palette: Palette) -> str:
    return "══" if not section.curve else "/\\" if palette.ascii else "╭╮"
