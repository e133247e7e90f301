"""Edition 1's line above the road, which says what lies ahead, and its map of the circuit."""

from racetui.engine.prompts import percent
from racetui.games.car.view import RaceView, SectionView
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.theme.palette import Palette

MAP_WIDTH, MAP_HEIGHT = 24, 5


def paint_route(canvas: Canvas, view: RaceView) -> None:
    """This section, the next one with its hazards, and how far there is to go."""
    palette = canvas.palette
    room = canvas.width // 5
    x = canvas.text(
        1,
        0,
        f"{shape_of(view.here, palette)} {cut(view.here.name, room)}",
        palette.accent,
        bold=True,
    )
    if view.ahead:
        x = canvas.text(x, 0, "  then ", palette.dim)
        x = canvas.text(x, 0, f"{shape_of(view.ahead, palette)} {cut(view.ahead.name, room)}")
        x = canvas.text(x, 0, _warnings(view.ahead, view.here), palette.bad, width=canvas.width - x)
    elif view.laps:
        x = canvas.text(x, 0, "  then the flag", palette.text, bold=True)
    if view.laps:
        _paint_distance(canvas, x + 2, view)
    else:
        paint_chance_of_giving_up(canvas, x, view)


def paint_chance_of_giving_up(canvas: Canvas, left: int, view: RaceView) -> None:
    """At the right of the top row, in fewer words if it would reach column `left`."""
    palette = canvas.palette
    chance = f"Each pursuer gives up: {percent(view.give_up)} "
    if left + len(chance) >= canvas.width:
        chance = f"Give up {percent(view.give_up)} "
    canvas.text(canvas.width - len(chance) - 1, 0, f" {chance}", palette.text, palette.page)


def shape_of(section: SectionView, palette: Palette) -> str:
    return "══" if not section.curve else "/\\" if palette.ascii else "╭╮"


def _warnings(ahead: SectionView, here: SectionView) -> str:
    facts = [f"{ahead.lanes} lanes"] if ahead.lanes != here.lanes else []
    facts += [f"{hazard.kind} in {hazard.lane}" for hazard in ahead.hazards]
    return f": {', '.join(facts)}" if facts else ""


def _paint_distance(canvas: Canvas, left: int, view: RaceView) -> None:
    palette = canvas.palette
    width = min(canvas.width - left - 4, canvas.width // 4)
    if width < 6:
        return
    whole = max(view.turn, 1) + view.to_go - 1
    done = round((width - 1) * (whole - view.to_go) / max(whole - 1, 1))
    x = canvas.text(canvas.width - width - 4, 0, "━" * done, palette.accent)
    x = canvas.text(x, 0, "●", palette.accent)
    x = canvas.text(x, 0, "─" * (width - done - 1), palette.line)
    canvas.text(x, 0, "▚▚" if palette.blocks else "#", palette.text)


def paint_map(canvas: Canvas, x: int, y: int, curves: list[bool], along: float) -> None:
    """The circuit as a loop, clockwise, with the pack `along` so many sections of the lap."""
    palette = canvas.palette
    loop = _loop(MAP_WIDTH, MAP_HEIGHT)
    canvas.box(x, y, MAP_WIDTH, MAP_HEIGHT, palette.line)
    for index, (column, row) in enumerate(loop):
        section = index * len(curves) // len(loop)
        if curves[section]:
            canvas.recolour(x + column, y + row, palette.bad)
    column, row = loop[-1]
    canvas.text(x + column, y + row, "▚" if palette.blocks else "#", palette.text)
    column, row = loop[int(along / len(curves) * len(loop)) % len(loop)]
    canvas.text(x + column, y + row, "●", palette.accent, bold=True)


def _loop(width: int, height: int) -> list[tuple[int, int]]:
    """The cells of a box's border, clockwise from a point on its lower side."""
    top = [(x, 0) for x in range(width)]
    right = [(width - 1, y) for y in range(1, height - 1)]
    bottom = [(x, height - 1) for x in reversed(range(width))]
    left = [(0, y) for y in reversed(range(1, height - 1))]
    cells = bottom + left + top + right
    start = width - (len(cells) // 4 - len(left)) // 2
    return cells[start:] + cells[:start]
