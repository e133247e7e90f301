"""The cars in order, with their numbers."""

from racetui.engine.lineup import Side
from racetui.games.car.view import CarView, RaceView, Status
from racetui.ui.boards.board import Scene, in_sight, paint_letter
from racetui.ui.drawing.canvas import Canvas

_SIDES = {Side.PURSUED: "»", Side.PURSUER: "!", None: ""}
_NUMBERS_WIDTH = 21


def paint_roster(canvas: Canvas, scene: Scene[RaceView]) -> int:
    """Paints as many cars as fit, and returns how many rows that took."""
    palette, view = canvas.palette, scene.view
    is_wide = canvas.width >= 50
    x = min(canvas.width - _NUMBERS_WIDTH - 6 * is_wide, 24)
    order = [*view.pack, *view.out]
    shown = in_sight(order, canvas.height - 1, scene)
    more = f"{len(shown)} of {len(order)}" if len(shown) < len(order) else "Car"
    canvas.text(6, 0, more, palette.dim)
    canvas.text(
        x, 0, "Sv Te Sp Hull    Dice Call" if is_wide else "S T S Hull Dice Call", palette.dim
    )
    for y, who in enumerate(shown, 1):
        car, is_person = view.cars[who], who in scene.people
        is_running = car.status is Status.RUNNING
        if is_person:
            canvas.fill(0, y, canvas.width, 1, palette.panel)
        canvas.text(0, y, f"{order.index(who) + 1 if is_running else '':>2}", palette.dim)
        canvas.text(
            2, y, "▶" if is_person else _SIDES[car.side], _side_colour(canvas, car, is_person)
        )
        paint_letter(canvas, 3, y, who)
        colour = palette.text if is_running else palette.dim
        canvas.text(7, y, car.name, colour, bold=is_person, width=x - 8)
        if is_running:
            _paint_numbers(canvas, x, y, car, is_wide)
        else:
            canvas.text(x, y, car.status.replace("-", " "), palette.dim)
    return len(shown) + 1


def _side_colour(canvas: Canvas, car: CarView, is_person: bool) -> str:
    if is_person:
        return canvas.palette.accent
    return canvas.palette.bad if car.side is Side.PURSUER else canvas.palette.good


def _paint_numbers(canvas: Canvas, x: int, y: int, car: CarView, is_wide: bool) -> None:
    palette = canvas.palette
    attributes = (car.savvy, car.tech, car.speed)
    x = canvas.text(x, y, "".join(f"{each:>{1 + is_wide}} " for each in attributes), palette.dim)
    room = 7 if is_wide else 5
    colour = palette.bad if car.crippled else palette.good
    if car.max_hull <= room:
        canvas.bar(x, y, car.max_hull, car.hull / car.max_hull, colour)
    else:
        canvas.text(x, y, f"{car.hull}/{car.max_hull}", colour)
    x = canvas.text(x + room + 2 * is_wide, y, f"{car.dice:>3}", palette.accent, bold=True)
    canvas.text(x + 2 - is_wide, y, car.call, palette.text, width=canvas.width - x - 2 + is_wide)


def paint_gear(canvas: Canvas, x: int, y: int, car: CarView) -> None:
    """What a car carries, with the uses left, one item to a row."""
    uses = dict(car.uses)
    for row, item in enumerate(car.gear, y):
        left = f" ×{uses[item]}" if item in uses else ""
        colour = canvas.palette.dim if uses.get(item) == 0 else canvas.palette.text
        canvas.text(x, row, item + left, colour, width=canvas.width - x - 1)
