"""What an event adds to the picture: tracer, sparks, nails, fire and captions."""

from math import cos, sin

from rich.cells import cell_len

from racetui.engine.events import Event
from racetui.engine.prompts import counted
from racetui.games.car.events import EventKind
from racetui.ui.boards.car.pack import Placed
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.theme.palette import BLACK, WHITE, Colour

FLAME, SPARK, BLAST, SMOKE, NITRO_BLUE = "#ff7a1a", "#ffe14a", "#ff3b2a", "#b8b8c0", "#5fe0ff"


def paint_effect(canvas: Canvas, event: Event, progress: float, cars: dict[str, Placed]) -> None:
    if actor := cars.get(event.who):
        _paint_motion(canvas, event, progress, actor, cars.get(event.other))
        _paint_words(canvas, event, actor, cars.get(event.other))


def _paint_motion(
    canvas: Canvas, event: Event, progress: float, actor: Placed, other: Placed | None
) -> None:
    tail = actor.tail
    match event.kind:
        case EventKind.SHOT if other:
            _tracer(canvas, actor, other, progress, hits=event.amount > 0)
        case EventKind.BASH if other and 0.3 < progress < 0.8:
            _burst(canvas, (actor.x + other.x) // 2, (actor.y + other.y) // 2, progress - 0.3, 5)
        case EventKind.OVERTAKE | EventKind.PUSH:
            canvas.text(tail - 3, actor.y, "≡≡≡", WHITE)
        case EventKind.NITRO:
            canvas.text(tail - 5, actor.y, "-=≡≡≡"[int(progress * 12) % 2 :].rjust(5), NITRO_BLUE)
        case EventKind.DROP:
            canvas.text(tail - 3 - int(progress * 7), actor.y, "x×x", WHITE, bold=True)
        case EventKind.SKID | EventKind.TOO_FAST:
            canvas.text(tail - 4, actor.y, "~≈~≈", SMOKE)
        case EventKind.MANOEUVRE | EventKind.PRIZE:
            _burst(canvas, actor.x, actor.y, 0.7 + progress / 2, 6)
        case EventKind.TOW if other:
            _tow_rope(canvas, actor, other, progress)
        case EventKind.WRECK:
            _burst(canvas, actor.x, actor.y, progress, 14)


def _paint_words(canvas: Canvas, event: Event, actor: Placed, other: Placed | None) -> None:
    match event.kind:
        case EventKind.DAMAGE:
            _caption(canvas, actor, f"-{event.amount}", BLAST, WHITE)
        case EventKind.TOO_FAST:
            _caption(canvas, actor, "Too fast!", BLAST, WHITE)
        case EventKind.MANOEUVRE:
            _caption(canvas, actor, f"{event.detail}!", NITRO_BLUE)
        case EventKind.PRIZE | EventKind.FORK:
            _caption(canvas, actor, f"◆ {event.detail}", SPARK)
        case EventKind.CHECKPOINT:
            _caption(canvas, actor, "◆ Checkpoint", SPARK)
        case EventKind.PUSH | EventKind.LENGTHS if event.amount:
            _caption(canvas, actor, f"+{counted(event.amount, 'length')}", WHITE)
        case EventKind.CLOSED if other:
            _caption(canvas, other, f"-{counted(event.amount, 'length')}", WHITE)


def _caption(canvas: Canvas, car: Placed, words: str, on: Colour, ink: Colour = BLACK) -> None:
    """A few words on a block of colour, above a car."""
    text = f" {cut(words, 20)} "
    x = max(min(car.x - cell_len(text) // 2, canvas.width - cell_len(text)), 0)
    canvas.badge(x, car.row_above(canvas), text, on, ink)


def _tow_rope(canvas: Canvas, car: Placed, ahead: Placed, progress: float) -> None:
    """A line that is thrown from one car's nose to the tail of the car ahead."""
    span = ahead.tail - car.nose
    for step in range(1, round(span * min(progress * 2.5, 1))):
        y = round(car.y + (ahead.y - car.y) * step / span)
        canvas.text(car.nose + step, y, "━", SPARK, bold=True)


def _tracer(canvas: Canvas, gunner: Placed, target: Placed, progress: float, hits: bool) -> None:
    """Three rounds, one after another. Those that miss fly wide and on past."""
    across = (target.x - gunner.x) * (1 if hits else 1.5)
    down = target.y - gunner.y - (0 if hits else 1.5)
    for delay in (0.0, 0.15, 0.3):
        share = (progress - delay) / 0.4
        if 0.25 < share < 1:
            x, y = round(gunner.x + across * share), round(gunner.y + down * share)
            canvas.text(x, y, "━━", SPARK, bold=True)
    if hits and progress > 0.4:
        _burst(canvas, target.x, target.y, (progress - 0.4) / 1.2, 6)


def _burst(canvas: Canvas, x: int, y: int, age: float, sparks: int) -> None:
    """Sparks that fly outward and cool."""
    for index in range(sparks):
        angle = index * 2.4
        reach = (0.25 + age) * (1 + index % 3) * 0.9
        glyph, colour = (("*", SPARK), ("#", FLAME), ("*", BLAST), ("·", SMOKE))[
            min(int(age * 3 + index % 2), 3)
        ]
        column, row = x + round(reach * cos(angle) * 2.6), y + round(reach * sin(angle) * 0.8)
        core = (SPARK, FLAME)[index % 2] if age < 0.45 and reach < 1.4 else None
        canvas.text(column, row, glyph, WHITE if core else colour, core, bold=True)
