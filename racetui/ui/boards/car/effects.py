"""Tracer, sparks, nails and fire."""

from math import cos, sin

from racetui.engine.events import Event
from racetui.games.car.events import EventKind
from racetui.ui.boards.car.pack import Placed
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.theme.palette import WHITE

FLAME, SPARK, BLAST, SMOKE, NITRO_BLUE = "#ff7a1a", "#ffe14a", "#ff3b2a", "#b8b8c0", "#5fe0ff"


def paint_effect(canvas: Canvas, event: Event, progress: float, cars: dict[str, Placed]) -> None:
    actor, other = cars.get(event.who), cars.get(event.other)
    if actor is None:
        return
    tail = actor.x - actor.sprite.length // 2
    match event.kind:
        case EventKind.SHOT if other:
            _tracer(canvas, actor, other, progress, hits=event.amount > 0)
        case EventKind.BASH if other and 0.3 < progress < 0.8:
            _burst(canvas, (actor.x + other.x) // 2, (actor.y + other.y) // 2, progress - 0.3, 5)
        case EventKind.OVERTAKE:
            canvas.text(tail - 3, actor.y, "≡≡≡", WHITE)
        case EventKind.NITRO:
            canvas.text(tail - 5, actor.y, "-=≡≡≡"[int(progress * 12) % 2 :].rjust(5), NITRO_BLUE)
        case EventKind.DROP:
            canvas.text(tail - 3 - int(progress * 7), actor.y, "x×x", WHITE, bold=True)
        case EventKind.SKID:
            canvas.text(tail - 4, actor.y, "~≈~≈", SMOKE)
        case EventKind.DAMAGE:
            y = actor.y - 1 if actor.y else 1
            canvas.badge(actor.x - 1, y, f" -{event.amount} ", BLAST, WHITE)
        case EventKind.WRECK:
            _burst(canvas, actor.x, actor.y, progress, 14)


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
