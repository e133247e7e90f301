"""What is written on the road: whose car is whose, each rival's call, and the lengths between."""

from itertools import pairwise

from rich.cells import cell_len

from racetui.engine.lineup import Side
from racetui.games.car.view import CarView, RaceView, Status
from racetui.ui.boards.board import Scene
from racetui.ui.boards.car.effects import BLAST, NITRO_BLUE, SMOKE
from racetui.ui.boards.car.pack import Pack, Placed
from racetui.ui.boards.car.road import Road
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.theme.palette import WHITE

LENGTH_MARK = "/"
LEAST_LABEL = 6
"""Cars with fewer columns than this are too close for words."""


def shown_intent(car: CarView) -> str:
    """A car's call and manoeuvre, without the stake. Empty while it is a secret."""
    return "" if car.call == "secret" else car.intent.partition(", ")[0]


def paint_labels(
    canvas: Canvas, scene: Scene[RaceView], who: str, placed: Placed, width: int
) -> None:
    """Marks the player's car and each pursuer, and writes a rival's call over it."""
    car = scene.view.cars.get(who)
    if car is None or car.status is not Status.RUNNING:
        return
    y = placed.row_above(canvas)
    if who == scene.you:
        tag = "you" if placed.sprite.length > 3 else "▼" if y < placed.y else "▲"
        canvas.text(placed.x - len(tag) // 2, y, tag, WHITE, canvas.palette.road, bold=True)
    elif shown_intent(car) and width >= LEAST_LABEL:
        _paint_intent(canvas, scene, who, placed, width)
    elif car.side is Side.PURSUER:
        canvas.badge(placed.x, y, "!", BLAST, WHITE)


def _paint_intent(
    canvas: Canvas, scene: Scene[RaceView], who: str, placed: Placed, width: int
) -> None:
    """The call, which points at its target and is a badge if that is you, and any manoeuvre."""
    view, road = scene.view, canvas.palette.road
    car = view.cars[who]
    call, _, manoeuvre = shown_intent(car).partition(" + ")
    if call.startswith("Fire "):
        call = "Fire"
    call = cut(f"!{call}" if car.side is Side.PURSUER else call, width - 1)
    if car.target in view.pack:
        is_ahead = view.pack.index(car.target) < view.pack.index(who)
        call = f"{call}▶" if is_ahead else f"◀{call}"
    x, y = placed.x - cell_len(call) // 2, placed.row_above(canvas)
    if manoeuvre:
        y -= 0 < y < placed.y
        below = y + 2 if y + 1 == placed.y else y + 1
        manoeuvre = cut(manoeuvre, width + 2)
        left = placed.x - cell_len(manoeuvre) // 2
        canvas.text(left, below, manoeuvre, NITRO_BLUE, road, bold=True)
    if car.target and car.target == scene.you:
        canvas.badge(x, y, call, BLAST, WHITE)
    else:
        is_resting = car.call == "hold"
        canvas.text(x, y, call, SMOKE if is_resting else WHITE, road, bold=not is_resting)


def paint_lengths(canvas: Canvas, scene: Scene[RaceView], pack: Pack, road: Road) -> None:
    """A mark for each length, in its owner's colour, spread over the gap behind the car."""
    view = scene.view
    for who, follower in pairwise(each for each in view.pack if each in pack.placed):
        car, lengths = pack.placed[who], view.cars[who].lengths
        gap = car.tail - pack.placed[follower].nose
        step = max(gap / (lengths + 1), 1)
        marks = {car.tail - round(mark * step) for mark in range(1, lengths + 1)}
        for x in range(min(marks, default=car.tail + 1) - 1, car.tail):
            y = road.row(x, min(view.cars[who].lane, road.lanes))
            if x in marks:
                canvas.text(x, y, LENGTH_MARK, canvas.palette.paint(who), bold=True)
            elif not canvas.palette.blocks:
                canvas.text(x, y, " ")  # In line art, the lanes' dashes would hide the marks.
